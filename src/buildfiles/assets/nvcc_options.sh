# shellcheck shell=sh disable=SC2034,SC2195
# nvcc's flags, and what HIP's compiler takes for each. Written by cu2hip, for nvcc.sh.

# Sets the flag's long `name`, what it `takes`, and `amd`, a list divided by commas in which {} stands for the value.
describe_flag() {
  name='' takes='' amd='' advice=
  case $1 in
  @FLAG_CASES@) ;;
  esac
}

# Sets `amd` where this value of the flag has words of its own.
describe_value() {
  case $1=$2 in
  @VALUE_CASES@) ;;
  esac
}
