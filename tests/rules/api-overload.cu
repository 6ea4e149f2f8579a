// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

template <int A, int B> constexpr unsigned flags = A | B;

#define UNTIMED(event) cudaEventCreate(event, cudaEventDisableTiming)
// CHECK: #define UNTIMED(event) hipEventCreateWithFlags(event, hipEventDisableTiming)

void prepare(cudaEvent_t *event, cudaGraphExec_t *ready, cudaGraph_t graph, void **host) {
  cudaEventCreate(event);
  // CHECK: hipEventCreate(event);
  cudaEventCreate(event, flags<1, 2>);
  // CHECK: hipEventCreateWithFlags(event, flags<1, 2>);
  UNTIMED(event);
  cudaGraphInstantiate(ready, graph);
  // CHECK: hipGraphInstantiateWithFlags(ready, graph, 0);
  cudaGraphInstantiate(ready, graph, nullptr, nullptr, 0);
  // CHECK: hipGraphInstantiate(ready, graph, nullptr, nullptr, 0);
  cudaMallocHost(host, 64);
  // CHECK: hipHostMalloc(host, 64, hipHostMallocDefault);
#ifdef _WIN32
  cudaEventCreate(event, cudaEventBlockingSync);
  // CHECK: hipEventCreateWithFlags(event, hipEventBlockingSync);
#endif

#define NO_LOG nullptr, nullptr, 0
  cudaGraphInstantiate(ready, graph, NO_LOG);
  // CHECK: hipGraphInstantiate(ready, graph, NO_LOG);
}
