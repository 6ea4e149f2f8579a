# yaml-language-server: $schema=../schema.json
# The macros by which code asks about CUDA's compiler, architecture and version, for the rule platform-macro.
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
