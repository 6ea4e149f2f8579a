// libcu++'s barriers, pipelines and copies, and their forerunners.
// RUN: %S/Inputs/port-and-run %s %t
// RUN: %nvidia -std=c++17 -ptx %t/main.cu -o %t/main.ptx && grep -q mbarrier.arrive %t/main.ptx
// RUN: grep -q cp.async %t/main.ptx
// RUN: %amd64 -std=c++17 --offload-arch=gfx90a --cuda-device-only -fsyntax-only %t/main.cu
// REQUIRES: emulator, sdk-nvidia, sdk-amd64
#include "checks.cuh"
#include <cooperative_groups.h>
#include <cuda/annotated_ptr>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/chrono>
#include <cuda_pipeline.h>
#include <new>
#include <thread>

namespace cg = cooperative_groups;
using BlockBarrier = cuda::barrier<cuda::thread_scope_block>;
static_assert(sizeof(BlockBarrier) == 8, "PTX takes it for an mbarrier");

struct AddUp {
  const int *values;
  int *total;
  __device__ void operator()() const {
    for (int thread = 0; thread < blockDim.x; ++thread) *total += values[thread];
  }
};

// One thread after another drops out, and the completion function runs once in each phase.
__global__ void phases() {
  using Summing = cuda::barrier<cuda::thread_scope_block, AddUp>;
  alignas(Summing) __shared__ char storage[sizeof(Summing)];
  __shared__ int values[96], total;
  __shared__ BlockBarrier plain;
  const int t = threadIdx.x;
  if (t == 0) {
    total = 0;
    new (storage) Summing(blockDim.x, AddUp{values, &total});
    init(&plain, 2 * blockDim.x);
  }
  __syncthreads();
  Summing &summing = *reinterpret_cast<Summing *>(storage);

  EXPECT(!plain.try_wait_parity_for(false, cuda::std::chrono::microseconds(20)));
  plain.wait_parity(true);
  __syncthreads();
  auto token = plain.arrive(2);
  const auto deadline = cuda::std::chrono::system_clock::now() + cuda::std::chrono::minutes(1);
  EXPECT(plain.try_wait_until(std::move(token), deadline));
  plain.wait_parity(false);

  for (int round = 0, expected = 0; round < 4; ++round) {
    const bool leaves = t % 4 == round && round < 3;
    values[t] = leaves ? 0 : t;
    if (leaves) {
      summing.arrive_and_drop();
      return;
    }
    summing.arrive_and_wait();
    for (int other = 0; other < 96; ++other) expected += other % 4 > round || other % 4 == 3 ? other : 0;
    EXPECT(total == expected);
  }
}

__global__ void acrossBlocks(cuda::barrier<cuda::thread_scope_device> *barrier, int *slots) {
  const int rank = blockIdx.x * blockDim.x + threadIdx.x, count = gridDim.x * blockDim.x;
  for (int round = 1; round <= 3; ++round) {
    slots[rank] = round * rank;
    barrier->arrive_and_wait();
    EXPECT(slots[count - 1 - rank] == round * (count - 1 - rank));
    barrier->wait(barrier->arrive());
  }
}

__global__ void withHost(cuda::barrier<cuda::thread_scope_system> *barrier, int *slots) {
  barrier->arrive_and_wait();
  EXPECT(slots[0] == 77);
}

