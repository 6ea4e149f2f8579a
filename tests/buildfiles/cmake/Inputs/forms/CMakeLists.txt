cmake_minimum_required(VERSION 3.18)
project(forms CXX)
enable_language(CUDA)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_70,code=sm_70 -Xcompiler -DFROM_FLAGS")

add_executable(app main.cpp)
target_link_libraries(app PRIVATE kernels)
add_subdirectory(src)
