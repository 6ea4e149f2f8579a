// Lets one definition serve both __half and __hip_bfloat16, and their pairs.
#ifndef CU2HIP_HALF_TYPES_H
#define CU2HIP_HALF_TYPES_H

#include "bits.h"
#include "host_half.h"

#if CU2HIP_WITHOUT_HIP
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#elif defined(__HIP__) || !CU2HIP_FOR_AMD
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#else
#define HIP_INCLUDE_HIP_HIP_BF16_H // host_half.h stands in for it.
#endif

#if CU2HIP_FOR_AMD
namespace cu2hip {
namespace detail {

CU2HIP_FUNCTION float to_float(__half x) { return __half2float(x); }
CU2HIP_FUNCTION float to_float(__hip_bfloat16 x) { return __bfloat162float(x); }

// The nearest T.
template <class T> CU2HIP_FUNCTION T from_float(float x);
template <> CU2HIP_FUNCTION __half from_float<__half>(float x) { return __float2half(x); }
template <> CU2HIP_FUNCTION __hip_bfloat16 from_float<__hip_bfloat16>(float x) { return __float2bfloat16(x); }

template <class T, class Pair> CU2HIP_FUNCTION T low(Pair x) {
  return bit_cast<T>((unsigned short)bit_cast<unsigned>(x));
}
template <class T, class Pair> CU2HIP_FUNCTION T high(Pair x) {
  return bit_cast<T>((unsigned short)(bit_cast<unsigned>(x) >> 16));
}
template <class Pair, class T> CU2HIP_FUNCTION Pair pair_of(T low, T high) {
  return bit_cast<Pair>(bit_cast<unsigned short>(low) | (unsigned)bit_cast<unsigned short>(high) << 16);
}

// Applies operation to the low halves and to the high halves of the pairs.
template <class T, class Operation, class Pair, class... Pairs>
CU2HIP_FUNCTION Pair each_half(Operation operation, Pair first, Pairs... others) {
  return pair_of<Pair, T>(operation(low<T>(first), low<T>(others)...), operation(high<T>(first), high<T>(others)...));
}

} // namespace detail
} // namespace cu2hip

#define CU2HIP_BOTH_HALF_TYPES(macro, ...)                                                                             \
  macro(__half, __half2, __VA_ARGS__) macro(__hip_bfloat16, __hip_bfloat162, __VA_ARGS__)

#endif

#endif
