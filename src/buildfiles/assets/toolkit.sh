# shellcheck shell=sh
# toolkit.sh [FOLDER]
# Makes a folder that looks like a CUDA toolkit and builds for AMD, and prints its path. Written by cu2hip.
#
#   bin       what runs nvcc.sh, host.sh and shell.sh, and the programs that builds ask about the GPU
#   include   a stand-in for each header of include/ here, and links to ROCm's
#   lib       a linker script for each of CUDA's libraries, which names AMD's
#
# With no FOLDER, as for Make, it lies in the user's cache, and bin also has the names of the host compilers.
set -eu
ours=$(cd "$(dirname "$0")" && pwd)
libraries='@libraries@'
lacking_libraries='@lacking-libraries@'
separate_libraries=' @separate-libraries@ '
host_compilers='@HOST_COMPILERS@'

fail() { echo "cu2hip: error: $1" >&2 && exit 1; }
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }
gpus_in() { printf '%s\n' "$1" | tr -s ',; ' '\n' | grep -E '^(gfx|amdgcn|native)' | sort -u; }

first_of() {
  for path; do
    if [ -f "$path" ]; then printf %s "$path" && return; fi
  done
}

find_rocm() {
  hipcc=$(command -v hipcc || true)
  rocm=${ROCM_PATH:-${HIP_PATH:-}}
  if [ -z "$rocm" ] && [ -n "$hipcc" ]; then rocm=$(dirname "$(dirname "$(readlink -f "$hipcc")")"); fi
  rocm=${rocm:-/opt/rocm}
  [ -f "$rocm/include/hip/hip_runtime.h" ] ||
    fail "cannot find HIP in $rocm; set ROCM_PATH to the folder that holds include/hip/hip_runtime.h"
  rocm=$(cd "$rocm" && pwd)
  compiler=${HIPCXX:-$(first_of "$rocm/llvm/bin/clang++" "$rocm/lib/llvm/bin/clang++" "$rocm/bin/hipcc" "$hipcc")}
  compiler=$(command -v "$compiler") || fail "cannot find HIP's compiler; set HIPCXX to ROCm's clang++"
}

find_gpus() {
  gpus=$(gpus_in "${GPU_TARGETS:-}")
  [ -n "$gpus" ] || gpus=$(gpus_in "${AMDGPU_TARGETS:-${HCC_AMDGPU_TARGET:-}}")
  [ -n "$gpus" ] || gpus=$(gpus_in "$({ "$rocm/llvm/bin/amdgpu-arch" || amdgpu-arch; } 2>/dev/null)")
  [ -n "$gpus" ] && return
  echo 'cu2hip: warning: no AMD GPU found, so building for gfx90a; set GPU_TARGETS' >&2
  gpus=gfx90a
}

installed_host_compilers() {
  printf '%s\n' "$PATH" | tr : '\n' | while IFS= read -r folder; do
    [ ! -e "$folder/../settings.sh" ] || continue
    for name in $host_compilers; do
      for path in "$folder/$name" "$folder/$name"-[0-9]* "$folder"/*-gnu-"$name"; do
        if [ -x "$path" ]; then echo "${path##*/}"; fi
      done
    done
  done | sort -u
}

