// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The program defines its own vector arithmetic, which HIP also defines on AMD only.
// A port must leave exactly one usable definition of each operator on each platform.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

__host__ __device__ inline float3 operator+(float3 p, float3 q) { return make_float3(p.x + q.x, p.y + q.y, p.z + q.z); }
__host__ __device__ inline float3 operator*(float3 p, float k) { return make_float3(p.x * k, p.y * k, p.z * k); }
// CHECK-NEXT: inline float3 operator+(
// CHECK-NEXT: inline float3 operator*(
__host__ __device__ inline void operator+=(float3 &p, float3 q) { p = make_float3(p.x + q.x, p.y + q.y, p.z + q.z); }
// CHECK-NEXT: #ifndef __HIP_PLATFORM_AMD__
// CHECK-NEXT: inline void operator+=(
// CHECK-NEXT: #endif

__global__ void drift(float3 *pos, const float3 *vel, float3 wind, float dt) {
  pos[threadIdx.x] += (vel[threadIdx.x] + wind) * dt;
}
