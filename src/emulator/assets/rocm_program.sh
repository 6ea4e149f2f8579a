# shellcheck shell=sh disable=SC2154
# Each of ROCm's programs that a build asks for, in the emulator's installation. The lines above set its variables.
export CU2HIP_EMULATED_ROCM="$rocm"
case ${0##*/} in
hipcc) exec "$cu2hip" hipcc "$@" ;;
*clang++) exec "$cu2hip" hipcc --as-clang "$@" ;;
*clang) exec "$cu2hip" hipcc --as-clang --driver-mode=gcc "$@" ;;
hipconfig)
  case ${1:-} in
  -P | --platform) printf amd ;;
  -c | --compiler) printf clang ;;
  -r | --runtime) printf rocclr ;;
  -p | --path | -R | --rocmpath) printf %s "$rocm" ;;
  -l | --hipclangpath) printf %s "$rocm/llvm/bin" ;;
  -C | --cpp_config) printf %s " -D__HIP_PLATFORM_AMD__= -I$rocm/include" ;;
  -v | --version) printf %s "$version.0" ;;
  *) echo "cu2hip: error: the emulator's hipconfig does not know '$*'" >&2 && exit 2 ;;
  esac
  ;;
*) echo "$gpu" ;;
esac
