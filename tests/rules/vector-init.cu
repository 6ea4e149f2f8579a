// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

struct Ray {
  float3 origin;
  int id;
};

#define UNIT_X {1.f}
// CHECK: #define UNIT_X {1.f, 0, 0}

template <int Scale> __device__ int2 scaled(int x) {
  return {x * Scale};
  // CHECK: return {x * Scale, 0};
}

template <typename Vector> __device__ Vector zero() {
  Vector value{0};
  // CHECK: Vector value{0};
  return value;
}

__global__ void initialise(float4 *out) {
  float4 one{1.f};
  // CHECK: float4 one{1.f, 0, 0, 0};
  float3 two = {1.f, 2.f};
  // CHECK: float3 two = {1.f, 2.f, 0};
  float4 named = {.x = 1.f, .y = 2.f};
  // CHECK: float4 named = {1.f, 2.f, 0, 0};
  float3 axis = UNIT_X;
  Ray ray = {1.f, 2.f, 3.f, 7};
  // CHECK{LITERAL}: Ray ray = {{1.f, 2.f, 3.f}, 7};
  int1 single = {4};
  // CHECK: int1 single = int1{4};

  float4 full = {1.f, 2.f, 3.f, 4.f};
  // CHECK: float4 full = {1.f, 2.f, 3.f, 4.f};
  float4 empty{};
  // CHECK: float4 empty{};
  float4 copy{full};
  // CHECK: float4 copy{full};
  out[scaled<2>(single.x).x] = zero<float4>();
}
