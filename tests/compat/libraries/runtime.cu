// The runtime and driver names that HIP's NVIDIA back end lacks port without an error, and compile for both platforms.
// REQUIRES: sdk-amd, sdk-nvidia
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: %python %S/Inputs/every_name.py %root jit graphs texture_objects occupancy memory_sharing >> %t/runtime.cu
// RUN: %amd --offload-arch=gfx942 --offload-host-only -fsyntax-only %t/runtime.cu
// RUN: %nvidia -c %t/runtime.cu -o %t/runtime.o
// RUN: llvm-nm --undefined-only %t/runtime.o | FileCheck %s
// CHECK-DAG: cuLinkCreate_v2
// CHECK-DAG: cuLinkAddData_v2
// CHECK-DAG: cuLinkAddFile_v2
// CHECK-DAG: cuLinkComplete
// CHECK-DAG: cuLinkDestroy
// CHECK-DAG: cuPointerSetAttribute
// CHECK-DAG: cudaGetTextureObjectTextureDesc
// CHECK-DAG: cudaGetTextureObjectResourceViewDesc
// CHECK-DAG: cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
#include <cuda.h>
#include <cuda_runtime.h>

void check(CUresult);
void checkRuntime(cudaError_t);

void linkModule(void *code, size_t size, CUmodule *module) {
  CUjit_option options[] = {CU_JIT_MAX_REGISTERS, CU_JIT_LOG_VERBOSE};
  void *values[] = {(void *)32, (void *)1};
  CUlinkState state;
  check(cuLinkCreate(2, options, values, &state));
  check(cuLinkAddData(state, CU_JIT_INPUT_PTX, code, size, "code", 0, 0, 0));
  check(cuLinkAddFile(state, CU_JIT_INPUT_LIBRARY, "library.a", 0, 0, 0));
  check(cuLinkComplete(state, &code, &size));
  check(cuModuleLoadDataEx(module, code, 2, options, values));
  check(cuLinkDestroy(state));
}

void textures(cudaTextureObject_t texture, CUDA_RESOURCE_DESC *resource, CUDA_RESOURCE_VIEW_DESC *driverView) {
  cudaTextureDesc sampling;
  cudaResourceViewDesc view;
  checkRuntime(cudaGetTextureObjectTextureDesc(&sampling, texture));
  checkRuntime(cudaGetTextureObjectResourceViewDesc(&view, texture));
  const CUresourcetype type = CU_RESOURCE_TYPE_ARRAY;
  resource->resType = type;
  driverView->format = CU_RES_VIEW_FORMAT_FLOAT_4X32;
}

template <class Value, int Count> __global__ void kernel(Value *) {}
size_t sharedBytes(int threads);

void occupancy(int *grid, int *block) {
  checkRuntime(cudaOccupancyMaxPotentialBlockSizeVariableSMem(grid, block, kernel<int, 2>, sharedBytes));
  checkRuntime(cudaOccupancyMaxPotentialBlockSizeWithFlags(grid, block, kernel<int, 2>));
}

void share(CUdeviceptr memory, cudaExternalMemoryHandleDesc *handle, cudaStream_t stream, cudaEvent_t event) {
  const int on = 1;
  check(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  handle->flags = cudaExternalMemoryDedicated;
  checkRuntime(cudaStreamWaitEvent(stream, event, cudaEventWaitExternal));
}

bool allocates(cudaGraphNode_t node) {
  cudaGraphNodeType type;
  checkRuntime(cudaGraphNodeGetType(node, &type));
  return type == cudaGraphNodeTypeMemAlloc;
}

#if HIP_VERSION_MAJOR > 5
void describe(cudaGraphNodeParams *node, cudaMemFreeNodeParams release) {
  node[0].kernel.func = (void *)kernel<int, 2>;
  node[1].free = release;
}
#endif
