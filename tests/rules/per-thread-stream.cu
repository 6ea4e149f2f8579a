// RUN: %check_port
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 -fgpu-default-stream=per-thread --offload-host-only -fsyntax-only -w \
// RUN:   %t.once/per-thread-stream.cu %}

// A build file's flag counts as the macro does.
// RUN: rm -rf %t && mkdir %t && grep -v 'define CUDA_API' %s | grep -v '^ *//' > %t/main.cu
// RUN: printf 'main: main.cu\n\tnvcc --default-stream per-thread main.cu\n' > %t/Makefile
// RUN: %cu2hip port %t --in-place && grep -F '(const void *)&total' %t/main.cu
#define CUDA_API_PER_THREAD_DEFAULT_STREAM 1
// CHECK: #define CUDA_API_PER_THREAD_DEFAULT_STREAM 1
// CHECK-NEXT: #ifndef HIP_API_PER_THREAD_DEFAULT_STREAM
// CHECK-NEXT: #define HIP_API_PER_THREAD_DEFAULT_STREAM 1
#include <cuda_runtime.h>

__device__ int total;
__device__ int *cursor;
__global__ void work() {}

void copy(int *host) {
  cudaMemcpyFromSymbol(host, total, sizeof total);
  // CHECK: hipMemcpyFromSymbol(host, (const void *)&total, sizeof total);
  cudaMemcpyToSymbolAsync(cursor, &host, sizeof host);
  // CHECK: hipMemcpyToSymbolAsync((const void *)&cursor, &host, sizeof host,
  cudaLaunchCooperativeKernel(work, 1, 1, nullptr);
  cudaLaunchCooperativeKernel((void *)work, 1, 1, nullptr, 0, 0);
}
