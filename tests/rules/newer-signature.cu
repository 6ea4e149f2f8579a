// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda.h>
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/memory_location.h"

void graphs(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t count, cudaStream_t stream) {
  cudaGraphAddDependencies(graph, from, to, nullptr, count);
  // CHECK: hipGraphAddDependencies(graph, from, to, count);
  cudaGraphRemoveDependencies(graph, from, to, 0);
  // CHECK: hipGraphRemoveDependencies(graph, from, to, 0);
  cudaGraphGetEdges(graph, from, to, NULL, &count);
  // CHECK: hipGraphGetEdges(graph, from, to, &count);
  cudaGraphNodeGetDependencies(*from, to, 0, &count);
  // CHECK: hipGraphNodeGetDependencies(*from, to, &count);
  cudaStreamUpdateCaptureDependencies(stream, from, nullptr, count);
  // CHECK: hipStreamUpdateCaptureDependencies(stream, from, count{{(, 0)?}});
  cudaStreamUpdateCaptureDependencies(stream, from, 0, 1);
  // CHECK: hipStreamUpdateCaptureDependencies(stream, from, 0, 1);
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t *last;
  cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &last, nullptr, &count);
  // CHECK: hipStreamGetCaptureInfo_v2(stream, &status, nullptr, &graph, &last, &count);
}

void contexts(CUcontext *context, CUdevice device) {
  cuCtxCreate(context, NULL, 0, device);
  // CHECK: hipCtxCreate(context, 0, device);
  cuCtxCreate(context, 0, device);
  // CHECK: hipCtxCreate(context, 0, device);
}

void memory(float *data, const cudaMemLocation *places, cudaStream_t stream) {
  cudaMemAdvise(data, 4, cudaMemAdviseSetPreferredLocation, places[0]);
  // CHECK: hipMemAdvise(data, 4, hipMemAdviseSetPreferredLocation, cu2hipDeviceAt(places[0]));
  cudaMemPrefetchAsync(data, 4, places[1], 0);
  // CHECK: hipMemPrefetchAsync(data, 4, cu2hipDeviceAt(places[1]));
  cudaMemPrefetchAsync(data, 4, {cudaMemLocationTypeDevice, 1}, 0, stream);
  // CHECK: hipMemPrefetchAsync(data, 4, cu2hipDeviceAt({hipMemLocationTypeDevice, 1}), stream);
  cudaMemPrefetchAsync(data, 4, 1, 0);
  // CHECK: hipMemPrefetchAsync(data, 4, 1, 0);
#ifdef NEWER
  cudaMemLocation place = *places;
  cudaMemAdvise(data, 4, cudaMemAdviseSetAccessedBy, place);
  // CHECK: hipMemAdvise(data, 4, hipMemAdviseSetAccessedBy, cu2hipDeviceAt(place));
#endif
}
