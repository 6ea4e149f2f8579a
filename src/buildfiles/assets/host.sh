# shellcheck shell=sh disable=SC2154,SC2086,SC2043
# cu2hip-host [--launcher=WORD...] COMPILER [ARGUMENT...]
# Runs a host compiler's command in a build for AMD. Written by cu2hip.
#
# - A source gets the headers that stand for CUDA's. One that includes Thrust or CUB goes to HIP's compiler, since no
#   other can read AMD's.
# - A link finds the libraries that stand for CUDA's, and gets those of ROCm's that the headers call.
# shellcheck source=/dev/null
. "$ours/compilers.sh"

launcher=
while [ "${1#--launcher=}" != "$1" ]; do launcher=$launcher$nl${1#*=} && shift; done
compiler=$1
shift

# `words` is the whole command but its output, and `flags` the part of it that says how to read a source.
words='' flags='' dependency_flags='' sources='' input_count=0 goal='' output='' language=none

add_flag() {
  words=$words$nl$1 flags=$flags$nl$1
}

add_input() {
  input_count=$((input_count + 1))
  case $language:$1 in
  c++:* | none:*.cpp | none:*.cc | none:*.cxx | none:*.C | none:*.c++) sources=$sources$nl$1 ;;
  none:/*/lib*.a | none:/*/lib*.so*)
    name=${1##*/}
    if [ -e "$toolkit/lib/${name%%.*}.a" ] && { [ ! -e "$1" ] || [ -e "${1%/*}/libcudart.so" ]; }; then
      set -- "$toolkit/lib/${name%%.*}.a"
    fi
    ;;
  esac
  words=$words$nl$1
}

read_words() {
  while [ $# -gt 0 ]; do
    word=$1
    shift
    case $word in -[IDLlox] | -isystem) if [ $# -gt 0 ]; then word=$word$1 && shift; fi ;; esac
    case $word in
    -I?*) if keeps_folder "${word#-I}"; then add_flag "$word"; fi ;;
    -isystem?*) if keeps_folder "${word#-isystem}"; then add_flag "$word"; fi ;;
    -D?*) define "${word#-D}" && add_flag "$macro" ;;
    -openmp | -opt*) add_flag "$word" ;;
    -o?*) output=${word#-o} ;;
    -x?*) language=${word#-x} words=$words$nl$word ;;
    -c | -S | -E | -M | -MM | -fsyntax-only) goal=$goal$nl$word words=$words$nl$word ;;
    -MD | -MMD | -MP | -MG | -M[FTQ]?*) dependency_flags=$dependency_flags$nl$word words=$words$nl$word ;;
    -M[FTQ]) dependency_flags=$dependency_flags$nl$word$nl$1 words=$words$nl$word$nl$1 && shift ;;
    -Xlinker | -[uzT]) words=$words$nl$word$nl$1 && shift ;;
    -U | -include | -imacros | -iquote | -idirafter | -isysroot | --param | -X*) add_flag "$word$nl$1" && shift ;;
    -[lL]* | -Wl,*) words=$words$nl$word ;;
    -?*) add_flag "$word" ;;
    *) add_input "$word" ;;
    esac
  done
}

needs_hip() {
  [ -d "$rocm/include/rocprim" ] && reaches "$hip_compiler_headers" "$compiler" $our_flags $flags -x c++ "$1"
}

# HIP's compiler does for this source what the command asks. For a link, its object takes its place.
hand_over() {
  translate_host_flags $flags
  result=$output input_count=$((input_count - 1))
  case $goal in
  '') make_scratch && result=$scratch/$input_count.o wanted=-c ;;
  *-[EMS]*) wanted=$goal$nl--cuda-host-only$dependency_flags ;;
  *) wanted=$goal$dependency_flags ;;
  esac
  compile_hip "$1" "$clang_flags" "$wanted${result:+$nl-o$nl$result}"
  others=
  for word in $words; do
    if [ "$word" != "$1" ]; then others=$others$nl$word; elif [ -z "$goal" ]; then others=$others$nl$result; fi
  done
  words=$others
}

# Clang's OpenMP library serves GCC's code too, so it must come before GCC's.
find_openmp() {
  openmp=
  case $words in *openmp* | *gomp*) find_linked_files $words ;; *) return ;; esac
  [ -n "$files" ] && grep -qa __kmpc_ $files || return 0
  for file in "$rocm/llvm/lib/libomp.so" "$rocm/lib/llvm/lib/libomp.so" \
    "$("$hip_compiler" $gpu_flags -print-file-name=libomp.so)"; do
    if [ -f "$file" ]; then
      openmp=-Wl,--push-state,--no-as-needed$nl$file$nl-Wl,--pop-state
      case $file in /lib/*-linux-gnu/* | /usr/lib/*-linux-gnu/*) ;; *) openmp=$openmp,-rpath,${file%/*} ;; esac
      return
    fi
  done
}

link() {
  find_openmp
  # CUDA's runtime was static. AMD's is shared, and need not lie where the system looks.
  run_path=
  [ "$rocm" = /usr ] || run_path=-Wl,-rpath,$rocm_lib
  needed=-Wl,--push-state,--as-needed
  for name in @CALLED_LIBRARIES@; do
    if [ -e "$rocm_lib/lib$name.so" ]; then needed=$needed$nl-Wl,$rocm_lib/lib$name.so; fi
  done
  needed=$needed$nl-lstdc++$nl-lm$nl-Wl,--pop-state
  case $words$nl in *"$nl-static$nl"* | *"$nl-r$nl"* | *"$nl-nostdlib$nl"*) needed='' run_path= ;; esac
  run $launcher "$compiler" $our_flags "-L$toolkit/lib" $run_path $openmp $words ${output:+-o$nl$output} $needed
}

read_words "$@"
[ $input_count -gt 0 ] || exec $launcher "$compiler" "$@"
set_our_flags
for source in $sources; do
  if needs_hip "$source"; then hand_over "$source"; fi
done
case $flags in *-Werror*) words=$words$nl$host_leniency ;; esac

if [ -z "$goal" ]; then
  link
elif [ $input_count -gt 0 ]; then
  run $launcher "$compiler" $our_flags $words ${output:+-o$nl$output}
fi
