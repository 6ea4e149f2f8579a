// PTX's barriers, fences and timer, and the instructions that stop or pause a thread.
#ifndef CU2HIP_PTX_SYNC_H
#define CU2HIP_PTX_SYNC_H

#include "control.h"
#include "ptx.h"
#include "wall_clock.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

// With no thread count, a barrier of any number waits for the whole block.
__device__ inline void bar_sync(Register) { __syncthreads(); }
template <class T> __device__ inline Register bar_red_popc(Register, Register vote) {
  return __syncthreads_count((bool)vote);
}
template <class T> __device__ inline Register bar_red_and(Register, Register vote) {
  return __syncthreads_and((bool)vote) != 0;
}
template <class T> __device__ inline Register bar_red_or(Register, Register vote) {
  return __syncthreads_or((bool)vote) != 0;
}

template <Modifier... Mods> __device__ inline void fence() {
  if (has(cta, Mods...))
    __threadfence_block();
  else if (has(sys, Mods...))
    __threadfence_system();
  else
    __threadfence();
}

__device__ inline uint64_t global_timer() { return detail::wall_nanoseconds(); }

__device__ inline void trap() { __trap(); }
__device__ inline void brkpt() { __brkpt(); }
template <class T> __device__ inline void nanosleep(Register nanoseconds) { __nanosleep((T)nanoseconds); }

} // namespace ptx
} // namespace cu2hip
#endif

#endif
