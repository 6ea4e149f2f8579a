// Reads a value's bytes as another type.
#ifndef CU2HIP_BITS_H
#define CU2HIP_BITS_H

#include "platform.h"

#include <string.h>

namespace cu2hip {
namespace detail {

template <class To, class From> CU2HIP_FUNCTION To bit_cast(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the types must have one size");
  To to;
#if defined(__HIP__)
  __builtin_memcpy((void *)&to, (const void *)&from, sizeof to);
#else
  memcpy((void *)&to, (const void *)&from, sizeof to);
#endif
  return to;
}

} // namespace detail
} // namespace cu2hip

#endif
