version: 1
library: group-algorithms
title: Reductions and scans of cooperative groups
support: group_algorithms.h
headers:
  cooperative_groups/reduce.h: {}
  cooperative_groups/scan.h: {}
types:
  cooperative_groups::plus: {}
  cooperative_groups::less: {}
  cooperative_groups::greater: {}
  cooperative_groups::bit_and: {}
  cooperative_groups::bit_or: {}
  cooperative_groups::bit_xor: {}
functions:
  cooperative_groups::reduce: {}
  cooperative_groups::reduce_store_async: {note: "On AMD the destination must be a pointer, not a cuda::atomic."}
  cooperative_groups::inclusive_scan: {}
  cooperative_groups::exclusive_scan: {}
  cooperative_groups::reduce_update_async:
    unsupported: "it needs cuda::atomic; call reduce, then an atomic function in the thread of rank 0"
  cooperative_groups::inclusive_scan_update:
    unsupported: &update "it needs cuda::atomic; scan, call atomicAdd in the last thread and broadcast its result"
  cooperative_groups::exclusive_scan_update: {unsupported: *update}