__global__ void copies(const int *source) {
  alignas(16) __shared__ int tile[256];
  __shared__ BlockBarrier barrier;
  const auto block = cg::this_thread_block();
  const int t = threadIdx.x;
  if (t == 0) init(&barrier, block.size());
  block.sync();

  // Every alignment and length, with the bytes around the copy untouched.
  const char *bytes = reinterpret_cast<const char *>(source);
  for (int offset : {0, 1, 4, 16})
    for (int length : {0, 7, 20, 512}) {
      for (int at = t; at < 256; at += blockDim.x) tile[at] = -1;
      block.sync();
      cuda::memcpy_async(block, (char *)tile + offset, bytes + 2 * offset, length, barrier);
      barrier.arrive_and_wait();
      for (int at = t; at < 1024; at += blockDim.x)
        EXPECT(((char *)tile)[at] == (at >= offset && at < offset + length ? bytes[at + offset] : (char)-1));
      block.sync();
    }

  cuda::annotated_ptr<const int, cuda::access_property::streaming> streamed(source);
  cuda::annotated_ptr<const int, cuda::access_property> chosen(
      source + 5, cuda::access_property(cuda::access_property::persisting{}, 0.5f));
  cuda::apply_access_property(source, 64, cuda::access_property::persisting{});
  EXPECT(streamed[t] == valueAt(t) && *chosen == valueAt(5));
  EXPECT(*cuda::associate_access_property(source + t, cuda::access_property::normal{}) == valueAt(t));
  cuda::memcpy_async(block, tile, streamed, cuda::aligned_size_t<16>(sizeof tile), barrier);
  barrier.arrive_and_wait();
  EXPECT(tile[255 - t] == valueAt(255 - t));
  block.sync();

  auto own = cuda::make_pipeline();
  cuda::memcpy_async(tile + t, source + 900 + t, sizeof(int), own);
  cuda::pipeline_producer_commit(own, barrier);
  barrier.arrive_and_wait();
  EXPECT(tile[95 - t] == valueAt(995 - t));
}

__global__ void forerunners(const int *source) {
  namespace old = nvcuda::experimental;
  alignas(16) __shared__ int tile[4 * 96];
  __shared__ old::awbarrier barrier;
  __shared__ __mbarrier_t primitive;
  const int t = threadIdx.x, other = 95 - t;
  if (t == 0) {
    old::init(&barrier, blockDim.x);
    __mbarrier_init(&primitive, blockDim.x);
  }
  __syncthreads();

  old::pipeline pipe;
  old::memcpy_async(old::segment<4>(tile + 4 * t), old::segment<2>(source + 4 * t), pipe);
  pipe.arrive_on(barrier);
  barrier.arrive_and_wait();
  EXPECT(tile[4 * other + 1] == valueAt(4 * other + 1) && tile[4 * other + 2] == 0);
  barrier.wait(barrier.arrive());

  __pipeline_memcpy_async(tile + 4 * t, source + 400 + 4 * t, 16, 4);
  __pipeline_arrive_on(&primitive);
  const __mbarrier_token_t token = __mbarrier_arrive(&primitive);
  while (!__mbarrier_test_wait(&primitive, token)) {}
  EXPECT(tile[4 * other + 2] == valueAt(402 + 4 * other) && tile[4 * other + 3] == 0);
}

constexpr int batches = 9, stages = 2;

