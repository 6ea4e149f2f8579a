// The block, the grid and the coalesced group on AMD. Part of groups.h.
#ifndef CU2HIP_GROUP_TYPES_H
#define CU2HIP_GROUP_TYPES_H

#include "warp.h"

#ifdef CU2HIP_WARP_AMD

#include <hip/hip_cooperative_groups.h>

namespace cu2hip {
namespace groups {

class thread_group;

namespace details {

template <class T> using plain = typename std::decay<T>::type;

enum class kind : unsigned char { lanes, block, grid, multi_grid };

// The lanes of the caller's warp that a group holds; none if the group is a block or larger.
CU2HIP_WARP_FUNCTION unsigned lanes_of(const thread_group &group);

// `count` is from 1 to 32.
CU2HIP_WARP_FUNCTION unsigned low_lanes(unsigned count) { return ~0u >> (warp_size - count); }

// The lane that has `rank` of `lanes` before it, by bisection.
CU2HIP_WARP_FUNCTION unsigned lane_of_rank(unsigned lanes, unsigned rank) {
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = warp_size / 2; step != 0; step /= 2) {
    const unsigned before = __builtin_popcount(lanes & low_lanes(lane + step));
    lane += before <= rank ? step : 0;
  }
  return lane;
}

// `lanes` without its first `count`.
CU2HIP_WARP_FUNCTION unsigned drop_lanes(unsigned lanes, unsigned count) {
  return count < static_cast<unsigned>(__builtin_popcount(lanes)) ? lanes & (~0u << lane_of_rank(lanes, count)) : 0;
}

// Renumbers `votes` from lanes to ranks among `lanes`.
CU2HIP_WARP_FUNCTION unsigned by_rank(unsigned lanes, unsigned votes) {
  if ((lanes & (lanes + 1)) == 0) return votes;
  unsigned ranks = 0;
  for (; votes != 0; votes &= votes - 1) ranks |= 1u << __builtin_popcount(lanes & ~votes & (votes - 1));
  return ranks;
}

// CUDA aborts the kernel too.
CU2HIP_WARP_FUNCTION void require_tile_size(unsigned size) {
  if (size > warp_size || __builtin_popcount(size) != 1) ::cu2hip::detail::trap();
}

} // namespace details

// Any group that is not a tile of several warps, with its kind known at run time.
class thread_group {
public:
  CU2HIP_WARP_FUNCTION unsigned long long num_threads() const;
  CU2HIP_WARP_FUNCTION unsigned long long size() const { return num_threads(); }
  CU2HIP_WARP_FUNCTION unsigned long long thread_rank() const;
  CU2HIP_WARP_FUNCTION void sync() const;

protected:
  CU2HIP_WARP_FUNCTION explicit thread_group(details::kind kind, unsigned lanes = 0) : kind_(kind), lanes_(lanes) {}

  details::kind kind_;
  unsigned lanes_;

  friend __device__ unsigned details::lanes_of(const thread_group &group);
};

CU2HIP_WARP_FUNCTION unsigned details::lanes_of(const thread_group &group) { return group.lanes_; }

class thread_block : public thread_group {
public:
  struct arrival_token {};

  CU2HIP_WARP_FUNCTION thread_block() : thread_group(details::kind::block) {}

  static CU2HIP_WARP_FUNCTION dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  static CU2HIP_WARP_FUNCTION dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  static CU2HIP_WARP_FUNCTION dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  static CU2HIP_WARP_FUNCTION dim3 group_dim() { return dim_threads(); }
  static CU2HIP_WARP_FUNCTION unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  static CU2HIP_WARP_FUNCTION unsigned size() { return num_threads(); }
  static CU2HIP_WARP_FUNCTION unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  static CU2HIP_WARP_FUNCTION void sync() { __syncthreads(); }

  // AMD has no split barrier, so a thread arrives when it waits.
  CU2HIP_WARP_FUNCTION arrival_token barrier_arrive() const { return {}; }
  CU2HIP_WARP_FUNCTION void barrier_wait(arrival_token &&) const { sync(); }
};

class grid_group : public thread_group {
public:
  struct arrival_token {};

  CU2HIP_WARP_FUNCTION grid_group() : thread_group(details::kind::grid) {}

