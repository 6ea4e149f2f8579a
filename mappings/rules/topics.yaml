# yaml-language-server: $schema=../schema.json
# The API names that rules know by a topic. Each topic is read by the rules that its comment names.
version: 1
library: rule-topics

headers:
  # header-in-c, with the support header that must come first.
  curand.h: {topics: [lacks-c-types], hip: random_in_c.h}

types:
  # builtin-collision: the types that the runtime's headers share with the driver's, and that its loaders define.
  CUuuid_st: {topics: [host-builtin]}
  # api-name: on NVIDIA, a using-directive shows both hipCUB's class and the one of CUB's that it wraps.
  cub::CachingDeviceAllocator: {topics: [needs-qualifier]}
  cub::DeviceAdjacentDifference: {topics: [needs-qualifier]}
  cub::DeviceCopy: {topics: [needs-qualifier]}
  cub::DeviceHistogram: {topics: [needs-qualifier]}
  cub::DeviceMemcpy: {topics: [needs-qualifier]}
  cub::DeviceMergeSort: {topics: [needs-qualifier]}
  cub::DevicePartition: {topics: [needs-qualifier]}
  cub::DeviceRadixSort: {topics: [needs-qualifier, sorts-bits]} # And sort-bits.
  cub::DeviceReduce: {topics: [needs-qualifier]}
  cub::DeviceRunLengthEncode: {topics: [needs-qualifier]}
  cub::DeviceScan: {topics: [needs-qualifier]}
  cub::DeviceSegmentedRadixSort: {topics: [needs-qualifier]}
  cub::DeviceSegmentedReduce: {topics: [needs-qualifier]}
  cub::DeviceSegmentedSort: {topics: [needs-qualifier]}
  cub::DeviceSelect: {topics: [needs-qualifier]}
  cub::DeviceSpmv: {topics: [needs-qualifier]}
  cub::GridBarrierLifetime: {topics: [needs-qualifier]}
  cub::TexObjInputIterator: {topics: [needs-qualifier]}
  cub::TexRefInputIterator: {topics: [needs-qualifier]}
  # char-vector, vector-init, vector-operator, struct-tag, forward-declaration: class templates on AMD.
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
  # random-sequence: the states that the support header seeds as cuRAND does.
  curandStateXORWOW: {topics: [seeds-generator]}
  curandStatePhilox4_32_10: {topics: [seeds-generator]}
  # texture-function: ordinary words, which are CUDA's only before template arguments.
  texture: {topics: [texture]}
  surface: {topics: [texture]}
  # integer-handle: integers in CUDA, and pointers on AMD.
  cufftHandle: {topics: [integer-handle]}
  cudaTextureObject_t: {topics: [integer-handle]}
  cudaSurfaceObject_t: {topics: [integer-handle]}
  CUtexObject: {topics: [integer-handle]}
  CUsurfObject: {topics: [integer-handle]}
  CUmemGenericAllocationHandle: {topics: [integer-handle]}
  # device-pointer: an integer in CUDA, and void * on AMD.
  CUdeviceptr: {topics: [device-pointer]}
  CUdeviceptr_v2: {topics: [device-pointer]}
  # typed-function, half-conversion, half-header: the 16-bit types, and their guards. header: `after` declares the type.
  __half: {topics: [half], after: [hip/hip_fp16.h]}
  half: {topics: [half], after: [hip/hip_fp16.h]}
  __half2: {topics: [half], after: [hip/hip_fp16.h]}
  half2: {topics: [half], after: [hip/hip_fp16.h]}
  __half_raw: {topics: [half], after: [hip/hip_fp16.h]}
  __CUDA_FP16_H__: {topics: [half]}
  __CUDA_FP16_TYPES_EXIST__: {topics: [half]}
  __nv_bfloat16: {topics: [bfloat16], after: [hip/hip_bf16.h]}
  nv_bfloat16: {topics: [bfloat16], after: [hip/hip_bf16.h]}
  __nv_bfloat162: {topics: [bfloat16], after: [hip/hip_bf16.h]}
  nv_bfloat162: {topics: [bfloat16], after: [hip/hip_bf16.h]}
  __CUDA_BF16_H__: {topics: [bfloat16]}
  __CUDA_BF16_TYPES_EXIST__: {topics: [bfloat16]}
  # unchecked-status
  cudaError: {topics: [nodiscard]}
  cudaError_enum: {topics: [nodiscard]}
  # platform-macro: `hip` turns the status into HIP's on NVIDIA.
  cudaError_t: {topics: [converts-status], hip: hipCUDAErrorTohipError}
  CUresult: {topics: [converts-status], hip: hipCUResultTohipError}
  # library-handle: what the two handles point to.
  cublasContext: {topics: [blas-handle]}
  cublasLtContext: {topics: [blaslt-handle]}
  # compute-type
  cublasComputeType_t: {topics: [compute-enum]}
  # newer-signature
  cudaMemLocation: {topics: [memory-location]}
  CUmemLocation: {topics: [memory-location]}
  CUmemLocation_st: {topics: [memory-location]}
  # warp-synchronous: the threads that take part. A tile's size is its first number.
  cooperative_groups::thread_block: {topics: [whole-block]}
  cub::BlockReduce: {topics: [whole-block]}
  cub::BlockScan: {topics: [whole-block]}
  cooperative_groups::grid_group: {topics: [whole-grid]}
  cooperative_groups::thread_block_tile: {topics: [tile]}
  cub::WarpReduce: {topics: [tile]}
  cub::WarpScan: {topics: [tile]}

