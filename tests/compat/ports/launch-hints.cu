// Launch attributes, cache hints and derived queries leave the results as they are. NVIDIA keeps CUDA's own calls.
// REQUIRES: emulator, sdk-nvidia
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: %run %t/launch-hints.cu --gpu gfx942
// RUN: %nvidia -w -c %t/launch-hints.cu -o %t/nvidia.o
// RUN: llvm-nm --undefined-only %t/nvidia.o | FileCheck %s
// CHECK-DAG: cudaLaunchKernelExC
// CHECK-DAG: cudaStreamSetAttribute
// CHECK-DAG: cuLaunchKernelEx
// CHECK-DAG: cuLaunchGridAsync
// CHECK-DAG: cuFuncSetCacheConfig
// CHECK-DAG: cuMemsetD2D32
#include <assert.h>
#include <cuda.h>
#include <cuda/pipeline>
#include <cuda_pipeline.h>
#include <cuda_runtime.h>

#define OK(call) assert((call) == 0)

__global__ void add(int *values, short amount, double factor) {
#if defined(__HIP__) || __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
  cudaTriggerProgrammaticLaunchCompletion();
#endif
  values[blockIdx.y * blockDim.x + threadIdx.x] += amount * factor;
}

__global__ void scale(int *values, int factor, float addend) {
  int &value = values[blockIdx.y * blockDim.x + threadIdx.x];
  value = value * factor + addend;
}

__global__ void stage(int *values) {
  __shared__ __align__(16) int tile[8];
  auto pipe = cuda::make_pipeline();
  pipe.producer_acquire();
  cuda::memcpy_async(tile, values, cuda::aligned_size_t<16>(16), pipe);
  pipe.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(pipe);
  tile[7] = -1;
  __pipeline_memcpy_async(tile + 4, values, 16, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  for (int at = 0; at < 8; ++at) values[at] = tile[7 - at];
}

void launches(int *values, cudaStream_t stream) {
  cudaEvent_t done;
  OK(cudaEventCreateWithFlags(&done, cudaEventDisableTiming));
  cudaLaunchAttribute attributes[2];
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  attributes[1].id = cudaLaunchAttributeProgrammaticEvent;
  attributes[1].val.programmaticEvent.event = done;
  cudaLaunchConfig_t config = {0};
  config.gridDim = dim3(1, 2), config.blockDim = 4;
  config.stream = stream, config.attrs = attributes, config.numAttrs = 2;
  // The arguments have other sizes than the parameters.
  OK(cudaLaunchKernelEx(&config, add, values, 5L, 2));
  OK(cudaEventSynchronize(done));
  assert(values[7] == 10);

  attributes[1].id = cudaLaunchAttributeCooperative;
  attributes[1].val.cooperative = 1;
  OK(cudaLaunchKernelEx(&config, add, values, 1, 1));
  const int clusterDimension = 4;
  memcpy(&attributes[1].id, &clusterDimension, sizeof clusterDimension);
  assert(cudaLaunchKernelEx(&config, add, values, 1, 1) == cudaErrorNotSupported);
  OK(cudaStreamSynchronize(stream));
  assert(values[0] == 11);
}

void driverLaunches(int *values, CUfunction kernel, CUstream stream) {
  OK(cuFuncSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1));
  OK(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1024));
  assert(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1 << 20) != CUDA_SUCCESS);
  OK(cuParamSetv(kernel, 0, &values, sizeof values));
  OK(cuParamSeti(kernel, 8, 2));
  OK(cuParamSetf(kernel, 12, 3));
  OK(cuParamSetSize(kernel, 16));
  OK(cuFuncSetBlockShape(kernel, 4, 1, 1));
  OK(cuLaunchGridAsync(kernel, 1, 2, stream));
  // A launch keeps the arguments that it had.
  OK(cuParamSetf(kernel, 12, 0));
  OK(cuLaunchGridAsync(kernel, 1, 1, stream));
  OK(cuStreamSynchronize(stream));
  assert(values[3] == 50 && values[4] == 25);

  CUlaunchAttribute attribute;
  attribute.id = CU_LAUNCH_ATTRIBUTE_PRIORITY;
  attribute.value.priority = 0;
  const CUlaunchConfig config = {1, 2, 1, 4, 1, 1, 0, stream, &attribute, 1};
  int factor = -1;
  float addend = 1;
  void *arguments[] = {&values, &factor, &addend};
  OK(cuLaunchKernelEx(&config, kernel, arguments, nullptr));
  OK(cuStreamSynchronize(stream));
  assert(values[3] == -49 && values[7] == -24);
}

