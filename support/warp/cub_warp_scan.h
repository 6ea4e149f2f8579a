// CUB's warp reductions and scans on AMD, for a width that is not a power of two. Part of cub_warp.h. hipCUB counts
// such a warp from the start of the wave, which in the upper half of 64 lanes is not the start of a CUDA warp.
#ifndef CU2HIP_CUB_WARP_SCAN_H
#define CU2HIP_CUB_WARP_SCAN_H

#include "warp.h"

#ifdef CU2HIP_WARP_AMD

namespace cu2hip {
namespace detail {

struct sum {
  template <class T> CU2HIP_WARP_FUNCTION T operator()(const T &a, const T &b) const { return a + b; }
};

template <class T, int Threads> class shuffle_reduce {
public:
  struct TempStorage {};

  CU2HIP_WARP_FUNCTION shuffle_reduce(TempStorage &) {}

  template <class Op> CU2HIP_WARP_FUNCTION T Reduce(T value, Op op, int valid = Threads) {
#pragma unroll
    for (int reach = 1; reach < Threads; reach *= 2) {
      const T later = wave::read(value, wave::lane() + reach);
      if (rank() + reach < valid) value = op(value, later);
    }
    return value;
  }
  template <class Flag, class Op> CU2HIP_WARP_FUNCTION T HeadSegmentedReduce(T value, Flag is_head, Op op) {
    return Reduce(value, op, segment_end(flags(is_head) >> 1));
  }
  template <class Flag, class Op> CU2HIP_WARP_FUNCTION T TailSegmentedReduce(T value, Flag is_tail, Op op) {
    return Reduce(value, op, segment_end(flags(is_tail)));
  }

  CU2HIP_WARP_FUNCTION T Sum(T value, int valid = Threads) { return Reduce(value, sum(), valid); }
  template <class Flag> CU2HIP_WARP_FUNCTION T HeadSegmentedSum(T value, Flag is_head) {
    return HeadSegmentedReduce(value, is_head, sum());
  }
  template <class Flag> CU2HIP_WARP_FUNCTION T TailSegmentedSum(T value, Flag is_tail) {
    return TailSegmentedReduce(value, is_tail, sum());
  }

private:
  static CU2HIP_WARP_FUNCTION int rank() { return lane_id() % Threads; }
  // One bit for each rank.
  static CU2HIP_WARP_FUNCTION unsigned flags(bool flag) { return ballot_sync(~0u, flag) >> (lane_id() - rank()); }
  // The rank after the last of the caller's segment.
  static CU2HIP_WARP_FUNCTION int segment_end(unsigned tails) {
    return rank() + __builtin_ctz((tails | 1u << (Threads - 1)) >> rank()) + 1;
  }
};

template <class T, int Threads> class shuffle_scan {
public:
  struct TempStorage {};

  CU2HIP_WARP_FUNCTION shuffle_scan(TempStorage &) {}

  CU2HIP_WARP_FUNCTION T Broadcast(CU2HIP_MAYBE_UNSET T value, unsigned source) {
    return wave::read(value, wave::lane() - rank() + source);
  }

  template <class Op> CU2HIP_WARP_FUNCTION void InclusiveScan(T value, T &inclusive, Op op) {
#pragma unroll
    for (int reach = 1; reach < Threads; reach *= 2) {
      const T earlier = wave::read(value, wave::lane() - reach);
      if (rank() >= reach) value = op(earlier, value);
    }
    inclusive = value;
  }
  template <class Op> CU2HIP_WARP_FUNCTION void InclusiveScan(T value, T &inclusive, Op op, T &total) {
    InclusiveScan(value, inclusive, op);
    total = Broadcast(inclusive, Threads - 1);
  }
  template <class Op> CU2HIP_WARP_FUNCTION void InclusiveScan(T value, T &inclusive, T initial, Op op) {
    T total;
    InclusiveScan(value, inclusive, initial, op, total);
  }
  template <class Op> CU2HIP_WARP_FUNCTION void InclusiveScan(T value, T &inclusive, T initial, Op op, T &total) {
    InclusiveScan(value, inclusive, op, total);
    inclusive = op(initial, inclusive);
  }

  // Without an initial value, the first lane's exclusive result is unspecified.
  template <class Op> CU2HIP_WARP_FUNCTION void Scan(T value, T &inclusive, T &exclusive, Op op) {
    InclusiveScan(value, inclusive, op);
    exclusive = previous(inclusive, inclusive);
  }
  template <class Op> CU2HIP_WARP_FUNCTION void Scan(T value, T &inclusive, T &exclusive, T initial, Op op) {
    InclusiveScan(value, inclusive, initial, op);
    exclusive = previous(inclusive, initial);
  }

  template <class Op> CU2HIP_WARP_FUNCTION void ExclusiveScan(T value, T &exclusive, Op op) {
    Scan(value, value, exclusive, op);
  }
  template <class Op> CU2HIP_WARP_FUNCTION void ExclusiveScan(T value, T &exclusive, T initial, Op op) {
    Scan(value, value, exclusive, initial, op);
  }
  template <class Op> CU2HIP_WARP_FUNCTION void ExclusiveScan(T value, T &exclusive, Op op, T &total) {
    InclusiveScan(value, value, op, total);
    exclusive = previous(value, value);
  }
  template <class Op> CU2HIP_WARP_FUNCTION void ExclusiveScan(T value, T &exclusive, T initial, Op op, T &total) {
    InclusiveScan(value, value, initial, op, total);
    exclusive = previous(value, initial);
  }

  CU2HIP_WARP_FUNCTION void InclusiveSum(T value, T &inclusive) { InclusiveScan(value, inclusive, sum()); }
  CU2HIP_WARP_FUNCTION void InclusiveSum(T value, T &inclusive, T &total) {
    InclusiveScan(value, inclusive, sum(), total);
  }
  CU2HIP_WARP_FUNCTION void ExclusiveSum(T value, T &exclusive) { ExclusiveScan(value, exclusive, T{}, sum()); }
  CU2HIP_WARP_FUNCTION void ExclusiveSum(T value, T &exclusive, T &total) {
    ExclusiveScan(value, exclusive, T{}, sum(), total);
  }

private:
  static CU2HIP_WARP_FUNCTION int rank() { return lane_id() % Threads; }
  static CU2HIP_WARP_FUNCTION T previous(T value, T for_first) {
    const T earlier = wave::read(value, wave::lane() - 1);
    return rank() != 0 ? earlier : for_first;
  }
};

} // namespace detail
} // namespace cu2hip

#endif // CU2HIP_WARP_AMD
#endif // CU2HIP_CUB_WARP_SCAN_H
