# yaml-language-server: $schema=schema.json
version: 1
library: device
title: "Device functions"

headers:
  common_functions.h: {hip: hip/hip_runtime.h, defines: [__MATH_CONSTANTS_H__]}
  crt/common_functions.h: {hip: hip/hip_runtime.h, defines: [__MATH_CONSTANTS_H__]}
  crt/device_functions.h: hip/hip_runtime.h
  crt/math_functions.h: {hip: hip/hip_runtime.h, defines: [__MATH_CONSTANTS_H__]}
  device_atomic_functions.h: hip/hip_runtime.h
  device_double_functions.h: hip/hip_runtime.h
  device_functions.h: hip/hip_runtime.h
  device_launch_parameters.h: {hip: hip/hip_runtime.h, defines: [__DEVICE_LAUNCH_PARAMETERS_H__, __VECTOR_TYPES_H__]}
  math_functions.h: {hip: hip/hip_runtime.h, defines: [__MATH_CONSTANTS_H__]}
  sm_11_atomic_functions.h: {hip: hip/hip_runtime.h, proof: none}
  sm_12_atomic_functions.h: {hip: hip/hip_runtime.h, proof: none}
  sm_13_double_functions.h: {hip: hip/hip_runtime.h, proof: none}
  sm_20_atomic_functions.h: hip/hip_runtime.h
  sm_20_intrinsics.h: hip/hip_runtime.h
  sm_30_intrinsics.h: hip/hip_runtime.h
  sm_32_atomic_functions.h: hip/hip_runtime.h
  sm_32_intrinsics.h: hip/hip_runtime.h
  sm_35_atomic_functions.h: hip/hip_runtime.h
  sm_35_intrinsics.h: hip/hip_runtime.h
  sm_60_atomic_functions.h: hip/hip_runtime.h
  sm_61_intrinsics.h: hip/hip_runtime.h
  surface_functions.h: hip/hip_runtime.h
  surface_indirect_functions.h: hip/hip_runtime.h
  texture_fetch_functions.h: hip/hip_runtime.h
  texture_indirect_functions.h: hip/hip_runtime.h
  vector_functions.h: {hip: hip/hip_runtime.h, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  vector_types.h: {hip: hip/hip_runtime.h, defines: [__VECTOR_TYPES_H__]}
  math_constants.h: {hip: hip/hip_math_constants.h, defines: [__MATH_CONSTANTS_H__]}
  cuda_awbarrier.h: {declares: [awbarrier], unsupported: &asynchronous-copy "AMD has no asynchronous copy or barrier objects; copy with ordinary loads and stores, then call __syncthreads"}
  cuda_awbarrier_primitives.h: {unsupported: *asynchronous-copy, declares: [awbarrier]}
  cuda_pipeline.h: {unsupported: *asynchronous-copy, declares: [awbarrier]}
  cuda_pipeline_primitives.h: {unsupported: *asynchronous-copy, declares: [awbarrier]}
  nvfunctional: {unsupported: "HIP has no nvstd::function; pass the callable as a template argument"}

guards:
  __VECTOR_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __VECTOR_FUNCTIONS_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __DEVICE_LAUNCH_PARAMETERS_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __MATH_CONSTANTS_H__: HIP_MATH_CONSTANTS_H

functions:
  __activemask: {type: "unsigned int", since: "6.2", note: &result-bits "the result has 64 bits on AMD"}
  __all: {type: int, note: &votes-over "it votes over the whole wave, which may be 64 lanes"}
  __all_sync: {type: int, since: "6.2", adapter: manual, warning: &takes-bit "AMD takes a 64-bit mask that names exactly the calling lanes, and needs HIP_ENABLE_WARP_SYNC_BUILTINS before HIP 7.0"}
  __any: {type: int, note: *votes-over}
  __any_sync: {type: int, since: "6.2", adapter: manual, warning: *takes-bit}
  __assert_fail: {}
  __ballot: {type: "unsigned int", note: *result-bits}
  __ballot_sync: {type: "unsigned int", since: "6.2", adapter: manual, warning: *takes-bit}
  __barrier_sync: {unsupported: &one-barrier "AMD has one barrier for each block; use __syncthreads", type: void}
  __barrier_sync_count: {unsupported: *one-barrier, type: void}
  __brev: {type: "unsigned int"}
  __brevll: {type: "unsigned long long"}
  __brkpt: {unsupported: &abort "call abort", type: void}
  __byte_perm: {type: "unsigned int"}
  __cluster_barrier_arrive: {unsupported: &thread-block "AMD has no thread block clusters; share data through global memory, and synchronise the grid with a cooperative launch", type: void}
  __cluster_barrier_arrive_relaxed: {unsupported: *thread-block, type: void}
  __cluster_barrier_wait: {unsupported: *thread-block, type: void}
  __cluster_map_shared_multicast: {unsupported: *thread-block, type: uint2}
  __cluster_map_shared_rank: {unsupported: *thread-block, type: "void *"}
  __cluster_query_shared_rank: {unsupported: *thread-block, type: "unsigned int"}
  __clusterDim: {unsupported: *thread-block, type: dim3}
  __clusterDimIsSpecified: {unsupported: *thread-block, type: "unsigned int"}
  __clusterGridDimInClusters: {unsupported: *thread-block, type: dim3}
  __clusterIdx: {unsupported: *thread-block, type: dim3}
  __clusterRelativeBlockIdx: {unsupported: *thread-block, type: dim3}
  __clusterRelativeBlockRank: {unsupported: *thread-block, type: "unsigned int"}
  __clusterSizeInBlocks: {unsupported: *thread-block, type: "unsigned int"}
  __clz: {type: int}
  __clzll: {type: int}
  __cosf: {type: float}
  __cvta_constant_to_generic: {unsupported: &address-space "HIP has no address space queries; pass the address space as a template argument", type: "void *"}
  __cvta_generic_to_constant: {unsupported: *address-space, type: size_t}
  __cvta_generic_to_global: {unsupported: *address-space, type: size_t}
  __cvta_generic_to_grid_constant: {unsupported: *address-space, type: size_t}
  __cvta_generic_to_local: {unsupported: *address-space, type: size_t}
  __cvta_generic_to_shared: {unsupported: *address-space, type: size_t}
  __cvta_global_to_generic: {unsupported: *address-space, type: "void *"}
  __cvta_grid_constant_to_generic: {unsupported: *address-space, type: "void *"}
  __cvta_local_to_generic: {unsupported: *address-space, type: "void *"}
  __cvta_shared_to_generic: {unsupported: *address-space, type: "void *"}
  __dadd_rd: {unsupported: &define-ocml "define OCML_BASIC_ROUNDED_OPERATIONS on the command line, which declares it; the _rn form rounds differently", type: double}
  __dadd_rn: {type: double, note: &may-fuse "AMD may fuse it into a multiply-add; -ffp-contract=off prevents that"}
  __dadd_ru: {unsupported: *define-ocml, type: double}
  __dadd_rz: {unsupported: *define-ocml, type: double}
  __ddiv_rd: {unsupported: *define-ocml, type: double}
  __ddiv_rn: {type: double}
  __ddiv_ru: {unsupported: *define-ocml, type: double}
  __ddiv_rz: {unsupported: *define-ocml, type: double}
  __dmul_rd: {unsupported: *define-ocml, type: double}
  __dmul_rn: {type: double, note: *may-fuse}
  __dmul_ru: {unsupported: *define-ocml, type: double}
  __dmul_rz: {unsupported: *define-ocml, type: double}
  __double2float_rd: {type: float}
  __double2float_rn: {type: float}
  __double2float_ru: {type: float}
  __double2float_rz: {type: float}
  __double2hiint: {type: int}
  __double2int_rd: {type: int}
  __double2int_rn: {type: int}
  __double2int_ru: {type: int}
  __double2int_rz: {type: int}
  __double2ll_rd: {type: "long long"}
  __double2ll_rn: {type: "long long"}
  __double2ll_ru: {type: "long long"}
  __double2ll_rz: {type: "long long"}
  __double2loint: {type: int}
  __double2uint_rd: {type: "unsigned int"}
  __double2uint_rn: {type: "unsigned int"}
  __double2uint_ru: {type: "unsigned int"}
  __double2uint_rz: {type: "unsigned int"}
  __double2ull_rd: {type: "unsigned long long"}
  __double2ull_rn: {type: "unsigned long long"}
  __double2ull_ru: {type: "unsigned long long"}
  __double2ull_rz: {type: "unsigned long long"}
  __double_as_longlong: {type: "long long"}
  __dp2a_hi: {unsupported: &multiply-add "multiply and add the packed parts, or use amd_mixed_dot"}
  __dp2a_lo: {unsupported: *multiply-add}
  __dp4a: {unsupported: *multiply-add}
  __drcp_rd: {unsupported: *define-ocml, type: double}
  __drcp_rn: {type: double}
  __drcp_ru: {unsupported: *define-ocml, type: double}
  __drcp_rz: {unsupported: *define-ocml, type: double}
  __dsqrt_rd: {unsupported: *define-ocml, type: double}
  __dsqrt_rn: {type: double}
  __dsqrt_ru: {unsupported: *define-ocml, type: double}
  __dsqrt_rz: {unsupported: *define-ocml, type: double}
  __dsub_rd: {unsupported: *define-ocml, type: double}
  __dsub_rn: {type: double, note: *may-fuse}
  __dsub_ru: {unsupported: *define-ocml, type: double}
  __dsub_rz: {unsupported: *define-ocml, type: double}
  __exp10f: {type: float}
  __expf: {type: float}
  __fadd_rd: {unsupported: *define-ocml, type: float}
  __fadd_rn: {type: float, note: *may-fuse}
  __fadd_ru: {unsupported: *define-ocml, type: float}
  __fadd_rz: {unsupported: *define-ocml, type: float}
  __fdiv_rd: {unsupported: *define-ocml, type: float}
  __fdiv_rn: {type: float}
  __fdiv_ru: {unsupported: *define-ocml, type: float}
  __fdiv_rz: {unsupported: *define-ocml, type: float}
  __fdividef: {type: float}
  __ffs: {type: int}
  __ffsll: {type: int}
  __finite: {}
  __finitef: {}
  __finitel: {unsupported: &counterpart-write "HIP has no counterpart; write it with the functions that HIP has"}
  __float2int_rd: {type: int}
  __float2int_rn: {type: int}
  __float2int_ru: {type: int}
  __float2int_rz: {type: int}
  __float2ll_rd: {type: "long long"}
  __float2ll_rn: {type: "long long"}
  __float2ll_ru: {type: "long long"}
  __float2ll_rz: {type: "long long"}
  __float2uint_rd: {type: "unsigned int"}
  __float2uint_rn: {type: "unsigned int"}
  __float2uint_ru: {type: "unsigned int"}
  __float2uint_rz: {type: "unsigned int"}
  __float2ull_rd: {type: "unsigned long long"}
  __float2ull_rn: {type: "unsigned long long"}
  __float2ull_ru: {type: "unsigned long long"}
  __float2ull_rz: {type: "unsigned long long"}
  __float_as_int: {type: int}
  __float_as_uint: {type: "unsigned int"}
  __fma_rd: {unsupported: *define-ocml, type: double}
  __fma_rn: {type: double}
  __fma_ru: {unsupported: *define-ocml, type: double}
  __fma_rz: {unsupported: *define-ocml, type: double}
  __fmaf_ieee_rd: {unsupported: *define-ocml, type: float}
  __fmaf_ieee_rn: {unsupported: "use __fmaf_rn, or define OCML_BASIC_ROUNDED_OPERATIONS for the other roundings", type: float}
  __fmaf_ieee_ru: {unsupported: *define-ocml, type: float}
  __fmaf_ieee_rz: {unsupported: *define-ocml, type: float}
  __fmaf_rd: {unsupported: *define-ocml, type: float}
  __fmaf_rn: {type: float}
  __fmaf_ru: {unsupported: *define-ocml, type: float}
  __fmaf_rz: {unsupported: *define-ocml, type: float}
  __fmul_rd: {unsupported: *define-ocml, type: float}
  __fmul_rn: {type: float, note: *may-fuse}
  __fmul_ru: {unsupported: *define-ocml, type: float}
  __fmul_rz: {unsupported: *define-ocml, type: float}
  __fns: {type: "unsigned int", since: "6.4"}
  __frcp_rd: {unsupported: *define-ocml, type: float}
  __frcp_rn: {type: float}
  __frcp_ru: {unsupported: *define-ocml, type: float}
  __frcp_rz: {unsupported: *define-ocml, type: float}
  __frsqrt_rn: {type: float, note: &computes-approximation "AMD computes an approximation"}
  __fsqrt_rd: {unsupported: *define-ocml, type: float}
  __fsqrt_rn: {type: float, note: *computes-approximation}
  __fsqrt_ru: {unsupported: *define-ocml, type: float}
  __fsqrt_rz: {unsupported: *define-ocml, type: float}
  __fsub_rd: {unsupported: *define-ocml, type: float}
  __fsub_rn: {type: float, note: *may-fuse}
  __fsub_ru: {unsupported: *define-ocml, type: float}
  __fsub_rz: {unsupported: *define-ocml, type: float}
  __funnelshift_l: {type: "unsigned int"}
  __funnelshift_lc: {type: "unsigned int"}
  __funnelshift_r: {type: "unsigned int"}
  __funnelshift_rc: {type: "unsigned int"}
  __hadd: {}
  __hiloint2double: {type: double}
  __int2double_rn: {type: double}
  __int2float_rd: {type: float}
  __int2float_rn: {type: float}
  __int2float_ru: {type: float}
  __int2float_rz: {type: float}
  __int_as_float: {type: float}
  __isClusterShared: {unsupported: *thread-block, type: "unsigned int"}
  __isConstant: {unsupported: *address-space, type: "unsigned int"}
  __isCtaShared: {unsupported: *address-space, type: "unsigned int"}
  __isGlobal: {unsupported: *address-space, type: "unsigned int"}
  __isGridConstant: {unsupported: *address-space, type: "unsigned int"}
  __isinf: {}
  __isinff: {}
  __isinfl: {unsupported: *counterpart-write}
  __isLocal: {unsupported: *address-space, type: "unsigned int"}
  __isnan: {}
  __isnanf: {}
  __isnanl: {unsupported: *counterpart-write}
  __isShared: {unsupported: *address-space, type: "unsigned int"}
  __ldca: {note: &forms-long "AMD lacks the forms (long *), (unsigned long *), (char *), (signed char *) and 28 more"}
  __ldcg: {note: *forms-long}
  __ldcs: {note: *forms-long}
  __ldcv: {unsupported: &cache-hint "AMD has no such cache hint; use an ordinary load or store"}
  __ldg: {note: "AMD lacks the forms (ushort4 *), (__nv_bfloat162 *), (__nv_bfloat16 *)"}
  __ldlu: {unsupported: *cache-hint}
  __ll2double_rd: {type: double}
  __ll2double_rn: {type: double}
  __ll2double_ru: {type: double}
  __ll2double_rz: {type: double}
  __ll2float_rd: {type: float}
  __ll2float_rn: {type: float}
  __ll2float_ru: {type: float}
  __ll2float_rz: {type: float}
  __log10f: {type: float}
  __log2f: {type: float}
  __logf: {type: float}
  __longlong_as_double: {type: double}
  __match_all_sync: {type: "unsigned int", since: "6.2", adapter: manual, warning: *takes-bit}
  __match_any_sync: {type: "unsigned int", since: "6.2", adapter: manual, warning: *takes-bit}
  __mbarrier_arrive: {unsupported: *asynchronous-copy, type: "unsigned long"}
  __mbarrier_arrive_and_drop: {unsupported: *asynchronous-copy, type: "unsigned long"}
  __mbarrier_init: {unsupported: *asynchronous-copy, type: void}
  __mbarrier_inval: {unsupported: *asynchronous-copy, type: void}
  __mbarrier_maximum_count: {unsupported: *asynchronous-copy, type: "unsigned int"}
  __mbarrier_test_wait: {unsupported: *asynchronous-copy, type: bool}
  __mbarrier_test_wait_parity: {unsupported: *asynchronous-copy, type: bool}
  __mbarrier_token_pending_count: {unsupported: *asynchronous-copy, type: "unsigned int"}
  __mbarrier_try_wait: {unsupported: *asynchronous-copy, type: bool}
  __mbarrier_try_wait_parity: {unsupported: *asynchronous-copy, type: bool}
  __mul24: {type: int}
  __mul64hi: {type: "long long"}
  __mulhi: {type: int}
  __nanosleep: {unsupported: "wait on wall_clock64, or call __builtin_amdgcn_s_sleep on AMD", type: void}
  __nv_aligned_device_malloc: {unsupported: "allocate more with malloc, and round the address up"}
  __nv_associate_access_property: {unsupported: &tunes-speed "it only tunes speed on NVIDIA; remove it", type: "void *"}
  __nv_bswap16: {hip: __builtin_bswap16, type: "unsigned short"}
  __nv_bswap32: {hip: __builtin_bswap32, type: "unsigned int"}
  __nv_bswap64: {hip: __builtin_bswap64, type: "unsigned long long"}
  __nv_fp128_acos: {unsupported: &bit-floating "AMD has no 128-bit floating point; use double, or a pair of doubles", type: "void *"}
  __nv_fp128_acosh: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_add: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_asin: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_asinh: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_atan: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_atanh: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_ceil: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_copysign: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_cos: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_cosh: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_div: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_exp: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_exp10: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_exp2: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_expm1: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_fabs: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_fdim: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_floor: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_fma: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_fmax: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_fmin: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_fmod: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_frexp: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_hypot: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_ilogb: {unsupported: *bit-floating, type: int}
  __nv_fp128_isnan: {unsupported: *bit-floating, type: int}
  __nv_fp128_isunordered: {unsupported: *bit-floating, type: int}
  __nv_fp128_ldexp: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_log: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_log10: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_log1p: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_log2: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_modf: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_mul: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_pow: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_remainder: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_rint: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_round: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_sin: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_sinh: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_sqrt: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_sub: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_tan: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_tanh: {unsupported: *bit-floating, type: "void *"}
  __nv_fp128_trunc: {unsupported: *bit-floating, type: "void *"}
  __pipeline_arrive_on: {unsupported: *asynchronous-copy, type: void}
  __pipeline_commit: {unsupported: *asynchronous-copy, type: void}
  __pipeline_memcpy_async: {unsupported: *asynchronous-copy, type: void}
  __pipeline_wait_prior: {unsupported: *asynchronous-copy, type: void}
  __pm0: {unsupported: &feeds-profiler "it only feeds a profiler; remove it", type: "unsigned int"}
  __pm1: {unsupported: *feeds-profiler, type: "unsigned int"}
  __pm2: {unsupported: *feeds-profiler, type: "unsigned int"}
  __pm3: {unsupported: *feeds-profiler, type: "unsigned int"}
  __popc: {type: int, note: &result-unsigned "the result is unsigned on AMD"}
  __popcll: {type: int, note: *result-unsigned}
  __powf: {type: float}
  __prof_trigger: {unsupported: *feeds-profiler, type: void}
  __reduce_add_sync: {since: "7.0", adapter: manual, warning: &reduce-mask "AMD takes a 64-bit mask that names exactly the calling lanes"}
  __reduce_and_sync: {type: "unsigned int", since: "7.0", adapter: manual, warning: *reduce-mask}
  __reduce_max_sync: {since: "7.0", adapter: manual, warning: *reduce-mask}
  __reduce_min_sync: {since: "7.0", adapter: manual, warning: *reduce-mask}
  __reduce_or_sync: {type: "unsigned int", since: "7.0", adapter: manual, warning: *reduce-mask}
  __reduce_xor_sync: {type: "unsigned int", since: "7.0", adapter: manual, warning: *reduce-mask}
  __rhadd: {type: int}
  __sad: {type: "unsigned int"}
  __saturatef: {type: float, note: "AMD returns NaN for NaN, where CUDA returns 0"}
  __shfl: {platforms: [amd], proof: none, note: &spans-whole "it spans the whole wave, which may be 64 lanes; NVIDIA has it only for GPUs before Volta"}
  __shfl_down: {platforms: [amd], proof: none, note: *spans-whole}
  __shfl_down_sync: {since: "6.2", adapter: manual, warning: *takes-bit}
  __shfl_sync: {since: "6.2", adapter: manual, warning: *takes-bit}
  __shfl_up: {platforms: [amd], proof: none, note: *spans-whole}
  __shfl_up_sync: {since: "6.2", adapter: manual, warning: *takes-bit}
  __shfl_xor: {platforms: [amd], proof: none, note: *spans-whole}
  __shfl_xor_sync: {since: "6.2", adapter: manual, warning: *takes-bit}
  __signbit: {}
  __signbitf: {}
  __signbitl: {unsupported: *counterpart-write}
  __sincosf: {type: void}
  __sinf: {type: float}
  __stcg: {unsupported: *cache-hint, type: void}
  __stcs: {unsupported: *cache-hint, type: void}
  __stwb: {unsupported: *cache-hint, type: void}
  __stwt: {unsupported: *cache-hint, type: void}
  __syncthreads: {type: void}
  __syncthreads_and: {type: int}
  __syncthreads_count: {type: int}
  __syncthreads_or: {type: int}
  __syncwarp: {type: void, since: "7.0", note: "a mask must have 64 bits on AMD"}
  __tanf: {type: float}
  __tanhf: {hip: tanhf, type: float}
  __threadfence: {type: void}
  __threadfence_block: {type: void}
  __threadfence_cluster: {unsupported: *thread-block, type: void}
  __threadfence_system: {type: void}
  __trap: {unsupported: *abort, type: void}
  __uhadd: {type: "unsigned int"}
  __uint2double_rn: {type: double}
  __uint2float_rd: {type: float}
  __uint2float_rn: {type: float}
  __uint2float_ru: {type: float}
  __uint2float_rz: {type: float}
  __uint_as_float: {type: float}
  __ull2double_rd: {type: double}
  __ull2double_rn: {type: double}
  __ull2double_ru: {type: double}
  __ull2double_rz: {type: double}
  __ull2float_rd: {type: float}
  __ull2float_rn: {type: float}
  __ull2float_ru: {type: float}
  __ull2float_rz: {type: float}
  __umul24: {type: "unsigned int", note: "the result is signed on AMD"}
  __umul64hi: {type: "unsigned long long"}
  __umulhi: {type: "unsigned int"}
  __uni_sync: {unsupported: "compare __ballot of the predicate with __ballot of 1", type: int}
  __urhadd: {type: "unsigned int"}
  __usad: {type: "unsigned int"}
  __vabs2: {unsupported: &unpack-bytes "unpack the bytes or halves, and work on each", type: "unsigned int"}
  __vabs4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vabsdiffs2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vabsdiffs4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vabsdiffu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vabsdiffu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vabsss2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vabsss4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vadd2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vadd4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vaddss2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vaddss4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vaddus2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vaddus4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vavgs2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vavgs4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vavgu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vavgu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpeq2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpeq4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpges2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpges4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpgeu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpgeu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpgts2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpgts4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpgtu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpgtu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmples2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmples4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpleu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpleu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmplts2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmplts4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpltu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpltu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpne2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vcmpne4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vhaddu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vhaddu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __viaddmax_s16x2: {unsupported: &write-min "write it with min, max and +", type: "unsigned int"}
  __viaddmax_s16x2_relu: {unsupported: *write-min, type: "unsigned int"}
  __viaddmax_s32: {unsupported: *write-min, type: int}
  __viaddmax_s32_relu: {unsupported: *write-min, type: int}
  __viaddmax_u16x2: {unsupported: *write-min, type: "unsigned int"}
  __viaddmax_u32: {unsupported: *write-min, type: "unsigned int"}
  __viaddmin_s16x2: {unsupported: *write-min, type: "unsigned int"}
  __viaddmin_s16x2_relu: {unsupported: *write-min, type: "unsigned int"}
  __viaddmin_s32: {unsupported: *write-min, type: int}
  __viaddmin_s32_relu: {unsupported: *write-min, type: int}
  __viaddmin_u16x2: {unsupported: *write-min, type: "unsigned int"}
  __viaddmin_u32: {unsupported: *write-min, type: "unsigned int"}
  __vibmax_s16x2: {unsupported: *write-min, type: "unsigned int"}
  __vibmax_s32: {unsupported: *write-min, type: int}
  __vibmax_u16x2: {unsupported: *write-min, type: "unsigned int"}
  __vibmax_u32: {unsupported: *write-min, type: "unsigned int"}
  __vibmin_s16x2: {unsupported: *write-min, type: "unsigned int"}
  __vibmin_s32: {unsupported: *write-min, type: int}
  __vibmin_u16x2: {unsupported: *write-min, type: "unsigned int"}
  __vibmin_u32: {unsupported: *write-min, type: "unsigned int"}
  __vimax3_s16x2: {unsupported: *write-min, type: "unsigned int"}
  __vimax3_s16x2_relu: {unsupported: *write-min, type: "unsigned int"}
  __vimax3_s32: {unsupported: *write-min, type: int}
  __vimax3_s32_relu: {unsupported: *write-min, type: int}
  __vimax3_u16x2: {unsupported: *write-min, type: "unsigned int"}
  __vimax3_u32: {unsupported: *write-min, type: "unsigned int"}
  __vimax_s16x2_relu: {unsupported: *write-min, type: "unsigned int"}
  __vimax_s32_relu: {unsupported: *write-min, type: int}
  __vimin3_s16x2: {unsupported: *write-min, type: "unsigned int"}
  __vimin3_s16x2_relu: {unsupported: *write-min, type: "unsigned int"}
  __vimin3_s32: {unsupported: *write-min, type: int}
  __vimin3_s32_relu: {unsupported: *write-min, type: int}
  __vimin3_u16x2: {unsupported: *write-min, type: "unsigned int"}
  __vimin3_u32: {unsupported: *write-min, type: "unsigned int"}
  __vimin_s16x2_relu: {unsupported: *write-min, type: "unsigned int"}
  __vimin_s32_relu: {unsupported: *write-min, type: int}
  __vmaxs2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vmaxs4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vmaxu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vmaxu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vmins2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vmins4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vminu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vminu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vneg2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vneg4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vnegss2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vnegss4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsads2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsads4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsadu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsadu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vseteq2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vseteq4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetges2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetges4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetgeu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetgeu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetgts2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetgts4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetgtu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetgtu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetles2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetles4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetleu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetleu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetlts2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetlts4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetltu2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetltu4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetne2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsetne4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsub2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsub4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsubss2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsubss4: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsubus2: {unsupported: *unpack-bytes, type: "unsigned int"}
  __vsubus4: {unsupported: *unpack-bytes, type: "unsigned int"}
  abs: {}
  acos: {}
  acosf: {}
  acosh: {}
  acoshf: {}
  asin: {}
  asinf: {}
  asinh: {}
  asinhf: {}
  atan: {}
  atan2: {}
  atan2f: {}
  atanf: {}
  atanh: {}
  atanhf: {}
  atomicAdd: {note: "AMD lacks the forms (float2 *, float2), (float4 *, float4), (__half2 *, __half2), (__half *, __half) and 2 more"}
  atomicAdd_block: {unsupported: &function-without "use the function without _block, which is atomic across the device"}
  atomicAdd_system: {note: "AMD lacks the forms (float2 *, float2), (float4 *, float4)"}
  atomicAnd: {note: &form-long "AMD lacks the form (long long *, long long)"}
  atomicAnd_block: {unsupported: *function-without}
  atomicAnd_system: {note: *form-long}
  atomicCAS: {note: "AMD lacks the form (unsigned short *, unsigned short, unsigned short)"}
  atomicCAS_block: {unsupported: *function-without}
  atomicCAS_system: {}
  atomicDec: {type: "unsigned int"}
  atomicDec_block: {unsupported: *function-without, type: "unsigned int"}
  atomicDec_system: {unsupported: &write-loop-atomiccas "write a loop with atomicCAS_system", type: "unsigned int"}
  atomicExch: {}
  atomicExch_block: {unsupported: *function-without}
  atomicExch_system: {}
  atomicInc: {type: "unsigned int"}
  atomicInc_block: {unsupported: *function-without, type: "unsigned int"}
  atomicInc_system: {unsupported: *write-loop-atomiccas, type: "unsigned int"}
  atomicMax: {}
  atomicMax_block: {unsupported: *function-without}
  atomicMax_system: {}
  atomicMin: {}
  atomicMin_block: {unsupported: *function-without}
  atomicMin_system: {}
  atomicOr: {note: *form-long}
  atomicOr_block: {unsupported: *function-without}
  atomicOr_system: {note: *form-long}
  atomicSub: {}
  atomicSub_block: {unsupported: *function-without}
  atomicSub_system: {}
  atomicXor: {note: *form-long}
  atomicXor_block: {unsupported: *function-without}
  atomicXor_system: {note: *form-long}
  cbrt: {}
  cbrtf: {}
  ceil: {}
  ceilf: {}
  clock: {}
  clock64: {type: "long long"}
  copysign: {}
  copysignf: {}
  cos: {}
  cosf: {}
  cosh: {}
  coshf: {}
  cospi: {}
  cospif: {}
  cyl_bessel_i0: {}
  cyl_bessel_i0f: {}
  cyl_bessel_i1: {}
  cyl_bessel_i1f: {}
  double2int: {unsupported: &conversion-names "use the conversion that names its rounding, such as __double2int_rz", type: int}
  double2ll: {unsupported: *conversion-names, type: "long long"}
  double2uint: {unsupported: *conversion-names, type: "unsigned int"}
  double2ull: {unsupported: *conversion-names, type: "unsigned long long"}
  erf: {}
  erfc: {}
  erfcf: {}
  erfcinv: {}
  erfcinvf: {}
  erfcx: {}
  erfcxf: {}
  erff: {}
  erfinv: {}
  erfinvf: {}
  exp: {}
  exp10: {}
  exp10f: {}
  exp2: {}
  exp2f: {}
  expf: {}
  expm1: {}
  expm1f: {}
  fabs: {}
  fabsf: {}
  fdim: {}
  fdimf: {}
  fdivide: {unsupported: *counterpart-write, type: double}
  fdividef: {type: float}
  float2double: {unsupported: *conversion-names, type: double}
  float2int: {unsupported: *conversion-names, proof: none}
  float_as_int: {hip: __float_as_int, proof: none}
  float_as_uint: {hip: __float_as_uint, proof: none}
  floor: {}
  floorf: {}
  fma: {note: "AMD lacks the form (double, double, double, cudaRoundMode)"}
  fmaf: {}
  fmax: {}
  fmaxf: {}
  fmin: {}
  fminf: {}
  fmod: {}
  fmodf: {}
  frexp: {}
  frexpf: {}
  hypot: {}
  hypotf: {}
  ilogb: {}
  ilogbf: {}
  int2double: {unsupported: *conversion-names, type: double}
  int2float: {unsupported: *conversion-names, proof: none}
  int_as_float: {hip: __int_as_float, proof: none}
  isfinite: {proof: none}
  isinf: {proof: none}
  isnan: {proof: none}
  j0: {}
  j0f: {}
  j1: {}
  j1f: {}
  jn: {}
  jnf: {}
  labs: {}
  ldexp: {}
  ldexpf: {}
  lgamma: {}
  lgammaf: {}
  ll2double: {unsupported: *conversion-names, type: double}
  llabs: {}
  llmax: {unsupported: &min-max "use min or max"}
  llmin: {unsupported: *min-max}
  llrint: {}
  llrintf: {}
  llround: {}
  llroundf: {}
  log: {}
  log10: {}
  log10f: {}
  log1p: {}
  log1pf: {}
  log2: {}
  log2f: {}
  logb: {}
  logbf: {}
  logf: {}
  lrint: {}
  lrintf: {}
  lround: {}
  lroundf: {}
  make_char1: {}
  make_char2: {}
  make_char3: {}
  make_char4: {}
  make_double1: {}
  make_double2: {}
  make_double3: {}
  make_double4: {}
  make_double4_16a: {hip: make_double4, type: double4}
  make_double4_32a: {hip: make_double4, type: double4}
  make_float1: {}
  make_float2: {}
  make_float3: {}
  make_float4: {}
  make_int1: {}
  make_int2: {}
  make_int3: {}
  make_int4: {}
  make_long1: {}
  make_long2: {}
  make_long3: {}
  make_long4: {}
  make_long4_16a: {hip: make_long4, type: long4}
  make_long4_32a: {hip: make_long4, type: long4}
  make_longlong1: {}
  make_longlong2: {}
  make_longlong3: {}
  make_longlong4: {}
  make_longlong4_16a: {hip: make_longlong4, type: longlong4}
  make_longlong4_32a: {hip: make_longlong4, type: longlong4}
  make_short1: {}
  make_short2: {}
  make_short3: {}
  make_short4: {}
  make_uchar1: {}
  make_uchar2: {}
  make_uchar3: {}
  make_uchar4: {}
  make_uint1: {}
  make_uint2: {}
  make_uint3: {}
  make_uint4: {}
  make_ulong1: {}
  make_ulong2: {}
  make_ulong3: {}
  make_ulong4: {}
  make_ulong4_16a: {hip: make_ulong4, type: ulong4}
  make_ulong4_32a: {hip: make_ulong4, type: ulong4}
  make_ulonglong1: {}
  make_ulonglong2: {}
  make_ulonglong3: {}
  make_ulonglong4: {}
  make_ulonglong4_16a: {hip: make_ulonglong4, type: ulonglong4}
  make_ulonglong4_32a: {hip: make_ulonglong4, type: ulonglong4}
  make_ushort1: {}
  make_ushort2: {}
  make_ushort3: {}
  make_ushort4: {}
  max: {note: &host-code "in host code AMD declares them for int alone, and truncates other arguments"}
  memcpy: {}
  memset: {}
  min: {note: *host-code}
  modf: {}
  modff: {}
  mul24: {hip: __mul24, proof: none}
  mul64hi: {hip: __mul64hi, proof: none}
  mulhi: {hip: __mulhi, proof: none}
  nan: {}
  nanf: {}
  nearbyint: {}
  nearbyintf: {}
  nextafter: {}
  nextafterf: {}
  norm: {}
  norm3d: {}
  norm3df: {}
  norm4d: {}
  norm4df: {}
  normcdf: {}
  normcdff: {}
  normcdfinv: {}
  normcdfinvf: {}
  normf: {}
  pow: {}
  powf: {}
  printf: {}
  rcbrt: {}
  rcbrtf: {}
  remainder: {}
  remainderf: {}
  remquo: {}
  remquof: {}
  rhypot: {}
  rhypotf: {}
  rint: {}
  rintf: {}
  rnorm: {}
  rnorm3d: {}
  rnorm3df: {}
  rnorm4d: {}
  rnorm4df: {}
  rnormf: {}
  round: {}
  roundf: {}
  rsqrt: {}
  rsqrtf: {}
  saturate: {hip: __saturatef, cuda_removed: "12.0", warning: "on AMD it keeps a NaN, where CUDA gives 0"}
  scalbln: {}
  scalblnf: {}
  scalbn: {}
  scalbnf: {}
  signbit: {proof: none}
  sin: {}
  sincos: {note: &form-float "AMD lacks the form (float, float *, float *)"}
  sincosf: {}
  sincospi: {note: *form-float}
  sincospif: {}
  sinf: {}
  sinh: {}
  sinhf: {}
  sinpi: {}
  sinpif: {}
  sqrt: {}
  sqrtf: {}
  surf1DLayeredread: {note: &forms-t "AMD lacks the forms (T *, cudaSurfaceObject_t, int, int, cudaSurfaceBoundaryMode), (cudaSurfaceObject_t, int, int), (cudaSurfaceObject_t, int, int, cudaSurfaceBoundaryMode)"}
  surf1DLayeredwrite: {note: &form-t "AMD lacks the form (T, cudaSurfaceObject_t, int, int, cudaSurfaceBoundaryMode)"}
  surf1Dread: {note: "AMD lacks the forms (cudaSurfaceObject_t, int), (cudaSurfaceObject_t, int, cudaSurfaceBoundaryMode)"}
  surf1Dwrite: {note: "AMD lacks the form (T, cudaSurfaceObject_t, int, cudaSurfaceBoundaryMode)"}
  surf2DLayeredread: {note: &forms-t-cudasurfaceobject "AMD lacks the forms (T *, cudaSurfaceObject_t, int, int, int, cudaSurfaceBoundaryMode), (cudaSurfaceObject_t, int, int, int), (cudaSurfaceObject_t, int, int, int, cudaSurfaceBoundaryMode)"}
  surf2DLayeredwrite: {note: &form-t-cudasurfaceobject "AMD lacks the form (T, cudaSurfaceObject_t, int, int, int, cudaSurfaceBoundaryMode)"}
  surf2Dread: {note: *forms-t}
  surf2Dwrite: {note: *form-t}
  surf3Dread: {note: *forms-t-cudasurfaceobject}
  surf3Dwrite: {note: *form-t-cudasurfaceobject}
  surfCubemapLayeredread: {note: "AMD lacks the forms (T *, cudaSurfaceObject_t, int, int, int), (cudaSurfaceObject_t, int, int, int), (cudaSurfaceObject_t, int, int, int, cudaSurfaceBoundaryMode)"}
  surfCubemapLayeredwrite: {unsupported: "HIP lacks this texture or surface access; use one of the forms that it has"}
  surfCubemapread: {note: *forms-t-cudasurfaceobject}
  surfCubemapwrite: {note: *form-t-cudasurfaceobject}
  syncthreads_and: {hip: __syncthreads_and, type: bool}
  syncthreads_count: {hip: __syncthreads_count, type: int}
  syncthreads_or: {hip: __syncthreads_or, type: bool}
  tan: {}
  tanf: {}
  tanh: {}
  tanhf: {}
  tex1D: {}
  tex1Dfetch: {}
  tex1DGrad: {}
  tex1DLayered: {}
  tex1DLayeredGrad: {}
  tex1DLayeredLod: {}
  tex1DLod: {}
  tex2D: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, bool *), (cudaTextureObject_t, float, float, bool *)"}
  tex2Dgather: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float), (T *, cudaTextureObject_t, float, float, bool *), (T *, cudaTextureObject_t, float, float, bool *, int), (cudaTextureObject_t, float, float, bool *) and 1 more"}
  tex2DGrad: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, float2, float2, bool *), (cudaTextureObject_t, float, float, float2, float2, bool *)"}
  tex2DLayered: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, int), (T *, cudaTextureObject_t, float, float, int, bool *), (cudaTextureObject_t, float, float, int, bool *)"}
  tex2DLayeredGrad: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, int, float2, float2, bool *), (cudaTextureObject_t, float, float, int, float2, float2, bool *)"}
  tex2DLayeredLod: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, int, float, bool *), (cudaTextureObject_t, float, float, int, float, bool *)"}
  tex2DLod: {note: &forms-t-cudatextureobject "AMD lacks the forms (T *, cudaTextureObject_t, float, float, float, bool *), (cudaTextureObject_t, float, float, float, bool *)"}
  tex3D: {note: *forms-t-cudatextureobject}
  tex3DGrad: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, float, float4, float4, bool *), (cudaTextureObject_t, float, float, float, float4, float4, bool *)"}
  tex3DLod: {note: "AMD lacks the forms (T *, cudaTextureObject_t, float, float, float, float, bool *), (cudaTextureObject_t, float, float, float, float, bool *)"}
  texCubemap: {}
  texCubemapGrad: {}
  texCubemapLayered: {}
  texCubemapLayeredGrad: {}
  texCubemapLayeredLod: {}
  texCubemapLod: {}
  tgamma: {}
  tgammaf: {}
  trunc: {}
  truncf: {}
  uint2double: {unsupported: *conversion-names, type: double}
  uint2float: {unsupported: *conversion-names, proof: none}
  uint_as_float: {hip: __uint_as_float, proof: none}
  ull2double: {unsupported: *conversion-names, type: double}
  ullmax: {unsupported: *min-max}
  ullmin: {unsupported: *min-max}
  umax: {unsupported: *min-max}
  umin: {unsupported: *min-max}
  umul24: {hip: __umul24, proof: none}
  y0: {}
  y0f: {}
  y1: {}
  y1f: {}
  yn: {}
  ynf: {}

