# shellcheck shell=sh disable=SC2154,SC2086
# Takes nvcc's command line, and builds for AMD. Written by cu2hip.
#
# As with nvcc, a .cu file goes to the GPU's compiler, and every other source and each link to the host compiler.
# shellcheck source=/dev/null
. "$ours/compilers.sh"
# shellcheck source=/dev/null
. "$ours/nvcc_options.sh"

# Flags for both compilers, for one of them, for dependency files and for the linker. `inputs` also has the libraries.
common='' device='' host='' dependency_flags='' linker='' inputs=
goal=link output='' folder_of_output='' language='' host_compiler=c++ is_verbose=false run_arguments=

# nvcc divides a list at commas, but not at those in quotes or after a backslash.
split_list() {
  items=$1
  case $1 in
  *\"*) ;;
  *,*) items=$(printf %s "$1" | tr , '\n' | sed -e :a -e '/\\$/{N;s/\\\n/,/;ba' -e '}') ;;
  esac
}

# Sets `translated` to the words of `amd`, for each item of the value.
translate() {
  items=${1:-none} translated='' general=$amd
  case $takes in list) split_list "$1" ;; options) split "$1" ', ' ;; esac
  for item in $items; do
    amd=$general
    describe_value "$name" "$item"
    IFS=,
    for part in $amd; do
      case $part in *'{}') part=${part%??}$item ;; esac
      translated=$translated$nl$part
    done
    IFS=$nl
  done
}

choose_host_compiler() {
  set -- "${1#\"}"
  set -- "${1%\"}"
  [ ! -d "$1" ] || set -- "$1/g++"
  # A project may name the GCC that its CUDA needs, which this machine need not have.
  if command -v "$1" >/dev/null && [ ! -e "${1%/*}/../settings.sh" ]; then host_compiler=$1; fi
}

add_host_flags() {
  for flag; do
    case $flag in -Wl,* | -[lL]?*) inputs=$inputs$nl$flag ;; *) host=$host$nl$flag ;; esac
  done
}

add_preprocessor_flags() {
  for item in $items; do
    if [ "$name" = define-macro ]; then
      define "$item" && [ "$item" != __CUDACC__ ] && common=$common$nl$macro
    elif keeps_folder "$item"; then
      case $name in include-path) common=$common$nl-I$item ;; *) common=$common$nl-isystem$nl$item ;; esac
    fi
  done
}

add_flag() {
  case $name in
  compile | device-w) [ $goal != link ] || goal=compile ;;
  device-c) device=$device$nl-fgpu-rdc && { [ $goal != link ] || goal=compile; } ;;
  preprocess | generate-dependencies | generate-nonsystem-dependencies) goal=text text_flag=$amd ;;
  cubin | fatbin | ptx) goal=module suffix=$name ;;
  device-link | lib | run) goal=$name ;;
  run-args) split_list "$1" && run_arguments=$run_arguments$nl$items ;;
  output-file) output=$1 ;;
  output-directory) folder_of_output=$1/ ;;
  x) language=$1 ;;
  verbose) is_verbose=true ;;
  dryrun) run() { (IFS=' ' && echo "#\$ $*" >&2); } ;;
  version) printf 'nvcc: NVIDIA (R) Cuda compiler driver, as cu2hip imitates it for AMD\n@VERSION_TEXT@\n' && exit ;;
  help) echo "cu2hip's stand-in for nvcc builds for AMD, as for 'compute_@CAPABILITY@' and 'sm_@CAPABILITY@'" && exit ;;
  list-gpu-arch) echo compute_@CAPABILITY@ && exit ;;
  list-gpu-code) echo sm_@CAPABILITY@ && exit ;;
  compiler-bindir) choose_host_compiler "$1" ;;
  compiler-options) split "$1" ', ' && add_host_flags $items ;;
  options-file) split "$(cat "$1")" ' ' && read_words $items ;;
  define-macro | include-path | system-include) split_list "$1" && add_preprocessor_flags ;;
  library | library-path) translate "$1" && inputs=$inputs$translated ;;
  linker-options) split "$1" ', ' && for item in $items; do inputs=$inputs$nl-Wl,$item; done ;;
  shared | host-relocatable-link) linker=$linker$nl$amd ;;
  *-with-compile | generate-dependency-targets | dependency-*)
    translate "$1" && dependency_flags=$dependency_flags$translated
    ;;
  pre-include | undefine-macro | std | optimize | debug | profile | machine | m64 | disable-warnings)
    translate "$1" && common=$common$translated
    ;;
  default-stream)
    translate "$1" && device=$device$translated
    if [ "$1" = per-thread ]; then define CUDA_API_PER_THREAD_DEFAULT_STREAM && common=$common$nl$macro; fi
    ;;
  *)
    [ -z "$advice" ] || fail "--$name has no counterpart on AMD; $advice"
    translate "$1" && device=$device$translated
    ;;
  esac
}

