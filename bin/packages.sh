# shellcheck shell=bash
# Installs Debian or Ubuntu packages, for the scripts beside it.

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "cu2hip: needs root or sudo to run: $*" >&2
    return 2
  fi
}

install_packages() {
  local package missing=()
  if ! command -v dpkg-query >/dev/null; then
    echo "cu2hip: this is not Debian or Ubuntu; install the equivalents of these, and use cmake: $*" >&2
    return 2
  fi
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  echo "cu2hip: installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# $CU2HIP_LLVM_VERSION, or else the newest of 22 to 19 that is installed or that apt offers.
llvm_version() {
  local version
  if [[ -n ${CU2HIP_LLVM_VERSION:-} ]]; then echo "$CU2HIP_LLVM_VERSION" && return; fi
  for version in 22 21 20 19; do
    if is_installed "libclang-cpp$version-dev"; then echo "$version" && return; fi
  done
  as_root apt-get update -qq >&2 || true
  for version in 22 21 20 19; do
    if apt-cache show "libclang-cpp$version-dev" >/dev/null 2>&1; then echo "$version" && return; fi
  done
  echo "cu2hip: apt offers no LLVM from 19 to 22; install one, and use cmake" >&2
  return 2
}
