// Works on the 8-bit or 16-bit lanes of a 32-bit word.
#ifndef CU2HIP_PACKED_H
#define CU2HIP_PACKED_H

#include "platform.h"

#include <stdint.h>
#include <type_traits>

namespace cu2hip {
namespace detail {

// The lane type of one or two bytes that has T's signedness.
template <class T, int Bytes, class Signed = typename std::conditional<Bytes == 1, int8_t, int16_t>::type>
using LaneLike =
    typename std::conditional<std::is_signed<T>::value, Signed, typename std::make_unsigned<Signed>::type>::type;

// Lane 0 is the least significant.
template <class Lane> CU2HIP_FUNCTION int lane_of(unsigned word, unsigned index) {
  return (Lane)(word >> (8 * sizeof(Lane) * index));
}

// The nearest value that a Lane can hold.
template <class Lane> CU2HIP_FUNCTION int saturate_to(int value) {
  const int values = 1 << (8 * sizeof(Lane));
  const int lowest = (Lane)-1 < 0 ? -values / 2 : 0;
  const int highest = lowest + values - 1;
  return value < lowest ? lowest : value > highest ? highest : value;
}

// Packs the low bits of operation(a, b, c), taken lane by lane.
template <class Lane, class Operation>
CU2HIP_FUNCTION unsigned each_lane(unsigned a, unsigned b, unsigned c, Operation operation) {
  const unsigned bits = 8 * sizeof(Lane);
  unsigned word = 0;
  for (unsigned i = 0; i < 4 / sizeof(Lane); ++i) {
    const unsigned result = (unsigned)operation(lane_of<Lane>(a, i), lane_of<Lane>(b, i), lane_of<Lane>(c, i));
    word |= (result & ((1u << bits) - 1)) << (bits * i);
  }
  return word;
}

// c plus the absolute differences of the lanes.
template <class Lane> CU2HIP_FUNCTION unsigned sum_of_differences(unsigned a, unsigned b, unsigned c) {
#if defined(__HIP_DEVICE_COMPILE__) && defined(__AMDGCN__)
  if ((Lane)-1 > 0) return sizeof(Lane) == 1 ? __builtin_amdgcn_sad_u8(a, b, c) : __builtin_amdgcn_sad_u16(a, b, c);
#endif
  for (unsigned i = 0; i < 4 / sizeof(Lane); ++i) {
    const int difference = lane_of<Lane>(a, i) - lane_of<Lane>(b, i);
    c += (unsigned)(difference < 0 ? -difference : difference);
  }
  return c;
}

} // namespace detail
} // namespace cu2hip

#endif
