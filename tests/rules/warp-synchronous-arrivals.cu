// Threads that wait for others of their own wave at a barrier object, a pipeline or a named barrier.
// RUN: %check_port
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda_awbarrier.h>

using Barrier = cuda::barrier<cuda::thread_scope_block>;
using State = cuda::pipeline_shared_state<cuda::thread_scope_block, 2>;
__device__ void work(int);
__device__ bool isFinished();

// What one arm of a branch waits for, the other does.
__global__ void oneWay() {
  __shared__ Barrier filled;
  // CHECK: cu2hip::false_lanes_first(threadIdx.x / cu2hip::warp_size == 0, [&](bool cu2hip_holds) { if (cu2hip_holds) {
  // CHECK: } });
  if (threadIdx.x / warpSize == 0) {
    filled.arrive_and_wait();
  } else {
    filled.arrive();
  }
}

__global__ void twoTests() {
  __shared__ Barrier filled;
  // CHECK: if (threadIdx.x < 32) filled.arrive();
  // CHECK-NEXT: cu2hip::rejoin_lanes();
  // CHECK-NEXT: if (threadIdx.x >= 32) filled.arrive_and_wait();
  if (threadIdx.x < 32) filled.arrive();
  if (threadIdx.x >= 32) filled.arrive_and_wait();
}

__global__ void dropsOut() {
  __shared__ Barrier step;
  for (;;) {
    // CHECK: if (cu2hip::run_first(isFinished(), [&] {
    // CHECK-NEXT: step.arrive_and_drop();
    // CHECK-NEXT: })) {
    // CHECK-NEXT: return;
    if (isFinished()) {
      step.arrive_and_drop();
      return;
    }
    step.arrive_and_wait();
  }
}

__global__ void dropsOutLate(int count) {
  __shared__ Barrier step;
  // FINDING: [[@LINE+1]]:3: warning: on AMD this can hang: a thread that leaves this loop early cannot drop out
  for (int at = threadIdx.x; at < count; at += blockDim.x) step.arrive_and_wait();
  step.arrive_and_drop();
}

// Each role has its own loop.
template <int Producers> __global__ void roles(int count) {
  __shared__ Barrier filled[2], emptied[2];
  // FINDING: [[@LINE+1]]:3: warning: on AMD this can hang: a thread waits here for another of its wave
  if (threadIdx.x < Producers) {
    for (int i = 0; i < count; ++i) emptied[i % 2].arrive_and_wait(), filled[i % 2].arrive();
  } else {
    emptied[0].arrive(), emptied[1].arrive();
    for (int i = 0; i < count; ++i) filled[i % 2].arrive_and_wait(), emptied[i % 2].arrive();
  }
}
template __global__ void roles<32>(int);

__global__ void pipelineRoles(int count) {
  __shared__ State state;
  auto block = cooperative_groups::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state, 32);
  // FINDING: [[@LINE+1]]:3: warning: on AMD this can hang
  if (block.thread_rank() < 32)
    for (int i = 0; i < count; ++i) pipe.producer_acquire(), pipe.producer_commit();
  else
    for (int i = 0; i < count; ++i) pipe.consumer_wait(), pipe.consumer_release();
}

__device__ void meet(int name, int threads) { asm volatile("bar.sync %0, %1;" ::"r"(name), "r"(threads)); }

__global__ void twoCalls() {
  // FINDING: [[@LINE+1]]:3: warning: on AMD this can hang
  if (threadIdx.x < 32) {
    work(1), meet(1, 64);
  } else if (threadIdx.x < 64) {
    meet(1, 64), work(2);
  }
}

__global__ void waitsTooEarly() {
  __shared__ __mbarrier_t ready;
  // FINDING: [[@LINE+1]]:{{.*}} warning: on AMD this can hang
  if (threadIdx.x < 32) while (!__mbarrier_test_wait_parity(&ready, false)) {}
  if (threadIdx.x == 32) __mbarrier_arrive(&ready);
}

