// Thrust's CUDA back end becomes thrust::hip, and both platforms have every such name of the table.
// REQUIRES: sdk-amd, sdk-nvidia
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: FileCheck %s --input-file %t/thrust.cu
// RUN: %python %S/Inputs/every_name.py %root thrust >> %t/thrust.cu
// RUN: %amd --offload-arch=gfx942 --offload-host-only -fsyntax-only %t/thrust.cu
// RUN: %nvidia -ptx %t/thrust.cu -o %t/thrust.ptx
#include <thrust/fill.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system/cuda/memory_resource.h>
#include <thrust/system/cuda/vector.h>
#include <thrust/system_error.h>
// CHECK: {{^}}#include "cu2hip/thrust.h"

static_assert(THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA, "the back end is the GPU's");

void clear(int *values, int count, cudaStream_t stream) {
  // CHECK: {{^}}  thrust::fill(thrust::hip::par.on(stream),
  thrust::fill(thrust::cuda::par.on(stream), values, values + count, 0);
  const cudaError_t status = cudaStreamSynchronize(stream);
  // CHECK: {{^}}  if (status != hipSuccess) throw thrust::system_error(status, thrust::hip_category());
  if (status != cudaSuccess) throw thrust::system_error(status, thrust::cuda_category());
}
