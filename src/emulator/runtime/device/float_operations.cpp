// AMD's floating-point operations. Where the hardware approximates, these round correctly.
#include "emulator/runtime/device/faults.h"
#include "emulator/runtime/device/float8.h"
#include "emulator/runtime/device/units.h"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <iterator>
#include <utility>

namespace cu2hip {
namespace {

float asFloat(uint64_t bits) { return __builtin_bit_cast(float, static_cast<uint32_t>(bits)); }
double asDouble(uint64_t bits) { return __builtin_bit_cast(double, bits); }
uint64_t rawBits(float value) { return __builtin_bit_cast(uint32_t, value); }
uint64_t rawBits(double value) { return __builtin_bit_cast(uint64_t, value); }

/// The transcendental unit neither takes nor gives a subnormal number.
float flushed(float value) { return std::fpclassify(value) == FP_SUBNORMAL ? std::copysign(0.0F, value) : value; }
template <typename Function> uint64_t transcendental(uint64_t bits, const Function &function) {
  return rawBits(flushed(static_cast<float>(function(static_cast<double>(flushed(asFloat(bits)))))));
}

template <typename Float> Float fractionOf(Float value) {
  return !std::isfinite(value) ? Float{NAN} : std::min(value - std::floor(value), std::nextafter(Float{1}, Float{0}));
}

template <typename Float> std::pair<Float, int> mantissaAndExponent(Float value) {
  int exponent = 0;
  const Float mantissa = std::isfinite(value) ? std::frexp(value, &exponent) : value;
  return {mantissa, exponent};
}

/// The fraction of 2/pi, most significant bits first.
constexpr uint64_t twoOverPi[] = {0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
                                  0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
                                  0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
                                  0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
                                  0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};

uint64_t decodePair(const Float8 &format, uint64_t word, bool isHigh) {
  const uint64_t pair = isHigh ? word >> 16 : word;
  return rawBits(format.decode(pair >> 8)) << 32 | rawBits(format.decode(pair));
}

uint64_t encodePair(const Float8 &format, uint64_t low, uint64_t high, uint64_t old, bool isHigh) {
  const uint64_t pair = format.encode(asFloat(high)) << 8 | format.encode(asFloat(low));
  return isHigh ? pair << 16 | (old & 0xffff) : (old & 0xffff0000) | pair;
}

} // namespace

extern "C" {

using Site = const abi::Site *;

uint64_t cu2hip_op_rcp_f32(Site, uint64_t x) { return rawBits(flushed(1 / flushed(asFloat(x)))); }
uint64_t cu2hip_op_sqrt_f32(Site, uint64_t x) { return rawBits(std::sqrt(flushed(asFloat(x)))); }
uint64_t cu2hip_op_log_f32(Site, uint64_t x) { return rawBits(std::log2(flushed(asFloat(x)))); }
uint64_t cu2hip_op_exp2_f32(Site, uint64_t x) { return rawBits(flushed(std::exp2(asFloat(x)))); }
uint64_t cu2hip_op_rsq_f32(Site, uint64_t x) {
  return transcendental(x, [](double value) { return 1 / std::sqrt(value); });
}
// These two take their angle in turns.
uint64_t cu2hip_op_sin_f32(Site, uint64_t x) {
  return transcendental(x, [](double turns) { return std::sin(2 * M_PI * std::remainder(turns, 1)); });
}
uint64_t cu2hip_op_cos_f32(Site, uint64_t x) {
  return transcendental(x, [](double turns) { return std::cos(2 * M_PI * std::remainder(turns, 1)); });
}

uint64_t cu2hip_op_rcp_f64(Site, uint64_t x) { return rawBits(1 / asDouble(x)); }
uint64_t cu2hip_op_sqrt_f64(Site, uint64_t x) { return rawBits(std::sqrt(asDouble(x))); }
uint64_t cu2hip_op_rsq_f64(Site, uint64_t x) { return rawBits(1 / std::sqrt(asDouble(x))); }

// Older device libraries have these in place of LLVM's own.
uint64_t cu2hip_op_fract_f32(Site, uint64_t x) { return rawBits(fractionOf(asFloat(x))); }
uint64_t cu2hip_op_fract_f64(Site, uint64_t x) { return rawBits(fractionOf(asDouble(x))); }
uint64_t cu2hip_op_frexp_mant_f32(Site, uint64_t x) { return rawBits(mantissaAndExponent(asFloat(x)).first); }
uint64_t cu2hip_op_frexp_mant_f64(Site, uint64_t x) { return rawBits(mantissaAndExponent(asDouble(x)).first); }
uint64_t cu2hip_op_frexp_exp_f32(Site, uint64_t x) { return mantissaAndExponent(asFloat(x)).second; }
uint64_t cu2hip_op_frexp_exp_f64(Site, uint64_t x) { return mantissaAndExponent(asDouble(x)).second; }

uint64_t cu2hip_op_fmed3_f32(Site, uint64_t first, uint64_t second, uint64_t third) {
  const float a = asFloat(first), b = asFloat(second), c = asFloat(third);
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) return rawBits(std::fmin(std::fmin(a, b), c));
  return rawBits(std::max(std::min(a, b), std::min(std::max(a, b), c)));
}

/// 53 bits of 2/pi, from where they matter to the sine of `x`.
uint64_t cu2hip_op_trig_preop_f64(Site, uint64_t x, uint64_t segment) {
  const int exponent = static_cast<int>(x >> 52 & 0x7ff);
  const int shift = static_cast<int>(segment & 31) * 53 + std::max(exponent - 1077, 0);
  uint64_t bits = 0;
  for (size_t bit = shift; bit < shift + 53U; ++bit)
    bits = bits << 1 | (bit / 64 < std::size(twoOverPi) ? twoOverPi[bit / 64] >> (63 - bit % 64) & 1 : 0);
  return rawBits(std::ldexp(static_cast<double>(bits), -53 - shift + (exponent >= 1968 ? 128 : 0)));
}

/// Only for the rounding modes, which the device library sets around one operation.
void cu2hip_op_s_setreg(Site site, uint64_t field, uint64_t mode) {
  constexpr uint64_t floatRounding = 0x801, doubleRounding = 0x881;
  constexpr int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  if (field != floatRounding && field != doubleRounding) stopForLackAt(site, "this hardware register");
  fesetround(modes[mode & 3]);
}

uint64_t cu2hip_op_cvt_f32_fp8(Site, uint64_t word, uint64_t byte) {
  return rawBits(Float8(3).decode(word >> 8 * byte));
}
uint64_t cu2hip_op_cvt_f32_bf8(Site, uint64_t word, uint64_t byte) {
  return rawBits(Float8(2).decode(word >> 8 * byte));
}
uint64_t cu2hip_op_cvt_pk_f32_fp8(Site, uint64_t word, uint64_t isHigh) { return decodePair(Float8(3), word, isHigh); }
uint64_t cu2hip_op_cvt_pk_f32_bf8(Site, uint64_t word, uint64_t isHigh) { return decodePair(Float8(2), word, isHigh); }
uint64_t cu2hip_op_cvt_pk_fp8_f32(Site, uint64_t low, uint64_t high, uint64_t old, uint64_t isHigh) {
  return encodePair(Float8(3), low, high, old, isHigh);
}
uint64_t cu2hip_op_cvt_pk_bf8_f32(Site, uint64_t low, uint64_t high, uint64_t old, uint64_t isHigh) {
  return encodePair(Float8(2), low, high, old, isHigh);
}

// LLVM's x86 code calls these two for bfloat16, and older releases of libgcc lack them.
float __truncsfbf2(float value) {
  const uint64_t bits = rawBits(value);
  return asFloat(std::isnan(value) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

/// It goes through a float that is rounded to odd, so that it rounds only once.
float __truncdfbf2(double value) {
  const auto nearest = static_cast<float>(value);
  if (nearest == value || std::isnan(value)) return __truncsfbf2(nearest);
  return __truncsfbf2(asFloat((rawBits(nearest) - (std::fabs(nearest) > std::fabs(value))) | 1));
}
}

} // namespace cu2hip
