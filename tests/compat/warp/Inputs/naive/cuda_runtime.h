// The port that only renames calls and widens the masks: each becomes 0xffffffffull or the like.
#ifndef CU2HIP_TESTS_NAIVE_PORT_H
#define CU2HIP_TESTS_NAIVE_PORT_H

#define HIP_ENABLE_WARP_SYNC_BUILTINS
#include <hip/hip_runtime.h>

#define __shfl_sync(mask, ...) __shfl_sync(0ull + (mask), __VA_ARGS__)
#define __shfl_up_sync(mask, ...) __shfl_up_sync(0ull + (mask), __VA_ARGS__)
#define __shfl_down_sync(mask, ...) __shfl_down_sync(0ull + (mask), __VA_ARGS__)
#define __ballot_sync(mask, ...) __ballot_sync(0ull + (mask), __VA_ARGS__)
#define __any_sync(mask, ...) __any_sync(0ull + (mask), __VA_ARGS__)
#define __all_sync(mask, ...) __all_sync(0ull + (mask), __VA_ARGS__)
#define __syncwarp __builtin_amdgcn_wave_barrier

#define cudaDevAttrMaxThreadsPerBlock hipDeviceAttributeMaxThreadsPerBlock
#define cudaDevAttrWarpSize hipDeviceAttributeWarpSize
#define cudaDeviceGetAttribute hipDeviceGetAttribute
#define cudaDeviceSynchronize hipDeviceSynchronize
#define cudaErrorInvalidDevice hipErrorInvalidDevice
#define cudaGetLastError hipGetLastError
#define cudaMallocManaged hipMallocManaged
#define cudaMemAttachGlobal hipMemAttachGlobal
#define cudaMemset hipMemset
#define cudaSuccess hipSuccess

#endif
