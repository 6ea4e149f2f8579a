cmake_minimum_required(VERSION 3.21)
project(sum LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)

add_executable(sum src/main.cpp src/sum.cu)
target_include_directories(sum PRIVATE include)
target_compile_options(sum PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>)
target_link_libraries(sum PRIVATE CUDA::cudart)
set_target_properties(sum PROPERTIES CUDA_STANDARD 17 CUDA_ARCHITECTURES 80)
