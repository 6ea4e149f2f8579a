// AMD's operations on the bits and the packed parts of 32-bit words.
#include "emulator/runtime/abi.h"

#include <algorithm>
#include <cstdlib>

namespace cu2hip {
namespace {

int64_t partOf(uint64_t word, unsigned first, unsigned bits, bool isSigned) {
  if (bits == 0) return 0;
  const uint64_t atTop = word >> first << (64 - bits);
  return isSigned ? static_cast<int64_t>(atTop) >> (64 - bits) : static_cast<int64_t>(atTop >> (64 - bits));
}

struct Packed {
  uint64_t word;
  bool isSigned;
};

uint64_t dotProduct(unsigned bits, Packed left, Packed right, Packed addend, bool saturates) {
  int64_t sum = partOf(addend.word, 0, 32, addend.isSigned);
  for (unsigned first = 0; first < 32; first += bits)
    sum += partOf(left.word, first, bits, left.isSigned) * partOf(right.word, first, bits, right.isSigned);
  if (!saturates) return sum;
  return addend.isSigned ? std::clamp<int64_t>(sum, INT32_MIN, INT32_MAX) : std::min<int64_t>(sum, UINT32_MAX);
}

uint64_t sumOfDifferences(unsigned bits, uint64_t left, uint64_t right, uint64_t sum) {
  for (unsigned first = 0; first < 32; first += bits)
    sum += std::abs(partOf(left, first, bits, false) - partOf(right, first, bits, false));
  return sum;
}

} // namespace

extern "C" {

using Site = const abi::Site *;

uint64_t cu2hip_op_alignbyte(Site, uint64_t high, uint64_t low, uint64_t bytes) {
  return (high << 32 | low) >> 8 * (bytes & 3);
}

uint64_t cu2hip_op_ubfe(Site, uint64_t word, uint64_t first, uint64_t bits) {
  return partOf(word, first & 31, bits & 31, false);
}
uint64_t cu2hip_op_sbfe(Site, uint64_t word, uint64_t first, uint64_t bits) {
  return partOf(partOf(word, 0, 32, true), first & 31, bits & 31, true);
}

/// A selector above 7 spreads the sign of an odd byte, or gives a constant.
uint64_t cu2hip_op_perm(Site, uint64_t high, uint64_t low, uint64_t selectors) {
  const uint64_t bytes = high << 32 | low;
  uint64_t result = 0;
  for (unsigned first = 0; first < 32; first += 8) {
    const auto selector = static_cast<unsigned>(partOf(selectors, first, 8, false));
    const int64_t byte = selector < 8    ? partOf(bytes, 8 * selector, 8, false)
                         : selector < 12 ? partOf(bytes, 16 * (selector - 8) + 15, 1, true)
                                         : -int64_t{selector > 12};
    result |= (byte & 0xff) << first;
  }
  return result;
}

uint64_t cu2hip_op_sad_u8(Site, uint64_t a, uint64_t b, uint64_t sum) { return sumOfDifferences(8, a, b, sum); }
uint64_t cu2hip_op_sad_u16(Site, uint64_t a, uint64_t b, uint64_t sum) { return sumOfDifferences(16, a, b, sum); }

#define CU2HIP_DOT_PRODUCT(name, bits, isSigned)                                                                       \
  uint64_t cu2hip_op_##name(Site, uint64_t a, uint64_t b, uint64_t sum, uint64_t saturates) {                          \
    return dotProduct(bits, {a, isSigned}, {b, isSigned}, {sum, isSigned}, saturates);                                 \
  }
CU2HIP_DOT_PRODUCT(sdot2, 16, true)
CU2HIP_DOT_PRODUCT(udot2, 16, false)
CU2HIP_DOT_PRODUCT(sdot4, 8, true)
CU2HIP_DOT_PRODUCT(udot4, 8, false)
CU2HIP_DOT_PRODUCT(sdot8, 4, true)
CU2HIP_DOT_PRODUCT(udot8, 4, false)

uint64_t cu2hip_op_sudot4(Site, uint64_t aIsSigned, uint64_t a, uint64_t bIsSigned, uint64_t b, uint64_t sum,
                          uint64_t saturates) {
  return dotProduct(8, {a, aIsSigned != 0}, {b, bIsSigned != 0}, {sum, true}, saturates);
}
uint64_t cu2hip_op_sudot8(Site, uint64_t aIsSigned, uint64_t a, uint64_t bIsSigned, uint64_t b, uint64_t sum,
                          uint64_t saturates) {
  return dotProduct(4, {a, aIsSigned != 0}, {b, bIsSigned != 0}, {sum, true}, saturates);
}
}

} // namespace cu2hip