read_words() {
  while [ $# -gt 0 ]; do
    word=$1 value=${1#*=}
    shift
    describe_flag "${word%%=*}"
    # The host compiler's -Werror has no value, or names one of its own warnings.
    case $word,${1:--} in -Werror,-*) name= ;; -O,[!0-9]*) name= ;; esac
    if [ -n "$name" ] && [ -n "$takes" ] && [ "$value" = "$word" ]; then
      [ $# -gt 0 ] || fail "$word needs a value"
      value=$1 && shift
    elif [ -z "$name" ]; then
      case $word in
      -[IDULl]?* | -[Ot][0-9]* | -m32) value=${word#??} && describe_flag "${word%"$value"}" ;;
      -isystem?*) value=${word#-isystem} && describe_flag -isystem ;;
      esac
    fi
    case $name:$word in
    :--hip-choices=*) ;;
    :-Xassembler | :-iquote | :-idirafter | :--param) add_host_flags "$word" "$1" && shift ;;
    :-*) add_host_flags "$word" ;;
    :*) inputs=$inputs$nl$word ;;
    *) add_flag "$value" ;;
    esac
  done
}

# Sets `kind` to hip, c, c++, or nothing for the linker's inputs.
classify() {
  case ${language:-none}:$1 in
  *:-* | *.o | *.obj | *.a | *.lib | *.so | *.so.[0-9]*) kind= ;;
  cu:* | none:*.cu | none:*.hip) kind=hip ;;
  c:* | none:*.c) kind=c ;;
  c++:* | none:*.cpp | none:*.cc | none:*.cxx | none:*.C) kind=c++ ;;
  *) kind= ;;
  esac
}

# compile SOURCE GOAL, where GOAL is the flags that say what to make.
compile() {
  translate_host_flags $host
  case $kind:$1 in
  *CMakeCUDACompilerId.cu | *CMakeCUDACompilerABI.cu) compile_cmake_probe "$@" ;;
  hip:*) compile_hip "$1" "$clang_flags$common$device" "$2" ;;
  *)
    flags=
    for flag in $host $common; do
      case $kind:$flag in c:-std=*++*) ;; *) flags=$flags$nl$flag ;; esac
    done
    run "$toolkit/bin/cu2hip-host" "$host_compiler" "-I$headers" $flags $2 -x $kind "$1"
    ;;
  esac
}

# CMake learns from these what the compiler is, and what the machine's GPU. They hold no device code.
compile_cmake_probe() {
  make_scratch
  echo 'struct cudaDeviceProp { int major, minor; };
enum cudaError_t { cudaSuccess };
inline const char *cudaGetErrorString(cudaError_t) { return ""; }
inline cudaError_t cudaGetDeviceCount(int *count) { return *count = 1, cudaSuccess; }
inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp *gpu, int) {
  return gpu->major = @CAPABILITY@ / 10, gpu->minor = @CAPABILITY@ % 10, cudaSuccess;
}' >"$scratch/cuda_runtime.h"
  run "$host_compiler" "-I$scratch" -fPIE -D__NVCC__ -D__CUDACC__ -D__CUDACC_VER_MAJOR__=@CUDA_MAJOR@ \
    -D__CUDACC_VER_MINOR__=@CUDA_MINOR@ -D__CUDACC_VER_BUILD__=0 $2 -x c++ "$1"
}

# Clang lists them only in the host's pass.
list_module_dependencies() {
  case $dependency_flags in *"$nl-MT$nl"*) target= ;; *) target=$nl-MT$nl$result ;; esac
  compile "$input" "--cuda-host-only$nl-fsyntax-only$nl-MF$nl${result%.*}.d$target$dependency_flags"
}

# Compiles each source into a file of its own, as for -c.
compile_each() {
  for input in $inputs; do
    classify "$input"
    [ -n "$kind" ] || continue
    stem=${input##*/} has_source=true
    result=${output:-$folder_of_output${stem%.*}.$2}
    if [ $goal = module ]; then
      compile "$input" "$1$nl-o$nl$result"
      [ -z "$dependency_flags" ] || list_module_dependencies
    else
      compile "$input" "$1$dependency_flags$nl-o$nl$result"
    fi
  done
  ${has_source:-false} || fail 'nvcc was given no source'
}

print_text() {
  for input in $inputs; do
    classify "$input"
    case $kind in
    hip) compile "$input" "$text_flag$dependency_flags$nl--cuda-host-only" ;;
    c*) compile "$input" "$text_flag$dependency_flags" ;;
    esac
  done
}

