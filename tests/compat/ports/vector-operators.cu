// A program's operators on vectors stay the ones that run, in macros and templates, and for any type of number.
// REQUIRES: emulator
// RUN: %run_port
#include <cstdio>

#define BOTH __host__ __device__ inline

BOTH float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
BOTH void operator*=(float2 &a, float2 b) { a = a * b; }
BOTH void operator*=(float2 &a, float s) { a.x *= s, a.y *= s; }

// The last member is a mass, which scaling leaves alone.
BOTH float4 operator*(float4 a, float s) { return make_float4(a.x * s, a.y * s, a.z * s, a.w); }
BOTH float4 operator*(float s, const float4 &a) { return a * s; }

#define DEFINE(op) BOTH int2 operator op(int2 a, int2 b) { return make_int2(a.x op b.y, a.y op b.x); }
DEFINE(/)

#define SQUARE(z) ((z) * (z))
template <class T> BOTH T product(T a, T b) { return a * b; }

BOTH int mistakes(float one) {
  float2 z = product(make_float2(one, 2), SQUARE(make_float2(0, one)));
  int wrong = z.x != -1 || z.y != -2;
  z *= 2;
  wrong |= (z.x != -2 || z.y != -4) << 1;
  const float4 body = 0.5 * (make_float4(one, 2, 3, 7) * 4);
  wrong |= (body.z != 6 || body.w != 7) << 2;
  return wrong | ((make_int2(12, 8) / make_int2(2, 3)).x != 4) << 3;
}

__global__ void compute(int *wrong, float one) { *wrong = mistakes(one); }

int main() {
  int *onDevice, wrong = -1;
  cudaMalloc(&onDevice, sizeof wrong);
  compute<<<1, 1>>>(onDevice, 1);
  cudaMemcpy(&wrong, onDevice, sizeof wrong, cudaMemcpyDeviceToHost);
  printf("device %d, host %d\n", wrong, mistakes(1));
  return wrong || mistakes(1);
}
