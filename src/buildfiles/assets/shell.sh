# shellcheck shell=sh disable=SC2154
# cu2hip-shell [OPTION...] COMMAND
# Runs a command of make's, in the makefile's own shell, with the toolkit of toolkit.sh in place of any path to CUDA's.
# Written by cu2hip. The command sees this script's variables, so their names start with cu2hip_.
PATH=$cu2hip_toolkit/bin:$PATH

cu2hip_options=
while [ $# -gt 1 ]; do
  case $1 in
  -c) ;;
  -*c*) cu2hip_options="$cu2hip_options ${1%%c*}${1#*c}" ;;
  *) cu2hip_options="$cu2hip_options $1" ;;
  esac
  shift
done
cu2hip_command=$1
shift

cu2hip_redirected() {
  start="(^|[[:space:];&|(\`=\"'])" end="(\$|[[:space:];&|)\`\"'])" path="[^[:space:];&|()\`=\"']*"
  cuda='(/usr/local|/usr/lib|/opt)/cuda([-/][0-9][0-9.]*)?' compiler='(g?cc|(c|g|clang)[+][+]|clang)(-[0-9.]+)?'
  printf '%s\n' "$1" | sed -E \
    -e "s#$start(\"$path\"|$path)/+bin/+nvcc$end#\\1$cu2hip_toolkit/bin/nvcc\\3#g" \
    -e "s#(^|[[:space:]=\"',:]|-[IL]|-isystem)$cuda(/|$end)#\\1$cu2hip_toolkit\\4#g" \
    -e "s#(^|[;&|(])[[:space:]]*(/$path/$compiler )#\\1$cu2hip_toolkit/bin/cu2hip-host \\2#g"
}

case $cu2hip_command in */cuda* | */bin/*) cu2hip_command=$(cu2hip_redirected "$cu2hip_command") ;; esac
# shellcheck disable=SC2086
[ -z "$cu2hip_options" ] || set $cu2hip_options
eval "$cu2hip_command"
