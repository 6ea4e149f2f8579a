// Stands for cuda_bf16.h: HIP's bfloat16, with the conversions, constants and types that one of its platforms lacks.
#ifndef CU2HIP_BFLOAT16_H
#define CU2HIP_BFLOAT16_H

#include "half.h"

#ifdef __cplusplus
#include "half_types.h"
#elif CU2HIP_FOR_AMD
typedef struct {
  unsigned short x;
} __hip_bfloat16_raw;
typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __hip_bfloat162_raw;
#else
#include <cuda_bf16.h>
#endif

#if CU2HIP_FOR_AMD && defined(__cplusplus)

namespace cu2hip {

namespace detail {
typedef Format16<7> BfloatFormat;
CU2HIP_FUNCTION __hip_bfloat16 bfloat_of(unsigned short bits) { return bit_cast<__hip_bfloat16>(bits); }
} // namespace detail

// HIP's round twice, through float.
CU2HIP_FUNCTION __hip_bfloat16 int2bfloat16_rn(int x) {
  return detail::bfloat_of(detail::BfloatFormat::from_integer(x, detail::Rounding::rn));
}
CU2HIP_FUNCTION __hip_bfloat16 double2bfloat16(double x) {
  return detail::bfloat_of(detail::BfloatFormat::from_real(x, detail::Rounding::rn));
}

} // namespace cu2hip

// HIP 7's host code rounds by two functions of the compiler's library, which a link with GCC 12 or older lacks. Each
// returns its bits at the low end of a floating-point register.
#if defined(__HIP__) && !defined(__HIP_DEVICE_COMPILE__) && HIP_VERSION_MAJOR >= 7 && defined(__x86_64__) &&           \
    defined(__ELF__)
#define CU2HIP_LIBRARY_ROUNDING(symbol, Real)                                                                          \
  __attribute__((used, visibility("hidden"))) inline float library_rounding(Real x) __asm__(symbol);                   \
  inline float library_rounding(Real x) { return bit_cast<float>((unsigned)BfloatFormat::from_real(x, Rounding::rn)); }
namespace cu2hip {
namespace detail {
CU2HIP_LIBRARY_ROUNDING("__truncsfbf2", float)
CU2HIP_LIBRARY_ROUNDING("__truncdfbf2", double)
} // namespace detail
} // namespace cu2hip
#undef CU2HIP_LIBRARY_ROUNDING
#endif

#define CU2HIP_FROM_BFLOAT(mode, name, Integer)                                                                        \
  CU2HIP_FALLBACK CU2HIP_FUNCTION Integer __bfloat162##name##_##mode(__hip_bfloat16 x) {                               \
    return cu2hip::detail::to_integer<Integer>(__bfloat162float(x), cu2hip::detail::Rounding::mode);                   \
  }
#define CU2HIP_TO_BFLOAT(mode, name, From, convert)                                                                    \
  CU2HIP_FALLBACK CU2HIP_FUNCTION __hip_bfloat16 __##name##2bfloat16_##mode(From x) {                                  \
    return cu2hip::detail::bfloat_of(cu2hip::detail::BfloatFormat::convert(x, cu2hip::detail::Rounding::mode));        \
  }
#define CU2HIP_INTEGER_TO_BFLOAT(mode, name, Integer) CU2HIP_TO_BFLOAT(mode, name, Integer, from_integer)

CU2HIP_EACH_INTEGER(CU2HIP_ALL_MODES, CU2HIP_FROM_BFLOAT)
CU2HIP_FROM_BFLOAT(rz, char, signed char)
CU2HIP_FROM_BFLOAT(rz, uchar, unsigned char)
CU2HIP_EACH_INTEGER(CU2HIP_ALL_MODES, CU2HIP_INTEGER_TO_BFLOAT)
CU2HIP_DIRECTED_MODES(CU2HIP_TO_BFLOAT, float, float, from_real)

#undef CU2HIP_INTEGER_TO_BFLOAT
#undef CU2HIP_TO_BFLOAT
#undef CU2HIP_FROM_BFLOAT

CU2HIP_FALLBACK CU2HIP_FUNCTION __hip_bfloat16 __float2bfloat16_rn(float x) { return __float2bfloat16(x); }

CU2HIP_FALLBACK CU2HIP_FUNCTION __hip_bfloat162 make_bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) {
  return __hip_bfloat162{low, high};
}
CU2HIP_FALLBACK CU2HIP_FUNCTION __hip_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return __hip_bfloat162{__float2bfloat16(low), __float2bfloat16(high)};
}
CU2HIP_FALLBACK CU2HIP_FUNCTION __hip_bfloat162 __float2bfloat162_rn(float x) { return __floats2bfloat162_rn(x, x); }

#if defined(__HIP__)
CU2HIP_FALLBACK __device__ inline __hip_bfloat16 __ldg(const __hip_bfloat16 *from) { return *from; }
CU2HIP_FALLBACK __device__ inline __hip_bfloat162 __ldg(const __hip_bfloat162 *from) { return *from; }
#endif

#ifndef CUDART_ONE_BF16
#define CUDART_ZERO_BF16 (::cu2hip::detail::bfloat_of(0))
#define CUDART_NEG_ZERO_BF16 (::cu2hip::detail::bfloat_of(0x8000))
#define CUDART_MIN_DENORM_BF16 (::cu2hip::detail::bfloat_of(1))
#define CUDART_ONE_BF16 (::cu2hip::detail::bfloat_of(0x3f80))
#define CUDART_MAX_NORMAL_BF16 (::cu2hip::detail::bfloat_of(0x7f7f))
#define CUDART_INF_BF16 (::cu2hip::detail::bfloat_of(0x7f80))
#define CUDART_NAN_BF16 (::cu2hip::detail::bfloat_of(0x7fff))
#endif

#elif !CU2HIP_FOR_AMD

typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;

#ifdef __cplusplus
namespace cu2hip {
CU2HIP_FORWARD(int2bfloat16_rn)
CU2HIP_FORWARD(double2bfloat16)
} // namespace cu2hip
#endif

#endif

#endif
