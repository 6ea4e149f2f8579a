// RUN: %check_port
#include <cuComplex.h>

__device__ cuFloatComplex operator*(cuFloatComplex a, cuFloatComplex b) { return cuCmulf(a, b); }
// CHECK: __device__ hipFloatComplex multiply_float2(hipFloatComplex a, hipFloatComplex b) { return hipCmulf(a, b); }

#define SQUARE(z) ((z) * (z))
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this is ambiguous between the program's operator and float2's own, which works member by member [vector-operator]

template <typename T> __device__ T product(T a, T b) { return a * b; }
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this is ambiguous between the program's operator and float2's own, which works member by member [vector-operator]

#define DEFINE(op) __device__ int2 operator op(int2 a, int2 b) { return {a.x op b.x, a.y op b.y}; }
DEFINE(/)
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this operator is ambiguous with the one that int2 has built in [vector-operator]

__global__ void compute(cuFloatComplex *z) { z[0] = product(z[1], SQUARE(z[2])); }
