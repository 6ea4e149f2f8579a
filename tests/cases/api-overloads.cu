// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// These calls use C++ overloads that HIP spells differently or lacks.
// A port must pick the HIP call by the arguments, not by the name alone.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

cudaError_t prepare(cudaGraph_t graph, cudaGraphExec_t *ready, cudaEvent_t *timed, cudaEvent_t *untimed) {
// CHECK: hipError_t prepare(hipGraph_t graph, hipGraphExec_t *ready, hipEvent_t *timed, hipEvent_t *untimed) {
  cudaError_t status = cudaEventCreate(timed);
  // CHECK: hipError_t status = hipEventCreate(timed);
  if (status == cudaSuccess) status = cudaEventCreate(untimed, cudaEventDisableTiming);
  // CHECK: if (status == hipSuccess) status = hipEventCreateWithFlags(untimed, hipEventDisableTiming);
  if (status == cudaSuccess) status = cudaGraphInstantiate(ready, graph, 0);
  // CHECK: if (status == hipSuccess) status = hipGraphInstantiateWithFlags(ready, graph, 0);
  return status;
}
