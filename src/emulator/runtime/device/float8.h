#pragma once

#include "emulator/runtime/device/units.h"

#include <algorithm>
#include <cmath>

namespace cu2hip {

/// An 8-bit format: OCP's, or gfx942's, which has no infinity and no negative zero.
class Float8 {
public:
  explicit Float8(int fractionBits)
      : fractionBits(fractionBits), isOcp(gpu().hasOcpFp8), bias((1 << (6 - fractionBits)) - isOcp),
        largest(!isOcp              ? 0x7f
                : fractionBits == 3 ? 0x7e
                                    : 0x7b) {}

  float decode(uint64_t byte) const {
    const int magnitude = static_cast<int>(byte & 0x7f), exponent = magnitude >> fractionBits;
    const float sign = byte & 0x80 ? -1 : 1;
    if (hasInfinity() && magnitude == largest + 1) return sign * INFINITY;
    if (magnitude > largest || (!isOcp && magnitude == 0 && sign < 0)) return NAN;
    const int significand = (magnitude & ((1 << fractionBits) - 1)) | (exponent > 0 ? 1 << fractionBits : 0);
    return sign * std::ldexp(static_cast<float>(significand), std::max(exponent, 1) - bias - fractionBits);
  }

  uint64_t encode(float value) const {
    const uint64_t sign = std::signbit(value) ? 0x80 : 0, notANumber = isOcp ? sign | 0x7f : 0x80;
    if (std::isnan(value)) return notANumber;
    int magnitude = largest + 1;
    if (std::isfinite(value)) {
      const int exponent = value == 0 ? 1 : std::max(std::ilogb(value) + bias, 1);
      const float significand = std::nearbyint(std::ldexp(std::fabs(value), bias + fractionBits - exponent));
      magnitude = ((exponent - 1) << fractionBits) + static_cast<int>(significand);
    }
    if (magnitude > largest) return hasInfinity() ? sign | (largest + 1) : notANumber;
    return magnitude == 0 && !isOcp ? 0 : sign | magnitude;
  }

private:
  bool hasInfinity() const { return isOcp && fractionBits == 2; }

  int fractionBits;
  bool isOcp;
  int bias, largest;
};

} // namespace cu2hip