__global__ void unified(const int *source) {
  __shared__ int tiles[stages][96];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  const auto block = cg::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state);
  for (int batch = 0, fetched = 0; batch < batches; ++batch) {
    for (; fetched < batches && fetched < batch + stages; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(block, tiles[fetched % stages], source + 96 * fetched, sizeof tiles[0], pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    EXPECT(tiles[batch % stages][95 - threadIdx.x] == valueAt(96 * batch + 95 - threadIdx.x));
    pipe.consumer_release();
  }
  EXPECT(__syncthreads_count(pipe.quit()) == 1);
}

// Even threads produce for odd ones, so every wave has both roles.
__global__ void neighbours(const int *source) {
  __shared__ int tiles[stages][48];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  const auto role = threadIdx.x % 2 == 0 ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer;
  auto pipe = cuda::make_pipeline(cg::this_thread_block(), &state, role);
  const int slot = threadIdx.x / 2;
  for (int batch = 0, fetched = 0; batch < batches; ++batch) {
    for (; fetched < batches && fetched < batch + stages; ++fetched)
      if (role == cuda::pipeline_role::producer) {
        pipe.producer_acquire();
        cuda::memcpy_async(&tiles[fetched % stages][slot], source + 48 * fetched + slot, sizeof(int), pipe);
        pipe.producer_commit();
      }
    if (role == cuda::pipeline_role::consumer) {
      pipe.consumer_wait();
      EXPECT(tiles[batch % stages][47 - slot] == valueAt(48 * batch + 47 - slot));
      pipe.consumer_release();
    }
  }
}

// Each role has its own loop, and whole waves.
__global__ void specialised(const int *source) {
  __shared__ int tiles[stages][64];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  auto pipe = cuda::make_pipeline(cg::this_thread_block(), &state, 64);
  if (threadIdx.x < 64) {
    for (int batch = 0; batch < batches; ++batch) {
      pipe.producer_acquire();
      cuda::memcpy_async(&tiles[batch % stages][threadIdx.x], source + 64 * batch + threadIdx.x, sizeof(int), pipe);
      pipe.producer_commit();
    }
  } else {
    for (int batch = 0; batch < batches; ++batch) {
      pipe.consumer_wait();
      EXPECT(tiles[batch % stages][threadIdx.x - 50] == valueAt(64 * batch + threadIdx.x - 50));
      pipe.consumer_release();
    }
  }
}

// Two warps of one wave hand over, with the arms in each order.
__global__ void handOver(const int *source) {
  __shared__ int tile[32];
  __shared__ BlockBarrier filled, emptied;
  const int lane = threadIdx.x % 32;
  if (threadIdx.x == 0) {
    init(&filled, 64);
    init(&emptied, 64);
  }
  __syncthreads();
  if (threadIdx.x >= 32) (void)emptied.arrive();
  for (int batch = 0; batch < batches; ++batch) {
    if (threadIdx.x >= 32) {
      filled.arrive_and_wait();
      EXPECT(tile[31 - lane] == valueAt(32 * batch + 31 - lane));
      (void)emptied.arrive();
    } else {
      emptied.arrive_and_wait();
      tile[lane] = source[32 * batch + lane];
      (void)filled.arrive();
    }
  }
  __syncthreads();
  if (threadIdx.x >= 32) {
    tile[lane] = -lane;
    (void)filled.arrive();
  } else {
    filled.arrive_and_wait();
    EXPECT(tile[31 - lane] == lane - 31);
  }
}

// The first wave takes both arms, and the others only one.
__global__ void matchedBarrier() {
  __shared__ int tile[192];
  for (int round = 0; round < 3; ++round) {
    tile[threadIdx.x] = threadIdx.x + round;
    if (threadIdx.x / 32 == 0) {
      __syncthreads();
      tile[191 - threadIdx.x] *= -1;
    } else {
      __syncthreads();
    }
    __syncthreads();
    EXPECT(tile[threadIdx.x] == (threadIdx.x < 160 ? 1 : -1) * (int)(threadIdx.x + round));
  }
}

int main() {
  const int *source = makeSource();
  int *slots;
  cuda::barrier<cuda::thread_scope_device> *device;
  cuda::barrier<cuda::thread_scope_system> *system;
  cudaMallocManaged(&slots, 256 * sizeof *slots);
  cudaMallocManaged(&device, sizeof *device);
  cudaMallocHost(&system, sizeof *system);
  new (device) cuda::barrier<cuda::thread_scope_device>(3 * 40);
  init(system, 41);

  phases<<<2, 96>>>();
  acrossBlocks<<<3, 40>>>(device, slots);
  copies<<<2, 96>>>(source);
  forerunners<<<2, 96>>>(source);
  unified<<<2, 96>>>(source);
  neighbours<<<2, 96>>>(source);
  specialised<<<2, 96>>>(source);
  handOver<<<2, 64>>>(source);
  matchedBarrier<<<2, 192>>>();
  if (verdict()) return 1;

  withHost<<<1, 40>>>(system, slots);
  slots[0] = 77;
  system->arrive_and_wait();

  int completions = 0;
  const auto count = [&]() noexcept { ++completions; };
  cuda::std::barrier<decltype(count)> onHost(2, count);
  std::thread partner([&] { onHost.arrive_and_wait(), onHost.arrive_and_drop(); });
  for (int round = 0; round < 3; ++round) onHost.arrive_and_wait();
  partner.join();
  return verdict() || completions != 3;
}
