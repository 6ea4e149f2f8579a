# yaml-language-server: $schema=../schema.json
# The macros by which code asks about CUDA's and HIP's compiler, architecture and version. The evaluator of
# conditions and the rule platform-macro read them.
version: 1
library: rule-platform-macros
macros:
  __CUDACC__: {tested_with: __HIPCC__, topics: [compiler]}
  __NVCC__: {tested_with: __HIPCC__, topics: [compiler], warning: "if the code is meant for nvcc alone, test __HIP_PLATFORM_NVIDIA__ instead"}
  __CUDACC_RTC__: {tested_with: __HIPCC_RTC__, topics: [compiler]}
  __CUDACC_RDC__: {tested_with: __CLANG_RDC__, topics: [compiler]}
  __CUDACC_EXTENDED_LAMBDA__: {tested_with: __HIP__, topics: [compiler]}
  __CUDACC_RELAXED_CONSTEXPR__: {tested_with: __HIP__, topics: [compiler]}
  __CUDA_ARCH__: {tested_with: __HIP_DEVICE_COMPILE__, hip: CU2HIP_CUDA_ARCH, hip_value: 800, topics: [compiler]}
  __CUDACC_VER_MAJOR__: {tested_with: __HIPCC__, hip: CU2HIP_CUDACC_VER_MAJOR, hip_value: 12, topics: [compiler]}
  __CUDACC_VER_MINOR__: {tested_with: __HIPCC__, hip: CU2HIP_CUDACC_VER_MINOR, hip_value: 0, topics: [compiler]}
  __CUDACC_VER_BUILD__: {tested_with: __HIPCC__, hip: CU2HIP_CUDACC_VER_BUILD, hip_value: 0, topics: [compiler]}
  CUDA_VERSION: {tested_with: HIP_VERSION, hip: CU2HIP_CUDA_VERSION, hip_value: 12000}
  CUDART_VERSION: {tested_with: HIP_VERSION, hip: CU2HIP_CUDART_VERSION, hip_value: 12000}
  GOOGLE_CUDA: {tested_with: TENSORFLOW_USE_ROCM, topics: [compiler]}

  # Defined by any compiler that builds for the platform.
  __HIP_PLATFORM_AMD__: {topics: [amd-platform]}
  __HIP_PLATFORM_HCC__: {topics: [amd-platform]}
  CU2HIP_FOR_AMD: {topics: [amd-platform]}
  __HIP_PLATFORM_NVIDIA__: {topics: [nvidia-platform]}
  __HIP_PLATFORM_NVCC__: {topics: [nvidia-platform]}
  # Never defined when plain CUDA is built. One with a `value` is defined whenever AMD's compiler builds HIP.
  __HIP__: {topics: [amd-compiler], value: 1}
  __HIPCC__: {topics: [amd-compiler], value: 1}
  __HIPCC_RTC__: {topics: [amd-compiler]}
  __HIP_DEVICE_COMPILE__: {topics: [amd-compiler]}
  __HIP_ROCclr__: {topics: [amd-compiler]}
  __AMDGCN__: {topics: [amd-compiler]}
  __AMDGPU__: {topics: [amd-compiler]}
  __AMDGCN_WAVEFRONT_SIZE: {topics: [amd-compiler]}
  __AMDGCN_WAVEFRONT_SIZE__: {topics: [amd-compiler]}
  HIP_VERSION: {topics: [hip-version]}
  HIP_VERSION_MAJOR: {topics: [hip-version]}
  HIP_VERSION_MINOR: {topics: [hip-version]}
  HIP_VERSION_PATCH: {topics: [hip-version]}
  ROCM_VERSION: {topics: [hip-version]}
  ROCM_VERSION_MAJOR: {topics: [hip-version]}