int ask(cudaDeviceAttr attribute) {
  int value = -1;
  OK(cudaDeviceGetAttribute(&value, attribute, 0));
  return value;
}

void hints(int *values, cudaStream_t stream) {
  OK(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 1 << 20));
  cudaStreamAttrValue value = {};
  value.accessPolicyWindow.base_ptr = values;
  value.accessPolicyWindow.num_bytes = 32;
  value.accessPolicyWindow.hitProp = cudaAccessPropertyPersisting;
  OK(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &value));
  OK(cudaCtxResetPersistingL2Cache());
  OK(cudaFuncSetAttribute(add, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared));
  size_t heap = 0;
  OK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1 << 24));
  OK(cudaDeviceGetLimit(&heap, cudaLimitMallocHeapSize));
  assert(heap == 1 << 24);

  cudaDeviceProp about;
  OK(cudaGetDeviceProperties(&about, 0));
  assert(ask(cudaDevAttrClusterLaunch) == 0);
#ifndef __HIP_PLATFORM_NVIDIA__
  assert(ask(cudaDevAttrMaxSurface3DDepth) == about.maxSurface3D[2]);
#endif
  assert(ask(cudaDevAttrMemSyncDomainCount) == 1 && ask(cudaDevAttrMaxThreadsPerBlock) == about.maxThreadsPerBlock);
}

void copies(int *values) {
  OK(cudaMemset(values, 0, 8 * sizeof *values));
  OK(cuMemsetD2D32((CUdeviceptr)values, 16, 0x10203, 3, 2));
  assert(values[2] == 0x10203 && values[3] == 0 && values[6] == 0x10203 && values[7] == 0);

  for (int at = 0; at < 8; ++at) values[at] = at + 1;
  cudaMemcpy3DPeerParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(values, 8, 8, 2), copy.dstPtr = make_cudaPitchedPtr(values + 4, 8, 8, 2);
  copy.extent = make_cudaExtent(4, 2, 1);
  OK(cudaMemcpy3DPeer(&copy));
  OK(cudaDeviceSynchronize());
  assert(values[4] == 1 && values[5] == 6 && values[6] == 3);

  stage<<<1, 1>>>(values);
  OK(cudaDeviceSynchronize());
  assert(values[0] == 0 && values[1] == 3 && values[4] == 4 && values[7] == 1);
}

cudaGraph_t capture(int *values, int factor, cudaStream_t stream) {
  cudaGraph_t graph;
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  scale<<<1, 1, 0, stream>>>(values, factor, 0);
  OK(cudaStreamEndCapture(stream, &graph));
  return graph;
}

void update(int *values, cudaStream_t stream) {
  cudaGraphExec_t executable;
  cudaGraphExecUpdateResultInfo info;
  OK(cudaGraphInstantiateWithFlags(&executable, capture(values, 2, stream), 0));
  OK(cudaGraphExecUpdate(executable, capture(values, 3, stream), &info));
  values[0] = 1;
  OK(cudaGraphLaunch(executable, stream));
  OK(cudaStreamSynchronize(stream));
  assert(info.result == cudaGraphExecUpdateSuccess && values[0] == 3);
}

int main() {
  int *values;
  cudaStream_t stream;
  OK(cudaMallocManaged(&values, 8 * sizeof *values));
  OK(cudaStreamCreate(&stream));
  memset(values, 0, 8 * sizeof *values);
  launches(values, stream);
  CUfunction kernel;
#ifdef __HIP_PLATFORM_NVIDIA__
  cudaGetFuncBySymbol(&kernel, (const void *)scale);
#else
  OK(cudaGetFuncBySymbol(&kernel, (const void *)scale));
#endif
  driverLaunches(values, kernel, stream);
  hints(values, stream);
  copies(values);
  update(values, stream);
}
