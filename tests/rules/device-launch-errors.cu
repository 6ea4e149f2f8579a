// RUN: %check_port
#include <cuda_runtime.h>

__global__ void child(int *data) { ++data[threadIdx.x]; }

__global__ void parent(int *data) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, device code cannot call 'hipStreamCreateWithFlags' [device-launch]
  child<<<1, 32, 0, stream>>>(data);
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, a kernel cannot launch a kernel [device-launch]
  // CHECK: child<<<1, 32, 0, stream>>>(data);
}

template <int Threads> __device__ void spawn(int *data) {
  child<<<1, Threads>>>(data);
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, a kernel cannot launch a kernel [device-launch]
}

#define RUN_CHILD(data) child<<<1, 32>>>(data)

__global__ void throughMacro(int *data) {
  RUN_CHILD(data);
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, a kernel cannot launch a kernel [device-launch]
}
