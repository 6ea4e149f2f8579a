#!/bin/sh
# thrust.sh HIPCC NAMES COMPILER [ARGUMENT...]
# Runs a host compiler's command, but with HIPCC where it compiles a file of one of the NAMES: only HIP's compiler can
# read rocThrust and hipCUB. Written by cu2hip, for hip.mk.
set -f
hipcc=$1 names=$2
shift 2
left_out='@left-out@'

is_among() {
  for pattern in $2; do
    # shellcheck disable=SC2254
    case $1 in $pattern) return 0 ;; esac
  done
  return 1
}

needs_hip=false
for word; do
  if is_among "${word##*/}" "$names"; then needs_hip=true; fi
done
if ! $needs_hip || ! command -v "${hipcc%% *}" >/dev/null; then exec "$@"; fi

shift
for word; do
  shift
  case $word in
  -std=*++98 | -std=*++0? | -std=*++1[14y]) set -- "$@" "${word%??}17" ;;
  -*) is_among "$word" "$left_out" || set -- "$@" "$word" ;;
  *.c | *.cc | *.cpp | *.cxx)
    if is_among "${word##*/}" "$names"; then language=hip; else language=c++; fi
    set -- "$@" -x $language "$word" -x none
    ;;
  *) set -- "$@" "$word" ;;
  esac
done
# shellcheck disable=SC2086
exec $hipcc -Wno-unused-command-line-argument "$@"
