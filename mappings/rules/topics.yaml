# yaml-language-server: $schema=../schema.json
# The API names that rules know by a topic. Each topic is read by the rules that its comment names.
version: 1
library: rule-topics

types:
  # builtin-collision: the types that the runtime's headers share with the driver's, and that its loaders define.
  CUuuid_st: {topics: [host-builtin]}
  # vector-init, vector-operator, struct-tag, forward-declaration: class templates on AMD.
  char1: {topics: [vector]}
  char2: {topics: [vector]}
  char3: {topics: [vector]}
  char4: {topics: [vector]}
  uchar1: {topics: [vector]}
  uchar2: {topics: [vector]}
  uchar3: {topics: [vector]}
  uchar4: {topics: [vector]}
  short1: {topics: [vector]}
  short2: {topics: [vector]}
  short3: {topics: [vector]}
  short4: {topics: [vector]}
  ushort1: {topics: [vector]}
  ushort2: {topics: [vector]}
  ushort3: {topics: [vector]}
  ushort4: {topics: [vector]}
  int1: {topics: [vector]}
  int2: {topics: [vector]}
  int3: {topics: [vector]}
  int4: {topics: [vector]}
  uint1: {topics: [vector]}
  uint2: {topics: [vector]}
  uint3: {topics: [vector]}
  uint4: {topics: [vector]}
  long1: {topics: [vector]}
  long2: {topics: [vector]}
  long3: {topics: [vector]}
  ulong1: {topics: [vector]}
  ulong2: {topics: [vector]}
  ulong3: {topics: [vector]}
  longlong1: {topics: [vector]}
  longlong2: {topics: [vector]}
  longlong3: {topics: [vector]}
  ulonglong1: {topics: [vector]}
  ulonglong2: {topics: [vector]}
  ulonglong3: {topics: [vector]}
  float1: {topics: [vector]}
  float2: {topics: [vector]}
  float3: {topics: [vector]}
  float4: {topics: [vector]}
  double1: {topics: [vector]}
  double2: {topics: [vector]}
  double3: {topics: [vector]}
  # vector-alignment: aligned to 32 bytes on AMD, and to 16 in CUDA.
  long4: {topics: [vector, wide-vector]}
  ulong4: {topics: [vector, wide-vector]}
  longlong4: {topics: [vector, wide-vector]}
  ulonglong4: {topics: [vector, wide-vector]}
  double4: {topics: [vector, wide-vector]}
  # device-pointer: an integer in CUDA, and void * on AMD.
  CUdeviceptr: {topics: [device-pointer]}
  CUdeviceptr_v2: {topics: [device-pointer]}
  # typed-function: types for which HIP lacks overloads. header: `after` declares the type.
  __half: {topics: [half], after: [hip/hip_fp16.h]}
  half: {after: [hip/hip_fp16.h]}
  __half2: {topics: [half], after: [hip/hip_fp16.h]}
  half2: {after: [hip/hip_fp16.h]}
  # typed-function
  __nv_bfloat16: {topics: [bfloat16], after: [hip/hip_bf16.h]}
  nv_bfloat16: {after: [hip/hip_bf16.h]}
  __nv_bfloat162: {topics: [bfloat16], after: [hip/hip_bf16.h]}
  nv_bfloat162: {after: [hip/hip_bf16.h]}

fields:
  # device-clock
  cudaDeviceProp.clockRate: {topics: [clock-rate]}
  # compute-capability
  cudaDeviceProp.major: {topics: [compute-capability]}
  cudaDeviceProp.minor: {topics: [compute-capability]}
  # warp-size
  cudaDeviceProp.warpSize: {topics: [warp-size]}

constants:
  # device-clock
  cudaDevAttrClockRate: {topics: [clock-rate]}
  CU_DEVICE_ATTRIBUTE_CLOCK_RATE: {topics: [clock-rate]}
  # compute-capability
  cudaDevAttrComputeCapabilityMajor: {topics: [compute-capability]}
  cudaDevAttrComputeCapabilityMinor: {topics: [compute-capability]}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: {topics: [compute-capability]}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: {topics: [compute-capability]}
  # warp-size
  cudaDevAttrWarpSize: {topics: [warp-size]}
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: {topics: [warp-size]}
  # pinned-memory: flags with which pinned memory is coherent on AMD too.
  cudaHostAllocDefault: {topics: [coherent]}
  cudaHostAllocMapped: {topics: [coherent]}
  CU_MEMHOSTALLOC_DEVICEMAP: {topics: [coherent]}
  # compute-type: the compute type that a data type stands for.
  CUDA_R_16F: {topics: [compute-type], hip: HIPBLAS_COMPUTE_16F}
  CUDA_R_32F: {topics: [compute-type], hip: HIPBLAS_COMPUTE_32F}
  CUDA_R_64F: {topics: [compute-type], hip: HIPBLAS_COMPUTE_64F}
  CUDA_R_32I: {topics: [compute-type], hip: HIPBLAS_COMPUTE_32I}
  CUDA_C_32F: {topics: [compute-type], hip: HIPBLAS_COMPUTE_32F}
  CUDA_C_64F: {topics: [compute-type], hip: HIPBLAS_COMPUTE_64F}

