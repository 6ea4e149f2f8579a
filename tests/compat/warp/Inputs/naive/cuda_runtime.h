// The port that only widens the masks: each becomes 0xffffffffull or the like, and the calls go to HIP 6.4's own warp
// functions, which run on the simulator's builtins.
#ifndef CU2HIP_TESTS_NAIVE_PORT_H
#define CU2HIP_TESTS_NAIVE_PORT_H

#define WAVE_SIMULATOR_REAL_WARP_FUNCTIONS
#include <hip/hip_runtime.h>

#include <stdint.h>

inline unsigned long long __builtin_amdgcn_ballot_w64(bool predicate) { return simulator::ballot(predicate); }
inline int __ockl_wfany_i32(int predicate) { return simulator::ballot(predicate != 0) != 0; }
inline int __ockl_wfall_i32(int predicate) { return simulator::ballot(predicate == 0) == 0; }
inline int __builtin_amdgcn_readfirstlane(int value) {
  return simulator::permute(__builtin_ctzll(simulator::ballot(true)), value);
}
// Each counts the bits of one half of a mask that lie below the caller's lane.
inline unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned add) {
  return add + __builtin_popcountll(mask & ((1ull << simulator::lane()) - 1));
}
inline unsigned __builtin_amdgcn_mbcnt_hi(unsigned mask, unsigned add) {
  return add + __builtin_popcountll(mask & ((1ull << simulator::lane()) - 1) >> 32);
}

// HIP's header mentions these in functions that the tests do not call.
int __builtin_amdgcn_ds_permute(int, int);
int __builtin_amdgcn_ds_swizzle(int, int);
int __builtin_amdgcn_mov_dpp(int, int, int, int, bool);
namespace __hip_internal = std;

#ifdef NDEBUG
#define __hip_assert(condition)
#else
#define __hip_assert(condition) ((condition) ? void() : simulator::fail("HIP's check of the mask traps"))
#endif

// With this macro the two headers include nothing else.
#define __HIPCC_RTC__
#define HIP_ENABLE_WARP_SYNC_BUILTINS
#include <amd_warp_functions.h>
#include <amd_warp_sync_functions.h>

#define __shfl_sync(mask, ...) __shfl_sync(0ull + (mask), __VA_ARGS__)
#define __shfl_up_sync(mask, ...) __shfl_up_sync(0ull + (mask), __VA_ARGS__)
#define __shfl_down_sync(mask, ...) __shfl_down_sync(0ull + (mask), __VA_ARGS__)
#define __ballot_sync(mask, ...) __ballot_sync(0ull + (mask), __VA_ARGS__)
#define __any_sync(mask, ...) __any_sync(0ull + (mask), __VA_ARGS__)
#define __all_sync(mask, ...) __all_sync(0ull + (mask), __VA_ARGS__)
#define __syncwarp __builtin_amdgcn_wave_barrier

#define cudaDeviceGetAttribute hipDeviceGetAttribute
#define cudaDevAttrWarpSize hipDeviceAttributeWarpSize
#define cudaDevAttrMaxThreadsPerBlock hipDeviceAttributeMaxThreadsPerBlock
#define cudaSuccess hipSuccess
#define cudaErrorInvalidDevice hipErrorInvalidDevice

#endif
