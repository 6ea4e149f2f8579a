// As much of HIP for AMD as the tests and the support headers use, on top of the wave simulator.
#ifndef CU2HIP_TESTS_HIP_RUNTIME_H
#define CU2HIP_TESTS_HIP_RUNTIME_H

#include "../wave_simulator.h"

#include <cstdlib>
#include <cstring>
#include <type_traits>

#define HIP_VERSION 60400000

#define __host__
#define __device__
#define __global__
#define __forceinline__ inline
// Blocks run one at a time.
#define __shared__ static

#ifndef WAVE_SIMULATOR_REAL_WARP_FUNCTIONS
static const int warpSize = simulator::waveSize();
inline unsigned __lane_id() { return simulator::lane(); }
inline unsigned long long __ballot(int predicate) { return simulator::ballot(predicate != 0); }
#endif

inline int __builtin_amdgcn_ds_bpermute(int address, int value) { return simulator::permute(address / 4, value); }
inline void __builtin_amdgcn_wave_barrier() { simulator::waveBarrier(); }
inline void __builtin_amdgcn_s_sleep(int) { simulator::waveBarrier(); }
inline void __syncthreads() { simulator::blockBarrier(); }

// One host thread runs every lane, and changes lanes only between basic blocks. So memory is always in order, and any
// update without a branch is atomic.
inline void __builtin_amdgcn_fence(int, const char *) {}
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __hip_atomic_load(address, order, scope) __atomic_load_n(address, order)
#define __hip_atomic_fetch_add(address, value, order, scope) __atomic_fetch_add(address, value, order)
inline int atomicAdd(int *address, int value) { return __atomic_fetch_add(address, value, __ATOMIC_RELAXED); }

inline unsigned __popc(unsigned bits) { return __builtin_popcount(bits); }
inline unsigned __popcll(unsigned long long bits) { return __builtin_popcountll(bits); }
inline unsigned __ffs(unsigned bits) { return __builtin_ffs(static_cast<int>(bits)); }

enum hipError_t { hipSuccess, hipErrorInvalidDevice };
enum hipDeviceAttribute_t { hipDeviceAttributeWarpSize, hipDeviceAttributeMaxThreadsPerBlock };

inline hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  if (device != 0) return hipErrorInvalidDevice;
  *value = attribute == hipDeviceAttributeWarpSize ? simulator::waveSize() : 1024;
  return hipSuccess;
}

#endif
