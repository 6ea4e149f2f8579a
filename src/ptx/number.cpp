#include "ptx/number.h"

#include <bit>
#include <cstdint>

namespace cu2hip::ptx {
namespace {

std::optional<std::string> translateInteger(StringRef digits, bool isNegative) {
  digits.consume_back_insensitive("u");
  uint64_t value = 0;
  if (digits.getAsInteger(0, value)) return std::nullopt;
  // In C++, the negation of a large literal may be unsigned and so lose its sign in a 64-bit register.
  if (isNegative) return value <= INT32_MAX ? fmt::format("-{}", value) : fmt::format("{:#x}ull", 0 - value);
  if (digits.starts_with_insensitive("0b") || value > INT64_MAX) return fmt::format("{:#x}", value);
  return digits.str();
}

/// 0f and 0d are followed by the bits of a float and of a double.
std::optional<std::string> translateBits(StringRef digits, bool isNegative, StringRef type) {
  const bool isDouble = digits.starts_with_insensitive("0d");
  uint64_t bits = 0;
  if (digits.drop_front(2).getAsInteger(16, bits)) return std::nullopt;
  if (isNegative) bits ^= uint64_t(1) << (isDouble ? 63 : 31);
  if (isDouble && type == "f32") bits = std::bit_cast<uint32_t>(static_cast<float>(std::bit_cast<double>(bits)));
  if (!isDouble && type == "f64")
    bits = std::bit_cast<uint64_t>(static_cast<double>(std::bit_cast<float>(static_cast<uint32_t>(bits))));
  return fmt::format("{:#x}", bits);
}

} // namespace

std::optional<std::string> translateNumber(StringRef number, StringRef type) {
  StringRef digits = number;
  const bool isNegative = digits.consume_front("-");
  if (digits.starts_with_insensitive("0f") || digits.starts_with_insensitive("0d"))
    return translateBits(digits, isNegative, type);
  if (std::optional<std::string> integer = translateInteger(digits, isNegative)) return integer;
  double value = 0;
  if (digits.find_first_of(".eE") == StringRef::npos || digits.getAsDouble(value)) return std::nullopt;
  return fmt::format("{}{}", number, type.ends_with("64") ? "" : "f");
}

} // namespace cu2hip::ptx
