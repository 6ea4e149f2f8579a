# yaml-language-server: $schema=schema.json
# PyTorch's C++ API, as of 2.14. Built for ROCm, it has other paths for the headers that deal with the GPU, and keeps
# every name: at::kCUDA, is_cuda(), at::cuda:: and the dispatch keys all stand for AMD's GPUs there.
version: 1
library: torch
title: PyTorch
framework: true
proof: none

headers:
  "torch/*": {}
  "ATen/*": {}
  "c10/*": {}
  "ATen/cuda/*": "ATen/hip/*"
  "ATen/native/cuda/*": "ATen/native/hip/*"
  "ATen/native/nested/cuda/*": "ATen/native/nested/hip/*"
  "ATen/native/quantized/cuda/*": "ATen/native/quantized/hip/*"
  "ATen/native/sparse/cuda/*": "ATen/native/sparse/hip/*"
  "ATen/native/transformers/cuda/*": "ATen/native/transformers/hip/*"
  "c10/cuda/*": "c10/hip/*"
  ATen/cuda/ATenCUDAGeneral.h: ATen/hip/ATenHIPGeneral.h
  ATen/cuda/CUDAApplyUtils.cuh: ATen/hip/HIPApplyUtils.cuh
  ATen/cuda/CUDABlas.h: ATen/hip/HIPBlas.h
  ATen/cuda/CUDAContext.h: ATen/hip/HIPContext.h
  ATen/cuda/CUDAContextLight.h: ATen/hip/HIPContextLight.h
  ATen/cuda/CUDADataType.h: ATen/hip/HIPDataType.h
  ATen/cuda/CUDADevice.h: ATen/hip/HIPDevice.h
  ATen/cuda/CUDAEvent.h: ATen/hip/HIPEvent.h
  ATen/cuda/CUDAGeneratorImpl.h: ATen/hip/HIPGeneratorImpl.h
  ATen/cuda/CUDAGraph.h: ATen/hip/HIPGraph.h
  ATen/cuda/CUDAGraphsUtils.cuh: ATen/hip/HIPGraphsUtils.cuh
  ATen/cuda/CUDASparse.h: ATen/hip/HIPSparse.h
  ATen/cuda/CUDASparseBlas.h: ATen/hip/HIPSparseBlas.h
  ATen/cuda/CUDASparseDescriptors.h: ATen/hip/HIPSparseDescriptors.h
  ATen/cuda/CUDATensorMethods.cuh: ATen/hip/HIPTensorMethods.cuh
  ATen/cuda/CUDAUtils.h: ATen/hip/HIPUtils.h
  ATen/cuda/detail/CUDAHooks.h: ATen/hip/detail/HIPHooks.h
  ATen/native/cuda/CUDAJitLoops.cuh: ATen/native/hip/HIPJitLoops.cuh
  ATen/native/cuda/CUDALoops.cuh: ATen/native/hip/HIPLoops.cuh
  c10/cuda/CUDAAlgorithm.h: c10/hip/HIPAlgorithm.h
  c10/cuda/CUDAAllocatorConfig.h: c10/hip/HIPAllocatorConfig.h
  c10/cuda/CUDACachingAllocator.h: c10/hip/HIPCachingAllocator.h
  c10/cuda/CUDADeviceAssertion.h: c10/hip/HIPDeviceAssertion.h
  c10/cuda/CUDADeviceAssertionHost.h: c10/hip/HIPDeviceAssertionHost.h
  c10/cuda/CUDAEvent.h: c10/hip/HIPEvent.h
  c10/cuda/CUDAException.h: c10/hip/HIPException.h
  c10/cuda/CUDAFunctions.h: c10/hip/HIPFunctions.h
  c10/cuda/CUDAGraphsC10Utils.h: c10/hip/HIPGraphsC10Utils.h
  c10/cuda/CUDAGuard.h: c10/hip/HIPGuard.h
  c10/cuda/CUDAMacros.h: c10/hip/HIPMacros.h
  c10/cuda/CUDAMathCompat.h: c10/hip/HIPMathCompat.h
  c10/cuda/CUDAMiscFunctions.h: c10/hip/HIPMiscFunctions.h
  c10/cuda/CUDAStream.h: c10/hip/HIPStream.h
  c10/cuda/impl/CUDAGuardImpl.h: c10/hip/impl/HIPGuardImpl.h
  c10/cuda/impl/CUDATest.h: c10/hip/impl/HIPTest.h
  c10/cuda/impl/cuda_cmake_macros.h: c10/hip/impl/hip_cmake_macros.h
  "THC/*": {unsupported: "PyTorch has removed THC; use ATen, as in ATen/cuda/Atomic.cuh for THCAtomics.cuh"}

namespaces:
  at::cuda: {}
  c10::cuda: {}

functions:
  WARP_BALLOT: {}
  WARP_SHFL: {}
  WARP_SHFL_DOWN: {}
  WARP_SHFL_UP: {}
  WARP_SHFL_XOR: {}
  at::cuda::warp_size: {}

constants:
  C10_WARP_SIZE: {value: 32}
