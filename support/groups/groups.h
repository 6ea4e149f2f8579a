// CUDA's cooperative groups, as cu2hip::groups. On NVIDIA that is CUDA's own namespace. On AMD tiles and coalesced
// groups live in the 32-lane warps of warp.h, and HIP's groups only synchronise the grid.
#ifndef CU2HIP_GROUPS_H
#define CU2HIP_GROUPS_H

#include "warp.h"

#if defined(CU2HIP_WARP_AMD)

#include "group_tiles.h"

namespace cu2hip {
namespace groups {

template <class Group> CU2HIP_WARP_FUNCTION void sync(const Group &group) { group.sync(); }
template <class Group> CU2HIP_WARP_FUNCTION auto thread_rank(const Group &group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group> CU2HIP_WARP_FUNCTION auto group_size(const Group &group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

// Tiles whose size is known only at run time: a power of two, at most 32. The last may be short.
CU2HIP_WARP_FUNCTION coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  details::require_tile_size(size);
  if (parent.size() <= size) return parent;
  const unsigned index = parent.thread_rank() / size;
  const unsigned all = details::lanes_of(parent);
  const unsigned lanes = details::drop_lanes(all, index * size) & ~details::drop_lanes(all, (index + 1) * size);
  return coalesced_group(lanes, index, (parent.size() + size - 1) / size);
}
CU2HIP_WARP_FUNCTION thread_group tiled_partition(const thread_block &parent, unsigned size) {
  details::require_tile_size(size);
  const unsigned index = parent.thread_rank() / size;
  const unsigned left = parent.size() - index * size;
  const unsigned lanes = details::low_lanes(left < size ? left : size) << (lane_id() & ~(size - 1));
  return coalesced_group(lanes, index, (parent.size() + size - 1) / size);
}
CU2HIP_WARP_FUNCTION thread_group tiled_partition(const thread_group &parent, unsigned size) {
  const unsigned lanes = details::lanes_of(parent);
  return lanes != 0 ? thread_group(tiled_partition(coalesced_group(lanes), size))
                    : tiled_partition(this_thread_block(), size);
}

// The threads of a tile or a coalesced group that agree on a predicate.
template <class Group> CU2HIP_WARP_FUNCTION coalesced_group binary_partition(const Group &parent, bool predicate) {
  const unsigned all = details::lanes_of(parent);
  const unsigned agreeing = ballot_sync(all, predicate) ^ (predicate ? 0 : all);
  return agreeing == all ? coalesced_group(all) : coalesced_group(agreeing, predicate, 2);
}

// The threads that agree on a label. The new groups are ranked by their first threads.
template <class Group, class Label>
CU2HIP_WARP_FUNCTION coalesced_group labeled_partition(const Group &parent, Label label) {
  const unsigned all = details::lanes_of(parent);
  const unsigned peers = match_any_sync(all, label);
  const unsigned first = __builtin_ctz(peers);
  const unsigned firsts = ballot_sync(all, lane_id() == first);
  return coalesced_group(peers, __builtin_popcount(firsts & ((1u << first) - 1)), __builtin_popcount(firsts));
}
template <class Group, class T> CU2HIP_WARP_FUNCTION coalesced_group labeled_partition(const Group &parent, T *label) {
  return groups::labeled_partition(parent, reinterpret_cast<unsigned long long>(label));
}
template <class Group> CU2HIP_WARP_FUNCTION coalesced_group labeled_partition(const Group &parent, bool label) {
  return groups::binary_partition(parent, label);
}

template <class Group, class Function, class... Args>
CU2HIP_WARP_FUNCTION void invoke_one(const Group &group, Function &&function, Args &&...args) {
  if (group.thread_rank() == 0) function(static_cast<Args &&>(args)...);
}
template <class Group, class Function, class... Args>
CU2HIP_WARP_FUNCTION auto invoke_one_broadcast(const Group &group, Function &&function, Args &&...args)
    -> details::plain<decltype(function(static_cast<Args &&>(args)...))> {
  details::plain<decltype(function(static_cast<Args &&>(args)...))> result{};
  if (group.thread_rank() == 0) result = function(static_cast<Args &&>(args)...);
  return group.shfl(result, 0);
}

} // namespace groups
} // namespace cu2hip

#elif defined(CU2HIP_WARP_NVIDIA)

#if CU2HIP_WITHOUT_HIP
#include <cooperative_groups.h>
#else
#include <hip/hip_cooperative_groups.h>
#endif

namespace cu2hip {
namespace groups = ::cooperative_groups;
} // namespace cu2hip

#elif defined(__cplusplus)

// A header that host code shares may still say `namespace cg = cu2hip::groups;`.
namespace cu2hip {
namespace groups {}
} // namespace cu2hip

#endif
#endif // CU2HIP_GROUPS_H
