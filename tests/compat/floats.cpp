// Rounded arithmetic against the host's floating-point unit in each mode, and conversions against long double.
// RUN: %cxx -std=c++17 -O1 -frounding-math -Wall -Wextra -Werror -fsanitize=undefined \
// RUN:   -fsanitize-trap=undefined -I %flat_support %s -o %t && %t
#include "Inputs/expect.h"

#include "arithmetic.h"
#include "directed_rounding.h"
#include "float_to_integer.h"

#include <cfenv>
#include <limits>
#include <vector>

// The volatile values keep the operation between the two changes of mode.
template <class Real, class Operation> Real inMode(int mode, Real a, Real b, Real c, Operation operation) {
  const volatile Real x = a, y = b, z = c;
  std::fesetround(mode);
  const volatile Real result = operation(x, y, z);
  std::fesetround(FE_TONEAREST);
  return result;
}

#define CASE(call, mode, value)                                                                                        \
  EXPECT(call,                                                                                                         \
         inMode(mode, a, b, c,                                                                                         \
                []([[maybe_unused]] auto x, [[maybe_unused]] auto y, [[maybe_unused]] auto z) { return (value); }),    \
         a, b, c)
#define FAMILY(prefix, fused, suffix, mode)                                                                            \
  CASE(prefix##add##suffix(a, b), mode, x + y);                                                                        \
  CASE(prefix##sub##suffix(a, b), mode, x - y);                                                                        \
  CASE(prefix##mul##suffix(a, b), mode, (x * y));                                                                      \
  CASE(prefix##div##suffix(a, b), mode, x / y);                                                                        \
  CASE(prefix##rcp##suffix(a), mode, 1 / x);                                                                           \
  CASE(prefix##sqrt##suffix(a), mode, std::sqrt(x));                                                                   \
  CASE(fused##suffix(a, b, c), mode, std::fma(x, y, z))

static void checkArithmetic(float a, float b, float c) {
  FAMILY(__f, __fmaf, _rz, FE_TOWARDZERO);
  FAMILY(__f, __fmaf, _rd, FE_DOWNWARD);
  FAMILY(__f, __fmaf, _ru, FE_UPWARD);
  CASE(__fmaf_ieee_rn(a, b, c), FE_TONEAREST, std::fma(x, y, z));
  CASE(__fmaf_ieee_rz(a, b, c), FE_TOWARDZERO, std::fma(x, y, z));
  CASE(__fmaf_ieee_rd(a, b, c), FE_DOWNWARD, std::fma(x, y, z));
  CASE(__fmaf_ieee_ru(a, b, c), FE_UPWARD, std::fma(x, y, z));
  CASE(cu2hip::fadd_rn(a, b), FE_TONEAREST, x + y);
  CASE(cu2hip::fsub_rn(a, b), FE_TONEAREST, x - y);
  CASE(cu2hip::fmul_rn(a, b), FE_TONEAREST, (x * y));
  CASE(cu2hip::fdiv_rn(a, b), FE_TONEAREST, x / y);
  CASE(cu2hip::frcp_rn(a), FE_TONEAREST, 1 / x);
  EXPECT(cu2hip::fsqrt_rn(a), static_cast<float>(sqrtl(a)), a);
  EXPECT(cu2hip::frsqrt_rn(a), static_cast<float>(1 / sqrtl(a)), a);
  EXPECT(cu2hip::saturatef(a), std::isnan(a) || std::signbit(a) ? 0 : std::fmin(a, 1.F), a);
}

static void checkArithmetic(double a, double b, double c) {
  FAMILY(__d, __fma, _rz, FE_TOWARDZERO);
  FAMILY(__d, __fma, _rd, FE_DOWNWARD);
  FAMILY(__d, __fma, _ru, FE_UPWARD);
  CASE(cu2hip::dadd_rn(a, b), FE_TONEAREST, x + y);
  CASE(cu2hip::dsub_rn(a, b), FE_TONEAREST, x - y);
  CASE(cu2hip::dmul_rn(a, b), FE_TONEAREST, (x * y));
}

template <class Integer> Integer limited(long double whole, unsigned long long forNan) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(whole)) return static_cast<Integer>(forNan);
  return static_cast<Integer>(fminl(fmaxl(whole, Limits::min()), Limits::max()));
}

#define CONVERSION(name, Integer, forNan)                                                                              \
  EXPECT(cu2hip::name##_rn(a), limited<Integer>(nearbyintl(a), forNan), a);                                            \
  EXPECT(cu2hip::name##_rz(a), limited<Integer>(truncl(a), forNan), a);                                                \
  EXPECT(cu2hip::name##_rd(a), limited<Integer>(floorl(a), forNan), a);                                                \
  EXPECT(cu2hip::name##_ru(a), limited<Integer>(ceill(a), forNan), a)

static void checkConversions(float a) {
  CONVERSION(float2int, int, 0);
  CONVERSION(float2uint, unsigned, 0);
  CONVERSION(float2ll, long long, 1ULL << 63);
  CONVERSION(float2ull, unsigned long long, 1ULL << 63);
}

static void checkConversions(double a) {
  CONVERSION(double2int, int, 1ULL << 31);
  CONVERSION(double2uint, unsigned, 1ULL << 31);
  CONVERSION(double2ll, long long, 1ULL << 63);
  CONVERSION(double2ull, unsigned long long, 1ULL << 63);
}

template <class Real> std::vector<Real> edges() {
  using Limits = std::numeric_limits<Real>;
  std::vector<Real> values;
  for (const Real edge : {Real(0), Limits::min(), Real(0.5), Real(1), Real(2.5), Real(3), Limits::max()})
    for (const Real near : {std::nextafter(edge, Real(0)), edge, std::nextafter(edge, Limits::infinity())})
      values.insert(values.end(), {near, -near});
  values.push_back(Limits::quiet_NaN());
  return values;
}

// A number near 2^exponent, often with few significant bits, so that exact results and ties occur.
template <class Real> Real near(int exponent) {
  const int digits = std::numeric_limits<Real>::digits;
  const auto significand = static_cast<Real>((awkwardBits() & ((1ULL << digits) - 1)) | 1ULL << (digits - 1));
  return std::ldexp(randomBits() % 2 ? significand : -significand, exponent - digits);
}

static int between(int low, int high) { return low + static_cast<int>(randomBits() % (high - low + 1)); }

template <class Real> void check() {
  const std::vector<Real> values = edges<Real>();
  for (const Real a : values) {
    checkConversions(a);
    for (const Real b : values)
      for (const Real c : values) checkArithmetic(a, b, c);
  }
  const int range = std::numeric_limits<Real>::max_exponent, digits = std::numeric_limits<Real>::digits;
  for (int i = 0; i < 40000; ++i) {
    const int exponent = between(-range - digits, range);
    const Real a = near<Real>(exponent), b = near<Real>(between(-range - digits, range)),
               small = near<Real>(between(-2, 2));
    checkArithmetic(a, b, near<Real>(between(-range - digits, range)));
    checkArithmetic(a, near<Real>(exponent + between(-digits - 2, digits + 2)), small);
    checkArithmetic(a, small, near<Real>(exponent + between(-3 * digits, 3 * digits)));
    checkArithmetic(a, b, -(a * b));
    checkConversions(near<Real>(between(-2, 66)));
  }
}

// Rounding through double could round twice. The result's significand depends only on the input within [1, 4), and
// it is nearest when the input lies between the inverse squares of the midpoints around it, which integers decide.
static void checkEveryReciprocalRoot() {
  for (unsigned long long bits = bitsOf(1.F) + 1; bits < bitsOf(4.F); ++bits) {
    const auto x = fromBits<float>(bits);
    const __int128 input = static_cast<long>(x * 0x1p23F), root = static_cast<long>(cu2hip::frsqrt_rn(x) * 0x1p25F);
    const __int128 one = static_cast<__int128>(1) << 73;
    EXPECT((root - 1) * (root - 1) * input < one && one < (root + 1) * (root + 1) * input, true, x);
  }
}

int main() {
  check<float>();
  check<double>();
  checkEveryReciprocalRoot();
  return finish();
}
