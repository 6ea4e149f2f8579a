// CUDA's warp functions, with warps of 32 lanes and masks of 32 bits on every GPU. Each half of a 64-lane AMD wave
// behaves as one warp. On NVIDIA each function is CUDA's own.
//
// An AMD wave runs in lockstep, so the lanes that a mask names must reach the same call, not two calls in different
// branches. Lanes that have exited, or that a partial warp lacks, may be named.
#ifndef CU2HIP_WARP_H
#define CU2HIP_WARP_H

#include "warp_hardware.h"

#if defined(__HIP_PLATFORM_AMD__) || defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime_api.h>
#endif

#ifdef __cplusplus
namespace cu2hip {

constexpr int warp_size = 32;

// The size of a warp in this program, given the size that the device reports.
CU2HIP_FUNCTION int host_warp_size(int reported) { return reported > warp_size ? warp_size : reported; }

#ifdef HIP_VERSION
// hipDeviceGetAttribute, with the warp size that this program's kernels use.
inline hipError_t device_get_attribute(int *value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize) *value = host_warp_size(*value);
  return status;
}
#elif CU2HIP_WITHOUT_HIP
inline cudaError_t device_get_attribute(int *value, cudaDeviceAttr attribute, int device) {
  return cudaDeviceGetAttribute(value, attribute, device);
}
// A template, because the driver's header may come later or never.
template <class Attribute>
auto device_get_attribute(int *value, Attribute attribute, int device)
    -> decltype(cuDeviceGetAttribute(value, attribute, device)) {
  return cuDeviceGetAttribute(value, attribute, device);
}
#endif

#if defined(CU2HIP_WARP_AMD)

namespace detail {

// The lane of the wave at which the caller's warp starts.
CU2HIP_WARP_FUNCTION unsigned warp_start() { return ::warpSize > warp_size ? wave::lane() & warp_size : 0; }

// Between a set of lanes of the caller's warp and the same set in the wave.
CU2HIP_WARP_FUNCTION unsigned long long to_wave(unsigned mask) {
  return static_cast<unsigned long long>(mask) << warp_start();
}
CU2HIP_WARP_FUNCTION unsigned to_warp(unsigned long long mask) { return static_cast<unsigned>(mask >> warp_start()); }

// NVIDIA's hardware reads five bits of a width, as it does of a lane or a distance.
CU2HIP_WARP_FUNCTION unsigned last_lane(int width) { return (width - 1) & (warp_size - 1); }

// Combines each aligned run of `Size` lanes, which must all be active.
template <unsigned Size, class T, class Op> CU2HIP_WARP_FUNCTION T butterfly(T value, Op &op) {
#pragma unroll
  for (unsigned bit = Size / 2; bit != 0; bit /= 2) value = op(value, wave::read(value, wave::lane() ^ bit));
  return value;
}

template <class T, class Op> CU2HIP_WARP_FUNCTION T reduce(unsigned mask, T value, Op op) {
  const unsigned members = to_warp(wave::ballot(true)) & mask;
  if (members == ~0u) return detail::butterfly<warp_size>(value, op);
  return wave::reduce<warp_size>(to_wave(members), value, op);
}

} // namespace detail

CU2HIP_WARP_FUNCTION unsigned lane_id() { return wave::lane() % warp_size; }
CU2HIP_WARP_FUNCTION unsigned lanemask_eq() { return 1u << lane_id(); }
CU2HIP_WARP_FUNCTION unsigned lanemask_lt() { return lanemask_eq() - 1; }
CU2HIP_WARP_FUNCTION unsigned lanemask_le() { return lanemask_lt() | lanemask_eq(); }
CU2HIP_WARP_FUNCTION unsigned lanemask_gt() { return ~lanemask_le(); }
CU2HIP_WARP_FUNCTION unsigned lanemask_ge() { return ~lanemask_lt(); }

CU2HIP_WARP_FUNCTION unsigned activemask() { return detail::to_warp(wave::ballot(true)); }
CU2HIP_WARP_FUNCTION void syncwarp(unsigned = ~0u) { wave::barrier(); }

CU2HIP_WARP_FUNCTION unsigned ballot_sync(unsigned mask, int predicate) {
  return detail::to_warp(wave::ballot(predicate != 0)) & mask;
}
CU2HIP_WARP_FUNCTION int any_sync(unsigned mask, int predicate) { return ballot_sync(mask, predicate) != 0; }
CU2HIP_WARP_FUNCTION int all_sync(unsigned mask, int predicate) { return ballot_sync(mask, !predicate) == 0; }
CU2HIP_WARP_FUNCTION int uni_sync(unsigned mask, int predicate) {
  return all_sync(mask, predicate) | !any_sync(mask, predicate);
}

