# What `cu2hip check` says where `port` would edit, by rule. A `hazard` is valid HIP that behaves differently on AMD and
# NVIDIA, or builds for only one of them: in a file that is written for HIP, it is a warning.
version: 1
# These support headers only give a result CUDA's signedness, which an author who wrote for HIP has allowed for.
harmless-in-hip: [integer.h]
rules:
  api-overload: {message: "HIP lacks this overload, or its default arguments", hazard: true}
  argument-type: {message: "HIP takes this argument in another form", hazard: true}
  builtin-collision: {message: "this function collides with one of HIP's", hazard: true}
  builtin-index: {message: "on AMD, the built-in indices do not convert as CUDA's do", hazard: true}
  case-label: {message: "HIP has no status of its own for this label"}
  cmake: {message: "this CMake code builds for CUDA"}
  char-vector: {message: "on AMD, this member is a plain char, which picks another overload", hazard: true}
  compute-type: {message: "hipBLAS needs a compute type here"}
  cuda-string: {message: "this string holds CUDA that is compiled at run time"}
  device-pointer: {message: "a device pointer is an integer on NVIDIA, and a pointer on AMD", hazard: true}
  enum-value: {message: "this number stands for a constant that has another value on AMD", hazard: true}
  forward-declaration: {message: "this declares one of CUDA's types"}
  half-comparison: {message: "on AMD, this comparison of halves gives another result", hazard: true}
  header-guard: {message: "this depends on the include guard of a CUDA header"}
  header: {message: "this include does not work with HIP as it stands"}
  host-math: {message: "this host code counts on the maths functions that nvcc brings", hazard: true}
  host-min-max: {message: "on AMD, this call narrows its arguments", hazard: true}
  inline-ptx: {message: "inline PTX compiles only for NVIDIA"}
  kernel-argument: {message: "HIP takes this kernel as 'const void *'", hazard: true}
  kernel-launch: {message: "this launch is not in the form that the port writes", hazard: true}
  launch-bounds: {message: "these launch bounds mean something else on AMD", hazard: true}
  literal-suffix: {message: "Clang reads this macro as a suffix of the string before it", hazard: true}
  makefile: {message: "this part of the Makefile builds for CUDA"}
  merged-overload: {message: "this function collides with another, since their types are one in HIP", hazard: true}
  narrowing: {message: "nvcc accepts this narrowing, and Clang does not", hazard: true}
  newer-signature: {message: "HIP has this function with the arguments that it had before CUDA 13"}
  pinned-memory: {message: "on AMD, this pinned memory is not coherent", hazard: true}
  platform-macro: {message: "this tests a macro of CUDA's, which is undefined on AMD"}
  pragma-macro: {message: "only nvcc takes a #pragma inside a macro", hazard: true}
  runtime-include: {message: "this file counts on nvcc to include the runtime's header"}
  setup-py: {message: "only nvcc takes this flag"}
  shift-operator: {message: "Clang reads these three '<' as a kernel launch", hazard: true}
  struct-tag: {message: "this type is no struct or enum on one of HIP's platforms", hazard: true}
  symbol-argument: {message: "HIP takes this device variable through HIP_SYMBOL", hazard: true}
  token-paste: {message: "a macro builds a CUDA name from this"}
  typed-function: {message: "HIP lacks this function for these types", hazard: true}
  unchecked-status: {message: "on AMD, -Werror refuses a status that is not used", hazard: true}
  vector-init: {message: "on AMD, this initialiser gives the vector other values", hazard: true}
  vector-operator: {message: "this operator collides with one that AMD's vectors have built in", hazard: true}
  warp-size: {message: "this is 64 on some AMD GPUs, while the kernels count on warps of 32"}
