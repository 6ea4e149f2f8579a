// RUN: %run_port
// REQUIRES: emulator
#include <cuda_runtime.h>

__global__ void choose(unsigned *words, float *reals, unsigned long long *times) {
  asm("set.eq.u32.u32 %0, 3, 3;" : "=r"(words[0]));
  asm("set.lt.u32.s32 %0, %1, -2;" : "=r"(words[1]) : "r"(-1));
  asm("set.gt.f32.f32 %0, %1, %2;" : "=f"(reals[0]) : "f"(2.f), "f"(1.f));
  asm("slct.u32.s32 %0, 7, 9, %1;" : "=r"(words[2]) : "r"(0));
  asm("slct.u32.f32 %0, 7, 9, %1;" : "=r"(words[3]) : "f"(-0.5f));
  // The halves are 1 and NaN, against 2 and 2.
  asm("set.lt.u32.f16x2 %0, %1, %2;" : "=r"(words[4]) : "r"(0x7e003c00), "r"(0x40004000));
  asm("set.geu.f16x2.f16x2 %0, %1, %2;" : "=r"(words[5]) : "r"(0x7e003c00), "r"(0x40004000));
  asm("{ .reg .pred p, q; setp.ltu.f16x2 p|q, %1, %2; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }"
      : "=r"(words[6]) : "r"(0x7e004200), "r"(0x40004000));
  asm("set.eq.ftz.s32.f32 %0, %1, 0f00000000;" : "=r"(words[7]) : "f"(1e-40f));
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(times[0]));
  do asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(times[1]));
  while (times[1] - times[0] < 1000);
}

int main() {
  unsigned *words;
  float *reals;
  unsigned long long *times;
  cudaMallocManaged(&words, 8 * sizeof *words);
  cudaMallocManaged(&reals, sizeof *reals);
  cudaMallocManaged(&times, 2 * sizeof *times);
  choose<<<1, 1>>>(words, reals, times);
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  return words[0] != 0xffffffff || words[1] != 0 || reals[0] != 1 || words[2] != 7 || words[3] != 9 ||
         words[4] != 0xffff || words[5] != 0x3c000000 || words[6] != 2 || words[7] != 0xffffffff ||
         times[1] <= times[0];
}
