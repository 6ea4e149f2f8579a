// Spin locks are taken in turns where that is safe, and reported where it is not.
// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cooperative_groups.h>
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/turns.h"

namespace cg = cooperative_groups;

__global__ void everyLane(int *lock, int *count) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  ++*count;
  atomicExch(lock, 0);
  ++count[1];
}
// CHECK-LABEL: void everyLane
// CHECK-NEXT: {{^}}  cu2hip::one_lane_at_a_time([&] {
// CHECK-NEXT: {{^}}    while (atomicCAS(lock, 0, 1) != 0) {}
// CHECK-NEXT: {{^}}    ++*count;
// CHECK-NEXT: {{^}}    atomicExch(lock, 0);
// CHECK-NEXT: {{^}}  });
// CHECK-NEXT: {{^}}  ++count[1];

__device__ bool tryLock(int *word) { return atomicCAS(word, 0, 1) == 0; }
__device__ void lock(int *word) {
  for (unsigned pause = 8; !tryLock(word); pause *= 2) __nanosleep(pause);
}
__device__ void unlock(volatile int *word) { *word = 0; }

template <class T> __device__ void addLocked(int *word, T *total, T value) { lock(word); *total += value; unlock(word); }
// CHECK: T value) { cu2hip::one_lane_at_a_time([&] { lock(word); *total += value; unlock(word); }); }

__global__ void leaders(int *word, float *total) {
  if ((threadIdx.x & (warpSize - 1)) == 0) addLocked(word, total, 1.0f);
}

__global__ void firstOfEachRow(int *word, int *count) {
  if (threadIdx.x == 0) {
    int seen;
    do seen = atomicExch(word, 1);
    while (seen);
    count[threadIdx.y] += 1;
    unlock(word);
  }
}
// CHECK-LABEL: void firstOfEachRow
// CHECK: int seen;
// CHECK-NEXT: cu2hip::one_lane_at_a_time([&] {

#define LOCKED(word, work)                                                                                             \
  do {                                                                                                                 \
    while (atomicOr(word, 1) & 1) {}                                                                                   \
    work;                                                                                                              \
    atomicAnd(word, ~1);                                                                                               \
  } while (0)

__global__ void inMacro(int *word, int *count) {
  if (blockIdx.x == 3) LOCKED(word, ++*count);
}
// CHECK: if (blockIdx.x == 3) cu2hip::one_lane_at_a_time([&] { LOCKED(word, ++*count); });

__global__ void heldForWarp(int *word, int *counts) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  if (warp.thread_rank() == 0) lock(word);
  warp.sync();
  ++counts[warp.thread_rank()];
  warp.sync();
  if (warp.thread_rank() == 0) unlock(word);
}
// CHECK-LABEL: void heldForWarp
// CHECK: cu2hip::one_warp_at_a_time([&] {
// CHECK-NEXT: lock(word);

// CHECK-LABEL: int keepsResult
// CHECK-NOT: at_a_time
__device__ int keepsResult(int *word, int *count) {
  while (atomicCAS(word, 0, 1)) {}
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this spin lock can hang: {{.*}} [warp-synchronous]
  const int before = (*count)++;
  unlock(word);
  return before;
}

__device__ void leavesEarly(int *word, int *count) {
  while (true) {
    // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this spin lock can hang
    if (!tryLock(word)) continue;
    ++*count;
    unlock(word);
    return;
  }
}

__global__ void votesInside(int *word, int *count) {
  while (atomicExch(word, 1) == 1) {}
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this spin lock can hang
  *count += __popc(__activemask());
  unlock(word);
}

struct Guard {
  int *word;
  __device__ Guard(int *word) : word(word) {
    while (atomicCAS(word, 0, 1) != 0) {}
    // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this spin lock can hang
  }
  __device__ ~Guard() { unlock(word); }
};
__global__ void guarded(int *word, int *count) {
  const Guard guard(word);
  ++*count;
}

__global__ void jumpsBack(int *word) {
retry:
  if (atomicCAS_block(word, 0, 1) != 0) goto retry;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD this spin lock can hang
  unlock(word);
}

// The rest is right on AMD as it stands.
__global__ void oneThreadOfBlock(int *word, int *count) {
  const int thread = threadIdx.x;
  if (!thread) lock(word);
  __syncthreads();
  ++count[thread];
  __syncthreads();
  if (!thread) unlock(word);
  if (cg::this_thread_block().thread_rank() == 0) {
    lock(word);
    ++*count;
    unlock(word);
  }
  if (thread != blockDim.x - 1) return;
  LOCKED(word, ++*count);
}

__global__ void oneThreadOfGrid(int *word, int *count) {
  if (blockIdx.x * blockDim.x + threadIdx.x == 0) LOCKED(word, ++*count);
}

__device__ void calledElsewhere(int thread, int *word, int *count) {
  if (thread == 0) LOCKED(word, ++*count);
}

__global__ void retriesTogether(int *word, int *count) {
  for (bool done = false; !__all_sync(0xffffffff, done);)
    if (!done && tryLock(word)) ++*count, unlock(word), done = true;
}

__global__ void lockForEachWarp(int *words, int *counts) {
  const int warp = threadIdx.x / 32;
  if (threadIdx.x % 32 == 0) LOCKED(&words[warp], ++counts[warp]);
}

__global__ void launchedAlone(int *word, int *count) { LOCKED(word, ++*count); }
void launch(int *word, int *count) {
  const dim3 block(1);
  launchedAlone<<<64, block>>>(word, count);
}

__global__ void lockFree(int *value, int *table, float *sum, int key) {
  int seen = *value, assumed;
  while (atomicCAS(value, seen, seen * 2) != seen) seen = *value;
  do {
    assumed = seen;
    seen = atomicCAS(value, assumed, key);
  } while (assumed != seen && seen < key);
  do seen = *(volatile int *)value;
  while (atomicCAS(value, seen, seen + 1) != seen);
  for (int slot = key; atomicCAS(&table[slot], -1, 1) != -1;) slot = (slot + 1) % 64;
  for (float left = 1; (left = atomicExch(sum, atomicExch(sum, 0.0f) + left)) != 0;) {}
  for (int job; (job = atomicAdd(value, 1)) < key;) table[job] = 0;
  for (int tries = 0; tries < 8 && !tryLock(table); ++tries) {}
}
