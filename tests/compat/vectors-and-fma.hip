// The AMD code that needs HIP's types, run on the host: hinted loads and stores, the functions built on __hfma, dot
// products of vectors, and device-pointer conversions.
// REQUIRES: sdk-amd
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -std=c++17 -O2 -I %flat_support -c %s -o %t.o
// RUN: %cxx %t.o -o %t && %t
#include "Inputs/expect.h"
#include "Inputs/on_host.h"

// HIP's __hfma is for devices alone.
template <class T> T fused(T a, T b, T c) {
  return T(float(std::fma(double(float(a)), double(float(b)), double(float(c)))));
}
__host__ __half __hfma(__half a, __half b, __half c) { return fused(a, b, c); }
__host__ __hip_bfloat16 __hfma(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c) { return fused(a, b, c); }

#include "bfloat16.h"
#include "cache_hints.h"
#include "device_pointer.h"
#include "dot_product.h"
#include "half_arithmetic.h"

#define LOAD(name)                                                                                                     \
  {                                                                                                                    \
    const T loaded = name<T>(&from);                                                                                   \
    EXPECT(std::memcmp(&loaded, &from, sizeof(T)), 0, sizeof(T));                                                      \
  }
#define STORE(name)                                                                                                    \
  {                                                                                                                    \
    T cells[3], wanted[3];                                                                                             \
    std::memset((void *)cells, 0x5a, sizeof cells);                                                                    \
    std::memset((void *)wanted, 0x5a, sizeof wanted);                                                                  \
    std::memcpy((void *)&wanted[1], &from, sizeof from);                                                               \
    name(&cells[1], from);                                                                                             \
    EXPECT(std::memcmp(cells, wanted, sizeof cells), 0, sizeof(T));                                                    \
  }

template <class T> void checkHints() {
  T from;
  for (size_t i = 0; i < sizeof from; ++i) reinterpret_cast<unsigned char *>(&from)[i] = i + 1;
  LOAD(__ldca);
  LOAD(__ldcg);
  LOAD(__ldcs);
  LOAD(__ldlu);
  LOAD(__ldcv);
  STORE(__stwb);
  STORE(__stcg);
  STORE(__stcs);
  STORE(__stwt);
}

// A hinted access moves integers, which the optimiser must not take for unrelated to the floats.
__attribute__((noinline)) float storeThenRead(float *plain, float *hinted) {
  *plain = 1;
  __stcs(hinted, 2);
  return *plain;
}

template <class T, class Pair> void checkFma(unsigned short bits) {
  const T a = fromBits<T>(bits), b = T(randomBits() % 64 / 16.f - 2), c = T(randomBits() % 64 / 16.f - 2);
  const float exact = fused(a, b, c);
  const float relu = std::isnan(exact) ? exact
                     : exact > 0       ? exact
                                       : 0,
              saturated = exact > 0 ? std::fmin(exact, 1.f) : 0;
  EXPECT(float(__hfma_relu(a, b, c)), relu, a, b, c);
  EXPECT(float(cu2hip::hfma_sat(a, b, c)), saturated, a, b, c);
  EXPECT(float(__hfma2_relu(Pair(a, c), Pair(b, c), Pair(c, c)).x), relu, a, b, c);
  EXPECT(float(__hfma2_relu(Pair(c, a), Pair(c, b), Pair(c, c)).y), relu, a, b, c);
  EXPECT(float(cu2hip::hfma2_sat(Pair(a, c), Pair(b, c), Pair(c, c)).x), saturated, a, b, c);
  EXPECT(float(cu2hip::hfma2_sat(Pair(c, a), Pair(c, b), Pair(c, c)).y), saturated, a, b, c);
}

template <class T, class Pair> void checkComplex() {
  // (2 + 3i)(5 + 7i) + (1 + 4i)
  const Pair result = __hcmadd(Pair(T(2.f), T(3.f)), Pair(T(5.f), T(7.f)), Pair(T(1.f), T(4.f)));
  EXPECT(float(result.x), -10.f);
  EXPECT(float(result.y), 33.f);
}

int main() {
  checkHints<char>(), checkHints<short>(), checkHints<float>(), checkHints<double>(), checkHints<char4>();
  checkHints<int4>(), checkHints<float3>(), checkHints<double4>(), checkHints<__half>(), checkHints<__hip_bfloat162>();
  float cell;
  float *volatile alias = &cell;
  EXPECT(storeThenRead(&cell, alias), 2.f);
  const __hip_bfloat162 pair = __floats2bfloat162_rn(1, 2);
  EXPECT(float(__ldg(&pair).y) + float(__ldg(&pair.x)), 3.f);

  for (unsigned i = 0; i < 0x10000; ++i) checkFma<__half, __half2>(i), checkFma<__hip_bfloat16, __hip_bfloat162>(i);
  checkComplex<__half, __half2>();
  checkComplex<__hip_bfloat16, __hip_bfloat162>();

  EXPECT(__dp4a(make_char4(1, -2, 3, -128), make_char4(10, 20, -30, -128), 5), 5 + 10 - 40 - 90 + 16384);
  EXPECT(__dp4a(make_uchar4(1, 2, 3, 255), make_uchar4(10, 20, 30, 255), 5u), 5u + 10 + 40 + 90 + 65025);
  EXPECT(__dp2a_lo(make_short2(1000, -2), make_char4(1, -2, 3, 4), 5), 1009);
  EXPECT(__dp2a_hi(make_ushort2(60000, 2), make_uchar4(1, 2, 3, 255), 5u), 180515u);

  char buffer[8];
  EXPECT(cu2hip::device_pointer(cu2hip::address(buffer) + 3), static_cast<hipDeviceptr_t>(buffer + 3));
  EXPECT(cu2hip::address(cu2hip::device_pointer(0x123456789aULL)), 0x123456789aULL);
  EXPECT(cu2hip::address(cu2hip::device_pointer(nullptr)), 0ULL);
  EXPECT(cu2hip::device_pointer(0), hipDeviceptr_t());
  return finish();
}