variables:
  # builtin-index, and the warp rules.
  threadIdx: {topics: [thread-index]}
  # builtin-index
  blockIdx: {topics: [block-index]}

functions:
  # compute-capability
  cuDeviceComputeCapability: {topics: [compute-capability]}
  # compute-capability: `hip_value` is the CUDA level that HIP is taken for.
  cudaRuntimeGetVersion: {topics: [version-query], hip_value: 12000}
  cudaDriverGetVersion: {topics: [version-query], hip_value: 12000}
  cuDriverGetVersion: {topics: [version-query], hip_value: 12000}
  # warp-size
  cudaDeviceGetAttribute: {topics: [attribute-query]}
  cuDeviceGetAttribute: {topics: [attribute-query]}
  # last-error
  cudaGetLastError: {topics: [last-error]}
  cudaPeekAtLastError: {topics: [last-error]}
  # last-error: calls that leave the last error alone.
  cudaGetErrorString: {topics: [keeps-error]}
  cudaGetErrorName: {topics: [keeps-error]}
  # pinned-memory: the flags are the last argument, and `hip` is the flag that makes the memory coherent.
  cudaHostAlloc: {topics: [pinned-allocation], hip: hipHostMallocCoherent}
  cudaMallocHost: {topics: [pinned-allocation], hip: hipHostMallocCoherent}
  cuMemHostAlloc: {topics: [pinned-allocation], hip: hipHostMallocCoherent}
  # compute-type: the compute type is the last argument but one.
  cublasGemmEx: {topics: [takes-compute-type]}
  cublasGemmBatchedEx: {topics: [takes-compute-type]}
  cublasGemmStridedBatchedEx: {topics: [takes-compute-type]}
  # cuda-string
  cuModuleLoad: {topics: [loads-code]}
  cuModuleLoadData: {topics: [loads-code]}
  cuModuleLoadDataEx: {topics: [loads-code]}
  cuModuleLoadFatBinary: {topics: [loads-code]}
  cuLinkAddFile: {topics: [loads-code]}
  cuLinkAddData: {topics: [loads-code]}
  cuLibraryLoadFromFile: {topics: [loads-code]}
  cuLibraryLoadData: {topics: [loads-code]}
  # cuda-string
  nvrtcCreateProgram: {topics: [compiles-source]}
  nvrtcCompileProgram: {topics: [compiles-source]}
  # builtin-collision: what nvcc gives host code too.
  umin: {topics: [host-builtin]}
  umax: {topics: [host-builtin]}
  llmin: {topics: [host-builtin]}
  llmax: {topics: [host-builtin]}
  ullmin: {topics: [host-builtin]}
  ullmax: {topics: [host-builtin]}
  # device-clock
  clock: {topics: [device-clock]}
  clock64: {topics: [device-clock]}
  # host-min-max
  min: {topics: [min-max]}
  max: {topics: [min-max]}
  # typed-function has the first topics, builtin-collision the "has" ones, and warp-synchronous "lock".
  atomicAdd: {topics: [half-atomic, vector-atomic, has-double]}
  atomicAdd_system: {topics: [vector-atomic]}
  atomicCAS: {topics: [short-atomic, has-float, lock]}
  atomicExch: {topics: [has-double, lock]}
  atomicMin: {topics: [has-float]}
  atomicMax: {topics: [has-float]}
  atomicSub: {topics: [has-float]}
  atomicAnd: {topics: [signed-wide-atomic]}
  atomicOr: {topics: [signed-wide-atomic]}
  atomicXor: {topics: [signed-wide-atomic]}
  __ldg: {topics: [bfloat16-load]}
  # warp-width, warp-synchronous: the first argument is a mask of lanes.
  __shfl_sync: {topics: [warp-operation, masked]}
  __shfl_up_sync: {topics: [warp-operation, masked]}
  __shfl_down_sync: {topics: [warp-operation, masked]}
  __shfl_xor_sync: {topics: [warp-operation, masked]}
  __all_sync: {topics: [warp-operation, masked]}
  __any_sync: {topics: [warp-operation, masked]}
  __syncwarp: {topics: [warp-operation, masked]}
  __reduce_add_sync: {topics: [warp-operation, masked]}
  __reduce_min_sync: {topics: [warp-operation, masked]}
  __reduce_max_sync: {topics: [warp-operation, masked]}
  __reduce_and_sync: {topics: [warp-operation, masked]}
  __reduce_or_sync: {topics: [warp-operation, masked]}
  __reduce_xor_sync: {topics: [warp-operation, masked]}
  # warp-width: the result is a mask of lanes too.
  __ballot_sync: {topics: [warp-operation, masked, gives-mask]}
  __match_any_sync: {topics: [warp-operation, masked, gives-mask]}
  __match_all_sync: {topics: [warp-operation, masked, gives-mask]}
  # warp-width
  __ballot: {topics: [warp-operation, gives-mask]}
  __activemask: {topics: [warp-operation, gives-mask]}
  # warp-width
  __shfl: {topics: [warp-operation]}
  __shfl_up: {topics: [warp-operation]}
  __shfl_down: {topics: [warp-operation]}
  __shfl_xor: {topics: [warp-operation]}
  __all: {topics: [warp-operation]}
  __any: {topics: [warp-operation]}
  # warp-width: these read all 64 bits of a mask.
  __popcll: {topics: [wide-mask]}
  __ffsll: {topics: [wide-mask]}
  # texture-function
  surf1DLayeredread: {topics: [texture]}
  surf1DLayeredwrite: {topics: [texture]}
  surf1Dread: {topics: [texture]}
  surf1Dwrite: {topics: [texture]}
  surf2DLayeredread: {topics: [texture]}
  surf2DLayeredwrite: {topics: [texture]}
  surf2Dread: {topics: [texture]}
  surf2Dwrite: {topics: [texture]}
  surf3Dread: {topics: [texture]}
  surf3Dwrite: {topics: [texture]}
  surfCubemapLayeredread: {topics: [texture]}
  surfCubemapLayeredwrite: {topics: [texture]}
  surfCubemapread: {topics: [texture]}
  surfCubemapwrite: {topics: [texture]}
  tex1D: {topics: [texture]}
  tex1DGrad: {topics: [texture]}
  tex1DLayered: {topics: [texture]}
  tex1DLayeredGrad: {topics: [texture]}
  tex1DLayeredLod: {topics: [texture]}
  tex1DLod: {topics: [texture]}
  tex1Dfetch: {topics: [texture]}
  tex2D: {topics: [texture]}
  tex2DGrad: {topics: [texture]}
  tex2DLayered: {topics: [texture]}
  tex2DLayeredGrad: {topics: [texture]}
  tex2DLayeredLod: {topics: [texture]}
  tex2DLod: {topics: [texture]}
  tex2Dgather: {topics: [texture]}
  tex3D: {topics: [texture]}
  tex3DGrad: {topics: [texture]}
  tex3DLod: {topics: [texture]}
  texCubemap: {topics: [texture]}
  texCubemapGrad: {topics: [texture]}
  texCubemapLayered: {topics: [texture]}
  texCubemapLayeredGrad: {topics: [texture]}
  texCubemapLayeredLod: {topics: [texture]}
  texCubemapLod: {topics: [texture]}

macros:
  # cuda-string: the start of the file names of NVIDIA's libraries; `hip` is AMD's library.
  libcuda: {topics: [library-file], hip: libamdhip64}
  nvcuda: {topics: [library-file], hip: amdhip64}
  libcudart: {topics: [library-file], hip: libamdhip64}
  libnvrtc: {topics: [library-file], hip: libhiprtc}
  libcublas: {topics: [library-file], hip: libhipblas}
  libcublasLt: {topics: [library-file], hip: libhipblaslt}
  libcufft: {topics: [library-file], hip: libhipfft}
  libcurand: {topics: [library-file], hip: libhiprand}
  libcusparse: {topics: [library-file], hip: libhipsparse}
  libcusolver: {topics: [library-file], hip: libhipsolver}
  libcudnn: {topics: [library-file], hip: libMIOpen}
  libnccl: {topics: [library-file], hip: librccl}
  libnvToolsExt: {topics: [library-file], hip: libroctx64}
