// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

inline __device__ float3 operator*(float3 a, float3 b) { return make_float3(a.x * b.x, b.y * a.y, a.z * b.z); }
// CHECK: #ifndef __HIP_PLATFORM_AMD__ // AMD's vectors have this operator built in.
// CHECK-NEXT: inline __device__ float3 operator*(float3 a, float3 b)
// CHECK-NEXT: #endif

inline __device__ void operator+=(float2 &a, const float2 &b) {
  // CHECK: #ifndef __HIP_PLATFORM_AMD__
  // CHECK-NEXT: inline __device__ void operator+=(float2 &a, const float2 &b) {
  a.x += b.x;
  a.y = a.y + b.y;
}
// CHECK: #endif

// These give way to, or differ from, the operators that AMD has.
inline __device__ float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
// CHECK-NOT: #ifndef
// CHECK: inline __device__ float3 operator+(float3 a, float3 b)
inline __device__ float3 operator*(float3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
// CHECK-NEXT: inline __device__ float3 operator*(float3 a, float s)

// A complex product is not AMD's member-by-member one.
inline __device__ float2 operator*(float2 a, float2 b) {
  // CHECK-NOT: #ifndef
  // CHECK: inline __device__ float2 multiply_float2(float2 a, float2 b) {
  return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
// CHECK: inline __device__ float2 operator*(float2 a, float2 b) { return multiply_float2(a, b); }

#define STORE(p, v) (*(p) = (v))

template <int Times> __device__ float2 power(float2 z) {
  for (int done = 0; done < Times; ++done) z = z * z;
  // CHECK: for (int done = 0; done < Times; ++done) z = multiply_float2(z, z);
  return z;
}

__global__ void compute(float3 *colour, float2 *z) {
  colour[0] = colour[1] * colour[2] + colour[3] * 2.f;
  // CHECK: colour[0] = colour[1] * colour[2] + colour[3] * 2.f;
  z[0] += z[1] * z[2] * power<2>(z[3]);
  // CHECK: z[0] += multiply_float2(multiply_float2(z[1], z[2]), power<2>(z[3]));
  STORE(z, z[1] * z[1]);
  // CHECK: STORE(z, multiply_float2(z[1], z[1]));
}
