# Finds a matrix's largest eigenvalue: a library of kernels and cuBLAS calls, and a program in plain C++ that uses it.
cmake_minimum_required(VERSION 3.21)

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES 70 80)
endif()
project(PowerIteration LANGUAGES CXX CUDA)

option(POWER_USE_CUBLAS "Multiply with cuBLAS instead of our own kernel" ON)

find_package(CUDAToolkit REQUIRED)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} --expt-relaxed-constexpr -Xcompiler -Wall")

add_subdirectory(lib)

add_executable(power-iteration app/main.cpp)
target_link_libraries(power-iteration PRIVATE power CUDA::cudart)
