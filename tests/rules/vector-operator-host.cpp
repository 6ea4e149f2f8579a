// A host compiler cannot be told to prefer the program's operator.
// RUN: %check_port
#include <cuda_runtime.h>

inline float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
// CHECK: inline float2 multiply_float2(float2 a, float2 b) {
// CHECK: inline float2 operator*(float2 a, float2 b) { return multiply_float2(a, b); }
inline float4 operator*(float4 a, float s) { return {a.x * s, a.y * s, a.z * s, a.w}; }

#define STORE(p, v) (*(p) = (v))
#define SQUARE(z) ((z) * (z))
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this is ambiguous between the program's operator and float2's own, which
// works member by member [vector-operator]

template <typename T> T product(T a, T b) { return a * b; }
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this is ambiguous between the program's operator and float2's own

#define DEFINE(op)                                                                                                     \
  int2 operator op(int2 a, int2 b) { return {a.x op b.x, a.y op b.y}; }
DEFINE(/)
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this operator is ambiguous with the one that int2 has built in
// [vector-operator]

template <int Times> float2 power(float2 z) {
  for (int done = 0; done < Times; ++done) z = z * z;
  // CHECK: for (int done = 0; done < Times; ++done) z = multiply_float2(z, z);
  return z;
}

void compute(float2 *z, float4 *body) {
  z[0] = z[1] * z[2] * power<2>(product(z[1], SQUARE(z[2])));
  // CHECK: z[0] = multiply_float2(multiply_float2(z[1], z[2]), power<2>(
  STORE(z, z[1] * z[1]);
  // CHECK: STORE(z, multiply_float2(z[1], z[1]));
  *body = *body * 2;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD, the vector's own operator takes this number, and works member by
  // member [vector-operator]
}

#ifdef WIDE
typedef unsigned long long Word;
#else
typedef uint2 Word;
void operator+=(uint2 &sum, uint2 addend) { sum.y += addend.y + ((sum.x += addend.x) < addend.x); }
#endif

// The named function would not exist in the other branch.
void add(Word &sum, Word addend) { sum += addend; }
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this is ambiguous
// CHECK: { sum += addend; }
