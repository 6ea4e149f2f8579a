// The atomics' AMD code, run on the host: each one's results, and no lost update between competing threads.
// REQUIRES: sdk-amd
// RUN: %amd --offload-arch=gfx942 --cuda-host-only -std=c++17 -O1 -I %flat_support -c %s -o %t.o
// RUN: %cxx -pthread %t.o -o %t && %t
#include "Inputs/expect.h"
#include "Inputs/on_host.h"

#include "bfloat16.h"
#include "bfloat16_atomics.h"
#include "half_atomics.h"
#include "scoped_atomics.h"
#include "short_atomics.h"
#include "wide_atomics.h"

#include <algorithm>
#include <thread>

// Each atomic returns the old value and stores `next`.
#define CASE(T, call, next)                                                                                            \
  {                                                                                                                    \
    const T old = fromBits<T>(first), value = fromBits<T>(second);                                                     \
    T cell = old;                                                                                                      \
    EXPECT(call, old, old, value);                                                                                     \
    EXPECT(cell, static_cast<T>(next), old, value);                                                                    \
  }
#define BITWISE(T, suffix)                                                                                             \
  CASE(T, atomicAnd##suffix(&cell, value), (old & value));                                                             \
  CASE(T, atomicOr##suffix(&cell, value), old | value);                                                                \
  CASE(T, atomicXor##suffix(&cell, value), old ^ value)
#define ORDERED(T)                                                                                                     \
  CASE(T, atomicMin_block(&cell, value), std::min(old, value));                                                        \
  CASE(T, atomicMax_block(&cell, value), std::max(old, value))
#define INTEGER(T)                                                                                                     \
  CASE(T, atomicAdd_block(&cell, value), first + second);                                                              \
  CASE(T, atomicSub_block(&cell, value), first - second);                                                              \
  CASE(T, atomicExch_block(&cell, value), value);                                                                      \
  CASE(T, atomicCAS_block(&cell, old, value), value);                                                                  \
  CASE(T, atomicCAS_block(&cell, (T)~old, value), old);                                                                \
  ORDERED(T);                                                                                                          \
  BITWISE(T, _block)
#define WRAPPING(suffix)                                                                                               \
  CASE(unsigned, atomicInc##suffix(&cell, value), old > value ? 0 : (old + 1ULL) % (value + 1ULL));                    \
  CASE(unsigned, atomicDec##suffix(&cell, value), old > value ? value : (old + 0ULL + value) % (value + 1ULL))
#define VECTORS(suffix)                                                                                                \
  {                                                                                                                    \
    float4 cell = make_float4(1, 2, 3, 4);                                                                             \
    EXPECT(atomicAdd##suffix(&cell, make_float4(10, 20, 30, 40)) == make_float4(1, 2, 3, 4), true);                    \
    EXPECT(cell == make_float4(11, 22, 33, 44), true);                                                                 \
    float2 pair = make_float2(1, 2);                                                                                   \
    EXPECT(atomicAdd##suffix(&pair, make_float2(10, 20)) == make_float2(1, 2), true);                                  \
    EXPECT(pair == make_float2(11, 22), true);                                                                         \
  }

void checkResults(unsigned long long first, unsigned long long second) {
  INTEGER(int);
  INTEGER(unsigned);
  INTEGER(unsigned long long);
  ORDERED(long long);
  BITWISE(long long, );
  BITWISE(long long, _block);
  BITWISE(long long, _system);
  WRAPPING(_block);
  WRAPPING(_system);
  CASE(float, atomicAdd_block(&cell, value), old + value);
  CASE(double, atomicAdd_block(&cell, value), old + value);
  CASE(float, atomicExch_block(&cell, value), value);
  CASE(unsigned short, atomicCAS(&cell, old, value), value);
  CASE(unsigned short, atomicCAS(&cell, (unsigned short)~old, value), old);
}

// Every 16-bit value, NaNs too, with a neighbour in the same word that must not change.
template <class T, class Pair> void checkHalves(unsigned short bits) {
  const T old = fromBits<T>(bits), neighbour = fromBits<T>(randomBits()), value = fromBits<T>(randomBits());
  const auto sum = [&](T x) { return float(T(float(x) + float(value))); };
  alignas(4) T cells[2] = {neighbour, neighbour};
  cells[bits % 2] = old;
  EXPECT(atomicAdd(&cells[bits % 2], value), old, bits);
  EXPECT(float(cells[bits % 2]), sum(old), bits, value);
  EXPECT(cells[1 - bits % 2], neighbour, bits);

  Pair pair(old, neighbour);
  EXPECT(bitsOf(atomicAdd(&pair, Pair(value, value))), bitsOf(old) | bitsOf(neighbour) << 16, bits);
  EXPECT(float(pair.x), sum(old), bits, value);
  EXPECT(float(pair.y), sum(neighbour), bits, value);
}

// The sums stay between 0 and 4, where every step is exact.
template <class T, class Pair> void checkContention() {
  alignas(4) T cells[2] = {T(0.f), T(0.f)};
  Pair pair(T(0.f), T(0.f));
  unsigned count = 0;
  const int rounds = 50000;
  std::thread threads[4];
  for (int index = 0; index < 4; ++index)
    threads[index] = std::thread([&, index] {
      for (int i = 0; i <= 2 * rounds; ++i) {
        const T step(i % 2 ? -1.f : 1.f);
        atomicAdd(&cells[index % 2], step);
        atomicAdd(&pair, Pair(step, step));
        atomicInc_block(&count, ~0u);
      }
    });
  for (std::thread &thread : threads) thread.join();
  EXPECT(float(cells[0]), 2.f);
  EXPECT(float(cells[1]), 2.f);
  EXPECT(float(pair.x) + float(pair.y), 8.f);
  EXPECT(count, 4u * (2 * rounds + 1));
}

int main() {
  for (unsigned i = 0; i < 0x10000; ++i) {
    checkResults(awkwardBits(), awkwardBits());
    checkResults(i % 4, i / 4 % 4);
    checkHalves<__half, __half2>(i);
    checkHalves<__hip_bfloat16, __hip_bfloat162>(i);
  }
  VECTORS();
  VECTORS(_block);
  VECTORS(_system);
  checkContention<__half, __half2>();
  checkContention<__hip_bfloat16, __hip_bfloat162>();
  return finish();
}
