// NVIDIA still compiles a call that stays CUDA.
// RUN: %check_port
// RUN: %if sdk-nvidia %{ %nvidia -c %t.once/unsupported-api-nvidia.cu -o %t.o %}
#include <cuda.h>
#include <cuda_runtime.h>

void check(CUresult);
void checkRuntime(cudaError_t);

void tune(int *value) {
  check(cuCtxSetFlags(CU_CTX_SCHED_SPIN | CU_CTX_MAP_HOST));
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cuCtxSetFlags' has no counterpart
  // CHECK: check(hipCUResultTohipError(cuCtxSetFlags(CU_CTX_SCHED_SPIN | CU_CTX_MAP_HOST)));
  checkRuntime(cudaDeviceGetAttribute(value, cudaDevAttrNumaConfig, 0));
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaDevAttrNumaConfig' has no counterpart
  // CHECK: checkRuntime(hipCUDAErrorTohipError(cudaDeviceGetAttribute(value, cudaDevAttrNumaConfig, 0)));

  // As above, after the constant has been replaced by hand.
  checkRuntime(hipCUDAErrorTohipError(cudaDeviceGetAttribute(value, cudaDevAttrPciBusId, 0)));
  // CHECK: checkRuntime(hipDeviceGetAttribute(value, hipDeviceAttributePciBusId, 0));
}
