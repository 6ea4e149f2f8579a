// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// Device symbols are passed inside a checking macro, qualified, and as a template instance.
// A port must name the same symbols on both platforms and leave the macro call intact.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

#define TRY(call) do { if ((call) != cudaSuccess) return 1; } while (0)
// CHECK: #define TRY(call) do { if ((call) != hipSuccess) return 1; } while (0)

__constant__ float taps[8];
namespace stats { __device__ int hits; }
template <typename T, int N> __device__ T table[N];

__global__ void filter(float *v) {
  v[threadIdx.x] *= taps[threadIdx.x % 8] + table<float, 4>[0];
  atomicAdd(&stats::hits, 1);
}

int main() {
  float host[8] = {1, 2, 3, 4, 4, 3, 2, 1};
  int seen = 0;
  TRY(cudaMemcpyToSymbol(taps, host, sizeof host));
  // CHECK: TRY(hipMemcpyToSymbol(HIP_SYMBOL(taps), host, sizeof host));
  TRY(cudaMemcpyToSymbol((table<float, 4>), host, 4 * sizeof(float)));
  // CHECK: TRY(hipMemcpyToSymbol(HIP_SYMBOL((table<float, 4>)), host, 4 * sizeof(float)));
  TRY(cudaMemcpyFromSymbol(&seen, stats::hits, sizeof seen));
  // CHECK: TRY(hipMemcpyFromSymbol(&seen, HIP_SYMBOL(stats::hits), sizeof seen));
  return seen;
}