// Each warp waits for the one before it, at one call.
__global__ void chain() {
  __shared__ Barrier turn[9];
  const int warp = threadIdx.x / 32;
  // FINDING: [[@LINE+1]]:{{.*}} warning: on AMD this can hang
  if (warp > 0) turn[warp].wait_parity(false);
  turn[warp + 1].arrive();
}

__device__ unsigned inShared(const void *pointer) { return __cvta_generic_to_shared(pointer); }
__device__ void signal(unsigned long *barrier) {
  const unsigned address = inShared(barrier);
  asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(address));
}
__device__ void await(unsigned long *barrier, int parity) {
  asm volatile("{ .reg .pred p; AGAIN: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra AGAIN; }" ::"r"(
      inShared(barrier)), "r"(parity));
}

__global__ void inPtx(int count) {
  __shared__ unsigned long filled, emptied;
  // FINDING: [[@LINE+1]]:3: warning: on AMD this can hang
  if (threadIdx.x == 0) {
    for (int i = 0; i < count; ++i) await(&emptied, ~i & 1), signal(&filled);
  } else {
    for (int i = 0; i < count; ++i) await(&filled, i & 1), signal(&emptied);
  }
}

// Warps 0 and 1 depend on each other through warp 2.
__global__ void throughAnotherWave() {
  __shared__ nvcuda::experimental::awbarrier first, second;
  // CHECK: cu2hip::false_lanes_first(threadIdx.x < 32,
  if (threadIdx.x < 32) {
    second.arrive_and_wait();
  } else if (threadIdx.x < 64) {
    first.arrive();
  } else if (threadIdx.x < 96) {
    first.arrive_and_wait(), second.arrive();
  }
}

__global__ void withAndWithoutCount() {
  // FINDING: [[@LINE+1]]:3: warning: one branch gives this barrier a count of threads and one does not
  if (threadIdx.x < 64)
    asm volatile("bar.arrive 0, 256;");
  else
    __syncthreads();
}

// The rest is right as it stands.
// CHECK-LABEL: void wholeWaves
// CHECK-NOT: _first
// CHECK-NOT: rejoin_lanes
__global__ void wholeWaves(int count) {
  __shared__ unsigned long filled, emptied;
  if (__shfl_sync(~0u, threadIdx.x / 64, 0) == 0) {
    for (int i = 0; i < count; ++i) await(&emptied, ~i & 1), signal(&filled);
  } else {
    for (int i = 0; i < count; ++i) await(&filled, i & 1), signal(&emptied);
  }
}

__global__ void oneThreadFills(int count) {
  __shared__ unsigned long filled, emptied;
  for (int i = 0; i < count; ++i) {
    if (threadIdx.x == 0) await(&emptied, ~i & 1), signal(&filled);
    await(&filled, i & 1);
    signal(&emptied);
  }
}

__global__ void ownBarriers() {
  const int warp = threadIdx.x / 32;
  if (warp % 2)
    meet(1, 128);
  else
    meet(2, 128);
  meet(3 + warp, 32);
  __syncthreads();
  if (warp < 3) meet(1, 96);
}

__global__ void ring() {
  __shared__ Barrier inbox[8];
  const int warp = threadIdx.x / 32;
  inbox[(warp + 1) % 8].arrive();
  inbox[warp].wait_parity(false);
  inbox[(warp + 1) % 8].arrive();
  inbox[warp].wait_parity(true);
}

__global__ void wholeWavesDropOut() {
  __shared__ Barrier step;
  const int rounds = threadIdx.x / 64 + 1;
  for (int round = 0; round < rounds; ++round) step.arrive_and_wait();
  step.arrive_and_drop();
}

__global__ void ownPipeline() {
  auto pipe = cuda::make_pipeline();
  if (threadIdx.x < 32) pipe.consumer_wait();
  if (threadIdx.x >= 32) pipe.producer_commit();
}

// A test that fails does not keep the other arm from running.
__global__ void takesTurns() {
  __shared__ __mbarrier_t ready;
  for (bool isDone = false; !isDone;)
    if (threadIdx.x < 32)
      isDone = __mbarrier_test_wait_parity(&ready, false);
    else
      isDone = __mbarrier_arrive(&ready), isDone = true;
}
