// CUB's warp collectives keep their default width of 32 lanes. They are hipCUB's code, so they are only compiled.
//
// REQUIRES: sdk-amd, sdk-amd57, sdk-nvidia
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda/main.cu
// RUN: %cu2hip port %t/cuda -o %t/hip --hip-version 5.7
// RUN: %amd --offload-arch=gfx942 --offload-device-only -c %t/hip/main.cu -o %t/main.o
// RUN: %amd57 --offload-arch=gfx90a --offload-device-only -c %t/hip/main.cu -o %t/main.o
// RUN: %nvidia -w -cubin %t/hip/main.cu -o %t/main.cubin
#include <cuda_runtime.h>

#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>

#include <type_traits>

using Load = cub::WarpLoad<int, 2>;
using Sort = cub::WarpMergeSort<int, 2>;
using Exchange = cub::WarpExchange<int, 2>;
using Scan = cub::WarpScan<int>;
using Reduce = cub::WarpReduce<int>;
using Store = cub::WarpStore<int, 2>;

static_assert(std::is_same<Load, cub::WarpLoad<int, 2, cub::WARP_LOAD_DIRECT, 32>>::value, "32 lanes");
static_assert(std::is_same<Sort, cub::WarpMergeSort<int, 2, 32>>::value, "32 lanes");
static_assert(std::is_same<Exchange, cub::WarpExchange<int, 2, 32>>::value, "32 lanes");
static_assert(std::is_same<Scan, cub::WarpScan<int, 32>>::value, "32 lanes");
static_assert(std::is_same<Reduce, cub::WarpReduce<int, 32>>::value, "32 lanes");
static_assert(std::is_same<Store, cub::WarpStore<int, 2, cub::WARP_STORE_DIRECT, 32>>::value, "32 lanes");
static_assert(!std::is_same<Reduce, cub::WarpReduce<int, 16>>::value, "a width that is given is kept");

struct Less {
  __device__ bool operator()(int a, int b) const { return a < b; }
};

struct Storage {
  Load::TempStorage load;
  Sort::TempStorage sort;
  Exchange::TempStorage exchange;
  Scan::TempStorage scan;
  Reduce::TempStorage reduce;
  Store::TempStorage store;
};

__global__ void useEach(int *values) {
  __shared__ Storage storage[2];
  Storage &mine = storage[threadIdx.x / 32];
  int *const row = values + threadIdx.x / 32 * 64;
  int items[2];
  Load(mine.load).Load(row, items);
  Sort(mine.sort).Sort(items, Less());
  Exchange(mine.exchange).BlockedToStriped(items, items);
  Scan(mine.scan).InclusiveSum(items[0], items[0]);
  items[1] = Reduce(mine.reduce).Sum(items[1]);
  Store(mine.store).Store(row, items);
}
