function(add_kernels name)
  add_library(${name} SHARED ${ARGN})
  set_property(TARGET ${name} PROPERTY CUDA_SEPARABLE_COMPILATION ON)
endfunction()

file(GLOB sources glob*.cu)
set_source_files_properties(marked.cpp PROPERTIES LANGUAGE CUDA)
add_kernels(kernels ${sources} marked.cpp)
target_sources(kernels PRIVATE $<$<PLATFORM_ID:Linux>:${CMAKE_CURRENT_SOURCE_DIR}/conditional.cu>)
