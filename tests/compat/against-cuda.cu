// CUDA's headers implement most half, bfloat16, DPX and min and max functions for the host too. This program prints a
// digest of each function's results, over every 16-bit input. It is built once with CUDA's functions and once with the
// support headers' AMD code, and both must print the same.
// REQUIRES: sdk-amd, sdk-nvidia
// RUN: %nvidia -std=c++17 -O1 %s -o %t.cuda && %t.cuda > %t.expected
// RUN: %python %S/Inputs/ported_names.py %root > %t.h
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -std=c++17 -O1 -I %flat_support -DPORTED='"%t.h"' -c %s -o %t.o
// RUN: %cxx %t.o -o %t.ported && %t.ported > %t.actual
// RUN: diff %t.expected %t.actual
// RUN: FileCheck %s < %t.actual
// CHECK-DAG: __half2int_rn 65536
// CHECK-DAG: __bfloat162ull_ru 65536
#ifdef PORTED
#include PORTED
#include "min_max.h"
// Picks our template where HIP has the function for one of the two types.
#define OURS <>
#define MIN cu2hip::min
#define MAX cu2hip::max
using Bfloat = __hip_bfloat16;
using Bfloat2 = __hip_bfloat162;
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#define OURS
#define MIN ::min
#define MAX ::max
using Bfloat = __nv_bfloat16;
using Bfloat2 = __nv_bfloat162;
#endif

#include "Inputs/expect.h"

#include <cfenv>
#include <map>
#include <string>

#ifndef PORTED
// CUDA has these for devices alone, so they are composed of functions that it has for the host.
#define WHOLE(name, T, mode, round)                                                                                    \
  auto host_##name##_##mode(T a) { return name##_rz(T(round(float(a)))); }
#define WHOLES(name, T)                                                                                                \
  WHOLE(name, T, rn, rintf);                                                                                           \
  WHOLE(name, T, rz, truncf);                                                                                          \
  WHOLE(name, T, rd, floorf);                                                                                          \
  WHOLE(name, T, ru, ceilf)
// Rounding twice in one direction is the same as rounding once.
#define STEP(name, Integer, mode, direction)                                                                           \
  Bfloat host_##name##_##mode(volatile Integer n) {                                                                    \
    std::fesetround(direction);                                                                                        \
    const volatile float x = n;                                                                                        \
    std::fesetround(FE_TONEAREST);                                                                                     \
    return __float2bfloat16_##mode(x);                                                                                 \
  }