amd_library() { first_of "$rocm/lib/lib$1.so" "$rocm/lib64/lib$1.so" "$rocm"/lib/*-linux-gnu/"lib$1.so"; }

# add_program NAME TEXT
add_program() {
  printf '#!/bin/sh\n. %s\n%s\n' "$settings" "$2" >"bin/$1"
  chmod +x "bin/$1"
}

# shellcheck disable=SC2016
add_programs() {
  settings=$(quoted "$toolkit/settings.sh")
  add_program nvcc '. "$ours/nvcc.sh"'
  add_program cu2hip-host '. "$ours/host.sh"'
  printf 'cu2hip_toolkit=%s\n. %s\n' "$(quoted "$toolkit")" "$(quoted "$ours/shell.sh")" >bin/cu2hip-shell
  add_program cu2hip-link 'set -- "$(cat "$toolkit/host-compiler" 2>/dev/null || echo c++)" "$@"
. "$ours/host.sh"'
  for name in $compiler_names; do add_program "$name" "set -- $name \"\$@\" && . \"\$ours/host.sh\""; done
  add_program __nvcc_device_query 'printf @CAPABILITY@'
  add_program nvidia-smi 'case $* in
*--query-gpu=compute_cap\ *noheader* | *noheader*--query-gpu=compute_cap) echo @DOTTED_CAPABILITY@ ;;
*--query-gpu=compute_cap | *--query-gpu=compute_cap\ *) printf "compute_cap\n@DOTTED_CAPABILITY@\n" ;;
*) echo "cu2hip: in a build for AMD, nvidia-smi knows only the compute capability; use amd-smi" >&2 && exit 1 ;;
esac'
}

# Builds look for these files, and read versions from their text.
add_headers() {
  for path in "$rocm"/include/hip* "$rocm"/include/roc* "$rocm/include/miopen" "$rocm/include/rccl" \
    "$rocm/include/thrust"; do
    if [ -d "$path" ]; then ln -s "$path" include/; fi
  done
  for name in cuda.h cuda_runtime.h cuda_runtime_api.h device_functions.h cublas_v2.h; do
    echo "#error \"<$name> is not among this project's headers for AMD; run 'cu2hip port --additive'\"" >"include/$name"
  done
  for name in $headers; do
    [ ! -L "include/${name%%/*}" ] || continue
    case $name in */*) mkdir -p "include/${name%/*}" ;; esac
    printf '#ifndef __HIP_PLATFORM_AMD__\n#define __HIP_PLATFORM_AMD__ 1\n#endif\n#include "%s"\n' \
      "$ours/include/$name" >"include/$name"
  done
  printf '#if 0\n#define CUDA_VERSION @CUDA_LEVEL@\n#endif\n' >>include/cuda.h
  if [ -e include/cudnn.h ]; then
    printf '#if 0\n#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 9\n#define CUDNN_PATCHLEVEL 7\n#endif\n' |
      tee -a include/cudnn_version.h >>include/cudnn.h
  fi
  if [ -e include/nccl.h ] && [ -e include/rccl/rccl.h ]; then
    printf '#if 0\n%s\n#endif\n' "$(grep -E '^#define NCCL_(MAJOR|MINOR|PATCH|VERSION_CODE) ' include/rccl/rccl.h)" \
      >>include/nccl.h
  fi
}

add_libraries() {
  for row in $libraries $lacking_libraries; do
    name=${row%%:*} counterpart=${row#*:} path=
    [ -z "$counterpart" ] || path=$(amd_library "$counterpart")
    # A build may go on without one of these, so it must not find what is not there.
    case $separate_libraries in *[[:space:]]"$name"[[:space:]]*) [ -n "$path" ] || continue ;; esac
    script="/* AMD needs or has nothing in place of $name. */"
    [ -z "$counterpart" ] || script="INPUT(\"${path:-lib$counterpart.so}\")"
    for file in "lib$name.so" "lib$name.a" "lib${name}_static.a"; do echo "$script" >"lib/$file"; done
  done
  ln -s lib lib64
  ln -s . lib/stubs
  ln -s .. "targets/$(uname -m)-linux"
}

find_rocm
find_gpus
runtime=$(amd_library amdhip64)
[ -n "$runtime" ] || fail "cannot find libamdhip64.so in $rocm; set ROCM_PATH"
headers=$(cd "$ours/include" 2>/dev/null && find . -type f | sed 's|^[.]/||' | sort) || true
compiler_names=
[ $# -gt 0 ] || compiler_names=$(installed_host_compilers)
choices="ours=$(quoted "$ours") rocm=$(quoted "$rocm") rocm_lib=$(quoted "${runtime%/*}")
hip_compiler=$(quoted "$compiler") gpus=$(quoted "$gpus") hip_flags=$(quoted "${1:+${HIPFLAGS:-}}")"
key=$({ echo "$choices" "$headers" "$compiler_names" "$rocm"/lib*/lib*.so && cat "$0"; } | cksum | tr ' ' -)

toolkit=${1:-}
if [ -z "$toolkit" ]; then
  cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/cu2hip
  case $cache in *[!-+_./A-Za-z0-9]*) cache= ;; esac
  if ! { mkdir -p "$cache" && [ -w "$cache" ]; } 2>/dev/null; then cache=$(mktemp -d); fi
  toolkit=$cache/toolkit-$key
fi

if [ ! -e "$toolkit/$key" ]; then
  # Several makes may run at once, so the folder appears whole.
  mkdir -p "$toolkit.$$" && cd "$toolkit.$$"
  mkdir -p bin include lib targets nvvm/libdevice
  printf 'toolkit=%s %s\n' "$(quoted "$toolkit")" "$choices" >settings.sh
  printf %s "$choices" | cksum | tr ' ' - >choices
  add_programs
  add_headers
  add_libraries
  : >"$key"
  cd /
  [ -e "$toolkit/$key" ] || [ ! -e "$toolkit/settings.sh" ] || [ $# -eq 0 ] || rm -rf "$toolkit"
  mv -T "$toolkit.$$" "$toolkit" 2>/dev/null || rm -rf "$toolkit.$$"
  [ -e "$toolkit/$key" ] || fail "cannot write $toolkit, or it holds other files"
fi
echo "$toolkit"
