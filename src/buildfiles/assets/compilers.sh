# shellcheck shell=sh disable=SC2154,SC2086,SC2034
# What nvcc.sh and host.sh share. Written by cu2hip.
#
# A list is a string with one word on each line, so an unquoted variable gives its words, spaces and all.
set -f
nl='
'
leniency='@lines-of-leniency@'
host_leniency='@lines-of-host-leniency@'
hip_compiler_headers='@lines-of-hip-compiler-headers@'
cxx17_headers='@lines-of-cxx17-headers@'

# The compilers that run from here must be the real ones.
IFS=: real_path=
for folder in $PATH; do [ -e "$folder/../settings.sh" ] || real_path=$real_path${real_path:+:}$folder; done
PATH=$real_path IFS=$nl

headers=$ours/include own_cuda_h='' scratch='' gpu_flags=
for gpu in $gpus; do gpu_flags=$gpu_flags$nl--offload-arch=$gpu; done

fail() { echo "cu2hip: error: $1" >&2 && exit 1; }

# With CU2HIP_VERBOSE set, each command is shown.
run() {
  [ -z "${CU2HIP_VERBOSE:-}" ] || (IFS=' ' && echo "cu2hip: $*" >&2)
  "$@" || exit
}

make_scratch() {
  [ -z "$scratch" ] || return 0
  scratch=$(mktemp -d) || exit
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 130' HUP INT TERM
}

# split TEXT SEPARATORS: sets `items` to the words of the text, with quotes and backslashes read as by a shell.
# nvcc hands a list of options to one, so spaces divide even a quoted item, unless that is a macro or a folder.
split() {
  items=
  [ -z "$1" ] || items=$(printf '%s\n' "$1" | awk -v separators="$2" '
    function flush() { if (word != "") print word; word = "" }
    { for (at = 1; at <= length($0); ++at) {
        c = substr($0, at, 1)
        if (c == "\\" && quote != "\047") word = word substr($0, ++at, 1)
        else if (c == quote) quote = ""
        else if (quote == "" && (c == "\"" || c == "\047")) quote = c
        else if (c == "," && word ~ /^-W[la](,|$)/) word = word c
        else if (quote == "" && index(separators "\t", c)) flush()
        else if (c == " " && separators == ", " && word !~ /^-[DIL]/) flush()
        else word = word c
      }
      flush() }')
}

# Whether an include folder is to be kept. Where CUDA is installed too, its own would put NVIDIA's headers before AMD's.
keeps_folder() {
  case $1 in */cu2hip/include) headers=$1 && return 1 ;; esac
  if [ -e "$1/cuda_runtime_api.h" ]; then
    [ ! -e "$1/crt/host_defines.h" ] && [ ! -e "$1/../settings.sh" ]
  elif [ -e "$1/cuda.h" ]; then
    own_cuda_h=$own_cuda_h$nl-iquote$1
  fi
}

# Sets `macro` to the flag for a macro's definition, with HIP's twin where it steers CUDA's headers.
define() {
  macro=-D$1
  case ${1%%=*} in
  @MACRO_TWINS@) ;;
  esac
}

# Sets `our_flags` to what each compiler needs before the project's own flags.
set_our_flags() {
  our_flags=-D__HIP_PLATFORM_AMD__$nl-I$headers$own_cuda_h
  [ "$rocm" = /usr ] || our_flags=$our_flags$nl-isystem$nl$rocm/include
}

# Sets `clang_flags` to what HIP's compiler takes for these flags of a host compiler's.
translate_host_flags() {
  clang_flags=
  for flag; do
    case $flag in
    -Ofast) clang_flags=$clang_flags$nl-O3$nl-Xarch_host$nl-ffast-math ;;
    @any-left-out@) ;;
    -Wl,* | -[lL]* | -shared | -static* | -rdynamic | -pie | -no-pie) ;;
    @any-host-only@) clang_flags=$clang_flags$nl-Xarch_host$nl$flag ;;
    *) clang_flags=$clang_flags$nl$flag ;;
    esac
  done
}

# reaches PATTERNS COMMAND...: whether a compiler's command reads one of these headers of ROCm's, or of ours.
reaches() {
  starts=
  for pattern in $1; do starts=$starts$nl$rocm/include/${pattern%'*'}$nl$headers/${pattern%'*'}; done
  shift
  "$@" -M -H 2>&1 >/dev/null | grep -qF "${starts#"$nl"}"
}

# compile_hip SOURCE FLAGS GOAL: FLAGS say how to read the source, and GOAL what to make of it.
# As with nvcc, device code is always optimised, and a level is for the host.
compile_hip() {
  level=-O0 standard='' kept=
  for flag in $2; do
    case $flag in
    -O*) level=$flag ;;
    -std=*++98 | -std=*++03) standard=${flag%??}11 ;;
    -std=*) standard=$flag ;;
    -fgpu-rdc) kept=$kept$nl$flag$nl--no-offload-new-driver ;;
    *) kept=$kept$nl$flag ;;
    esac
  done
  set_our_flags
  split "${hip_flags:-${HIPFLAGS:-}}" ' '
  command=$hip_compiler$gpu_flags$nl$leniency$nl-O3$nl-Xarch_host$nl$level$nl-fPIE$nl$our_flags
  # Sources that use nothing of CUDA's get no headers.
  [ ! -e "$headers/cu2hip_prelude.h" ] || command=$command$nl-include$nl$headers/cu2hip_prelude.h
  command=$command$kept$nl$items
  case $standard in
  *++0x | *++1[14y])
    if reaches "$cxx17_headers" $command --cuda-host-only -x hip "$1"; then standard=${standard%??}17; fi
    ;;
  esac
  run $command $standard $3 -x hip "$1"
}

# Sets `files` to the files among the words of a link, with those that -l names in the folders of -L.
find_linked_files() {
  files='' folders=
  for word; do
    case $word in -L?*) folders=$folders$nl${word#-L} ;; esac
  done
  for word; do
    case $word in
    -l?*)
      for folder in $folders; do
        for file in "$folder/lib${word#-l}.so" "$folder/lib${word#-l}.a" "$folder/${word#-l:}"; do
          if [ -f "$file" ]; then files=$files$nl$file && break 2; fi
        done
      done
      ;;
    -*) ;;
    *) [ ! -f "$word" ] || files=$files$nl$word ;;
    esac
  done
}
