// memcpy_async for the groups of groups.h. On AMD the threads copy at once, and `wait` makes the result visible.
#ifndef CU2HIP_GROUP_COPY_H
#define CU2HIP_GROUP_COPY_H

#include "groups.h"

#if defined(CU2HIP_WARP_AMD)

#include <stddef.h>
#include <stdint.h>

namespace cu2hip {
namespace groups {
namespace details {

template <size_t Chunk, class Group>
CU2HIP_WARP_FUNCTION void copy_chunks(const Group &group, char *to, const char *from, size_t bytes) {
  for (size_t at = group.thread_rank() * Chunk; at < bytes; at += group.size() * Chunk)
    __builtin_memcpy(__builtin_assume_aligned(to + at, Chunk), __builtin_assume_aligned(from + at, Chunk), Chunk);
}

} // namespace details

template <class Group>
CU2HIP_WARP_FUNCTION void memcpy_async(const Group &group, void *destination, const void *source, size_t bytes) {
  char *const to = static_cast<char *>(destination);
  const char *const from = static_cast<const char *>(source);
  const uintptr_t alignment = reinterpret_cast<uintptr_t>(to) | reinterpret_cast<uintptr_t>(from) | bytes;
  if (alignment % 16 == 0) return details::copy_chunks<16>(group, to, from, bytes);
  if (alignment % 4 == 0) return details::copy_chunks<4>(group, to, from, bytes);
  return details::copy_chunks<1>(group, to, from, bytes);
}

// Copies as many elements as both sides have.
template <class Group, class T>
CU2HIP_WARP_FUNCTION void memcpy_async(const Group &group, T *destination, size_t room, const T *source, size_t count) {
  groups::memcpy_async(group, destination, source, (room < count ? room : count) * sizeof(T));
}

template <class Group> CU2HIP_WARP_FUNCTION void wait(const Group &group) { group.sync(); }
template <unsigned Stage, class Group> CU2HIP_WARP_FUNCTION void wait_prior(const Group &group) { group.sync(); }

} // namespace groups
} // namespace cu2hip

#elif defined(CU2HIP_WARP_NVIDIA)

#include <cooperative_groups/memcpy_async.h>

#endif
#endif // CU2HIP_GROUP_COPY_H
