// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

__global__ void child(int *data) { ++data[threadIdx.x]; }

__global__ void scratch(int **slot) {
  *slot = (int *)malloc(sizeof(int));
  free(*slot);
  // CHECK: free(*slot);
}

#define RUN_CHILD(data) child<<<1, 32>>>(data)

template <typename T> void start(T *data) {
  child<<<1, 32>>>(data);
  // CHECK: child<<<1, 32>>>(data);
  [=] { RUN_CHILD(data); }();
  cudaDeviceSynchronize();
  // CHECK: hipDeviceSynchronize();
}
template void start(int *);
