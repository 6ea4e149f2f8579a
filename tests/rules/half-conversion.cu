// RUN: %check_port
// RUN: %if emulator %{ %run --gpu gfx942 -D ONLY_WHAT_RUNS %t.once/half-conversion.cu %}
#include <cuda_bf16.h>
// CHECK: #include "cu2hip/half_conversions.h"

template <class Out, class In> __device__ Out cast(In in) { return static_cast<Out>(in); }
// CHECK: return cu2hip::convert<Out>(in);
template <class T> __device__ T relu(T x) { return max(x, 0.0f); }
// CHECK: return max(cu2hip::widened(x), 0.0f);
template <class Pair, class T> __device__ void fill(Pair &pair, T value) { pair = {value, value}; }
// CHECK: cu2hip::assigned(pair) = {value, value};
#define WIDE(x) ((__nv_bfloat16)(x))
// CHECK: #define WIDE(x) (cu2hip::convert<__hip_bfloat16>((x)))

__global__ void convert(float *out, long long n) {
  const __half one = __half_raw{0x3c00};
  // CHECK: __half_raw{cu2hip::raw_bits(0x3c00)};
  const __half_raw zero = {0}, two[2] = {0, 0x4000};
  // CHECK: zero = {0}, two[2] = {0, cu2hip::raw_bits(0x4000)};
  __nv_bfloat16 a(one), b = n, c = 2;
  // CHECK: a = cu2hip::convert<decltype(a)>(one), b = cu2hip::convert<decltype(b)>(n), c = 2;
  c += n;
  // CHECK: c += __ll2bfloat16_rn(n);
  __half2 pair;
  pair = {one, two[1]};
  // CHECK: pair = __half2{one, two[1]};
  const __half2_raw bits = pair;
  // CHECK: const cu2hip_half2_raw bits = pair;
  out[0] = fmax(one, 0.5f) + (float)__half{b} + (float)__half(zero);
  // CHECK: fmax(static_cast<float>(one), 0.5f) + (float)cu2hip::convert<__half>(b) + (float)__half(zero);
  out[1] = (float)a + (float)c + (float)WIDE(one) + (float)cast<__half>(b) + (float)relu(-one);
  out[2] = cast<long long>(n + (1ll << 40)) - (1ll << 40);
  fill(pair, __half(two[1]));
  out[3] = bits.y + __low2float(pair);
}

#ifndef ONLY_WHAT_RUNS
template <class T> __device__ T count(long n) { return n; }
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this conversion to __nv_bfloat16 is ambiguous [half-conversion]
__device__ __nv_bfloat16 counted() { return count<__nv_bfloat16>(1); }
constexpr __half unit = __half_raw{0};
// FINDING: :[[@LINE-1]]:{{.*}} error: HIP 6 has no constexpr constructors for half and bfloat16 [half-conversion]
#endif

int main() {
  float *out;
  if (cudaMallocManaged(&out, 4 * sizeof *out)) return 1;
  convert<<<1, 1>>>(out, 3);
  return cudaDeviceSynchronize() || out[0] != 4 || out[1] != 10 || out[2] != 3 || out[3] != 0x4002;
}
