// The __half conversions and constants that HIP lacks, and those that it rounds wrongly: its integer conversions ignore
// the mode in their name, and so do its float conversions on the host.
#ifndef CU2HIP_HALF_H
#define CU2HIP_HALF_H

#include "platform.h"

#ifdef __cplusplus
#include "host_half.h"
#include "rounding16.h"
#endif

#if CU2HIP_WITHOUT_HIP
#include <cuda_fp16.h>
#else
#include <hip/hip_fp16.h>
#endif

#if CU2HIP_FOR_AMD && !defined(__cplusplus)
typedef struct __half_raw __half_raw;
typedef struct __half2_raw cu2hip_half2_raw;
#elif CU2HIP_FOR_AMD
// The fields of HIP's __half2_raw are structs, where CUDA's are the bits.
struct alignas(4) cu2hip_half2_raw {
  unsigned short x, y;

  cu2hip_half2_raw() = default;
  CU2HIP_FUNCTION constexpr cu2hip_half2_raw(unsigned short low, unsigned short high = 0) : x(low), y(high) {}
  CU2HIP_FUNCTION cu2hip_half2_raw(const __half2 &pair) { *this = cu2hip::detail::bit_cast<cu2hip_half2_raw>(pair); }
  CU2HIP_FUNCTION cu2hip_half2_raw(const __half2_raw &raw) { *this = cu2hip::detail::bit_cast<cu2hip_half2_raw>(raw); }
  CU2HIP_FUNCTION operator __half2() const { return cu2hip::detail::bit_cast<__half2>(*this); }
};
#else
typedef __half2_raw cu2hip_half2_raw;
#endif

#ifdef __cplusplus

#if CU2HIP_FOR_AMD

namespace cu2hip {

namespace detail {
typedef Format16<10> HalfFormat;
CU2HIP_FUNCTION __half half_of(unsigned short bits) { return bit_cast<__half>(bits); }
} // namespace detail

#define CU2HIP_FROM_HALF(mode, name, Integer)                                                                          \
  CU2HIP_FUNCTION Integer half2##name##_##mode(__half x) {                                                             \
    return detail::to_integer<Integer>(__half2float(x), detail::Rounding::mode);                                       \
  }
#define CU2HIP_TO_HALF(mode, name, Integer)                                                                            \
  CU2HIP_FUNCTION __half name##2half_##mode(Integer x) {                                                               \
    return detail::half_of(detail::HalfFormat::from_integer(x, detail::Rounding::mode));                               \
  }
#if defined(__HIP_DEVICE_COMPILE__)
#define CU2HIP_FLOAT_TO_HALF(mode, name)                                                                               \
  CU2HIP_FUNCTION __half name##_##mode(float x) { return __##name##_##mode(x); }
#else
#define CU2HIP_FLOAT_TO_HALF(mode, name)                                                                               \
  CU2HIP_FUNCTION __half name##_##mode(float x) {                                                                      \
    return detail::half_of(detail::HalfFormat::from_real(x, detail::Rounding::mode));                                  \
  }
#endif

} // namespace cu2hip

CU2HIP_FALLBACK CU2HIP_FUNCTION __half __double2half(double x) {
  return cu2hip::detail::half_of(cu2hip::detail::HalfFormat::from_real(x, cu2hip::detail::Rounding::rn));
}
CU2HIP_FALLBACK CU2HIP_FUNCTION signed char __half2char_rz(__half x) {
  return cu2hip::detail::to_integer<signed char>(__half2float(x), cu2hip::detail::Rounding::rz);
}
CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned char __half2uchar_rz(__half x) {
  return cu2hip::detail::to_integer<unsigned char>(__half2float(x), cu2hip::detail::Rounding::rz);
}

// HIP has these for device code alone; the one for int only before 7.
#define CU2HIP_NEAREST_HALF(name, Integer)                                                                             \
  CU2HIP_FALLBACK CU2HIP_FUNCTION __half __##name##2half_rn(Integer x) { return __float2half((float)x); }
CU2HIP_NEAREST_HALF(short, short)
CU2HIP_NEAREST_HALF(ushort, unsigned short)
CU2HIP_NEAREST_HALF(int, int)
CU2HIP_NEAREST_HALF(uint, unsigned)
CU2HIP_NEAREST_HALF(ll, long long)
CU2HIP_NEAREST_HALF(ull, unsigned long long)
#undef CU2HIP_NEAREST_HALF

#ifndef CUDART_ONE_FP16
#define CUDART_ZERO_FP16 (::cu2hip::detail::half_of(0))
#define CUDART_NEG_ZERO_FP16 (::cu2hip::detail::half_of(0x8000))
#define CUDART_MIN_DENORM_FP16 (::cu2hip::detail::half_of(1))
#define CUDART_ONE_FP16 (::cu2hip::detail::half_of(0x3c00))
#define CUDART_MAX_NORMAL_FP16 (::cu2hip::detail::half_of(0x7bff))
#define CUDART_INF_FP16 (::cu2hip::detail::half_of(0x7c00))
#define CUDART_NAN_FP16 (::cu2hip::detail::half_of(0x7fff))
#endif

#else

#define CU2HIP_FROM_HALF(mode, name, Integer) CU2HIP_FORWARD(half2##name##_##mode)
#define CU2HIP_TO_HALF(mode, name, Integer) CU2HIP_FORWARD(name##2half_##mode)
#define CU2HIP_FLOAT_TO_HALF(mode, name) CU2HIP_FORWARD(name##_##mode)

#endif

namespace cu2hip {
CU2HIP_EACH_INTEGER(CU2HIP_ALL_MODES, CU2HIP_FROM_HALF)
CU2HIP_EACH_INTEGER(CU2HIP_DIRECTED_MODES, CU2HIP_TO_HALF)
CU2HIP_DIRECTED_MODES(CU2HIP_FLOAT_TO_HALF, float2half)
} // namespace cu2hip

#undef CU2HIP_FLOAT_TO_HALF
#undef CU2HIP_TO_HALF
#undef CU2HIP_FROM_HALF

#endif

#endif
