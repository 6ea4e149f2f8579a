// What in CUB depends on the width of a warp counts 32 lanes, in both halves of a wave and in a block of three warps.
//
// REQUIRES: emulator
// RUN: %run_port
#include <cstdio>
#include <cub/cub.cuh>

constexpr int threads = 96, items = 4, tileSize = threads * items;
__device__ int firstWrongLine, input[tileSize], output[tileSize];
#define EXPECT(condition) (void)((condition) || atomicCAS(&firstWrongLine, 0, __LINE__))

// A run of neighbouring lanes. Joining two runs in the wrong order, or with a gap, spoils the result.
struct Run {
  int first, last;
  __device__ bool is(int from, int to) const { return first == from && last == to; }
};
struct Join {
  __device__ Run operator()(Run a, Run b) const { return a.last + 1 == b.first ? Run{a.first, b.last} : Run{-9, -9}; }
};
struct Less {
  __device__ bool operator()(int a, int b) const { return a < b; }
};

template <int Width> __global__ void reduceAndScan() {
  using Reduce = cub::WarpReduce<Run, Width>;
  using Scan = cub::WarpScan<Run, Width>;
  using Total = cub::WarpReduce<int, Width>;
  using Prefix = cub::WarpScan<int, Width>;
  __shared__ struct {
    typename Reduce::TempStorage reduce[4];
    typename Scan::TempStorage scan[4];
    typename Total::TempStorage total;
    typename Prefix::TempStorage prefix[2];
  } storage[threads / Width];
  // A warp whose width is not a power of two is the only one in its 32 lanes.
  constexpr int stride = (Width & (Width - 1)) == 0 ? Width : 32;
  const int t = threadIdx.x, rank = t % stride, first = t - rank, last = first + Width - 1;
  if (rank >= Width) return;
  auto &mine = storage[t / stride];
  const Run own{t, t}, before{first - 1, first - 1};

  const Run whole = Reduce(mine.reduce[0]).Reduce(own, Join());
  const Run part = Reduce(mine.reduce[1]).Reduce(own, Join(), Width - 2);
  const int count = Total(mine.total).Sum(1);
  if (rank == 0) EXPECT(whole.is(first, last) && part.is(first, last - 2) && count == Width);
  const Run fromHead = Reduce(mine.reduce[2]).HeadSegmentedReduce(own, int(rank % 3 == 0), Join());
  const Run toTail = Reduce(mine.reduce[3]).TailSegmentedReduce(own, int(rank % 3 == 2), Join());
  if (rank % 3 == 0) EXPECT(fromHead.is(t, min(t + 2, last)) && toTail.is(t, min(t + 2, last)));

  Run inclusive, exclusive, total;
  Scan(mine.scan[0]).InclusiveScan(own, inclusive, Join(), total);
  EXPECT(inclusive.is(first, t) && total.is(first, last));
  Scan(mine.scan[1]).ExclusiveScan(own, exclusive, before, Join(), total);
  EXPECT(exclusive.is(first - 1, t - 1) && total.is(first, last));
  Scan(mine.scan[2]).Scan(own, inclusive, exclusive, Join());
  EXPECT(inclusive.is(first, t) && (rank == 0 || exclusive.is(first, t - 1)));
  Scan(mine.scan[3]).Scan(own, inclusive, exclusive, before, Join());
  EXPECT(inclusive.is(first - 1, t));
  EXPECT(exclusive.is(first - 1, t - 1));
  int sum, all;
  Prefix(mine.prefix[0]).ExclusiveSum(2, sum, all);
  EXPECT(sum == 2 * rank && all == 2 * Width);
  EXPECT(Prefix(mine.prefix[1]).Broadcast(t, 2) == first + 2);
}

__device__ bool isStriped(const int (&values)[items], int width, int valid = tileSize) {
  bool holds = true;
  for (int item = 0; item < items; ++item) {
    const int index = threadIdx.x / width * width * items + item * width + threadIdx.x % width;
    holds &= values[item] == (index < valid ? index : -1);
  }
  return holds;
}
__device__ bool isBlocked(const int (&values)[items], int valid = tileSize) { return isStriped(values, 1, valid); }

// Also clears the output for the next store.
__device__ bool isStored(int valid) {
  __syncthreads();
  bool holds = true;
  for (int index = threadIdx.x; index < tileSize; index += threads)
    holds &= atomicExch(&output[index], 0) == (index < valid ? index : 0);
  __syncthreads();
  return holds;
}

__global__ void acrossBlock() {
  using Exchange = cub::BlockExchange<int, threads, items>;
  using Load = cub::BlockLoad<int, threads, items, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = cub::BlockStore<int, threads, items, cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED>;
  __shared__ Exchange::TempStorage exchange;
  __shared__ Load::TempStorage load;
  __shared__ Store::TempStorage store;
  const int t = threadIdx.x;
  int values[items], others[items];
  for (int item = 0; item < items; ++item) input[t * items + item] = t * items + item;
  __syncthreads();

  cub::LoadDirectWarpStriped(t, input, values, 200, -1);
  EXPECT(isStriped(values, 32, 200));
  cub::StoreDirectWarpStriped(t, output, values, 200);
  EXPECT(isStored(200));
  cub::LoadDirectWarpStriped(t, input, values);
  cub::StoreDirectWarpStriped(t, output, values);
  EXPECT(isStored(tileSize) && isStriped(values, 32));

  Exchange(exchange).WarpStripedToBlocked(values, others);
  EXPECT(isBlocked(others));
  Exchange().BlockedToWarpStriped(others, others);
  EXPECT(isStriped(others, 32));

  Load(load).Load(input, values, 350, -1);
  EXPECT(isBlocked(values, 350));
  Store(store).Store(output, values, 350);
  EXPECT(isStored(350));
}

template <int Width> __global__ void acrossWarp() {
  using Load = cub::WarpLoad<int, items, cub::WARP_LOAD_STRIPED, Width>;
  using Exchange = cub::WarpExchange<int, items, Width>;
  using Sort = cub::WarpMergeSort<int, items, Width>;
  using Store = cub::WarpStore<int, items, cub::WARP_STORE_TRANSPOSE, Width>;
  __shared__ struct {
    typename Load::TempStorage load;
    typename Exchange::TempStorage exchange;
    typename Sort::TempStorage sort;
    typename Store::TempStorage store;
  } storage[threads / Width];
  auto &mine = storage[threadIdx.x / Width];
  const int start = threadIdx.x / Width * Width * items;
  int values[items], blocked[items];
  Load(mine.load).Load(input + start, values);
  EXPECT(isStriped(values, Width));
  Exchange(mine.exchange).StripedToBlocked(values, blocked);
  EXPECT(isBlocked(blocked));
  Sort sort(mine.sort);
  sort.Sort(values, Less());
  EXPECT(isBlocked(values));
  EXPECT(sort.get_member_mask() == ~0u >> (32 - Width) << (threadIdx.x % 32 / Width * Width));
  Store(mine.store).Store(output + start, values);
  EXPECT(isStored(tileSize));
}

int main() {
  reduceAndScan<32><<<1, threads>>>();
  reduceAndScan<20><<<1, threads>>>();
  reduceAndScan<8><<<1, threads>>>();
  reduceAndScan<7><<<1, threads>>>();
  acrossBlock<<<1, threads>>>();
  acrossWarp<32><<<1, threads>>>();
  acrossWarp<8><<<1, threads>>>();
  int line = -1;
  cudaMemcpyFromSymbol(&line, firstWrongLine, sizeof line);
  if (line != 0) std::printf("wrong at line %d\n", line);
  return line != 0;
}