// The mask of a shuffle only says which lanes to wait for, and in lockstep they are there.
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_sync(unsigned, CU2HIP_MAYBE_UNSET T value, int source,
                                                int width = warp_size) {
  return wave::read<wave::operand<T>>(value, wave::lane_at(source, detail::last_lane(width)));
}
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_up_sync(unsigned, CU2HIP_MAYBE_UNSET T value, unsigned delta,
                                                   int width = warp_size) {
  return wave::read<wave::operand<T>>(value, wave::lane_below(delta % warp_size, detail::last_lane(width)));
}
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_down_sync(unsigned, CU2HIP_MAYBE_UNSET T value, unsigned delta,
                                                     int width = warp_size) {
  return wave::read<wave::operand<T>>(value, wave::lane_above(delta % warp_size, detail::last_lane(width)));
}
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_xor_sync(unsigned, CU2HIP_MAYBE_UNSET T value, int bits,
                                                    int width = warp_size) {
  return wave::read<wave::operand<T>>(value, wave::lane_across(bits & (warp_size - 1), detail::last_lane(width)));
}

template <class T> CU2HIP_WARP_FUNCTION unsigned match_any_sync(unsigned mask, T value) {
  return detail::to_warp(wave::match<wave::operand<T>>(detail::to_wave(mask & activemask()), value));
}
template <class T> CU2HIP_WARP_FUNCTION unsigned match_all_sync(unsigned mask, T value, int *all_equal) {
  const unsigned members = mask & activemask();
  *all_equal = wave::uniform<wave::operand<T>>(detail::to_wave(members), value);
  return *all_equal ? members : 0;
}

template <class T> CU2HIP_WARP_FUNCTION wave::operand<T> reduce_add_sync(unsigned mask, T value) {
  return detail::reduce<wave::operand<T>>(mask, value, wave::add());
}
template <class T> CU2HIP_WARP_FUNCTION wave::operand<T> reduce_min_sync(unsigned mask, T value) {
  return detail::reduce<wave::operand<T>>(mask, value, wave::minimum());
}
template <class T> CU2HIP_WARP_FUNCTION wave::operand<T> reduce_max_sync(unsigned mask, T value) {
  return detail::reduce<wave::operand<T>>(mask, value, wave::maximum());
}
CU2HIP_WARP_FUNCTION unsigned reduce_and_sync(unsigned mask, unsigned value) {
  return detail::reduce(mask, value, wave::bitwise_and());
}
CU2HIP_WARP_FUNCTION unsigned reduce_or_sync(unsigned mask, unsigned value) {
  return detail::reduce(mask, value, wave::bitwise_or());
}
CU2HIP_WARP_FUNCTION unsigned reduce_xor_sync(unsigned mask, unsigned value) {
  return detail::reduce(mask, value, wave::bitwise_xor());
}

#elif defined(CU2HIP_WARP_NVIDIA)

CU2HIP_WARP_FUNCTION unsigned lane_id() {
  unsigned value;
  asm("mov.u32 %0, %%laneid;" : "=r"(value));
  return value;
}
CU2HIP_WARP_FUNCTION unsigned lanemask_eq() {
  unsigned value;
  asm("mov.u32 %0, %%lanemask_eq;" : "=r"(value));
  return value;
}
CU2HIP_WARP_FUNCTION unsigned lanemask_lt() {
  unsigned value;
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(value));
  return value;
}
CU2HIP_WARP_FUNCTION unsigned lanemask_le() {
  unsigned value;
  asm("mov.u32 %0, %%lanemask_le;" : "=r"(value));
  return value;
}
CU2HIP_WARP_FUNCTION unsigned lanemask_gt() {
  unsigned value;
  asm("mov.u32 %0, %%lanemask_gt;" : "=r"(value));
  return value;
}
CU2HIP_WARP_FUNCTION unsigned lanemask_ge() {
  unsigned value;
  asm("mov.u32 %0, %%lanemask_ge;" : "=r"(value));
  return value;
}

CU2HIP_WARP_FUNCTION unsigned activemask() { return __activemask(); }
CU2HIP_WARP_FUNCTION void syncwarp(unsigned mask = ~0u) { __syncwarp(mask); }

