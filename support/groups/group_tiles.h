// Tiles of a block on AMD, from one thread to sixteen warps. Part of groups.h.
#ifndef CU2HIP_GROUP_TILES_H
#define CU2HIP_GROUP_TILES_H

#include "group_types.h"

#ifdef CU2HIP_WARP_AMD

namespace cu2hip {
namespace groups {
namespace details {

constexpr unsigned max_block_size = 1024;

// A tile within one warp.
template <unsigned Size> class lane_tile : public thread_group {
public:
  CU2HIP_WARP_FUNCTION lane_tile() : thread_group(kind::lanes, low_lanes(Size) << first_lane()) {}

  static CU2HIP_WARP_FUNCTION unsigned thread_rank() { return wave::lane() % Size; }
  static CU2HIP_WARP_FUNCTION void sync() { syncwarp(); }

  template <class T> CU2HIP_WARP_FUNCTION T shfl(CU2HIP_MAYBE_UNSET T value, int rank) const {
    return wave::read(value, wave::lane_at(rank, Size - 1));
  }
  template <class T> CU2HIP_WARP_FUNCTION T shfl_up(CU2HIP_MAYBE_UNSET T value, unsigned delta) const {
    return wave::read(value, wave::lane_below(delta % warp_size, Size - 1));
  }
  template <class T> CU2HIP_WARP_FUNCTION T shfl_down(CU2HIP_MAYBE_UNSET T value, unsigned delta) const {
    return wave::read(value, wave::lane_above(delta % warp_size, Size - 1));
  }
  template <class T> CU2HIP_WARP_FUNCTION T shfl_xor(CU2HIP_MAYBE_UNSET T value, unsigned bits) const {
    return wave::read(value, wave::lane_across(bits % warp_size, Size - 1));
  }

  CU2HIP_WARP_FUNCTION int any(int predicate) const { return any_sync(lanes_, predicate); }
  CU2HIP_WARP_FUNCTION int all(int predicate) const { return all_sync(lanes_, predicate); }
  CU2HIP_WARP_FUNCTION unsigned ballot(int predicate) const { return ballot_sync(lanes_, predicate) >> first_lane(); }
  template <class T> CU2HIP_WARP_FUNCTION unsigned match_any(T value) const {
    return match_any_sync(lanes_, value) >> first_lane();
  }
  template <class T> CU2HIP_WARP_FUNCTION unsigned match_all(T value, int &all_equal) const {
    return match_all_sync(lanes_, value, &all_equal) >> first_lane();
  }

protected:
  // Lanes in lockstep share no state that needs setting up.
  template <class Parent> static CU2HIP_WARP_FUNCTION void prepare(const Parent &) {}

private:
  static CU2HIP_WARP_FUNCTION unsigned first_lane() { return lane_id() & ~(Size - 1); }
};

// Shared memory in which each warp of the block can leave one value.
template <class T> CU2HIP_WARP_FUNCTION T *warp_slots() {
  struct slots {
    alignas(T) unsigned char bytes[max_block_size / warp_size * sizeof(T)];
  };
  __shared__ slots storage;
  return reinterpret_cast<T *>(storage.bytes);
}

// A tile of several warps, and so of whole waves. The hardware's only barrier holds the entire block, so the waves of
// a tile count their arrivals in shared memory.
template <unsigned Size> class warp_tile {
public:
  static CU2HIP_WARP_FUNCTION unsigned thread_rank() { return thread_block::thread_rank() % Size; }

  CU2HIP_WARP_FUNCTION void sync() const {
    const unsigned waves = Size / static_cast<unsigned>(::warpSize);
    if (waves == 1) return wave::barrier();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    unsigned ticket = 0;
    if (wave::lane() == 0)
      ticket = __hip_atomic_fetch_add(arrivals(), 1u, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    // The count only grows. It leaves the round of this ticket when the last wave arrives.
    const unsigned round = wave::read(ticket, 0) / waves;
    while (__hip_atomic_load(arrivals(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / waves == round)
      __builtin_amdgcn_s_sleep(1);
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

  template <class T> CU2HIP_WARP_FUNCTION T shfl(CU2HIP_MAYBE_UNSET T value, unsigned rank) const {
    T *const slot = slots<T>();
    if (thread_rank() == rank % Size) *slot = value;
    sync();
    const T result = *slot;
    sync();
    return result;
  }

  CU2HIP_WARP_FUNCTION int any(int predicate) const { return any_sync(~0u, gather(any_sync(~0u, predicate))); }
  CU2HIP_WARP_FUNCTION int all(int predicate) const { return !any(!predicate); }

  // Not part of CUDA's interface. Takes a value from the last lane of each warp. Lane i of every warp receives that of
  // warp i, modulo the number of warps.
  template <class T> CU2HIP_WARP_FUNCTION T gather(T value) const {
    T *const slot = slots<T>();
    if (lane_id() == warp_size - 1) slot[thread_rank() / warp_size] = value;
    sync();
    const T result = slot[lane_id() % (Size / warp_size)];
    sync();
    return result;
  }

protected:
  // The first barrier lets the tiles of an earlier partition finish with the counter.
  template <class Parent> static CU2HIP_WARP_FUNCTION void prepare(const Parent &parent) {
    parent.sync();
    if (thread_rank() == 0) *arrivals() = 0;
    parent.sync();
  }

private:
  static CU2HIP_WARP_FUNCTION unsigned *arrivals() {
    __shared__ unsigned counters[max_block_size / Size];
    return &counters[thread_block::thread_rank() / Size];
  }
  template <class T> static CU2HIP_WARP_FUNCTION T *slots() {
    return warp_slots<T>() + thread_block::thread_rank() / Size * (Size / warp_size);
  }
};

template <unsigned Size>
using tile_base = typename std::conditional<(Size > warp_size), warp_tile<Size>, lane_tile<Size>>::type;

} // namespace details

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size, void> : public details::tile_base<Size> {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size < details::max_block_size,
                "the size of a tile is a power of two, at most 512");

public:
  CU2HIP_WARP_FUNCTION thread_block_tile(unsigned meta_rank, unsigned meta_size)
      : meta_rank_(meta_rank), meta_size_(meta_size) {}

  static __host__ __device__ constexpr unsigned num_threads() { return Size; }
  static __host__ __device__ constexpr unsigned size() { return Size; }
  CU2HIP_WARP_FUNCTION unsigned meta_group_rank() const { return meta_rank_; }
  CU2HIP_WARP_FUNCTION unsigned meta_group_size() const { return meta_size_; }

private:
  unsigned meta_rank_;
  unsigned meta_size_;
};

template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size, void> {
public:
  CU2HIP_WARP_FUNCTION explicit thread_block_tile(const Parent &parent)
      : thread_block_tile<Size, void>(meta_group_rank(), meta_group_size()) {
    this->prepare(parent);
  }

  static CU2HIP_WARP_FUNCTION unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  static CU2HIP_WARP_FUNCTION unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }
};

// The parent is a block or a larger tile. For a size above 32, all of its threads must make the call.
template <unsigned Size, class Parent>
CU2HIP_WARP_FUNCTION thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return thread_block_tile<Size, Parent>(parent);
}

CU2HIP_WARP_FUNCTION thread_block_tile<1> this_thread() { return thread_block_tile<1>(0, 1); }

// Large tiles bring their own shared memory, as they do on NVIDIA since Ampere.
template <unsigned MaxBlockSize = details::max_block_size> struct block_tile_memory {};
template <unsigned MaxBlockSize>
CU2HIP_WARP_FUNCTION thread_block this_thread_block(block_tile_memory<MaxBlockSize> &) {
  return thread_block();
}

} // namespace groups
} // namespace cu2hip

#endif // CU2HIP_WARP_AMD
#endif // CU2HIP_GROUP_TILES_H
