// An extension that has code of its own for AMD keeps it, and is told where warp widths would mix.
// RUN: %check_port --keep-cuda
// RUN: not %cu2hip port --keep-cuda --roc %s 2>&1 | FileCheck %s --check-prefix=REFUSED
// REFUSED: error: --keep-cuda leaves the source CUDA

__global__ void swap(float *values) {
#ifndef USE_ROCM
  // CHECK: values[0] = __shfl_xor_sync(~0u, values[0], 16);
  values[0] = __shfl_xor_sync(~0u, values[0], 16);
  asm volatile("wgmma.fence.sync.aligned;");
#else
  // CHECK: values[0] = __shfl_xor(values[0], warpSize / 2);
  // FINDING: [[@LINE+1]]:15: warning: '__shfl_xor' counts 64 lanes on some AMD GPUs
  values[0] = __shfl_xor(values[0], warpSize / 2);
#endif
  // CHECK: #if defined(USE_ROCM) || __CUDA_ARCH__ >= 700
#if defined(USE_ROCM) || __CUDA_ARCH__ >= 700
  // CHECK: cu2hip::syncwarp();
  __syncwarp();
#endif
}