  static CU2HIP_WARP_FUNCTION dim3 block_index() { return thread_block::group_index(); }
  static CU2HIP_WARP_FUNCTION dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  static CU2HIP_WARP_FUNCTION dim3 group_dim() { return dim_blocks(); }
  static CU2HIP_WARP_FUNCTION dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  static CU2HIP_WARP_FUNCTION dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
  static CU2HIP_WARP_FUNCTION unsigned long long num_blocks() {
    return static_cast<unsigned long long>(gridDim.x) * gridDim.y * gridDim.z;
  }
  static CU2HIP_WARP_FUNCTION unsigned long long block_rank() {
    return (static_cast<unsigned long long>(blockIdx.z) * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static CU2HIP_WARP_FUNCTION unsigned long long num_threads() { return num_blocks() * thread_block::num_threads(); }
  static CU2HIP_WARP_FUNCTION unsigned long long size() { return num_threads(); }
  static CU2HIP_WARP_FUNCTION unsigned long long thread_rank() {
    return block_rank() * thread_block::num_threads() + thread_block::thread_rank();
  }

  CU2HIP_WARP_FUNCTION bool is_valid() const { return ::cooperative_groups::this_grid().is_valid(); }
  CU2HIP_WARP_FUNCTION void sync() const { ::cooperative_groups::this_grid().sync(); }
  CU2HIP_WARP_FUNCTION arrival_token barrier_arrive() const { return {}; }
  CU2HIP_WARP_FUNCTION void barrier_wait(arrival_token &&) const { sync(); }
};

class multi_grid_group : public thread_group {
public:
  CU2HIP_WARP_FUNCTION multi_grid_group() : thread_group(details::kind::multi_grid) {}

  CU2HIP_WARP_FUNCTION unsigned num_grids() const { return ::cooperative_groups::this_multi_grid().num_grids(); }
  CU2HIP_WARP_FUNCTION unsigned grid_rank() const { return ::cooperative_groups::this_multi_grid().grid_rank(); }
  CU2HIP_WARP_FUNCTION unsigned long long num_threads() const { return ::cooperative_groups::this_multi_grid().size(); }
  CU2HIP_WARP_FUNCTION unsigned long long size() const { return num_threads(); }
  CU2HIP_WARP_FUNCTION unsigned long long thread_rank() const {
    return ::cooperative_groups::this_multi_grid().thread_rank();
  }
  CU2HIP_WARP_FUNCTION bool is_valid() const { return ::cooperative_groups::this_multi_grid().is_valid(); }
  CU2HIP_WARP_FUNCTION void sync() const { ::cooperative_groups::this_multi_grid().sync(); }
};

// Any set of lanes of one warp. Ranks and the bits of a ballot count the members only.
class coalesced_group : public thread_group {
public:
  CU2HIP_WARP_FUNCTION explicit coalesced_group(unsigned lanes, unsigned meta_rank = 0, unsigned meta_size = 1)
      : thread_group(details::kind::lanes, lanes), meta_rank_(meta_rank), meta_size_(meta_size) {}

  CU2HIP_WARP_FUNCTION unsigned num_threads() const { return __builtin_popcount(lanes_); }
  CU2HIP_WARP_FUNCTION unsigned size() const { return num_threads(); }
  CU2HIP_WARP_FUNCTION unsigned thread_rank() const { return __builtin_popcount(lanes_ & lanemask_lt()); }
  CU2HIP_WARP_FUNCTION unsigned meta_group_rank() const { return meta_rank_; }
  CU2HIP_WARP_FUNCTION unsigned meta_group_size() const { return meta_size_; }
  CU2HIP_WARP_FUNCTION void sync() const { syncwarp(lanes_); }

  template <class T> CU2HIP_WARP_FUNCTION T shfl(CU2HIP_MAYBE_UNSET T value, unsigned rank) const {
    const unsigned lane = rank == 0 ? __builtin_ctz(lanes_) : details::lane_of_rank(lanes_, rank % warp_size);
    return wave::read(value, cu2hip::detail::warp_start() + lane);
  }
  template <class T> CU2HIP_WARP_FUNCTION T shfl_up(CU2HIP_MAYBE_UNSET T value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }
  template <class T> CU2HIP_WARP_FUNCTION T shfl_down(CU2HIP_MAYBE_UNSET T value, unsigned delta) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }

  CU2HIP_WARP_FUNCTION int any(int predicate) const { return any_sync(lanes_, predicate); }
  CU2HIP_WARP_FUNCTION int all(int predicate) const { return all_sync(lanes_, predicate); }
  CU2HIP_WARP_FUNCTION unsigned ballot(int predicate) const {
    return details::by_rank(lanes_, ballot_sync(lanes_, predicate));
  }
  template <class T> CU2HIP_WARP_FUNCTION unsigned match_any(T value) const {
    return details::by_rank(lanes_, match_any_sync(lanes_, value));
  }
  template <class T> CU2HIP_WARP_FUNCTION unsigned match_all(T value, int &all_equal) const {
    return details::by_rank(lanes_, match_all_sync(lanes_, value, &all_equal));
  }

private:
  unsigned meta_rank_;
  unsigned meta_size_;
};

CU2HIP_WARP_FUNCTION unsigned long long thread_group::num_threads() const {
  if (kind_ == details::kind::lanes) return coalesced_group(lanes_).num_threads();
  if (kind_ == details::kind::block) return thread_block::num_threads();
  return kind_ == details::kind::grid ? grid_group::num_threads() : multi_grid_group().num_threads();
}

CU2HIP_WARP_FUNCTION unsigned long long thread_group::thread_rank() const {
  if (kind_ == details::kind::lanes) return coalesced_group(lanes_).thread_rank();
  if (kind_ == details::kind::block) return thread_block::thread_rank();
  return kind_ == details::kind::grid ? grid_group::thread_rank() : multi_grid_group().thread_rank();
}

CU2HIP_WARP_FUNCTION void thread_group::sync() const {
  if (kind_ == details::kind::lanes) return syncwarp(lanes_);
  if (kind_ == details::kind::block) return thread_block::sync();
  return kind_ == details::kind::grid ? grid_group().sync() : multi_grid_group().sync();
}

CU2HIP_WARP_FUNCTION thread_block this_thread_block() { return thread_block(); }
CU2HIP_WARP_FUNCTION grid_group this_grid() { return grid_group(); }
CU2HIP_WARP_FUNCTION multi_grid_group this_multi_grid() { return multi_grid_group(); }
CU2HIP_WARP_FUNCTION coalesced_group coalesced_threads() { return coalesced_group(activemask()); }

} // namespace groups
} // namespace cu2hip

#endif // CU2HIP_WARP_AMD
#endif // CU2HIP_GROUP_TYPES_H
