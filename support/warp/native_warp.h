// CUDA's warp functions at the width of the hardware, for --warp=native. A warp has warpSize lanes, and a mask that a
// function returns has 64 bits on every GPU. Code that assumes 32 lanes must be changed by hand.
#ifndef CU2HIP_NATIVE_WARP_H
#define CU2HIP_NATIVE_WARP_H

#include "warp.h"

#if defined(CU2HIP_WARP_AMD) || defined(CU2HIP_WARP_NVIDIA)

namespace cu2hip {
namespace native {

// A mask argument. CUDA's full mask, all ones in 32 bits, names every lane; any other value names just its own bits.
struct lanes {
  unsigned long long bits;

  template <class Mask>
  CU2HIP_WARP_FUNCTION lanes(Mask mask)
      : bits(sizeof(Mask) > 4 ? static_cast<unsigned long long>(mask) : widen(static_cast<unsigned>(mask))) {}
  CU2HIP_WARP_FUNCTION unsigned low() const { return static_cast<unsigned>(bits); }

private:
  static CU2HIP_WARP_FUNCTION unsigned long long widen(unsigned mask) { return (mask == ~0u ? ~0ull << 32 : 0) | mask; }
};

#ifdef CU2HIP_WARP_AMD

CU2HIP_WARP_FUNCTION unsigned lane_id() { return wave::lane(); }
CU2HIP_WARP_FUNCTION unsigned long long activemask() { return wave::ballot(true); }
CU2HIP_WARP_FUNCTION void syncwarp(lanes = ~0ull) { wave::barrier(); }

CU2HIP_WARP_FUNCTION unsigned long long ballot_sync(lanes mask, int predicate) {
  return wave::ballot(predicate != 0) & mask.bits;
}
CU2HIP_WARP_FUNCTION int any_sync(lanes mask, int predicate) { return ballot_sync(mask, predicate) != 0; }
CU2HIP_WARP_FUNCTION int all_sync(lanes mask, int predicate) { return ballot_sync(mask, !predicate) == 0; }
CU2HIP_WARP_FUNCTION int uni_sync(lanes mask, int predicate) {
  return all_sync(mask, predicate) | !any_sync(mask, predicate);
}

template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_sync(lanes, CU2HIP_MAYBE_UNSET T value, int source, int width = warpSize) {
  return wave::read<wave::operand<T>>(value, wave::lane_at(source, width - 1));
}
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_up_sync(lanes, CU2HIP_MAYBE_UNSET T value, unsigned delta,
                                                   int width = warpSize) {
  return wave::read<wave::operand<T>>(value, wave::lane_below(delta, width - 1));
}
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_down_sync(lanes, CU2HIP_MAYBE_UNSET T value, unsigned delta,
                                                     int width = warpSize) {
  return wave::read<wave::operand<T>>(value, wave::lane_above(delta, width - 1));
}
template <class T>
CU2HIP_WARP_FUNCTION wave::operand<T> shfl_xor_sync(lanes, CU2HIP_MAYBE_UNSET T value, int bits, int width = warpSize) {
  return wave::read<wave::operand<T>>(value, wave::lane_across(bits, width - 1));
}

template <class T> CU2HIP_WARP_FUNCTION unsigned long long match_any_sync(lanes mask, T value) {
  return wave::match<wave::operand<T>>(mask.bits & activemask(), value);
}
template <class T> CU2HIP_WARP_FUNCTION unsigned long long match_all_sync(lanes mask, T value, int *all_equal) {
  const unsigned long long members = mask.bits & activemask();
  *all_equal = wave::uniform<wave::operand<T>>(members, value);
  return *all_equal ? members : 0;
}

template <class T> CU2HIP_WARP_FUNCTION wave::operand<T> reduce_add_sync(lanes mask, T value) {
  return wave::reduce<64, wave::operand<T>>(mask.bits & activemask(), value, wave::add());
}
template <class T> CU2HIP_WARP_FUNCTION wave::operand<T> reduce_min_sync(lanes mask, T value) {
  return wave::reduce<64, wave::operand<T>>(mask.bits & activemask(), value, wave::minimum());
}
template <class T> CU2HIP_WARP_FUNCTION wave::operand<T> reduce_max_sync(lanes mask, T value) {
  return wave::reduce<64, wave::operand<T>>(mask.bits & activemask(), value, wave::maximum());
}
CU2HIP_WARP_FUNCTION unsigned reduce_and_sync(lanes mask, unsigned value) {
  return wave::reduce<64>(mask.bits & activemask(), value, wave::bitwise_and());
}
CU2HIP_WARP_FUNCTION unsigned reduce_or_sync(lanes mask, unsigned value) {
  return wave::reduce<64>(mask.bits & activemask(), value, wave::bitwise_or());
}
CU2HIP_WARP_FUNCTION unsigned reduce_xor_sync(lanes mask, unsigned value) {
  return wave::reduce<64>(mask.bits & activemask(), value, wave::bitwise_xor());
}

#else

CU2HIP_WARP_FUNCTION unsigned lane_id() { return cu2hip::lane_id(); }
CU2HIP_WARP_FUNCTION unsigned long long activemask() { return cu2hip::activemask(); }
CU2HIP_WARP_FUNCTION void syncwarp(lanes mask = ~0ull) { cu2hip::syncwarp(mask.low()); }

CU2HIP_WARP_FUNCTION unsigned long long ballot_sync(lanes mask, int predicate) {
  return cu2hip::ballot_sync(mask.low(), predicate);
}
CU2HIP_WARP_FUNCTION int any_sync(lanes mask, int predicate) { return cu2hip::any_sync(mask.low(), predicate); }
CU2HIP_WARP_FUNCTION int all_sync(lanes mask, int predicate) { return cu2hip::all_sync(mask.low(), predicate); }
CU2HIP_WARP_FUNCTION int uni_sync(lanes mask, int predicate) { return cu2hip::uni_sync(mask.low(), predicate); }

template <class T>
CU2HIP_WARP_FUNCTION auto shfl_sync(lanes mask, T value, int source, int width = warpSize)
    -> decltype(cu2hip::shfl_sync(0, value, source)) {
  return cu2hip::shfl_sync(mask.low(), value, source, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_up_sync(lanes mask, T value, unsigned delta, int width = warpSize)
    -> decltype(cu2hip::shfl_up_sync(0, value, delta)) {
  return cu2hip::shfl_up_sync(mask.low(), value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_down_sync(lanes mask, T value, unsigned delta, int width = warpSize)
    -> decltype(cu2hip::shfl_down_sync(0, value, delta)) {
  return cu2hip::shfl_down_sync(mask.low(), value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_xor_sync(lanes mask, T value, int bits, int width = warpSize)
    -> decltype(cu2hip::shfl_xor_sync(0, value, bits)) {
  return cu2hip::shfl_xor_sync(mask.low(), value, bits, width);
}

template <class T> CU2HIP_WARP_FUNCTION unsigned long long match_any_sync(lanes mask, T value) {
  return cu2hip::match_any_sync(mask.low(), value);
}
template <class T> CU2HIP_WARP_FUNCTION unsigned long long match_all_sync(lanes mask, T value, int *all_equal) {
  return cu2hip::match_all_sync(mask.low(), value, all_equal);
}

template <class T>
CU2HIP_WARP_FUNCTION auto reduce_add_sync(lanes mask, T value) -> decltype(cu2hip::reduce_add_sync(0, value)) {
  return cu2hip::reduce_add_sync(mask.low(), value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_min_sync(lanes mask, T value) -> decltype(cu2hip::reduce_min_sync(0, value)) {
  return cu2hip::reduce_min_sync(mask.low(), value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_max_sync(lanes mask, T value) -> decltype(cu2hip::reduce_max_sync(0, value)) {
  return cu2hip::reduce_max_sync(mask.low(), value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_and_sync(lanes mask, T value) -> decltype(cu2hip::reduce_and_sync(0, value)) {
  return cu2hip::reduce_and_sync(mask.low(), value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_or_sync(lanes mask, T value) -> decltype(cu2hip::reduce_or_sync(0, value)) {
  return cu2hip::reduce_or_sync(mask.low(), value);
}
template <class T>
CU2HIP_WARP_FUNCTION auto reduce_xor_sync(lanes mask, T value) -> decltype(cu2hip::reduce_xor_sync(0, value)) {
  return cu2hip::reduce_xor_sync(mask.low(), value);
}

#endif

// The forms without a mask act on whichever lanes are active.
CU2HIP_WARP_FUNCTION unsigned long long ballot(int predicate) { return ballot_sync(activemask(), predicate); }
CU2HIP_WARP_FUNCTION int any(int predicate) { return any_sync(activemask(), predicate); }
CU2HIP_WARP_FUNCTION int all(int predicate) { return all_sync(activemask(), predicate); }

template <class T>
CU2HIP_WARP_FUNCTION auto shfl(CU2HIP_MAYBE_UNSET T value, int source, int width = warpSize)
    -> decltype(cu2hip::shfl(value, source)) {
  return native::shfl_sync(activemask(), value, source, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_up(CU2HIP_MAYBE_UNSET T value, unsigned delta, int width = warpSize)
    -> decltype(cu2hip::shfl_up(value, delta)) {
  return native::shfl_up_sync(activemask(), value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_down(CU2HIP_MAYBE_UNSET T value, unsigned delta, int width = warpSize)
    -> decltype(cu2hip::shfl_down(value, delta)) {
  return native::shfl_down_sync(activemask(), value, delta, width);
}
template <class T>
CU2HIP_WARP_FUNCTION auto shfl_xor(CU2HIP_MAYBE_UNSET T value, int bits, int width = warpSize)
    -> decltype(cu2hip::shfl_xor(value, bits)) {
  return native::shfl_xor_sync(activemask(), value, bits, width);
}

} // namespace native
} // namespace cu2hip

#endif
#endif // CU2HIP_NATIVE_WARP_H