# FindCUDA and makefiles read dependencies in nvcc's layout, which has one file on each line.
write_text() {
  make_scratch
  print_text >"$scratch/text"
  if [ "$text_flag" != -E ]; then
    prefix=$folder_of_output awk '{
      if (sub(/\\$/, "")) { rule = rule $0; next }
      rule = rule $0
      gsub(/\\ /, "\001", rule); sub(/ +$/, "", rule)
      if (sub(/: +/, "\002", rule)) { gsub(/ +/, " \\\n    ", rule); rule = ENVIRON["prefix"] rule }
      sub(/\002/, " : ", rule)
      gsub(/\001/, "\\ ", rule); print rule; rule = "" }' "$scratch/text" >"$scratch/rules"
    mv "$scratch/rules" "$scratch/text"
  fi
  if [ -n "$output" ]; then cat "$scratch/text" >"$output"; else cat "$scratch/text"; fi
}

# Replaces each source among the inputs by its object.
compile_inputs() {
  make_scratch
  objects='' count=0
  for input in $inputs; do
    classify "$input"
    if [ -n "$kind" ]; then
      stem=${input##*/} count=$((count + 1))
      compile "$input" "-c$nl-o$nl$scratch/$count-$stem.o"
      input=$scratch/$count-$stem.o
    fi
    objects=$objects$nl$input
  done
}

# Copies the object, or each member of the archive, that holds relocatable device code. One copy of each is enough.
gather_device_code() {
  grep -qa __CLANG_OFFLOAD_BUNDLE__hip "$1" || return 0
  case $1 in
  *.so | *.so.[0-9]*) ;;
  *.a)
    archive=$(readlink -f "$1")
    for member in $(ar t "$archive" | awk '{ print ++seen[$0] "/" $0 }'); do
      mkdir -p "$scratch/member" && (cd "$scratch/member" && ar xN "${member%%/*}" "$archive" "${member#*/}" &&
        mv "${member#*/}" ../member.o) && gather_device_code "$scratch/member.o"
    done
    ;;
  *) cp "$1" "$scratch/device/$(cksum <"$1" | tr ' ' -).o" ;;
  esac
}

# Makes an object of the linked device code, and fails where there is none. Clang links it by itself only into an
# archive, as the last member. Its symbols are made weak, so that a later link may link the device code again.
link_device_code() {
  mkdir "$scratch/device"
  find_linked_files $objects
  for file in $files; do gather_device_code "$file"; done
  files=$(find "$scratch/device" -type f | sort)
  [ -n "$files" ] || return 1
  split "${hip_flags:-${HIPFLAGS:-}}" ' '
  run "$hip_compiler" $gpu_flags -O3 -fgpu-rdc --no-offload-new-driver --hip-link --emit-static-lib $items $files \
    -Wno-unused-command-line-argument -o "$scratch/device.a"
  ar p "$scratch/device.a" "$(ar t "$scratch/device.a" | tail -n 1)" >"$scratch/device.o" || exit
  run objcopy --weaken "$scratch/device.o" "$1"
}

link() {
  if link_device_code "$scratch/linked.o"; then objects=$nl$scratch/linked.o$objects; fi
  run "$toolkit/bin/cu2hip-host" "$host_compiler" $host $common $linker -Wl,--start-group $objects -Wl,--end-group \
    -o "${output:=${folder_of_output}a.out}"
}

# CMake reads from this where the toolkit is, and how to link.
describe_toolkit() {
  printf '#$ %s\n' "TOP=$toolkit" "PATH=$toolkit/bin" "INCLUDES=\"-I$toolkit/include\"" "LIBRARIES=\"-L$toolkit/lib\"" \
    "NVVMIR_LIBRARY_DIR=$toolkit/nvvm/libdevice" 'hip -arch compute_@CAPABILITY@' \
    "\"$toolkit/bin/cu2hip-link\" \"-L$toolkit/lib\" -lcudadevrt -lcudart_static -lrt -lpthread -ldl" >&2
}

split "${NVCC_PREPEND_FLAGS:-}" ' ' && read_words $items
read_words "$@"
split "${NVCC_APPEND_FLAGS:-}" ' ' && read_words $items
if $is_verbose; then describe_toolkit; fi
[ -n "$inputs" ] || fail 'nvcc was given no input'

case $goal in
compile) compile_each -c o ;;
module) compile_each "--cuda-device-only$nl-c" "$suffix" ;;
text) write_text ;;
device-link)
  compile_inputs
  output=${output:-${folder_of_output}a_dlink.o}
  link_device_code "$output" || run "$host_compiler" -c -x c /dev/null -o "$output"
  ;;
lib) compile_inputs && find_linked_files $objects && rm -f "${output:=a.a}" && run ar rcs "$output" $files ;;
link) compile_inputs && link ;;
run) compile_inputs && link && run "$(readlink -f "$output")" $run_arguments ;;
esac
