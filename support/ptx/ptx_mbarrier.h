// PTX's barrier objects, and the bulk copies that report to one.
#ifndef CU2HIP_PTX_MBARRIER_H
#define CU2HIP_PTX_MBARRIER_H

#include "arrivals.h"
#include "ptx_memory.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

template <Modifier... Mods> __device__ inline detail::BlockArrivals barrier_at(Register address) {
  return detail::BlockArrivals(pointer<void, Mods...>(address));
}

template <class T, Modifier... Mods> __device__ inline void mbarrier_init(Register address, Register expected) {
  barrier_at<Mods...>(address).start((uint32_t)expected);
}
// The word is ordinary memory, so it is free for another use as it is.
template <class T> __device__ inline void mbarrier_inval(Register) {}

template <class T, Modifier... Mods> __device__ inline void mbarrier_expect_tx(Register address, Register bytes) {
  barrier_at<Mods...>(address).expect_bytes((uint32_t)bytes);
}
template <class T, Modifier... Mods> __device__ inline void mbarrier_complete_tx(Register address, Register bytes) {
  barrier_at<Mods...>(address).deliver_bytes((uint32_t)bytes);
}

template <class T, Modifier... Mods> __device__ inline Register mbarrier_arrive(Register address, Register count = 1) {
  return barrier_at<Mods...>(address).arrive((uint32_t)count);
}
template <class T, Modifier... Mods>
__device__ inline Register mbarrier_arrive_drop(Register address, Register count = 1) {
  return barrier_at<Mods...>(address).arrive_and_drop((uint32_t)count);
}
template <class T, Modifier... Mods>
__device__ inline Register mbarrier_arrive_expect_tx(Register address, Register bytes) {
  mbarrier_expect_tx<T, Mods...>(address, bytes);
  return mbarrier_arrive<T, Mods...>(address);
}
template <class T, Modifier... Mods>
__device__ inline Register mbarrier_arrive_drop_expect_tx(Register address, Register bytes) {
  mbarrier_expect_tx<T, Mods...>(address, bytes);
  return mbarrier_arrive_drop<T, Mods...>(address);
}
template <class T> __device__ inline Register mbarrier_pending_count(Register token) {
  return detail::BlockArrivals::pending_before(token);
}

template <class T, Modifier... Mods>
__device__ inline Register mbarrier_wait_parity(Register address, Register parity) {
  return barrier_at<Mods...>(address).poll((uint32_t)parity & 1);
}
template <class T, Modifier... Mods> __device__ inline Register mbarrier_wait(Register address, Register token) {
  return mbarrier_wait_parity<T, Mods...>(address, detail::BlockArrivals::parity_of(token));
}

// The copy is complete on return. Both addresses and the size are multiples of 16.
__device__ inline void copy_bulk(void *to, const void *from, uint32_t bytes) {
  for (uint32_t at = 0; at < bytes; at += 16) detail::copy_word<16>((char *)to + at, (const char *)from + at, 16);
}
__device__ inline void cp_bulk_in(Register to, Register from, Register bytes, Register barrier) {
  copy_bulk(pointer<void, shared>(to), from, bytes);
  barrier_at<shared>(barrier).deliver_bytes((uint32_t)bytes);
}
__device__ inline void cp_bulk_out(Register to, Register from, Register bytes) {
  copy_bulk(to, pointer<void, shared>(from), bytes);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
