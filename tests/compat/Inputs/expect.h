// What the value tests share: comparisons that count failures, and repeatable random numbers.
#ifndef CU2HIP_TESTS_EXPECT_H
#define CU2HIP_TESTS_EXPECT_H

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <type_traits>

inline long comparisons = 0;
inline long failures = 0;

template <class T> unsigned long long bitsOf(const T &value) {
  static_assert(sizeof(T) <= 8);
  unsigned long long bits = 0;
  std::memcpy(&bits, static_cast<const void *>(&value), sizeof value);
  return bits;
}

template <class T> T fromBits(unsigned long long bits) {
  T value;
  std::memcpy(static_cast<void *>(&value), &bits, sizeof value);
  return value;
}

// The same bits, or both NaN.
template <class T> bool same(const T &a, const T &b) {
  if constexpr (std::is_floating_point_v<T>)
    if (std::isnan(a) && std::isnan(b)) return true;
  return bitsOf(a) == bitsOf(b);
}

template <class T, class... Inputs> void expectSame(const char *what, T got, T wanted, Inputs... inputs) {
  ++comparisons;
  if (same(got, wanted) || ++failures > 20) return;
  std::printf("%s is %#llx, not %#llx; inputs:", what, bitsOf(got), bitsOf(wanted));
  (std::printf(" %#llx", bitsOf(inputs)), ...);
  std::puts("");
}

// EXPECT(got, wanted, inputs to show...). The two must have one type, so result types are checked too.
#define EXPECT(got, ...) expectSame(#got, got, __VA_ARGS__)

inline int finish() {
  std::printf("%ld comparisons, %ld failures\n", comparisons, failures);
  return comparisons == 0 || failures != 0;
}

inline unsigned long long randomBits() {
  static unsigned long long state = 0x2545f4914f6cdd1dULL;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

// Random, but rich in runs of equal bits and in values next to a power of two.
inline unsigned long long awkwardBits() {
  const unsigned long long choice = randomBits();
  const unsigned long long power = 1ULL << (choice >> 8) % 64;
  switch (choice % 6) {
  case 0:
    return power + (choice >> 16) % 3 - 1;
  case 1:
    return 0 - power + (choice >> 16) % 3 - 1;
  case 2:
    return randomBits() & (power - 1);
  case 3:
    return randomBits() & (0 - power);
  default:
    return randomBits();
  }
}

#endif
