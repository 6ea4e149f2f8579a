version: 1
library: groups
title: Cooperative groups
support: groups.h
headers:
  cooperative_groups.h: {}
namespaces:
  cooperative_groups: cu2hip::groups
types:
  cooperative_groups::thread_group: {}
  cooperative_groups::thread_block: {}
  cooperative_groups::grid_group: {}
  cooperative_groups::multi_grid_group: {}
  cooperative_groups::coalesced_group: {}
  cooperative_groups::thread_block_tile: {}
  cooperative_groups::block_tile_memory: {}
  cooperative_groups::cluster_group:
    unsupported: &clusters "AMD has no clusters; share data through global memory and synchronise the grid"
functions:
  cooperative_groups::this_thread: {}
  cooperative_groups::this_thread_block: {}
  cooperative_groups::this_grid: {}
  cooperative_groups::this_multi_grid: {}
  cooperative_groups::coalesced_threads: {}
  cooperative_groups::tiled_partition: {}
  cooperative_groups::binary_partition: {}
  cooperative_groups::labeled_partition: {}
  cooperative_groups::sync: {}
  cooperative_groups::thread_rank: {}
  cooperative_groups::group_size: {}
  cooperative_groups::invoke_one: {}
  cooperative_groups::invoke_one_broadcast: {}
  cooperative_groups::this_cluster: {unsupported: *clusters}