types:
  char1: {}
  char2: {}
  char3: {}
  char4: {}
  dim3: {}
  double1: {}
  double2: {}
  double3: {}
  double4: {note: &aligned-bytes "it is aligned to 32 bytes on AMD and to 16 in CUDA"}
  double4_16a: {hip: double4, type: double4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  double4_32a: {hip: double4, type: double4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  float1: {}
  float2: {}
  float3: {}
  float4: {}
  int1: {}
  int2: {}
  int3: {}
  int4: {}
  long1: {}
  long2: {}
  long3: {}
  long4: {note: *aligned-bytes}
  long4_16a: {hip: long4, type: long4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  long4_32a: {hip: long4, type: long4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  longlong1: {}
  longlong2: {}
  longlong3: {}
  longlong4: {note: *aligned-bytes}
  longlong4_16a: {hip: longlong4, type: longlong4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  longlong4_32a: {hip: longlong4, type: longlong4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  short1: {}
  short2: {}
  short3: {}
  short4: {}
  uchar1: {}
  uchar2: {}
  uchar3: {}
  uchar4: {}
  uint1: {}
  uint2: {}
  uint3: {}
  uint4: {}
  ulong1: {}
  ulong2: {}
  ulong3: {}
  ulong4: {note: *aligned-bytes}
  ulong4_16a: {hip: ulong4, type: ulong4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  ulong4_32a: {hip: ulong4, type: ulong4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  ulonglong1: {}
  ulonglong2: {}
  ulonglong3: {}
  ulonglong4: {note: *aligned-bytes}
  ulonglong4_16a: {hip: ulonglong4, type: ulonglong4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  ulonglong4_32a: {hip: ulonglong4, type: ulonglong4, note: "it is aligned to 32 bytes on AMD, and to 16 on NVIDIA"}
  ushort1: {}
  ushort2: {}
  ushort3: {}
  ushort4: {}

constants:
  CUDART_2_OVER_PI: {hip: HIP_2_OVER_PI, type: double}
  CUDART_2_OVER_PI_F: {hip: HIP_2_OVER_PI_F, type: float}
  CUDART_3PIO4: {hip: HIP_3PIO4, type: double}
  CUDART_3PIO4_F: {hip: HIP_3PIO4_F, type: float}
  CUDART_DBL2INT_CVT: {hip: HIP_DBL2INT_CVT, type: double}
  CUDART_L2E: {hip: HIP_L2E, type: double}
  CUDART_L2E_F: {hip: HIP_L2E_F, type: float}
  CUDART_L2E_HI: {hip: HIP_L2E_HI, type: double}
  CUDART_L2E_LO: {hip: HIP_L2E_LO, type: double}
  CUDART_L2T: {hip: HIP_L2T, type: double}
  CUDART_L2T_F: {hip: HIP_L2T_F, type: float}
  CUDART_LG2: {hip: HIP_LG2, type: double}
  CUDART_LG2_F: {hip: HIP_LG2_F, type: float}
  CUDART_LG2_HI: {hip: HIP_LG2_HI, type: double}
  CUDART_LG2_LO: {hip: HIP_LG2_LO, type: double}
  CUDART_LG2_X_1024: {hip: HIP_LG2_X_1024, type: double}
  CUDART_LG2_X_1075: {hip: HIP_LG2_X_1075, type: double}
  CUDART_LGE: {hip: HIP_LGE, type: double}
  CUDART_LGE_F: {hip: HIP_LGE_F, type: float}
  CUDART_LGE_HI: {hip: HIP_LGE_HI, type: double}
  CUDART_LGE_LO: {hip: HIP_LGE_LO, type: double}
  CUDART_LN2: {hip: HIP_LN2, type: double}
  CUDART_LN2_F: {hip: HIP_LN2_F, type: float}
  CUDART_LN2_HI: {hip: HIP_LN2_HI, type: double}
  CUDART_LN2_LO: {hip: HIP_LN2_LO, type: double}
  CUDART_LN2_X_1024: {hip: HIP_LN2_X_1024, type: double}
  CUDART_LN2_X_1025: {hip: HIP_LN2_X_1025, type: double}
  CUDART_LN2_X_1075: {hip: HIP_LN2_X_1075, type: double}
  CUDART_LNPI: {hip: HIP_LNPI, type: double}
  CUDART_LNPI_F: {hip: HIP_LNPI_F, type: float}
  CUDART_LNT: {hip: HIP_LNT, type: double}
  CUDART_LNT_F: {hip: HIP_LNT_F, type: float}
  CUDART_LNT_HI: {hip: HIP_LNT_HI, type: double}
  CUDART_LNT_LO: {hip: HIP_LNT_LO, type: double}
  CUDART_NORM_HUGE_F: {hip: HIP_NORM_HUGE_F, type: float}
  CUDART_ONE: {hip: HIP_ONE, type: double}
  CUDART_ONE_F: {hip: HIP_ONE_F, type: float}
  CUDART_PI: {hip: HIP_PI, type: double}
  CUDART_PIO2: {hip: HIP_PIO2, type: double}
  CUDART_PIO2_F: {hip: HIP_PIO2_F, type: float}
  CUDART_PIO2_HI: {hip: HIP_PIO2_HI, type: double}
  CUDART_PIO2_LO: {hip: HIP_PIO2_LO, type: double}
  CUDART_PIO4: {hip: HIP_PIO4, type: double}
  CUDART_PIO4_F: {hip: HIP_PIO4_F, type: float}
  CUDART_PIO4_HI: {hip: HIP_PIO4_HI, type: double}
  CUDART_PIO4_LO: {hip: HIP_PIO4_LO, type: double}
  CUDART_PI_F: {hip: HIP_PI_F, type: float}
  CUDART_PI_HI: {hip: HIP_PI_HI, type: double}
  CUDART_PI_LO: {hip: HIP_PI_LO, type: double}
  CUDART_REMQUO_BITS_F: {hip: HIP_REMQUO_BITS_F, value: 3}
  CUDART_REMQUO_MASK_F: {hip: HIP_REMQUO_MASK_F, value: 7}
  CUDART_SQRT_2OPI: {hip: HIP_SQRT_2OPI, type: double}
  CUDART_SQRT_2PI: {hip: HIP_SQRT_2PI, type: double}
  CUDART_SQRT_2PI_HI: {hip: HIP_SQRT_2PI_HI, type: double}
  CUDART_SQRT_2PI_LO: {hip: HIP_SQRT_2PI_LO, type: double}
  CUDART_SQRT_2_OVER_PI_F: {hip: HIP_SQRT_2_OVER_PI_F, type: float}
  CUDART_SQRT_HALF: {hip: HIP_SQRT_HALF, type: double}
  CUDART_SQRT_HALF_F: {hip: HIP_SQRT_HALF_F, type: float}
  CUDART_SQRT_HALF_HI: {hip: HIP_SQRT_HALF_HI, type: double}
  CUDART_SQRT_HALF_HI_F: {hip: HIP_SQRT_HALF_HI_F, type: float}
  CUDART_SQRT_HALF_LO: {hip: HIP_SQRT_HALF_LO, type: double}
  CUDART_SQRT_HALF_LO_F: {hip: HIP_SQRT_HALF_LO_F, type: float}
  CUDART_SQRT_PIO2: {hip: HIP_SQRT_PIO2, type: double}
  CUDART_SQRT_PIO2_HI: {hip: HIP_SQRT_PIO2_HI, type: double}
  CUDART_SQRT_PIO2_LO: {hip: HIP_SQRT_PIO2_LO, type: double}
  CUDART_SQRT_TWO: {hip: HIP_SQRT_TWO, type: double}
  CUDART_SQRT_TWO_F: {hip: HIP_SQRT_TWO_F, type: float}
  CUDART_THIRD: {hip: HIP_THIRD, type: double}
  CUDART_THIRD_F: {hip: HIP_THIRD_F, type: float}
  CUDART_TRIG_PLOSS: {hip: HIP_TRIG_PLOSS, type: double}
  CUDART_TRIG_PLOSS_F: {hip: HIP_TRIG_PLOSS_F, type: float}
  CUDART_TWOTHIRD: {hip: HIP_TWOTHIRD, type: double}
  CUDART_TWO_TO_126_F: {hip: HIP_TWO_TO_126_F, type: float}
  CUDART_TWO_TO_23: {hip: HIP_TWO_TO_23, type: double}
  CUDART_TWO_TO_23_F: {hip: HIP_TWO_TO_23_F, type: float}
  CUDART_TWO_TO_24_F: {hip: HIP_TWO_TO_24_F, type: float}
  CUDART_TWO_TO_31_F: {hip: HIP_TWO_TO_31_F, type: float}
  CUDART_TWO_TO_32_F: {hip: HIP_TWO_TO_32_F, type: float}
  CUDART_TWO_TO_52: {hip: HIP_TWO_TO_52, type: double}
  CUDART_TWO_TO_53: {hip: HIP_TWO_TO_53, type: double}
  CUDART_TWO_TO_54: {hip: HIP_TWO_TO_54, type: double}
  CUDART_TWO_TO_M1022: {hip: HIP_TWO_TO_M1022, type: double}
  CUDART_TWO_TO_M126_F: {hip: HIP_TWO_TO_M126_F, type: float}
  CUDART_TWO_TO_M54: {hip: HIP_TWO_TO_M54, type: double}
  CUDART_ZERO: {hip: HIP_ZERO, type: double}
  CUDART_ZERO_F: {hip: HIP_ZERO_F, type: float}

variables:
  blockDim: {}
  blockIdx: {}
  gridDim: {}
  threadIdx: {}
  warpSize: {note: "it is 64 on CDNA and 32 on RDNA, and not a constant expression from HIP 7.0"}

macros:
  __align__: {}
  __block_size__: {unsupported: *tunes-speed}
  __builtin_align__: {unsupported: "use alignas"}
  __cluster_dims__: {unsupported: *thread-block}
  __constant__: {}
  __CUDA_ARCH__: {adapter: platform-macro, proof: none, note: &define-where "HIP does not define it on AMD, where a test of it takes the other branch"}
  __CUDA_ARCH_LIST__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_DEBUG__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_EXTENDED_LAMBDA__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_RDC__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_RELAXED_CONSTEXPR__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_RTC__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_VER_BUILD__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_VER_MAJOR__: {adapter: platform-macro, proof: none, note: *define-where}
  __CUDACC_VER_MINOR__: {adapter: platform-macro, proof: none, note: *define-where}
  __device__: {}
  __device_builtin__: {unsupported: "remove it; it only marks the declarations of CUDA's own headers"}
  __forceinline__: {}
  __noinline__: {adapter: api-name, proof: none, cuda_removed: "13.0", note: "Clang has it as a keyword"}
  __global__: {}
  __grid_constant__: {unsupported: *tunes-speed}
  __host__: {}
  __inline_hint__: {unsupported: *tunes-speed}
  __launch_bounds__: {note: "on AMD the second argument counts waves for each execution unit, and there is no third"}
  __local_maxnreg__: {unsupported: *tunes-speed}
  __managed__: {}
  __maxnreg__: {unsupported: *tunes-speed}
  __NVCC__: {adapter: platform-macro, proof: none, note: *define-where}
  __shared__: {}
  CUDART_INF: {hip: HIP_INF, type: double}
  CUDART_INF_F: {hip: HIP_INF_F, type: float}
  CUDART_MAX_NORMAL_F: {hip: HIP_MAX_NORMAL_F, type: float}
  CUDART_MIN_DENORM: {hip: HIP_MIN_DENORM, type: double}
  CUDART_MIN_DENORM_F: {hip: HIP_MIN_DENORM_F, type: float}
  CUDART_NAN: {hip: HIP_NAN, type: double}
  CUDART_NAN_F: {hip: HIP_NAN_F, type: float}
  CUDART_NEG_ZERO: {hip: HIP_NEG_ZERO, type: double}
  CUDART_NEG_ZERO_F: {hip: HIP_NEG_ZERO_F, type: float}
