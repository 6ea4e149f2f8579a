# yaml-language-server: $schema=schema.json
# TensorFlow's helpers for custom ops. Built for ROCm, it lacks the Cuda names, which are aliases of the Gpu ones.
version: 1
library: tensorflow
title: TensorFlow
framework: true
proof: none

headers:
  "tensorflow/*": {}
  "third_party/eigen3/*": {}
  tensorflow/core/util/cuda_kernel_helper.h: tensorflow/core/util/gpu_kernel_helper.h
  tensorflow/core/util/cuda_launch_config.h: tensorflow/core/util/gpu_launch_config.h
  third_party/gpus/cuda/include/cuda.h: {hip: hip/hip_runtime.h, declares: [driver]}
  third_party/gpus/cuda/include/cuda_runtime.h: {hip: hip/hip_runtime.h, declares: [runtime]}
  third_party/gpus/cuda/include/cuda_runtime_api.h: {hip: hip/hip_runtime_api.h, declares: [runtime]}
  third_party/gpus/cuda/include/cuda_fp16.h: {hip: hip/hip_fp16.h, declares: [half]}
  third_party/gpus/cuda/include/cuda_bf16.h: {hip: hip/hip_bf16.h, declares: [half]}
  third_party/gpus/cuda/include/cuComplex.h: {hip: hip/hip_complex.h, declares: [complex]}

namespaces:
  tensorflow::functor: {}

macros:
  GOOGLE_CUDA: {}

types:
  CudaLaunchConfig: GpuLaunchConfig
  tensorflow::CudaLaunchConfig: tensorflow::GpuLaunchConfig

functions:
  GetCudaLaunchConfig: GetGpuLaunchConfig
  CudaLdg: GpuLdg
  CudaAtomicAdd: GpuAtomicAdd
  CudaAtomicSub: GpuAtomicSub
  CudaAtomicMul: GpuAtomicMul
  CudaAtomicDiv: GpuAtomicDiv
  CudaAtomicMin: GpuAtomicMin
  CudaAtomicMax: GpuAtomicMax
  tensorflow::GetCudaLaunchConfig: tensorflow::GetGpuLaunchConfig
  tensorflow::CudaLdg: tensorflow::GpuLdg
  tensorflow::CudaAtomicAdd: tensorflow::GpuAtomicAdd
  tensorflow::CudaAtomicSub: tensorflow::GpuAtomicSub
  tensorflow::CudaAtomicMul: tensorflow::GpuAtomicMul
  tensorflow::CudaAtomicDiv: tensorflow::GpuAtomicDiv
  tensorflow::CudaAtomicMin: tensorflow::GpuAtomicMin
  tensorflow::CudaAtomicMax: tensorflow::GpuAtomicMax