fields:
  # device-clock
  cudaDeviceProp.clockRate: {topics: [clock-rate]}
  # compute-capability
  cudaDeviceProp.major: {topics: [compute-capability]}
  cudaDeviceProp.minor: {topics: [compute-capability]}
  # warp-size
  cudaDeviceProp.warpSize: {topics: [warp-size]}
  # gpu-limit: a program that reads these suits its sizes to the GPU.
  cudaDeviceProp.sharedMemPerBlockOptin: {topics: [shared-limit]}

constants:
  # gpu-limit: queries, as above.
  cudaDevAttrMaxSharedMemoryPerBlockOptin: {topics: [shared-limit]}
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: {topics: [shared-limit]}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: {topics: [shared-limit]}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: {topics: [shared-limit]}
  # gpu-limit: the argument after these is a size. `hip_value` is AMD's limit, and `note` says what is counted.
  cudaFuncAttributeMaxDynamicSharedMemorySize: {topics: [shared-size]}
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: {topics: [shared-size]}
  cudaLimitStackSize: &stack {topics: [gpu-limit], hip_value: 131056, note: bytes of stack for a thread}
  CU_LIMIT_STACK_SIZE: *stack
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
  blockIdx: {topics: [block-index]}
  # warp-synchronous
  blockDim: {topics: [block-size]}
  warpSize: {topics: [lane-count]}

