// CUB's block-wide loads, stores and exchanges for warps of 32 lanes. hipCUB stripes items across the whole wave.
#ifndef CU2HIP_CUB_BLOCK_H
#define CU2HIP_CUB_BLOCK_H

#include "warp.h"

#if defined(CU2HIP_WARP_AMD)

#include <hipcub/block/block_exchange.hpp>
#include <hipcub/block/block_load.hpp>
#include <hipcub/block/block_store.hpp>

namespace cu2hip {
namespace detail {

// Where item `item` of a thread lies in a tile that is striped across warps of `lanes`.
template <int Items> CU2HIP_WARP_FUNCTION int warp_striped(int thread, int item, int lanes = warp_size) {
  return thread / warp_size * warp_size * Items + item * lanes + thread % warp_size;
}

// hipCUB transposes by warps only in a block of whole waves. Transposing by blocks gives the same arrangement.
template <class Algorithm>
__host__ __device__ constexpr Algorithm for_block(int threads, Algorithm chosen, Algorithm by_warps,
                                                  Algorithm by_block) {
  return chosen == by_warps && threads % 64 != 0 ? by_block : chosen;
}

} // namespace detail

template <class T, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator tile, T (&items)[Items]) {
#pragma unroll
  for (int item = 0; item < Items; ++item) items[item] = tile[detail::warp_striped<Items>(thread, item)];
}
template <class T, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator tile, T (&items)[Items], int valid) {
#pragma unroll
  for (int item = 0; item < Items; ++item) {
    const int index = detail::warp_striped<Items>(thread, item);
    if (index < valid) items[item] = tile[index];
  }
}
template <class T, class Default, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator tile, T (&items)[Items], int valid,
                                                Default beyond) {
#pragma unroll
  for (int item = 0; item < Items; ++item) items[item] = beyond;
  cu2hip::LoadDirectWarpStriped(thread, tile, items, valid);
}

template <class T, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void StoreDirectWarpStriped(int thread, Iterator tile, T (&items)[Items]) {
#pragma unroll
  for (int item = 0; item < Items; ++item) tile[detail::warp_striped<Items>(thread, item)] = items[item];
}
template <class T, int Items, class Iterator>
CU2HIP_WARP_FUNCTION void StoreDirectWarpStriped(int thread, Iterator tile, T (&items)[Items], int valid) {
#pragma unroll
  for (int item = 0; item < Items; ++item) {
    const int index = detail::warp_striped<Items>(thread, item);
    if (index < valid) tile[index] = items[item];
  }
}

// `Arch` is accepted and ignored, as it is in CUB 2.
template <class T, int X, int Items, ::hipcub::BlockLoadAlgorithm Algorithm = ::hipcub::BLOCK_LOAD_DIRECT, int Y = 1,
          int Z = 1, int Arch = 0>
using BlockLoad = ::hipcub::BlockLoad<
    T, X, Items,
    detail::for_block(X * Y * Z, Algorithm, ::hipcub::BLOCK_LOAD_WARP_TRANSPOSE, ::hipcub::BLOCK_LOAD_TRANSPOSE), Y, Z>;
template <class T, int X, int Items, ::hipcub::BlockStoreAlgorithm Algorithm = ::hipcub::BLOCK_STORE_DIRECT, int Y = 1,
          int Z = 1, int Arch = 0>
using BlockStore = ::hipcub::BlockStore<T, X, Items,
                                        detail::for_block(X * Y * Z, Algorithm, ::hipcub::BLOCK_STORE_WARP_TRANSPOSE,
                                                          ::hipcub::BLOCK_STORE_TRANSPOSE),
                                        Y, Z>;

template <class T, int X, int Items, bool TimeSlicing = false, int Y = 1, int Z = 1, int Arch = 0>
class BlockExchange : public ::hipcub::BlockExchange<T, X, Items, TimeSlicing, Y, Z> {
  using base = ::hipcub::BlockExchange<T, X, Items, TimeSlicing, Y, Z>;

public:
  using TempStorage = typename base::TempStorage;

  CU2HIP_WARP_FUNCTION BlockExchange() : BlockExchange(own_storage()) {}
  CU2HIP_WARP_FUNCTION BlockExchange(TempStorage &storage) : base(storage), tile_(reinterpret_cast<T *>(&storage)) {}

  template <class Output>
  CU2HIP_WARP_FUNCTION void BlockedToWarpStriped(const T (&input)[Items], Output (&output)[Items]) {
    exchange(input, output, /*to_striped=*/true);
  }
  template <class Output>
  CU2HIP_WARP_FUNCTION void WarpStripedToBlocked(const T (&input)[Items], Output (&output)[Items]) {
    exchange(input, output, /*to_striped=*/false);
  }
  CU2HIP_WARP_FUNCTION void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }
  CU2HIP_WARP_FUNCTION void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }

private:
  static constexpr int threads = X * Y * Z;

  static CU2HIP_WARP_FUNCTION TempStorage &own_storage() {
    __shared__ TempStorage storage;
    return storage;
  }

  static CU2HIP_WARP_FUNCTION int index_of(int item, bool is_striped) {
    const int thread = ((Z > 1 ? threadIdx.z : 0) * Y + (Y > 1 ? threadIdx.y : 0)) * X + threadIdx.x;
    const bool is_in_whole_warp = threads % warp_size == 0 || thread < threads / warp_size * warp_size;
    return is_striped ? detail::warp_striped<Items>(thread, item, is_in_whole_warp ? warp_size : threads % warp_size)
                      : thread * Items + item;
  }

  // Each warp keeps to its own part of the storage, so no other warp has to wait.
  template <class Output>
  CU2HIP_WARP_FUNCTION void exchange(const T (&input)[Items], Output (&output)[Items], bool to_striped) {
    static_assert(sizeof(TempStorage) >= sizeof(T) * threads * Items, "hipCUB's storage holds the whole tile");
#pragma unroll
    for (int item = 0; item < Items; ++item) tile_[index_of(item, !to_striped)] = input[item];
    wave::barrier();
#pragma unroll
    for (int item = 0; item < Items; ++item) output[item] = tile_[index_of(item, to_striped)];
  }

  T *tile_;
};

} // namespace cu2hip

#elif defined(CU2HIP_WARP_NVIDIA)

#include <cub/block/block_exchange.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_store.cuh>

namespace cu2hip {
using ::cub::BlockExchange;
using ::cub::BlockLoad;
using ::cub::BlockStore;
using ::cub::LoadDirectWarpStriped;
using ::cub::StoreDirectWarpStriped;
} // namespace cu2hip

#endif
#endif // CU2HIP_CUB_BLOCK_H
