// The integer functions, against references that work on arrays and in 64 bits.
// RUN: %cxx -std=c++17 -O1 -Wall -Wextra -Werror -fsanitize=undefined -fsanitize-trap=undefined \
// RUN:   -I %flat_support %s -o %t && %t
#include "Inputs/expect.h"

#include "dot_product.h"
#include "integer.h"
#include "simd.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <limits>
#include <vector>

template <class Lane> using Lanes = std::array<Lane, 4 / sizeof(Lane)>;
using Operation = long (*)(long x, long y);
enum Result : std::uint8_t { Wrap, Saturate, Sum };

template <class Lane> unsigned reference(unsigned a, unsigned b, Operation operation, Result result) {
  const auto x = fromBits<Lanes<Lane>>(a), y = fromBits<Lanes<Lane>>(b);
  Lanes<Lane> lanes;
  long sum = 0;
  for (size_t i = 0; i < lanes.size(); ++i) {
    const long value = operation(x[i], y[i]);
    const long limited = std::clamp<long>(value, std::numeric_limits<Lane>::min(), std::numeric_limits<Lane>::max());
    lanes[i] = static_cast<Lane>(result == Saturate ? limited : value);
    sum += value;
  }
  return result == Sum ? sum : bitsOf(lanes);
}

#define CASE(name, Kind, result, value, ...)                                                                           \
  {                                                                                                                    \
    const Operation operation = []([[maybe_unused]] long x, [[maybe_unused]] long y) -> long { return (value); };      \
    EXPECT(name##2(__VA_ARGS__), reference<Kind##16_t>(a, b, operation, result), a, b);                                \
    EXPECT(name##4(__VA_ARGS__), reference<Kind##8_t>(a, b, operation, result), a, b);                                 \
  }
#define COMPARISON(name, Kind, holds)                                                                                  \
  CASE(__vset##name, Kind, Wrap, holds, a, b);                                                                         \
  CASE(__vcmp##name, Kind, Wrap, (holds) ? 0xffff : 0, a, b)

static void checkSimd(unsigned a, unsigned b) {
  CASE(__vabs, int, Wrap, std::abs(x), a);
  CASE(__vabsss, int, Saturate, std::abs(x), a);
  CASE(__vneg, int, Wrap, -x, a);
  CASE(__vnegss, int, Saturate, -x, a);
  CASE(__vadd, uint, Wrap, x + y, a, b);
  CASE(__vaddss, int, Saturate, x + y, a, b);
  CASE(__vaddus, uint, Saturate, x + y, a, b);
  CASE(__vsub, uint, Wrap, x - y, a, b);
  CASE(__vsubss, int, Saturate, x - y, a, b);
  CASE(__vsubus, uint, Saturate, x - y, a, b);
  CASE(__vabsdiffs, int, Wrap, std::abs(x - y), a, b);
  CASE(__vabsdiffu, uint, Wrap, std::abs(x - y), a, b);
  CASE(__vsads, int, Sum, std::abs(x - y), a, b);
  CASE(__vsadu, uint, Sum, std::abs(x - y), a, b);
  CASE(__vavgs, int, Wrap, std::lround(static_cast<double>(x + y) / 2), a, b);
  CASE(__vavgu, uint, Wrap, std::lround(static_cast<double>(x + y) / 2), a, b);
  CASE(__vhaddu, uint, Wrap, (x + y) >> 1, a, b);
  CASE(__vmaxs, int, Wrap, std::max(x, y), a, b);
  CASE(__vmaxu, uint, Wrap, std::max(x, y), a, b);
  CASE(__vmins, int, Wrap, std::min(x, y), a, b);
  CASE(__vminu, uint, Wrap, std::min(x, y), a, b);
  COMPARISON(eq, uint, x == y);
  COMPARISON(ne, uint, x != y);
  COMPARISON(ges, int, x >= y);
  COMPARISON(geu, uint, x >= y);
  COMPARISON(gts, int, x > y);
  COMPARISON(gtu, uint, x > y);
  COMPARISON(les, int, x <= y);
  COMPARISON(leu, uint, x <= y);
  COMPARISON(lts, int, x < y);
  COMPARISON(ltu, uint, x < y)
}

template <class T, class Byte, class Short> void checkDots(T a, T b, T c) {
  const auto x = fromBits<Lanes<Byte>>(a), y = fromBits<Lanes<Byte>>(b);
  const auto wide = fromBits<Lanes<Short>>(a);
  const long start = c;
  EXPECT(__dp4a(a, b, c),
         static_cast<T>(start + x[0] * 1L * y[0] + x[1] * 1L * y[1] + x[2] * 1L * y[2] + x[3] * 1L * y[3]), a, b, c);
  EXPECT(__dp2a_lo(a, b, c), static_cast<T>(start + wide[0] * 1L * y[0] + wide[1] * 1L * y[1]), a, b, c);
  EXPECT(__dp2a_hi(a, b, c), static_cast<T>(start + wide[0] * 1L * y[2] + wide[1] * 1L * y[3]), a, b, c);
}

static int firstSetBit(unsigned long long x) {
  for (int i = 0; i < 64; ++i)
    if (x >> i & 1) return i + 1;
  return 0;
}

static unsigned nthSetBit(unsigned mask, unsigned base, int offset) {
  std::vector<unsigned> found;
  for (unsigned i = 0; i < 32; ++i)
    if ((mask >> i & 1) && (offset > 0 ? i >= base : offset < 0 ? i <= base : i == base)) found.push_back(i);
  if (offset < 0) std::reverse(found.begin(), found.end());
  const size_t index = std::max(std::abs(offset), 1) - 1;
  return index < found.size() ? found[index] : ~0U;
}

static void checkScalars(unsigned long long wide, unsigned a, unsigned b) {
  const int x = static_cast<int>(a), y = static_cast<int>(b);
  EXPECT(cu2hip::popc(a), static_cast<int>(std::bitset<32>(a).count()), a);
  EXPECT(cu2hip::popcll(wide), static_cast<int>(std::bitset<64>(wide).count()), wide);
  EXPECT(cu2hip::ffs(x), firstSetBit(a), a);
  EXPECT(cu2hip::ffsll(static_cast<long long>(wide)), firstSetBit(wide), wide);
  EXPECT(cu2hip::umul24(a, b), static_cast<unsigned>(a % (1UL << 24) * (b % (1UL << 24))), a, b);
  EXPECT(cu2hip::rhadd(x, y), static_cast<int>((1L + x + y) >> 1), a, b);
  EXPECT(cu2hip::uhadd(a, b), static_cast<unsigned>((0L + a + b) / 2), a, b);
  EXPECT(cu2hip::urhadd(a, b), static_cast<unsigned>((1L + a + b) / 2), a, b);
  const int offset = static_cast<int>(randomBits() % 21) - 10;
  EXPECT(__fns(a, b % 32, offset), nthSetBit(a, b % 32, offset), a, b, offset);
}

int main() {
  // The low lanes go through every pair of bytes, and every 16-bit value against each limit.
  for (unsigned i = 0; i < 0x10000; ++i) {
    const unsigned limits[] = {0x0000ffff, 0x7fff8000, 0xffff0000, 0x80007fff};
    checkSimd((i & 0xff) | randomBits() << 8, i >> 8 | randomBits() << 8);
    checkSimd(i * 0x10001, limits[0]);
    checkSimd(i * 0x10001, limits[1]);
    checkSimd(limits[2 + i % 2], i * 0x10001);

    const unsigned a = awkwardBits(), b = awkwardBits(), c = awkwardBits();
    checkDots<unsigned, uint8_t, uint16_t>(a, b, c);
    checkDots<int, int8_t, int16_t>(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c));
    checkScalars(awkwardBits(), a, b);
  }
  return finish();
}
