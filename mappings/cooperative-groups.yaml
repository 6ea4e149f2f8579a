# yaml-language-server: $schema=schema.json
version: 1
library: cooperative-groups
title: "Cooperative groups"
needs: [half]

headers:
  cooperative_groups.h: {hip: hip/hip_cooperative_groups.h, defines: [_COOPERATIVE_GROUPS_H_]}
  cooperative_groups/memcpy_async.h: {unsupported: &copy-ordinary "copy with ordinary loads and stores, then call sync on the group", defines: [_COOPERATIVE_GROUPS_H_]}
  cooperative_groups/reduce.h: {unsupported: &write-operation "write the operation with the group's shfl_down or shfl_up, or use hipCUB", defines: [_COOPERATIVE_GROUPS_H_]}
  cooperative_groups/scan.h: {unsupported: *write-operation, defines: [_COOPERATIVE_GROUPS_H_]}

guards:
  _COOPERATIVE_GROUPS_H_: HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H

namespaces:
  cooperative_groups: {}

functions:
  cooperative_groups::binary_partition: {since: "6.4"}
  cooperative_groups::coalesced_threads: {note: "the group can hold 64 threads on AMD"}
  cooperative_groups::exclusive_scan: {unsupported: *write-operation}
  cooperative_groups::exclusive_scan_update: {unsupported: *write-operation}
  cooperative_groups::group_size: {}
  cooperative_groups::inclusive_scan: {unsupported: *write-operation}
  cooperative_groups::inclusive_scan_update: {unsupported: *write-operation}
  cooperative_groups::invoke_one: {unsupported: &test-thread "test thread_rank() == 0"}
  cooperative_groups::invoke_one_broadcast: {unsupported: *test-thread}
  cooperative_groups::labeled_partition: {unsupported: &tiled-partition "use tiled_partition with a tile no larger than the wave"}
  cooperative_groups::memcpy_async: {unsupported: *copy-ordinary}
  cooperative_groups::reduce: {unsupported: *write-operation}
  cooperative_groups::reduce_store_async: {unsupported: *write-operation}
  cooperative_groups::reduce_update_async: {unsupported: *write-operation}
  cooperative_groups::sync: {}
  cooperative_groups::this_cluster: {unsupported: &thread-block "AMD has no thread block clusters; share data through global memory, and synchronise the grid with a cooperative launch", proof: none}
  cooperative_groups::this_grid: {}
  cooperative_groups::this_multi_grid: {cuda_removed: "13.0"}
  cooperative_groups::this_thread: {since: "6.4"}
  cooperative_groups::this_thread_block: {}
  cooperative_groups::thread_rank: {}
  cooperative_groups::tiled_partition: {}
  cooperative_groups::wait: {unsupported: *copy-ordinary}
  cooperative_groups::wait_prior: {unsupported: *copy-ordinary}

types:
  cooperative_groups::bit_and: {unsupported: *write-operation}
  cooperative_groups::bit_or: {unsupported: *write-operation}
  cooperative_groups::bit_xor: {unsupported: *write-operation}
  cooperative_groups::block_tile_memory: {unsupported: *tiled-partition}
  cooperative_groups::cluster_group: {unsupported: *thread-block, proof: none}
  cooperative_groups::coalesced_group: {}
  cooperative_groups::greater: {unsupported: *write-operation}
  cooperative_groups::grid_group: {note: "on AMD, group_dim() returns the block's size, not the grid's"}
  cooperative_groups::less: {unsupported: *write-operation}
  cooperative_groups::multi_grid_group: {cuda_removed: "13.0"}
  cooperative_groups::plus: {unsupported: *write-operation}
  cooperative_groups::thread_block: {}
  cooperative_groups::thread_block_tile: {}
  cooperative_groups::thread_group: {}
