// CUB's warp collectives with their default width of 32 lanes. hipCUB's default is the width of the hardware.
#ifndef CU2HIP_CUB_WARP_H
#define CU2HIP_CUB_WARP_H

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
template <class T, int Threads = warp_size, int Arch = 0> using WarpReduce = ::hipcub::WarpReduce<T, Threads>;
template <class T, int Threads = warp_size, int Arch = 0> using WarpScan = ::hipcub::WarpScan<T, Threads>;

template <class T, int Items, ::hipcub::WarpLoadAlgorithm Algorithm = ::hipcub::WARP_LOAD_DIRECT,
          int Threads = warp_size, int Arch = 0>
using WarpLoad = ::hipcub::WarpLoad<T, Items, Algorithm, Threads>;
template <class T, int Items, ::hipcub::WarpStoreAlgorithm Algorithm = ::hipcub::WARP_STORE_DIRECT,
          int Threads = warp_size, int Arch = 0>
using WarpStore = ::hipcub::WarpStore<T, Items, Algorithm, Threads>;

template <class Key, int Items, int Threads = warp_size, class Value = ::hipcub::NullType, int Arch = 0>
using WarpMergeSort = ::hipcub::WarpMergeSort<Key, Items, Threads, Value>;

// Older releases of hipCUB have no choice of algorithm.
#if defined(CU2HIP_WARP_AMD) && !__has_include(<hipcub/backend/rocprim/warp/specializations/warp_exchange_shfl.hpp>)
template <class T, int Items, int Threads = warp_size, int Arch = 0>
using WarpExchange = ::hipcub::WarpExchange<T, Items, Threads>;
#else
template <class T, int Items, int Threads = warp_size, int Arch = 0,
          ::hipcub::WarpExchangeAlgorithm Algorithm = ::hipcub::WARP_EXCHANGE_SMEM>
using WarpExchange = ::hipcub::WarpExchange<T, Items, Threads, Arch, Algorithm>;
#endif

} // namespace cu2hip

#endif
#endif // CU2HIP_CUB_WARP_H