#define COMPOSE(name, Integer)                                                                                         \
  WHOLES(__half2##name, __half);                                                                                       \
  WHOLES(__bfloat162##name, Bfloat);                                                                                   \
  STEP(__##name##2bfloat16, Integer, rz, FE_TOWARDZERO);                                                               \
  STEP(__##name##2bfloat16, Integer, rd, FE_DOWNWARD);                                                                 \
  STEP(__##name##2bfloat16, Integer, ru, FE_UPWARD);                                                                   \
  Bfloat host___##name##2bfloat16_rn(Integer n) { return __##name##2bfloat16_rn(n); }
COMPOSE(short, short);
COMPOSE(ushort, unsigned short);
COMPOSE(int, int);
COMPOSE(uint, unsigned);
COMPOSE(ll, long long);
COMPOSE(ull, unsigned long long);
#define MODE(name, x) RECORD_AS(#name, host_##name(x))
#else
#define MODE(name, x) RECORD_AS(#name, name(x))
#endif

struct Digest {
  unsigned long long count = 0, hash = 0;
};
static std::map<std::string, Digest> digests;

// Which NaN a function returns is not compared.
template <class T> unsigned long long comparable(T value) { return bitsOf(value); }
unsigned withOneNan(unsigned short bits, unsigned infinity) { return (bits & 0x7fff) > infinity ? 0x7fff : bits; }
unsigned withOneNanEach(unsigned pair, unsigned infinity) {
  return withOneNan(pair, infinity) | withOneNan(pair >> 16, infinity) << 16;
}
unsigned comparable(const __half &x) { return withOneNan(bitsOf(x), 0x7c00); }
unsigned comparable(const Bfloat &x) { return withOneNan(bitsOf(x), 0x7f80); }
unsigned comparable(const __half2 &x) { return withOneNanEach(bitsOf(x), 0x7c00); }
unsigned comparable(const Bfloat2 &x) { return withOneNanEach(bitsOf(x), 0x7f80); }

template <class T> void record(Digest &digest, T value) {
  const int type = sizeof(T) * 4 + std::is_signed_v<T> * 2 + std::is_floating_point_v<T>;
  digest.hash = (digest.hash ^ comparable(value)) * 0x9e3779b97f4a7c15ULL + type;
  digest.hash ^= digest.hash >> 29;
  ++digest.count;
}

#define RECORD(...) RECORD_AS(#__VA_ARGS__, __VA_ARGS__)
#define RECORD_AS(label, ...)                                                                                          \
  {                                                                                                                    \
    static Digest &digest = digests[label];                                                                            \
    record(digest, __VA_ARGS__);                                                                                       \
  }
#define DIRECTED(name, x)                                                                                              \
  RECORD(name##_rz(x));                                                                                                \
  RECORD(name##_rd(x));                                                                                                \
  RECORD(name##_ru(x))
#define MODES(name, x)                                                                                                 \
  MODE(name##_rn, x);                                                                                                  \
  MODE(name##_rz, x);                                                                                                  \
  MODE(name##_rd, x);                                                                                                  \
  MODE(name##_ru, x)
#define TO_INTEGERS(prefix)                                                                                            \
  MODES(prefix##short, a);                                                                                             \
  MODES(prefix##ushort, a);                                                                                            \
  MODES(prefix##int, a);                                                                                               \
  MODES(prefix##uint, a);                                                                                              \
  MODES(prefix##ll, a);                                                                                                \
  MODES(prefix##ull, a);                                                                                               \
  RECORD(prefix##char_rz(a));                                                                                          \
  RECORD(prefix##uchar_rz(a))

void toIntegers(__half a) { TO_INTEGERS(__half2); }
void toIntegers(Bfloat a) { TO_INTEGERS(__bfloat162); }

void fromInteger(unsigned long long n) {
  DIRECTED(__short2half, n);
  DIRECTED(__ushort2half, n);
  DIRECTED(__int2half, n);
  DIRECTED(__uint2half, n);
  DIRECTED(__ll2half, n);
  DIRECTED(__ull2half, n);
  MODES(__short2bfloat16, n);
  MODES(__ushort2bfloat16, n);
  MODES(__int2bfloat16, n);
  MODES(__uint2bfloat16, n);
  MODES(__ll2bfloat16, n);
  MODES(__ull2bfloat16, n);
}

void fromFloat(float x) {
  DIRECTED(__float2half, x);
  DIRECTED(__float2bfloat16, x);
  RECORD(__float2bfloat16_rn(x));
  RECORD(__float2bfloat162_rn(x));
  RECORD(__floats2bfloat162_rn(x, -x));
}

void fromDouble(double x) {
  RECORD(__double2half(x));
  RECORD(__double2bfloat16(x));
}

// The value, the midpoint after it, and their nearest neighbours.
void around(double value, double next) {
  for (const double x : {value, (value + next) / 2}) {
    const float f = x;
    for (const float near : {std::nextafter(f, -INFINITY), f, std::nextafter(f, INFINITY)}) fromFloat(near);
    for (const double near : {std::nextafter(x, -HUGE_VAL), x, std::nextafter(x, HUGE_VAL)}) fromDouble(near);
  }
}

#define RELATION(name)                                                                                                 \
  RECORD(__h##name##2_mask(p, q));                                                                                     \
  RECORD(__h##name##u2_mask(p, q));                                                                                    \
  RECORD(__h##name##u2(p, q));                                                                                         \
  RECORD(__hb##name##u2(p, q))
#define OPERATION(name)                                                                                                \
  RECORD(__h##name##_rn(a, b));                                                                                        \
  RECORD(__h##name##2_rn(p, q));                                                                                       \
  RECORD(__h##name##_sat(a, b));                                                                                       \
  RECORD(__h##name##2_sat(p, q))
#define KEEPING_NAN(name)                                                                                              \
  RECORD(__h##name##_nan OURS(a, b));                                                                                  \
  RECORD(__h##name##2_nan(p, q))

template <class T, class Pair> void combine(unsigned x, unsigned y) {
  const T a = fromBits<T>(x), b = fromBits<T>(y);
  const Pair p = fromBits<Pair>(x), q = fromBits<Pair>(y);
  RELATION(eq);
  RELATION(ne);
  RELATION(le);
  RELATION(ge);
  RELATION(lt);
  RELATION(gt);
  RECORD(__hne(a, b));
  RECORD(__hne2(p, q));
  RECORD(__hgt2(p, q));
  RECORD(__hbne2(p, q));
  RECORD(__hisinf(a));
  RECORD(__hisnan2(p));
  OPERATION(add);
  OPERATION(sub);
  OPERATION(mul);
  RECORD(__hmax2 OURS(p, q));
  RECORD(__hmin2 OURS(p, q));
  // On the host, CUDA's bfloat16 forms do not order the two zeros as its documentation says.
  if (((x | y) & 0x7fff) == 0 || ((x | y) & 0x7fff0000) == 0) return;
  KEEPING_NAN(max);
  KEEPING_NAN(min);
}

void combineBoth(unsigned x, unsigned y) {
  combine<__half, __half2>(x, y);
  combine<Bfloat, Bfloat2>(x, y);
  RECORD(make_bfloat162(fromBits<Bfloat>(x), fromBits<Bfloat>(y)));
}

#define DPX(op, type)                                                                                                  \
  RECORD(__vi##op##3_##type(a, b, c));                                                                                 \
  RECORD(__viadd##op##_##type(a, b, c))
#define RELU(op, type)                                                                                                 \
  RECORD(__vi##op##_##type##_relu(a, b));                                                                              \
  RECORD(__vi##op##3_##type##_relu(a, b, c));                                                                          \
  RECORD(__viadd##op##_##type##_relu(a, b, c))
#define DPX_FAMILY(op)                                                                                                 \
  DPX(op, s32);                                                                                                        \
  DPX(op, u32);                                                                                                        \
  DPX(op, s16x2);                                                                                                      \
  DPX(op, u16x2);                                                                                                      \
  RELU(op, s32);                                                                                                       \
  RELU(op, s16x2);                                                                                                     \
  RECORD(__vib##op##_s32(a, b, &high));                                                                                \
  RECORD(high);                                                                                                        \
  RECORD(__vib##op##_u32(a, b, &high));                                                                                \
  RECORD(high);                                                                                                        \
  RECORD(__vib##op##_s16x2(a, b, &high, &low));                                                                        \
  RECORD(high * 2 + low);                                                                                              \
  RECORD(__vib##op##_u16x2(a, b, &high, &low));                                                                        \
  RECORD(high * 2 + low)

void dpx(unsigned a, unsigned b, unsigned c) {
  bool high, low;
  DPX_FAMILY(max);
  DPX_FAMILY(min);
}

template <class A, class B> void minMax(A a, B b) {
  RECORD(MIN(a, b));
  RECORD(MAX(a, b));
  RECORD(MIN(b, a));
  RECORD(MAX(b, a));
}

template <class T> void minMaxIntegers(T a, T b) {
  using Unsigned = std::make_unsigned_t<T>;
  minMax(a, b), minMax(a, Unsigned(b)), minMax(Unsigned(a), Unsigned(b));
}

void minMaxAll(unsigned long long a, unsigned long long b) {
  minMaxIntegers<short>(a, b), minMaxIntegers<int>(a, b), minMaxIntegers<long>(a, b), minMaxIntegers<long long>(a, b);
  const double x = a % 16 == 0 ? NAN : (long long)a / 3.0, y = (long long)b / 3.0;
  minMax(x, y), minMax(float(x), y), minMax(float(x), float(y));
  RECORD(umin(a, b));
  RECORD(umax(a, b));
  RECORD(llmin(a, b));
  RECORD(llmax(a, b));
  RECORD(ullmin(a, b));
  RECORD(ullmax(a, b));
}

#define CONSTANT(name)                                                                                                 \
  RECORD(bitsOf(CUDART_##name##_FP16));                                                                                \
  RECORD(bitsOf(CUDART_##name##_BF16))

int main() {
  const unsigned edges[] = {0,      0x8000, 1,      0x3c00, 0xbc00, 0x3f80, 0x7bff,
                            0x7c00, 0xfc00, 0x7f7f, 0x7f80, 0xff80, 0x7fff};
  for (const unsigned a : edges)
    for (const unsigned b : edges)
      for (const unsigned c : edges) combineBoth(a | c << 16, b | a << 16), dpx(a | c << 16, b | a << 16, c | b << 16);

  for (unsigned i = 0; i < 0x10000; ++i) {
    toIntegers(fromBits<__half>(i));
    toIntegers(fromBits<Bfloat>(i));
    around(__half2float(fromBits<__half>(i)),
           (i & 0x7fff) == 0x7bff ? (i >> 15 ? -65536 : 65536) : __half2float(fromBits<__half>(i + 1)));
    around(__bfloat162float(fromBits<Bfloat>(i)), __bfloat162float(fromBits<Bfloat>(i + 1)));
    const unsigned long long a = awkwardBits(), b = awkwardBits(), c = awkwardBits();
    fromInteger(i), fromInteger(a), fromFloat(fromBits<float>(b)), fromDouble(fromBits<double>(c));
    combineBoth(i | a << 16, b), combineBoth(i * 0x10001, i | (i ^ 0x8000) << 16),
        combineBoth(i * 0x10001, i * 0x10001 + c % 4096);
    dpx(a, b, c), dpx(i | a << 16, i | b << 16, c), minMaxAll(a, b);
  }
  CONSTANT(ZERO);
  CONSTANT(NEG_ZERO);
  CONSTANT(MIN_DENORM);
  CONSTANT(ONE);
  CONSTANT(MAX_NORMAL);
  CONSTANT(INF);
  CONSTANT(NAN);

  for (const auto &[name, digest] : digests) std::printf("%s %llu %llx\n", name.c_str(), digest.count, digest.hash);
}
