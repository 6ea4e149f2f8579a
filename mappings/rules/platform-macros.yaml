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
  CUBLAS_VERSION: {tested_with: hipblasVersionMajor, hip: CU2HIP_CUBLAS_VERSION, hip_value: 120001}
  CUBLAS_VER_MAJOR: {tested_with: hipblasVersionMajor, hip: CU2HIP_CUBLAS_VER_MAJOR, hip_value: 12}
  CUBLAS_VER_MINOR: {tested_with: hipblasVersionMajor, hip: CU2HIP_CUBLAS_VER_MINOR, hip_value: 0}
  CUBLAS_VER_PATCH: {tested_with: hipblasVersionMajor, hip: CU2HIP_CUBLAS_VER_PATCH, hip_value: 1}
  CUBLAS_VER_BUILD: {tested_with: hipblasVersionMajor, hip: CU2HIP_CUBLAS_VER_BUILD, hip_value: 0}
  CUSPARSE_VERSION: {tested_with: hipsparseVersionMajor, hip: CU2HIP_CUSPARSE_VERSION, hip_value: 12000}
  CUSPARSE_VER_MAJOR: {tested_with: hipsparseVersionMajor, hip: CU2HIP_CUSPARSE_VER_MAJOR, hip_value: 12}
  CUSPARSE_VER_MINOR: {tested_with: hipsparseVersionMajor, hip: CU2HIP_CUSPARSE_VER_MINOR, hip_value: 0}
  CUSPARSE_VER_PATCH: {tested_with: hipsparseVersionMajor, hip: CU2HIP_CUSPARSE_VER_PATCH, hip_value: 0}
  CUSPARSE_VER_BUILD: {tested_with: hipsparseVersionMajor, hip: CU2HIP_CUSPARSE_VER_BUILD, hip_value: 0}
  CUSOLVER_VERSION: {tested_with: hipsolverVersionMajor, hip: CU2HIP_CUSOLVER_VERSION, hip_value: 11402}
  CUSOLVER_VER_MAJOR: {tested_with: hipsolverVersionMajor, hip: CU2HIP_CUSOLVER_VER_MAJOR, hip_value: 11}
  CUSOLVER_VER_MINOR: {tested_with: hipsolverVersionMajor, hip: CU2HIP_CUSOLVER_VER_MINOR, hip_value: 4}
  CUSOLVER_VER_PATCH: {tested_with: hipsolverVersionMajor, hip: CU2HIP_CUSOLVER_VER_PATCH, hip_value: 2}
  CUSOLVER_VER_BUILD: {tested_with: hipsolverVersionMajor, hip: CU2HIP_CUSOLVER_VER_BUILD, hip_value: 0}
  CUFFT_VERSION: {tested_with: hipfftVersionMajor, hip: CU2HIP_CUFFT_VERSION, hip_value: 11000}
  CUFFT_VER_MAJOR: {tested_with: hipfftVersionMajor, hip: CU2HIP_CUFFT_VER_MAJOR, hip_value: 11}
  CUFFT_VER_MINOR: {tested_with: hipfftVersionMajor, hip: CU2HIP_CUFFT_VER_MINOR, hip_value: 0}
  CUFFT_VER_PATCH: {tested_with: hipfftVersionMajor, hip: CU2HIP_CUFFT_VER_PATCH, hip_value: 0}
  CUFFT_VER_BUILD: {tested_with: hipfftVersionMajor, hip: CU2HIP_CUFFT_VER_BUILD, hip_value: 0}
  CURAND_VERSION: {tested_with: HIPRAND_VERSION, hip: CU2HIP_CURAND_VERSION, hip_value: 10301}
  CURAND_VER_MAJOR: {tested_with: HIPRAND_VERSION, hip: CU2HIP_CURAND_VER_MAJOR, hip_value: 10}
  CURAND_VER_MINOR: {tested_with: HIPRAND_VERSION, hip: CU2HIP_CURAND_VER_MINOR, hip_value: 3}
  CURAND_VER_PATCH: {tested_with: HIPRAND_VERSION, hip: CU2HIP_CURAND_VER_PATCH, hip_value: 1}
  CURAND_VER_BUILD: {tested_with: HIPRAND_VERSION, hip: CU2HIP_CURAND_VER_BUILD, hip_value: 0}
  CUDNN_VERSION: {tested_with: CU2HIP_DNN_ON_MIOPEN, hip: CU2HIP_CUDNN_VERSION, hip_value: 8907}
  CUDNN_MAJOR: {tested_with: CU2HIP_DNN_ON_MIOPEN, hip: CU2HIP_CUDNN_MAJOR, hip_value: 8}
  CUDNN_MINOR: {tested_with: CU2HIP_DNN_ON_MIOPEN, hip: CU2HIP_CUDNN_MINOR, hip_value: 9}
  CUDNN_PATCHLEVEL: {tested_with: CU2HIP_DNN_ON_MIOPEN, hip: CU2HIP_CUDNN_PATCHLEVEL, hip_value: 7}
  CUB_VERSION: {tested_with: HIPCUB_VERSION, hip: CU2HIP_CUB_VERSION, hip_value: 200001}
  CUB_MAJOR_VERSION: {tested_with: HIPCUB_VERSION, hip: CU2HIP_CUB_MAJOR_VERSION, hip_value: 2}
  CUB_MINOR_VERSION: {tested_with: HIPCUB_VERSION, hip: CU2HIP_CUB_MINOR_VERSION, hip_value: 0}
  CUB_SUBMINOR_VERSION: {tested_with: HIPCUB_VERSION, hip: CU2HIP_CUB_SUBMINOR_VERSION, hip_value: 1}
  # They came after CUDA 12.0, and stay undefined on AMD.
  CCCL_VERSION: {hip_value: 0}
  CCCL_MAJOR_VERSION: {hip_value: 0}
  CCCL_MINOR_VERSION: {hip_value: 0}
  CCCL_PATCH_VERSION: {hip_value: 0}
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
