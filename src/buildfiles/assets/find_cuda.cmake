# The commands of CMake's old FindCUDA module, on top of the HIP language. Written by cu2hip.
#
# They take the same arguments, and read HIP_HIPCC_FLAGS, HIP_HIPCC_FLAGS_<CONFIG>, CU2HIP_SEPARABLE_COMPILATION,
# CUDA_PROPAGATE_HOST_FLAGS and CUDA_LINK_LIBRARIES_KEYWORD when they are called.

# FindCUDA took flags as a list, as a string with spaces, or as a mixture.
function(_cu2hip_add_flags target condition)
  list(JOIN ARGN " " flags)
  if(NOT flags MATCHES "^ *$")
    string(REPLACE ">" "$<ANGLE-R>" flags "${flags}")
    target_compile_options(${target} PRIVATE "$<$<AND:$<COMPILE_LANGUAGE:HIP>,${condition}>:SHELL:${flags}>")
  endif()
endfunction()

function(_cu2hip_add_like_find_cuda command target)
  cmake_parse_arguments(given "" "" "OPTIONS;DEBUG;RELEASE;MINSIZEREL;RELWITHDEBINFO" ${ARGN})
  cmake_language(CALL ${command} ${target} ${given_UNPARSED_ARGUMENTS})
  set_property(TARGET ${target} PROPERTY CU2HIP_SEPARABLE_COMPILATION "${CU2HIP_SEPARABLE_COMPILATION}")

  if(CUDA_PROPAGATE_HOST_FLAGS OR NOT DEFINED CUDA_PROPAGATE_HOST_FLAGS)
    # The rest are for the C++ compiler alone, which need not be of the same family.
    separate_arguments(host_flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
    list(FILTER host_flags INCLUDE REGEX "^(-[DUI].+|-O[0-3]|-g|-fPIC|-fopenmp|-pthread|-m(arch=.*|sse.*|avx.*|fma))$")
    _cu2hip_add_flags(${target} 1 ${host_flags})
  endif()
  _cu2hip_add_flags(${target} 1 ${HIP_HIPCC_FLAGS} ${given_OPTIONS})
  foreach(config DEBUG RELEASE MINSIZEREL RELWITHDEBINFO)
    _cu2hip_add_flags(${target} "$<CONFIG:${config}>" ${HIP_HIPCC_FLAGS_${config}} ${given_${config}})
  endforeach()
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} hip::host)
endfunction()

function(cu2hip_add_executable target)
  _cu2hip_add_like_find_cuda(add_executable ${target} ${ARGN})
endfunction()

function(cu2hip_add_library target)
  _cu2hip_add_like_find_cuda(add_library ${target} ${ARGN})
endfunction()

function(cu2hip_compile result)
  string(MD5 suffix "${CMAKE_CURRENT_BINARY_DIR};${result};${ARGN}")
  set(arguments ${ARGN})
  list(REMOVE_ITEM arguments STATIC SHARED MODULE)
  _cu2hip_add_like_find_cuda(add_library hip_objects_${suffix} OBJECT ${arguments})
  set_property(TARGET hip_objects_${suffix} PROPERTY POSITION_INDEPENDENT_CODE TRUE)
  set(${result} "$<TARGET_OBJECTS:hip_objects_${suffix}>" PARENT_SCOPE)
endfunction()

# AMD's GPUs are named by CMAKE_HIP_ARCHITECTURES, and need no flags.
function(cu2hip_select_arch_flags result)
  set(flags "")
  set(flags_readable "${CMAKE_HIP_ARCHITECTURES}")
  if(CMAKE_HIP_PLATFORM STREQUAL "nvidia")
    set(CUDA_TOOLKIT_ROOT_DIR "${HIP_TOOLKIT_ROOT}")
    find_package(CUDA QUIET REQUIRED)
    cuda_select_nvcc_arch_flags(flags ${ARGN})
  endif()
  set(${result} ${flags} PARENT_SCOPE)
  set(${result}_readable ${flags_readable} PARENT_SCOPE)
endfunction()
