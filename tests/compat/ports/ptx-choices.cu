// RUN: %run_port
// REQUIRES: emulator
#include <cuda_runtime.h>

__global__ void choose(unsigned *words, float *reals, unsigned long long *times) {
  asm("set.eq.u32.u32 %0, 3, 3;" : "=r"(words[0]));
  asm("set.lt.u32.s32 %0, %1, -2;" : "=r"(words[1]) : "r"(-1));
  asm("set.gt.f32.f32 %0, %1, %2;" : "=f"(reals[0]) : "f"(2.f), "f"(1.f));
  asm("slct.u32.s32 %0, 7, 9, %1;" : "=r"(words[2]) : "r"(0));
  asm("slct.u32.f32 %0, 7, 9, %1;" : "=r"(words[3]) : "f"(-0.5f));
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(times[0]));
  do asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(times[1]));
  while (times[1] - times[0] < 1000);
}

int main() {
  unsigned *words;
  float *reals;
  unsigned long long *times;
  cudaMallocManaged(&words, 4 * sizeof *words);
  cudaMallocManaged(&reals, sizeof *reals);
  cudaMallocManaged(&times, 2 * sizeof *times);
  choose<<<1, 1>>>(words, reals, times);
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  return words[0] != 0xffffffff || words[1] != 0 || reals[0] != 1 || words[2] != 7 || words[3] != 9 ||
         times[1] <= times[0];
}