functions:
  # api-name, with the support header that has more constants for each.
  cudaDeviceGetLimit: {topics: [takes-supplied-constant], hip: tuning_limits.h}
  cudaDeviceSetLimit: {topics: [takes-supplied-constant], hip: tuning_limits.h}
  cuCtxGetLimit: {topics: [takes-supplied-constant], hip: tuning_limits.h}
  cuCtxSetLimit: {topics: [takes-supplied-constant], hip: tuning_limits.h}
  cudaGetDeviceProperties: {topics: [takes-supplied-constant], hip: texture_limits.h}
  # compute-capability
  cuDeviceComputeCapability: {topics: [compute-capability]}
  # compute-capability: `hip_value` is the CUDA level that HIP is taken for.
  cudaRuntimeGetVersion: {topics: [version-query], hip_value: 12000}
  cudaDriverGetVersion: {topics: [version-query], hip_value: 12000}
  cuDriverGetVersion: {topics: [version-query], hip_value: 12000}
  # warp-size
  cudaDeviceGetAttribute: {topics: [attribute-query, takes-supplied-constant], hip: device_attributes.h}
  cuDeviceGetAttribute: {topics: [attribute-query, takes-supplied-constant], hip: device_attributes.h}
  # last-error
  cudaGetLastError: {topics: [last-error]}
  cudaPeekAtLastError: {topics: [last-error]}
  # last-error: calls that leave the last error alone.
  cudaGetErrorString: {topics: [keeps-error]}
  cudaGetErrorName: {topics: [keeps-error, names-error]}
  # cuda-string: these give a status's name, or look a function up by its name.
  cuGetErrorName: {topics: [names-error]}
  dlsym: {topics: [finds-symbol]}
  GetProcAddress: {topics: [finds-symbol]}
  # pinned-memory: the flags are the last argument, and `hip` is the flag that makes the memory coherent.
  cudaHostAlloc: {topics: [pinned-allocation], hip: hipHostMallocCoherent}
  cudaMallocHost: {topics: [pinned-allocation], hip: hipHostMallocCoherent}
  cuMemHostAlloc: {topics: [pinned-allocation], hip: hipHostMallocCoherent}
  # host-atomic: the first argument receives a pointer to pinned memory, as with those above, or is one.
  cuMemAllocHost: {topics: [maps-host-memory]}
  cudaHostGetDevicePointer: {topics: [maps-host-memory]}
  cuMemHostGetDevicePointer: {topics: [maps-host-memory]}
  cudaHostRegister: {topics: [registers-host-memory]}
  cuMemHostRegister: {topics: [registers-host-memory]}
  # pageable-copy: `value` is the index of the source, and `hip_value` that of the stream.
  cudaMemcpyAsync: {topics: [async-copy], value: 1, hip_value: 4}
  cudaMemcpy2DAsync: {topics: [async-copy], value: 2, hip_value: 7}
  cudaMemcpy2DToArrayAsync: {topics: [async-copy], value: 3, hip_value: 8}
  cudaMemcpyToSymbolAsync: {topics: [async-copy], value: 1, hip_value: 5}
  cuMemcpyHtoDAsync: {topics: [async-copy], value: 1, hip_value: 3}
  cuMemcpyHtoAAsync: {topics: [async-copy], value: 2, hip_value: 4}
  # pageable-copy
  cudaDeviceSynchronize: {topics: [waits-for-stream]}
  cudaThreadSynchronize: {topics: [waits-for-stream]}
  cudaStreamSynchronize: {topics: [waits-for-stream]}
  cudaEventSynchronize: {topics: [waits-for-stream]}
  cudaFree: {topics: [waits-for-stream]}
  cuCtxSynchronize: {topics: [waits-for-stream]}
  cuStreamSynchronize: {topics: [waits-for-stream]}
  cuEventSynchronize: {topics: [waits-for-stream]}
  free: {topics: [frees-memory]}
  # gpu-limit: `value` has the index of each size.
  cudaLaunchKernel: {topics: [shared-size], value: 4}
  cudaLaunchCooperativeKernel: {topics: [shared-size], value: 4}
  cuLaunchKernel: {topics: [shared-size], value: 7}
  cuLaunchCooperativeKernel: {topics: [shared-size], value: 7}
  # random-sequence: `value` is the index of the seed. With none, the generator starts from a default.
  curand_init: {topics: [seeds-generator], value: 0}
  curandSetPseudoRandomGeneratorSeed: {topics: [seeds-generator], value: 1}
  curandMakeMTGP32KernelState: {topics: [seeds-generator], value: 4}
  curandCreateGenerator: {topics: [seeds-generator]}
  curandCreateGeneratorHost: {topics: [seeds-generator]}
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
  # typed-function has the first topics, builtin-collision the "has" ones, speed-difference "slow-float-atomic", and
  # host-atomic "not-over-pcie". warp-synchronous has the rest: "polls" returns what was there, "stores" can change it,
  # "lock" can take a lock with that, and "compares" does so only if it finds what it expects.
  atomicAdd: {topics: [half-atomic, vector-atomic, has-double, slow-float-atomic, polls, stores]}
  atomicAdd_system: {topics: [vector-atomic, slow-float-atomic, polls, stores]}
  atomicCAS: {topics: [short-atomic, has-float, polls, stores, lock, compares]}
  atomicExch: {topics: [has-double, polls, stores, lock]}
  atomicMin: {topics: [has-float, polls, stores, not-over-pcie]}
  atomicMax: {topics: [has-float, polls, stores, not-over-pcie]}
  atomicSub: {topics: [has-float, polls, stores]}
  atomicAnd: {topics: [signed-wide-atomic, polls, stores, not-over-pcie]}
  atomicOr: {topics: [signed-wide-atomic, polls, stores, lock, not-over-pcie]}
  atomicXor: {topics: [signed-wide-atomic, polls, stores, not-over-pcie]}
  __ldg: {topics: [bfloat16-load, half]}
  # half-header: it has forms for half, as __ldg has.
  __hadd: {topics: [half]}
  # warp-width, warp-synchronous: the first argument is a mask of lanes. "same-in-warp" gives all lanes one result.
  __shfl_sync: {topics: [warp-operation, masked, same-in-warp]}
  __shfl_up_sync: {topics: [warp-operation, masked]}
  __shfl_down_sync: {topics: [warp-operation, masked]}
  __shfl_xor_sync: {topics: [warp-operation, masked]}
  __all_sync: {topics: [warp-operation, masked, same-in-warp]}
  __any_sync: {topics: [warp-operation, masked, same-in-warp]}
  __syncwarp: {topics: [warp-operation, masked]}
  __reduce_add_sync: {topics: [warp-operation, masked, same-in-warp]}
  __reduce_min_sync: {topics: [warp-operation, masked, same-in-warp]}
  __reduce_max_sync: {topics: [warp-operation, masked, same-in-warp]}
  __reduce_and_sync: {topics: [warp-operation, masked, same-in-warp]}
  __reduce_or_sync: {topics: [warp-operation, masked, same-in-warp]}
  __reduce_xor_sync: {topics: [warp-operation, masked, same-in-warp]}
  # warp-width: the result is a mask of lanes too.
  __ballot_sync: {topics: [warp-operation, masked, gives-mask, same-in-warp]}
  __match_any_sync: {topics: [warp-operation, masked, gives-mask]}
  __match_all_sync: {topics: [warp-operation, masked, gives-mask, same-in-warp]}
  # warp-width
  __uni_sync: {topics: [warp-operation, masked, same-in-warp]}
  __ballot: {topics: [warp-operation, gives-mask, same-in-warp]}
  __activemask: {topics: [warp-operation, gives-mask, same-in-warp]}
  # warp-width
  __shfl: {topics: [warp-operation, same-in-warp]}
  __shfl_up: {topics: [warp-operation]}
  __shfl_down: {topics: [warp-operation]}
  __shfl_xor: {topics: [warp-operation]}
  __all: {topics: [warp-operation, same-in-warp]}
  __any: {topics: [warp-operation, same-in-warp]}
  # warp-width: these read all 64 bits of a mask.
  __popcll: {topics: [wide-mask]}
  __ffsll: {topics: [wide-mask]}
  # warp-synchronous: the other atomic functions, and the methods of every atomic type.
  atomicAdd_block: {topics: [polls, stores]}
  atomicSub_block: {topics: [polls, stores]}
  atomicSub_system: {topics: [polls, stores]}
  atomicInc: {topics: [polls, stores, not-over-pcie]}
  atomicInc_block: {topics: [polls, stores]}
  atomicInc_system: {topics: [polls, stores]}
  atomicDec: {topics: [polls, stores, not-over-pcie]}
  atomicDec_block: {topics: [polls, stores]}
  atomicDec_system: {topics: [polls, stores]}
  atomicMin_block: {topics: [polls, stores]}
  atomicMin_system: {topics: [polls, stores, not-over-pcie]}
  atomicMax_block: {topics: [polls, stores]}
  atomicMax_system: {topics: [polls, stores, not-over-pcie]}
  atomicAnd_block: {topics: [polls, stores]}
  atomicAnd_system: {topics: [polls, stores, not-over-pcie]}
  atomicOr_block: {topics: [polls, stores, lock]}
  atomicOr_system: {topics: [polls, stores, lock, not-over-pcie]}
  atomicXor_block: {topics: [polls, stores]}
  atomicXor_system: {topics: [polls, stores, not-over-pcie]}
  atomicExch_block: {topics: [polls, stores, lock]}
  atomicExch_system: {topics: [polls, stores, lock]}
  atomicCAS_block: {topics: [polls, stores, lock, compares]}
  atomicCAS_system: {topics: [polls, stores, lock, compares]}
  cuda::atomic::load: {topics: [polls]}
  cuda::atomic::test: {topics: [polls]}
  cuda::atomic::store: {topics: [stores]}
  cuda::atomic::clear: {topics: [stores]}
  cuda::atomic::exchange: {topics: [polls, stores, lock]}
  cuda::atomic::test_and_set: {topics: [polls, stores, lock]}
  cuda::atomic::fetch_or: {topics: [polls, stores, lock]}
  cuda::atomic::compare_exchange_weak: {topics: [polls, stores, lock, compares]}
  cuda::atomic::compare_exchange_strong: {topics: [polls, stores, lock, compares]}
  cuda::atomic::fetch_add: {topics: [polls, stores]}
  cuda::atomic::fetch_sub: {topics: [polls, stores]}
  cuda::atomic::fetch_and: {topics: [polls, stores]}
  cuda::atomic::fetch_xor: {topics: [polls, stores]}
  cuda::atomic::fetch_min: {topics: [polls, stores]}
  cuda::atomic::fetch_max: {topics: [polls, stores]}
  # warp-synchronous: accesses that pass the cache.
  __ldcg: {topics: [polls]}
  __ldcv: {topics: [polls]}
  __stcg: {topics: [stores]}
  __stwt: {topics: [stores]}
  # warp-synchronous: barriers, and what numbers the threads. A method is listed under its namespace.
  __syncthreads: {topics: [block-barrier]}
  __syncthreads_and: {topics: [block-barrier]}
  __syncthreads_or: {topics: [block-barrier]}
  __syncthreads_count: {topics: [block-barrier]}
  cub::CTA_SYNC: {topics: [block-barrier]}
  cooperative_groups::sync: {topics: [group-operation]}
  cooperative_groups::shfl: {topics: [group-operation]}
  cooperative_groups::shfl_up: {topics: [group-operation]}
  cooperative_groups::shfl_down: {topics: [group-operation]}
  cooperative_groups::shfl_xor: {topics: [group-operation]}
  cooperative_groups::any: {topics: [group-operation]}
  cooperative_groups::all: {topics: [group-operation]}
  cooperative_groups::ballot: {topics: [group-operation]}
  cooperative_groups::match_any: {topics: [group-operation]}
  cooperative_groups::match_all: {topics: [group-operation]}
  cooperative_groups::reduce: {topics: [group-operation]}
  cooperative_groups::inclusive_scan: {topics: [group-operation]}
  cooperative_groups::exclusive_scan: {topics: [group-operation]}
  cooperative_groups::coalesced_threads: {topics: [group-operation]}
  cooperative_groups::binary_partition: {topics: [group-operation]}
  cooperative_groups::labeled_partition: {topics: [group-operation]}
  cub::Sum: {topics: [group-operation]}
  cub::Reduce: {topics: [group-operation]}
  cub::HeadSegmentedSum: {topics: [group-operation]}
  cub::TailSegmentedSum: {topics: [group-operation]}
  cub::Broadcast: {topics: [group-operation]}
  cub::InclusiveSum: {topics: [group-operation]}
  cub::ExclusiveSum: {topics: [group-operation]}
  cub::InclusiveScan: {topics: [group-operation]}
  cub::ExclusiveScan: {topics: [group-operation]}
  cub::ShuffleUp: {topics: [group-operation]}
  cub::ShuffleDown: {topics: [group-operation]}
  cub::ShuffleIndex: {topics: [group-operation]}
  cub::WARP_ANY: {topics: [group-operation]}
  cub::WARP_ALL: {topics: [group-operation]}
  cub::WARP_BALLOT: {topics: [group-operation]}
  cub::WARP_SYNC: {topics: [group-operation]}
  cooperative_groups::thread_index: {topics: [thread-index]}
  cooperative_groups::thread_rank: {topics: [thread-rank]}
  cooperative_groups::meta_group_rank: {topics: [tile-rank]}
  cub::LaneId: {topics: [lane-index]}
  cub::WarpId: {topics: [warp-index]}
  # warp-synchronous: PTX, by the start of an instruction or the name of a register.
  bar.sync: {topics: [block-barrier]}
  bar.red: {topics: [block-barrier]}
  bar.cta.sync: {topics: [block-barrier]}
  bar.cta.red: {topics: [block-barrier]}
  barrier.sync: {topics: [block-barrier]}
  barrier.red: {topics: [block-barrier]}
  barrier.cta.sync: {topics: [block-barrier]}
  barrier.cta.red: {topics: [block-barrier]}
  bar.warp.sync: {topics: [warp-operation, masked]}
  shfl.sync: {topics: [warp-operation, masked]}
  vote.sync: {topics: [warp-operation, masked]}
  match.any: {topics: [warp-operation, masked]}
  match.all: {topics: [warp-operation, masked]}
  redux.sync: {topics: [warp-operation, masked]}
  activemask.b32: {topics: [warp-operation]}
  ld.volatile: {topics: [polls]}
  ld.relaxed: {topics: [polls]}
  ld.acquire: {topics: [polls]}
  ld.global.acquire: {topics: [polls]}
  ld.global.relaxed: {topics: [polls]}
  ld.global.cg: {topics: [polls]}
  ld.global.cv: {topics: [polls]}
  st.volatile: {topics: [stores]}
  st.relaxed: {topics: [stores]}
  st.release: {topics: [stores]}
  st.global: {topics: [stores]}
  red.release: {topics: [stores]}
  red.relaxed: {topics: [stores]}
  red.global: {topics: [stores]}
  laneid: {topics: [lane-index]}
  warpid: {topics: [warp-index]}
  # speed-difference
  cudaDeviceSetCacheConfig: {topics: [cache-setting]}
  cudaDeviceSetSharedMemConfig: {topics: [cache-setting]}
  cudaFuncSetCacheConfig: {topics: [cache-setting]}
  cudaFuncSetSharedMemConfig: {topics: [cache-setting]}
  cudaThreadSetCacheConfig: {topics: [cache-setting]}
  cuCtxSetCacheConfig: {topics: [cache-setting]}
  cuCtxSetSharedMemConfig: {topics: [cache-setting]}
  # enum-value: the functions and methods of C, POSIX and streams that move data out of or into the program.
  fread: {topics: [transfers-bytes]}
  fwrite: {topics: [transfers-bytes]}
  read: {topics: [transfers-bytes]}
  write: {topics: [transfers-bytes]}
  pread: {topics: [transfers-bytes]}
  pwrite: {topics: [transfers-bytes]}
  send: {topics: [transfers-bytes]}
  recv: {topics: [transfers-bytes]}
  scanf: {topics: [transfers-bytes]}
  fscanf: {topics: [transfers-bytes]}
  sscanf: {topics: [transfers-bytes]}
  # matrix-lanes, launch-bounds, platform-macro
  f16x2.e4m3x2: {topics: [whole-wave]}
  f16x2.e5m2x2: {topics: [whole-wave]}
  e4m3x2.f32: {topics: [whole-wave]}
  e5m2x2.f32: {topics: [whole-wave]}
  stmatrix.sync: {topics: [whole-wave]}
  mma.sync: {topics: [whole-wave]}
  wmma.mma: {topics: [whole-wave]}
  nvcuda::wmma::load_matrix_sync: {topics: [whole-wave]}
  nvcuda::wmma::mma_sync: {topics: [whole-wave]}
  nvcuda::wmma::store_matrix_sync: {topics: [whole-wave]}
  # half-comparison: each topic is a type and an operator that is wrong on AMD, and that calls this function in CUDA.
  __hle: {topics: ["__half <="]}
  __hge: {topics: ["__half >="]}
  __hblt2: {topics: ["__nv_bfloat162 <"]}
  __hbgt2: {topics: ["__nv_bfloat162 >"]}
  __hble2: {topics: ["__half2 <=", "__nv_bfloat162 <="]}
  __hbge2: {topics: ["__half2 >=", "__nv_bfloat162 >="]}
  __hbneu2: {topics: ["__half2 !=", "__nv_bfloat162 !="]}
  # host-math: what nvcc gives host code beyond the C library.
  rsqrt: {topics: [host-math]}
  rsqrtf: {topics: [host-math]}
  rcbrt: {topics: [host-math]}
  rcbrtf: {topics: [host-math]}
  sinpi: {topics: [host-math]}
  sinpif: {topics: [host-math]}
  cospi: {topics: [host-math]}
  cospif: {topics: [host-math]}
  erfcx: {topics: [host-math]}
  erfcxf: {topics: [host-math]}
  erfinv: {topics: [host-math]}
  erfinvf: {topics: [host-math]}
  erfcinv: {topics: [host-math]}
  erfcinvf: {topics: [host-math]}
  normcdf: {topics: [host-math]}
  normcdff: {topics: [host-math]}
  normcdfinv: {topics: [host-math]}
  normcdfinvf: {topics: [host-math]}
  sincos: {topics: [sine-and-cosine]} # typed-function: HIP has this and the next for double alone.
  sincospi: {topics: [host-math, sine-and-cosine]}
  sincospif: {topics: [host-math]}
  # host-math: only <math.h> makes these global, and <stdlib.h> the last.
  fpclassify: {topics: [classifies]}
  isfinite: {topics: [classifies]}
  isinf: {topics: [classifies]}
  isnan: {topics: [classifies]}
  isnormal: {topics: [classifies]}
  signbit: {topics: [classifies]}
  abs: {topics: [in-stdlib]}
  # newer-signature: `value` is the index of the argument that CUDA 13 added or changed, and `hip_value` the most
  # arguments that HIP takes.
  cuCtxCreate: {topics: [newer-signature], value: 1, hip_value: 3}
  cudaGraphAddDependencies: {topics: [newer-signature], value: 3, hip_value: 4}
  cuGraphAddDependencies: {topics: [newer-signature], value: 3, hip_value: 4}
  cudaGraphRemoveDependencies: {topics: [newer-signature], value: 3, hip_value: 4}
  cuGraphRemoveDependencies: {topics: [newer-signature], value: 3, hip_value: 4}
  cudaGraphGetEdges: {topics: [newer-signature], value: 3, hip_value: 4}
  cuGraphGetEdges: {topics: [newer-signature], value: 3, hip_value: 4}
  cudaGraphNodeGetDependencies: {topics: [newer-signature], value: 2, hip_value: 3}
  cuGraphNodeGetDependencies: {topics: [newer-signature], value: 2, hip_value: 3}
  cudaGraphNodeGetDependentNodes: {topics: [newer-signature], value: 2, hip_value: 3}
  cuGraphNodeGetDependentNodes: {topics: [newer-signature], value: 2, hip_value: 3}
  cudaGraphAddNode: {topics: [newer-signature], value: 3, hip_value: 5}
  cuGraphAddNode: {topics: [newer-signature], value: 3, hip_value: 5}
  cudaStreamGetCaptureInfo: {topics: [newer-signature], value: 5, hip_value: 6}
  cuStreamGetCaptureInfo: {topics: [newer-signature], value: 5, hip_value: 6}
  cudaStreamUpdateCaptureDependencies: {topics: [newer-signature, displaces-number], value: 2, hip_value: 4}
  cuStreamUpdateCaptureDependencies: {topics: [newer-signature, displaces-number], value: 2, hip_value: 4}
  cudaMemAdvise: {topics: [newer-signature, takes-location], value: 3, hip_value: 4}
  cuMemAdvise: {topics: [newer-signature, takes-location], value: 3, hip_value: 4}
  cudaMemPrefetchAsync: {topics: [newer-signature, takes-location], value: 2, hip_value: 4}
  cuMemPrefetchAsync: {topics: [newer-signature, takes-location], value: 2, hip_value: 4}
  # texture-function
  surf1DLayeredread: {topics: [texture], type: cudaSurfaceObject_t}
  surf1DLayeredwrite: {topics: [texture], type: cudaSurfaceObject_t}
  surf1Dread: {topics: [texture], type: cudaSurfaceObject_t}
  surf1Dwrite: {topics: [texture], type: cudaSurfaceObject_t}
  surf2DLayeredread: {topics: [texture], type: cudaSurfaceObject_t}
  surf2DLayeredwrite: {topics: [texture], type: cudaSurfaceObject_t}
  surf2Dread: {topics: [texture], type: cudaSurfaceObject_t}
  surf2Dwrite: {topics: [texture], type: cudaSurfaceObject_t}
  surf3Dread: {topics: [texture], type: cudaSurfaceObject_t}
  surf3Dwrite: {topics: [texture], type: cudaSurfaceObject_t}
  surfCubemapLayeredread: {topics: [texture], type: cudaSurfaceObject_t}
  surfCubemapLayeredwrite: {topics: [texture], type: cudaSurfaceObject_t}
  surfCubemapread: {topics: [texture], type: cudaSurfaceObject_t}
  surfCubemapwrite: {topics: [texture], type: cudaSurfaceObject_t}
  tex1D: {topics: [texture], type: cudaTextureObject_t}
  tex1DGrad: {topics: [texture], type: cudaTextureObject_t}
  tex1DLayered: {topics: [texture], type: cudaTextureObject_t}
  tex1DLayeredGrad: {topics: [texture], type: cudaTextureObject_t}
  tex1DLayeredLod: {topics: [texture], type: cudaTextureObject_t}
  tex1DLod: {topics: [texture], type: cudaTextureObject_t}
  tex1Dfetch: {topics: [texture], type: cudaTextureObject_t}
  tex2D: {topics: [texture], type: cudaTextureObject_t}
  tex2DGrad: {topics: [texture], type: cudaTextureObject_t}
  tex2DLayered: {topics: [texture], type: cudaTextureObject_t}
  tex2DLayeredGrad: {topics: [texture], type: cudaTextureObject_t}
  tex2DLayeredLod: {topics: [texture], type: cudaTextureObject_t}
  tex2DLod: {topics: [texture], type: cudaTextureObject_t}
  tex2Dgather: {topics: [texture], type: cudaTextureObject_t}
  tex3D: {topics: [texture], type: cudaTextureObject_t}
  tex3DGrad: {topics: [texture], type: cudaTextureObject_t}
  tex3DLod: {topics: [texture], type: cudaTextureObject_t}
  texCubemap: {topics: [texture], type: cudaTextureObject_t}
  texCubemapGrad: {topics: [texture], type: cudaTextureObject_t}
  texCubemapLayered: {topics: [texture], type: cudaTextureObject_t}
  texCubemapLayeredGrad: {topics: [texture], type: cudaTextureObject_t}
  texCubemapLayeredLod: {topics: [texture], type: cudaTextureObject_t}
  texCubemapLod: {topics: [texture], type: cudaTextureObject_t}
  # integer-handle: here and above, 'type' is the kind of handle that the function takes.
  cudaCreateTextureObject: {type: cudaTextureObject_t}
  cudaDestroyTextureObject: {type: cudaTextureObject_t}
  cudaGetTextureObjectResourceDesc: {type: cudaTextureObject_t}
  cudaCreateSurfaceObject: {type: cudaSurfaceObject_t}
  cudaDestroySurfaceObject: {type: cudaSurfaceObject_t}
  cudaGetSurfaceObjectResourceDesc: {type: cudaSurfaceObject_t}

macros:
  # per-thread-stream
  CUDA_API_PER_THREAD_DEFAULT_STREAM: {topics: [stream-per-thread], hip: HIP_API_PER_THREAD_DEFAULT_STREAM}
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
