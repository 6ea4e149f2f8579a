// Generated headers alone give these names CUDA's meanings, beside the program's own uses of the same words.
// REQUIRES: emulator
// RUN: rm -rf %t && %cu2hip port --additive %s -o %t && cmp %s %t/meanings.cu
// RUN: %run --additive %t/meanings.cu --gpu gfx942
// RUN: %run --additive %s --gpu gfx1100
// RUN: cd %t && %amd64 --offload-arch=gfx90a -fsyntax-only -Werror=unused-result -Werror=unused-value \
// RUN:   %generated meanings.cu
#include <algorithm>
#include <cooperative_groups.h>
#include <cstdio>
#include <cub/cub.cuh>
#include <cuda.h>

#ifndef CUDART_INF_F
#include <math_constants.h>
#endif

using namespace std;
using namespace cub;
namespace cg = cooperative_groups;

#if !defined(__CUDACC__) || CUDART_VERSION < 11000 || !defined(__CUDA_RUNTIME_H__)
#error "CUDA's macros are missing"
#endif

#define API(name) cuda##name
#define QUOTED(call) #call
#define EXPECT(condition) ((condition) || (printf("wrong: %s\n", #condition), ++faults))

struct Shape {
  int warpSize;
};

template <int First, int Second> __global__ void __launch_bounds__(128, 2, 1) inspect(int *out, Shape shape) {
  __shared__ WarpReduce<int>::TempStorage storage[4];
  const int sum = WarpReduce<int>(storage[threadIdx.x / warpSize]).Sum(1);
  const int tile = cg::tiled_partition<32>(cg::this_thread_block()).shfl((int)threadIdx.x, 1);
  const unsigned votes = __ballot_sync(0xffffffff, threadIdx.x % 2);
  const int neighbour = __shfl_sync(0xffffffff, (int)threadIdx.x, 3);
  if (threadIdx.x != 32) return;
  int values[] = {warpSize, shape.warpSize, sum, tile, votes == 0xaaaaaaaa, neighbour, (int)LaneId(), 0, 0};
#if __CUDA_ARCH__ >= 700
  values[7] = __CUDA_ARCH__;
#endif
  values[8] = min(-1, 5u) == 5 && CUDART_INF_F > 1e38f;
  for (int i = 0; i < 9; ++i) out[i] = values[i];
}

int main() {
  int faults = 0, *device, host[9], width;
  cudaError_t cudaError = API(Malloc)(&device, sizeof host);
  cudaError_t second = cudaFuncSetAttribute(inspect<1, 2>, cudaFuncAttributeMaxDynamicSharedMemorySize, 64);
  EXPECT(cudaError == cudaSuccess && second == cudaSuccess);
  inspect<1, 2><<<1, 128>>>(device, {7});
  const ::cudaError copied = cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  const int expected[] = {32, 7, 32, 33, 1, 35, 0, 800, 1};
  EXPECT(copied == cudaSuccess && equal(host, host + 9, expected));

  cudaDeviceProp about;
  cudaGetDeviceProperties(&about, 0);
  cudaDeviceGetAttribute(&width, cudaDevAttrWarpSize, 0);
  const int warpSize = about.warpSize;
  EXPECT(warpSize == 32 && width == 32 && about.major * 10 + about.minor == 80);

  // HIP lacks this attribute, and a support header answers for it.
  EXPECT(cuDeviceGetAttribute(&width, CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED, 0) == CUDA_SUCCESS && width == 0);

  cudaEvent_t timed, untimed;
  float milliseconds;
  cudaEventCreate(&timed);
  cudaEventCreate(&untimed, cudaEventDisableTiming);
  cudaEventRecord(timed), cudaEventRecord(untimed), cudaStreamWaitEvent(0, timed), cudaDeviceSynchronize();
  EXPECT(cudaEventElapsedTime(&milliseconds, timed, timed) == cudaSuccess);
  EXPECT(cudaEventElapsedTime(&milliseconds, timed, untimed) != cudaSuccess);

  EXPECT(::max(0.5f, 0.25f) == 0.5f && max(1ull << 40, 1ull) == 1ull << 40 && max(0.5f, 0.25) == 0.5);
  EXPECT(strcmp(QUOTED(cudaFree(0)), "cudaFree(0)") == 0);
  return faults;
}
