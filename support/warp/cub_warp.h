// CUB's warp collectives with their default width of 32 lanes. hipCUB's default is the width of the hardware.
#ifndef CU2HIP_CUB_WARP_H
#define CU2HIP_CUB_WARP_H

#include "cub_warp_scan.h"
#include "warp.h"

#if defined(CU2HIP_WARP_NVIDIA) && CU2HIP_WITHOUT_HIP

#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>

namespace cu2hip {
using ::cub::WarpExchange;
using ::cub::WarpLoad;
using ::cub::WarpMergeSort;
using ::cub::WarpReduce;
using ::cub::WarpScan;
using ::cub::WarpStore;
} // namespace cu2hip

#elif defined(CU2HIP_WARP_AMD) || defined(CU2HIP_WARP_NVIDIA)

#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <hipcub/warp/warp_scan.hpp>
#include <hipcub/warp/warp_store.hpp>

namespace cu2hip {

// `Arch` is accepted and ignored, as it is in CUB 2.
#ifdef CU2HIP_WARP_AMD
namespace detail {
template <int Threads, class Even, class Uneven>
using by_width = typename std::conditional<(Threads & (Threads - 1)) == 0, Even, Uneven>::type;
} // namespace detail

template <class T, int Threads = warp_size, int Arch = 0>
struct WarpReduce : detail::by_width<Threads, ::hipcub::WarpReduce<T, Threads>, detail::shuffle_reduce<T, Threads>> {
  using base = detail::by_width<Threads, ::hipcub::WarpReduce<T, Threads>, detail::shuffle_reduce<T, Threads>>;
  using base::base;
};
template <class T, int Threads = warp_size, int Arch = 0>
struct WarpScan : detail::by_width<Threads, ::hipcub::WarpScan<T, Threads>, detail::shuffle_scan<T, Threads>> {
  using base = detail::by_width<Threads, ::hipcub::WarpScan<T, Threads>, detail::shuffle_scan<T, Threads>>;
  using base::base;

  // hipCUB's form without an initial value does not compile.
  template <class... Arguments>
  CU2HIP_WARP_FUNCTION void Scan(T value, T &inclusive, T &exclusive, Arguments... arguments) {
    typename detail::shuffle_scan<T, Threads>::TempStorage none;
    detail::shuffle_scan<T, Threads>(none).Scan(value, inclusive, exclusive, arguments...);
  }
};

template <class Key, int Items, int Threads = warp_size, class Value = ::hipcub::NullType, int Arch = 0>
struct WarpMergeSort : ::hipcub::WarpMergeSort<Key, Items, Threads, Value> {
  using base = ::hipcub::WarpMergeSort<Key, Items, Threads, Value>;
  using base::base;

  CU2HIP_WARP_FUNCTION unsigned get_member_mask() const { return detail::to_warp(base::get_member_mask()); }
};
#else
template <class T, int Threads = warp_size, int Arch = 0> using WarpReduce = ::hipcub::WarpReduce<T, Threads>;
template <class T, int Threads = warp_size, int Arch = 0> using WarpScan = ::hipcub::WarpScan<T, Threads>;
template <class Key, int Items, int Threads = warp_size, class Value = ::hipcub::NullType, int Arch = 0>
using WarpMergeSort = ::hipcub::WarpMergeSort<Key, Items, Threads, Value>;
#endif

template <class T, int Items, ::hipcub::WarpLoadAlgorithm Algorithm = ::hipcub::WARP_LOAD_DIRECT,
          int Threads = warp_size, int Arch = 0>
using WarpLoad = ::hipcub::WarpLoad<T, Items, Algorithm, Threads>;
template <class T, int Items, ::hipcub::WarpStoreAlgorithm Algorithm = ::hipcub::WARP_STORE_DIRECT,
          int Threads = warp_size, int Arch = 0>
using WarpStore = ::hipcub::WarpStore<T, Items, Algorithm, Threads>;

// Older releases of hipCUB have no choice of algorithm.
#if defined(CU2HIP_WARP_AMD) && !__has_include(<hipcub/backend/rocprim/warp/specializations/warp_exchange_shfl.hpp>)
template <class T, int Items, int Threads = warp_size, int Arch = 0>
using WarpExchange = ::hipcub::WarpExchange<T, Items, Threads>;
#elif defined(CU2HIP_WARP_NVIDIA) && CUB_VERSION >= 300000 // CUDA 13's takes no architecture.
template <class T, int Items, int Threads = warp_size, int Arch = 0,
          ::hipcub::WarpExchangeAlgorithm Algorithm = ::hipcub::WARP_EXCHANGE_SMEM>
using WarpExchange = ::hipcub::WarpExchange<T, Items, Threads, Algorithm>;
#else
template <class T, int Items, int Threads = warp_size, int Arch = 0,
          ::hipcub::WarpExchangeAlgorithm Algorithm = ::hipcub::WARP_EXCHANGE_SMEM>
using WarpExchange = ::hipcub::WarpExchange<T, Items, Threads, Arch, Algorithm>;
#endif

} // namespace cu2hip

#endif
#endif // CU2HIP_CUB_WARP_H
