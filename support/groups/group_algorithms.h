// Reductions and scans over the tiles and coalesced groups of groups.h.
#ifndef CU2HIP_GROUP_ALGORITHMS_H
#define CU2HIP_GROUP_ALGORITHMS_H

#include "groups.h"

#if defined(CU2HIP_WARP_AMD)

namespace cu2hip {
namespace groups {

// Unlike their namesakes in the standard library, `less` and `greater` return an operand.
template <class T> struct plus {
  CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return a + b; }
};
template <class T> struct less {
  CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return b < a ? b : a; }
};
template <class T> struct greater {
  CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return a < b ? b : a; }
};
template <class T> struct bit_and {
  CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return a & b; }
};
template <class T> struct bit_or {
  CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return a | b; }
};
template <class T> struct bit_xor {
  CU2HIP_WARP_FUNCTION T operator()(T a, T b) const { return a ^ b; }
};

namespace details {

// Every scan calls `op` as CUDA's does: with the caller's value first, and that of the earlier threads second.
template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T scan_group(const lane_tile<Size> &tile, T value, Op &op) {
#pragma unroll
  for (unsigned reach = 1; reach < Size; reach *= 2) {
    T before = tile.shfl_up(value, reach);
    if (tile.thread_rank() >= reach) value = op(value, before);
  }
  return value;
}
template <class T, class Op> CU2HIP_WARP_FUNCTION T scan_group(const coalesced_group &group, T value, Op &op) {
  return wave::scan<warp_size>(cu2hip::detail::to_wave(lanes_of(group)), value, op);
}

// What the warps before the caller's add up to, given each warp's own scan. The first warp gets an unspecified value.
template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T earlier_warps(const warp_tile<Size> &tile, T scanned, Op &op) {
  const lane_tile<Size / warp_size> warps;
  return warps.shfl(details::scan_group(warps, tile.gather(scanned), op),
                    static_cast<int>(tile.thread_rank() / warp_size) - 1);
}
template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T scan_group(const warp_tile<Size> &tile, T value, Op &op) {
  T scanned = details::scan_group(lane_tile<warp_size>(), value, op);
  T before = details::earlier_warps(tile, scanned, op);
  if (tile.thread_rank() >= warp_size) scanned = op(scanned, before);
  return scanned;
}

// The scan of the threads before the caller, or a value-initialised T for the first.
template <class Group, class T, class Op> CU2HIP_WARP_FUNCTION T scan_before(const Group &group, T value, Op &op) {
  const T before = group.shfl_up(details::scan_group(group, value, op), 1);
  return group.thread_rank() != 0 ? before : T{};
}
template <unsigned Size, class Parent, class T, class Op, class = typename std::enable_if<(Size > warp_size)>::type>
CU2HIP_WARP_FUNCTION T scan_before(const thread_block_tile<Size, Parent> &tile, T value, Op &op) {
  const lane_tile<warp_size> warp;
  const T scanned = details::scan_group(warp, value, op);
  T across = details::earlier_warps(tile, scanned, op);
  T within = warp.shfl_up(scanned, 1);
  if (tile.thread_rank() < warp_size) return tile.thread_rank() != 0 ? within : T{};
  if (lane_id() == 0) return across;
  return op(within, across);
}

// A whole tile combines its values in the order that CUDA does, so that floating-point sums round alike.
template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T reduce_group(const lane_tile<Size> &, T value, Op &op) {
  return cu2hip::detail::butterfly<Size>(value, op);
}
template <class T, class Op> CU2HIP_WARP_FUNCTION T reduce_group(const coalesced_group &group, T value, Op &op) {
  return cu2hip::detail::reduce(lanes_of(group), value, op);
}
template <unsigned Size, class T, class Op>
CU2HIP_WARP_FUNCTION T reduce_group(const warp_tile<Size> &tile, T value, Op &op) {
  const T totals = tile.gather(cu2hip::detail::butterfly<warp_size>(value, op));
  // All lanes of a warp take one result, even if `op` is not commutative.
  return lane_tile<warp_size>().shfl(cu2hip::detail::butterfly<Size / warp_size>(totals, op),
                                     tile.thread_rank() / warp_size);
}

} // namespace details

template <class Group, class T, class Op> CU2HIP_WARP_FUNCTION T reduce(const Group &group, T value, Op &&op) {
  return details::reduce_group(group, value, op);
}
template <class Group, class Result, class T, class Op>
CU2HIP_WARP_FUNCTION void reduce_store_async(const Group &group, Result *result, T value, Op &&op) {
  const T total = details::reduce_group(group, value, op);
  if (group.thread_rank() == 0) *result = total;
}

template <class Group, class T, class Op = plus<T>>
CU2HIP_WARP_FUNCTION T inclusive_scan(const Group &group, T value, Op &&op = Op()) {
  return details::scan_group(group, value, op);
}
template <class Group, class T, class Op = plus<T>>
CU2HIP_WARP_FUNCTION T exclusive_scan(const Group &group, T value, Op &&op = Op()) {
  return details::scan_before(group, value, op);
}

} // namespace groups
} // namespace cu2hip

#elif defined(CU2HIP_WARP_NVIDIA)

#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#endif
#endif // CU2HIP_GROUP_ALGORITHMS_H