CU2HIP_WARP_FUNCTION unsigned ballot_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate); }
CU2HIP_WARP_FUNCTION int any_sync(unsigned mask, int predicate) { return __any_sync(mask, predicate); }
CU2HIP_WARP_FUNCTION int all_sync(unsigned mask, int predicate) { return __all_sync(mask, predicate); }
CU2HIP_WARP_FUNCTION int uni_sync(unsigned mask, int predicate) { return __uni_sync(mask, predicate); }

// As templates, these find the half overloads of a later header, and ask nothing of a GPU that never calls them.
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_sync(unsigned mask, T value, int source, int width = warp_size)
    -> decltype(__shfl_sync(mask, value, source, width)) {
  return __shfl_sync(mask, value, source, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_up_sync(unsigned mask, T value, unsigned delta, int width = warp_size)
    -> decltype(__shfl_up_sync(mask, value, delta, width)) {
  return __shfl_up_sync(mask, value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_down_sync(unsigned mask, T value, unsigned delta, int width = warp_size)
    -> decltype(__shfl_down_sync(mask, value, delta, width)) {
  return __shfl_down_sync(mask, value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_xor_sync(unsigned mask, T value, int bits, int width = warp_size)
    -> decltype(__shfl_xor_sync(mask, value, bits, width)) {
  return __shfl_xor_sync(mask, value, bits, width);
}

template <class T> CU2HIP_WARP_FUNCTION unsigned match_any_sync(unsigned mask, T value) {
  return __match_any_sync(mask, value);
}
template <class T> CU2HIP_WARP_FUNCTION unsigned match_all_sync(unsigned mask, T value, int *all_equal) {
  return __match_all_sync(mask, value, all_equal);
}

template <class T>
CU2HIP_WARP_FUNCTION auto reduce_add_sync(unsigned mask, T value) -> decltype(__reduce_add_sync(mask, value)) {
  return __reduce_add_sync(mask, value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_min_sync(unsigned mask, T value) -> decltype(__reduce_min_sync(mask, value)) {
  return __reduce_min_sync(mask, value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_max_sync(unsigned mask, T value) -> decltype(__reduce_max_sync(mask, value)) {
  return __reduce_max_sync(mask, value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_and_sync(unsigned mask, T value) -> decltype(__reduce_and_sync(mask, value)) {
  return __reduce_and_sync(mask, value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_or_sync(unsigned mask, T value) -> decltype(__reduce_or_sync(mask, value)) {
  return __reduce_or_sync(mask, value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_xor_sync(unsigned mask, T value) -> decltype(__reduce_xor_sync(mask, value)) {
  return __reduce_xor_sync(mask, value);
}

#endif

#if defined(CU2HIP_WARP_AMD) || defined(CU2HIP_WARP_NVIDIA)

// The forms without a mask, which CUDA dropped with Volta, act on whichever lanes are active.
CU2HIP_WARP_FUNCTION unsigned ballot(int predicate) { return ballot_sync(activemask(), predicate); }
CU2HIP_WARP_FUNCTION int any(int predicate) { return any_sync(activemask(), predicate); }
CU2HIP_WARP_FUNCTION int all(int predicate) { return all_sync(activemask(), predicate); }

template <class T>
CU2HIP_WARP_FUNCTION auto shfl(CU2HIP_MAYBE_UNSET T value, int source, int width = warp_size)
    -> decltype(cu2hip::shfl_sync(0, value, source)) {
  return cu2hip::shfl_sync(activemask(), value, source, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_up(CU2HIP_MAYBE_UNSET T value, unsigned delta, int width = warp_size)
    -> decltype(cu2hip::shfl_up_sync(0, value, delta)) {
  return cu2hip::shfl_up_sync(activemask(), value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_down(CU2HIP_MAYBE_UNSET T value, unsigned delta, int width = warp_size)
    -> decltype(cu2hip::shfl_down_sync(0, value, delta)) {
  return cu2hip::shfl_down_sync(activemask(), value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_xor(CU2HIP_MAYBE_UNSET T value, int bits, int width = warp_size)
    -> decltype(cu2hip::shfl_xor_sync(0, value, bits)) {
  return cu2hip::shfl_xor_sync(activemask(), value, bits, width);
}

#endif

} // namespace cu2hip
#endif // __cplusplus
#endif // CU2HIP_WARP_H
