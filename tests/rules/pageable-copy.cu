// RUN: %check_port
#include <algorithm>
#include <cstdlib>
#include <vector>

__constant__ float gain;
void check(cudaError_t);
#define CHECKED(call) check(call)

void dies(float *to, cudaStream_t stream) {
  std::vector<float> ramp(64);
  CHECKED(cudaMemcpyAsync(to, ramp.data(), 256, cudaMemcpyHostToDevice, stream));
  // CHECK: CHECKED(CU2HIP_STAGED(hipMemcpyAsync(to, ramp.data(), 256, hipMemcpyHostToDevice, stream), stream));
}

void parameter(float value) { cudaMemcpyToSymbolAsync(gain, &value, 4, 0, cudaMemcpyHostToDevice, 0); }
// CHECK: CU2HIP_STAGED(hipMemcpyToSymbolAsync(HIP_SYMBOL(gain), &value, 4, 0, hipMemcpyHostToDevice, 0), 0);

void freed(float *to) {
  float *block = (float *)malloc(256);
  cudaMemcpyAsync(to, block + 1, 4, cudaMemcpyHostToDevice);
  // CHECK: CU2HIP_STAGED(hipMemcpyAsync(to, block + 1, 4, hipMemcpyHostToDevice), 0);
  free(block);
  cudaDeviceSynchronize();
}

void refilled(float *to, cudaStream_t *streams) {
  std::vector<float> row(64);
  float cell[1];
  for (int at = 0; at < 4; ++at) {
    std::fill(row.begin(), row.end(), at);
    cell[0] = at;
    cudaMemcpyAsync(to, &row[0], 256, cudaMemcpyHostToDevice, streams[at]);
    // CHECK: CU2HIP_STAGED(hipMemcpyAsync(to, &row[0], 256, hipMemcpyHostToDevice, streams[at]), streams[at]);
    cudaMemcpyAsync(to, cell, 4, cudaMemcpyHostToDevice, *streams++);
    // FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD, this copy may read its source after it is freed or changed [pageable-copy]
  }
  cudaDeviceSynchronize();
}

// These sources outlive the copy, or need not be pageable.
// CHECK-NOT: CU2HIP_STAGED
void finish(cudaStream_t stream) { cudaStreamSynchronize(stream); }
void lasts(float *to, const float *unknown, const std::vector<float> &kept, cudaStream_t stream) {
  std::vector<float> ramp(64);
  if (to) {
    cudaMemcpyAsync(to, ramp.data(), 256, cudaMemcpyHostToDevice, stream);
  }
  finish(stream);
  ramp[0] = 1;
  static float constant = 2;
  cudaMemcpyAsync(to, &constant, 4, cudaMemcpyHostToDevice, stream);
  cudaMemcpyAsync(to, unknown, 4, cudaMemcpyHostToDevice, stream);
  cudaMemcpyAsync(to, kept.data(), 4, cudaMemcpyHostToDevice, stream);
}
