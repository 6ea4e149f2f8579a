// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
// RUN: %check_port --prefix HIP7 --hip-version 7.0
#include <cstdlib>
#include <cuda_runtime.h>

__global__ void work(int *data) { ++*data; }

#define CHECK_LAUNCH() if (cudaGetLastError() != cudaSuccess) abort()

void checkLaunch() {
  if (cudaPeekAtLastError() != cudaSuccess) abort();
}

cudaError_t erased(int *data) {
  work<<<1, 4096>>>(data);
  cudaDeviceSynchronize();
  return cudaGetLastError();
  // FINDING: :[[@LINE-1]]:{{.*}} warning: before HIP 7.0, a failed launch goes unseen here: the successful 'hipDeviceSynchronize' in between clears its error [last-error]
  // HIP7: return hipGetLastError();
}

void erasedBeforeMacro(int *data) {
  work<<<1, 1>>>(data);
  cudaFree(data);
  CHECK_LAUNCH();
  // FINDING: :[[@LINE-1]]:{{.*}} warning: before HIP 7.0, {{.*}} 'hipFree' in between clears its error [last-error]
}

template <typename T> void erasedBeforeHelper(T *data, cudaEvent_t done) {
  work<<<1, 1>>>(data);
  cudaEventRecord(done);
  checkLaunch();
  // FINDING: :[[@LINE-1]]:{{.*}} warning: before HIP 7.0, {{.*}} 'hipEventRecord' in between clears its error [last-error]
}
template void erasedBeforeHelper(int *, cudaEvent_t);

void checkedAtOnce(int *data) {
  cudaMemset(data, 0, sizeof *data);
  work<<<1, 1>>>(data);
  cudaGetErrorString(cudaSuccess);
  CHECK_LAUNCH();
  cudaDeviceSynchronize();
  CHECK_LAUNCH();
}
