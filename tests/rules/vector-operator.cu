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
// CHECK-NOT: ANY_NUMBER

// A complex product is not AMD's member-by-member one.
inline __device__ float2 operator*(float2 a, float2 b) {
  // CHECK-NOT: #ifndef
  // CHECK: inline __device__ float2 CU2HIP_OWN_OPERATOR operator*(float2 a, float2 b) {
  return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

inline __device__ float4 operator*(float4 a, float s) { return {a.x * s, a.y * s, a.z * s, a.w}; }
// CHECK: inline __device__ float4 operator*(float4 a, float s)
// CHECK-NEXT: CU2HIP_ANY_NUMBER_RIGHT(float4, float4, *, float)

__global__ void compute(float3 *colour, float2 *z, float4 *body) {
  colour[0] = colour[1] * colour[2] + colour[3] * 2;
  // CHECK: colour[0] = colour[1] * colour[2] + colour[3] * 2;
  z[0] += z[1] * z[2];
  // CHECK: z[0] += z[1] * z[2];
  *body = *body * 2;
}
