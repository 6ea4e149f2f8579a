#!/bin/sh
# nvcc_flags.sh GPU_FLAGS [FLAG...]
# Prints what Clang takes on AMD for nvcc's flags, quoted for the shell. Written by cu2hip, for hip.mk.
set -f
switches=' @switches@ '
flags_with_value=' @flags-with-value@ '
gpu_flags=' @gpu-flags@ '
respellings='@respellings@'
libraries='@libraries@'
host_only='@host-only@'
left_out='@left-out@'

say() {
  case $1 in
  *[!-+=,./:@%_A-Za-z0-9]*) printf "'%s' " "$(printf %s "$1" | sed "s/'/'\\\\''/g")" ;;
  *) printf '%s ' "$1" ;;
  esac
}

is_among() {
  for pattern in $2; do
    # shellcheck disable=SC2254
    case $1 in $pattern) return 0 ;; esac
  done
  return 1
}

divided() { printf %s "$1" | tr , ' '; }

# say_row ROWS KEY PREFIX VALUE: the words of the row KEY:WORD,WORD, in which {} stands for the value.
say_row() {
  for row in $1; do
    [ "${row%%:*}" = "$2" ] || continue
    for item in $(divided "${row#*:}"); do
      case $item in *'{}') say "${item%??}$4" ;; *) say "$3$item" ;; esac
    done
    return 0
  done
  return 1
}

say_host_flags() {
  case $1 in -Wl,* | -Wa,*) items=$1 ;; *) items=$(divided "$1") ;; esac
  for item in $items; do
    if [ "$item" = -Ofast ]; then say -O3 && item=-ffast-math; fi
    if is_among "$item" "$host_only"; then say -Xarch_host; fi
    is_among "$item" "$left_out" || say "$item"
  done
}

gpus=$1
shift
while [ $# -gt 0 ]; do
  word=$1 name=${1%%=*} value=${1#*=}
  shift
  case "$word ${1-}" in '-Werror -'*) continue ;; esac
  if [ "$name" = "$word" ] && [ $# -gt 0 ] && is_among "$name" "$flags_with_value"; then value=$1 && shift; fi
  if [ "$name" = -Xcompiler ] || [ "$name" = --compiler-options ]; then
    say_host_flags "$value"
  elif is_among "$name" "$gpu_flags"; then
    # A makefile may insist that its variable names some GPU.
    printf '%s ' "$gpus" && gpus=
  elif is_among "$name" "$switches $flags_with_value"; then
    say_row "$respellings" "$name=$value" || say_row "$respellings" "$name" '' "$value"
  else
    library=${word%_static}
    if [ "$library" = "${library#-l}" ] || ! say_row "$libraries" "${library#-l}" -l; then say "$word"; fi
  fi
done
exit 0
