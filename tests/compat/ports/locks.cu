// Locks that several threads of one wave take end, and keep those threads apart.
//
// REQUIRES: emulator
// RUN: %run_port
#include <cstdio>
#include <cuda/atomic>

constexpr int blocks = 2, threads = 96;
__device__ int mutex, buckets[4], nextTicket, counts[32];
__device__ volatile int serving;

__device__ void add(int index) {
  volatile int &count = counts[index];
  count = count + 1;
  __threadfence();
}

struct Lock {
  int *word;
  __device__ void acquire() {
    do {
      while (*(volatile int *)word) {
      }
    } while (atomicExch(word, 1));
  }
  __device__ void release() { atomicExch(word, 0); }
};

#define LOCK(word) while (atomicCAS(word, 0, 1) != 0)
#define UNLOCK(word) atomicExch(word, 0)

__global__ void everyLane() {
  LOCK(&mutex);
  add(0);
  UNLOCK(&mutex);
}

__global__ void warpLeader() {
  if (threadIdx.x % 32 == 0) {
    for (;;)
      if (atomicCAS(&mutex, 0, 1) == 0) break;
    add(0);
    atomicExch(&mutex, 0);
  }
}

// The optimiser moves this work behind the loop, unless the port keeps it from that.
__global__ void workInRetryLoop() {
  for (bool done = false; !done;) {
    if (atomicCAS(&mutex, 0, 1) == 0) {
      add(0);
      atomicExch(&mutex, 0);
      done = true;
    }
  }
}

__global__ void twoLocks() {
  Lock outer{&buckets[threadIdx.x % 2]}, inner{&buckets[2 + threadIdx.x % 3 % 2]};
  outer.acquire();
  inner.acquire();
  add(threadIdx.x % 2);
  outer.release();
  inner.release();
}

__global__ void tickets() {
  const int ticket = atomicAdd(&nextTicket, 1);
  while (serving != ticket) {
  }
  add(0);
  serving = ticket + 1;
}

__global__ void standardAtomic() {
  cuda::atomic_ref<int, cuda::thread_scope_device> word(mutex);
  int expected = 0;
  while (!word.compare_exchange_weak(expected, 1)) expected = 0;
  add(0);
  word.store(0);
}

__global__ void heldForWarp() {
  const int lane = threadIdx.x % 32;
  if (lane == 0) LOCK(&mutex);
  __syncwarp();
  add(__shfl_xor_sync(0xffffffff, lane, 1));
  __syncwarp();
  if (lane == 0) UNLOCK(&mutex);
}

bool adds(const char *name, int expected) {
  int seen[32], total = 0;
  cudaMemcpyFromSymbol(seen, counts, sizeof seen);
  for (int &count : seen) total += count, count = 0;
  cudaMemcpyToSymbol(counts, seen, sizeof seen);
  if (total != expected) std::printf("%s: %d, not %d\n", name, total, expected);
  return total == expected;
}
#define ADDS(kernel, expected) (kernel<<<blocks, threads>>>(), adds(#kernel, expected))

int main() {
  constexpr int all = blocks * threads;
  return !(ADDS(everyLane, all) && ADDS(warpLeader, all / 32) && ADDS(workInRetryLoop, all) && ADDS(twoLocks, all) &&
           ADDS(tickets, all) && ADDS(standardAtomic, all) && ADDS(heldForWarp, all));
}
