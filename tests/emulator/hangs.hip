// A hang is explained, and a long wait that ends is not taken for one.
//
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx942 %s -o %t.64
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx1100 -O0 -c %s -o %t.o && %hipcc %t.o -o %t.32
// RUN: for case in lock flag; do not --crash %t.64 $case 2>&1 | FileCheck %s --check-prefix=$case || exit 1; done
// RUN: not --crash %t.32 flag 2>&1 | FileCheck %s --check-prefix=flag
// RUN: not --crash %t.32 crowd 2>&1 | FileCheck %s --check-prefix=crowd
// RUN: %t.32 lock
// RUN: for case in slow blocks streams host; do %t.64 $case || exit 1; done
// RUN: env CU2HIP_THREADS=1 %t.32 blocks && env CU2HIP_THREADS=4 %t.32 slow
#include "expect.h"

#include <chrono>
#include <string>
#include <thread>

// The leaders of two warps share a wave only where it has 64 lanes.
// lock:      kernel 'lockByWarp(int*)' hangs on gfx942, in block (0,0,0):
// lock-NEXT: hangs.hip:[[@LINE+6]]: thread 32: spinning in this loop
// lock-NEXT: hangs.hip:[[@LINE+6]]: thread 0: held here until the other lanes of the same wave go on
// lock-NEXT: a lane cannot wait for another lane of its wave
__global__ void lockByWarp(int *lock) {
  if (threadIdx.x % 32 != 0) return;
  // clang-format off
  while (atomicCAS(lock, 0, 1) != 0) continue;
  atomicExch(lock, 0);
  // clang-format on
}

// flag:      kernel 'awaitFlag(int volatile*)' hangs
// flag-NEXT: hangs.hip:[[@LINE+4]]: threads 0-63: spinning in this loop
// flag-NEXT: threads 64-127: at this barrier, waiting for the other waves
__global__ void awaitFlag(volatile int *flag) {
  if (threadIdx.x < 64)
    while (*flag == 0) continue;
  __syncthreads();
}

// crowd: blocks have not started, since the GPU holds 48 of them at a time
__global__ void gather(int *arrived) {
  if (threadIdx.x != 0) return;
  atomicAdd(arrived, 1);
  while (atomicAdd(arrived, 0) < gridDim.x) continue;
}

// All waves poll the same value for seconds, but one of them is counting.
__global__ void awaitSlowWave(volatile int *flag, long long ticks) {
  const long long start = wall_clock64();
  while (*flag == 0)
    if (blockIdx.x == 1 && threadIdx.x == 64 && wall_clock64() - start > ticks) *flag = 1;
}

__global__ void raiseFlag(int *flag) { *flag = 1; }

int main(int, char **argv) {
  const std::string name = argv[1];
  int *word = managed<int>();
  if (name == "lock") lockByWarp<<<1, 64>>>(word);
  if (name == "flag") awaitFlag<<<1, 128>>>(word);
  if (name == "crowd") gather<<<50, 1, 65536>>>(word);
  if (name == "blocks") gather<<<100, 64>>>(word);
  if (name == "slow") awaitSlowWave<<<2, 128>>>(word, 150000000);
  if (name == "streams") {
    hipStream_t first, second;
    OK(hipStreamCreate(&first));
    OK(hipStreamCreate(&second));
    awaitFlag<<<1, 128, 0, first>>>(word);
    raiseFlag<<<1, 1, 0, second>>>(word);
  }
  if (name == "host") {
    awaitFlag<<<1, 128>>>(word);
    std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    __atomic_store_n(word, 1, __ATOMIC_RELEASE);
  }
  OK(hipDeviceSynchronize());
}
