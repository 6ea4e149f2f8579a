// A producer that runs further ahead than the pipeline has stages waits for its consumers in the same round.
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: %run %t/stalled-pipeline.cu --gpu gfx1100
// RUN: not --crash %run %t/stalled-pipeline.cu --gpu gfx942 2>&1 | FileCheck %s
// REQUIRES: emulator
// CHECK: cuda::pipeline would hang: a producer waits for a consumer of its own wave
#include <cooperative_groups.h>
#include <cuda/pipeline>

__global__ void tooFarAhead(int batches) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  auto pipe = cuda::make_pipeline(cooperative_groups::this_thread_block(), &state, 32);
  for (int batch = 0, fetched = 0; batch < batches; ++batch)
    if (threadIdx.x < 32) {
      for (; fetched < batches && fetched <= batch + 2; ++fetched) {
        pipe.producer_acquire();
        pipe.producer_commit();
      }
    } else {
      pipe.consumer_wait();
      pipe.consumer_release();
    }
}

int main() {
  tooFarAhead<<<1, 64>>>(5);
  return cudaDeviceSynchronize() != cudaSuccess;
}
