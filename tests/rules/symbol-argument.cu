// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

__constant__ float taps[8];
__device__ volatile int flag;
namespace stats {
__device__ int hits;
} // namespace stats
template <typename T, int N> __device__ T table[N];

#define UPLOAD(symbol, from) cudaMemcpyToSymbol(symbol, from, sizeof(symbol))
// CHECK: #define UPLOAD(symbol, from) hipMemcpyToSymbol(HIP_SYMBOL(symbol), from, sizeof(symbol))

void copy(float *host, int *count, void **address, const void *chosen) {
  cudaMemcpyToSymbol(taps, host, sizeof taps);
  // CHECK: hipMemcpyToSymbol(HIP_SYMBOL(taps), host, sizeof taps);
  cudaMemcpyFromSymbol(count, stats::hits, sizeof *count);
  // CHECK: hipMemcpyFromSymbol(count, HIP_SYMBOL(stats::hits), sizeof *count);
  cudaGetSymbolAddress(address, table<float, 4>);
  // CHECK: hipGetSymbolAddress(address, HIP_SYMBOL((table<float, 4>)));
  UPLOAD(taps, host);
  // CHECK: UPLOAD(taps, host);
  cudaMemcpyToSymbol(flag, count, sizeof *count);
  // CHECK: hipMemcpyToSymbol((const void *)&flag, count, sizeof *count);
#ifdef _WIN32
  cudaMemcpyToSymbol(stats::hits, count, sizeof *count);
  // CHECK: hipMemcpyToSymbol(HIP_SYMBOL(stats::hits), count, sizeof *count);
#endif

  // These are addresses already.
  cudaMemcpyToSymbol((const void *)&stats::hits, count, sizeof *count);
  // CHECK: hipMemcpyToSymbol((const void *)&stats::hits, count, sizeof *count);
  cudaMemcpyToSymbol(chosen, count, sizeof *count);
  // CHECK: hipMemcpyToSymbol(chosen, count, sizeof *count);
}
