version: 1
library: warp-cub-lanes
title: CUB's lane utilities
support: cub_lanes.h
functions:
  cub::LaneId: cu2hip::lane_id
  cub::LaneMaskLt: cu2hip::lanemask_lt
  cub::LaneMaskLe: cu2hip::lanemask_le
  cub::LaneMaskGt: cu2hip::lanemask_gt
  cub::LaneMaskGe: cu2hip::lanemask_ge
  cub::WARP_SYNC: cu2hip::syncwarp
  cub::WARP_ANY: cu2hip::WARP_ANY
  cub::WARP_ALL: cu2hip::WARP_ALL
  cub::WARP_BALLOT: cu2hip::WARP_BALLOT
  cub::WarpId: cu2hip::WarpId
  cub::WarpMask: cu2hip::WarpMask
  cub::ShuffleUp: cu2hip::ShuffleUp
  cub::ShuffleDown: cu2hip::ShuffleDown
  cub::ShuffleIndex: cu2hip::ShuffleIndex
  cub::MatchAny: cu2hip::MatchAny
constants:
  CUB_PTX_WARP_THREADS: {hip: CU2HIP_PTX_WARP_THREADS, value: 32}
  CUB_PTX_LOG_WARP_THREADS: {hip: CU2HIP_PTX_LOG_WARP_THREADS, value: 5}
macros:
  CUB_WARP_THREADS: CU2HIP_WARP_THREADS
  CUB_LOG_WARP_THREADS: CU2HIP_LOG_WARP_THREADS
