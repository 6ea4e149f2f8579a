set(kernels src/arithmetic.cu src/normalize.cu)

add_library(power STATIC ${kernels} src/solver.cpp)
target_include_directories(power PUBLIC include)
target_compile_features(power PRIVATE cuda_std_17)
target_compile_options(power PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)
target_link_libraries(power PRIVATE CUDA::cudart)

# The kernels call device functions that arithmetic.cu defines.
set_target_properties(power PROPERTIES CUDA_SEPARABLE_COMPILATION ON)

if(POWER_USE_CUBLAS)
  target_sources(power PRIVATE src/multiply_blas.cpp)
  target_link_libraries(power PRIVATE CUDA::cublas)
else()
  target_sources(power PRIVATE src/multiply_kernel.cu)
endif()
