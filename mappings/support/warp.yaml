version: 1
library: warp
title: 32-lane warps
support: warp.h
functions:
  __activemask: cu2hip::activemask
  __syncwarp: cu2hip::syncwarp
  __ballot_sync: cu2hip::ballot_sync
  __any_sync: cu2hip::any_sync
  __all_sync: cu2hip::all_sync
  __uni_sync: cu2hip::uni_sync
  __shfl_sync: cu2hip::shfl_sync
  __shfl_up_sync: cu2hip::shfl_up_sync
  __shfl_down_sync: cu2hip::shfl_down_sync
  __shfl_xor_sync: cu2hip::shfl_xor_sync
  __match_any_sync: cu2hip::match_any_sync
  __match_all_sync: cu2hip::match_all_sync
  __reduce_add_sync: cu2hip::reduce_add_sync
  __reduce_min_sync: cu2hip::reduce_min_sync
  __reduce_max_sync: cu2hip::reduce_max_sync
  __reduce_and_sync: cu2hip::reduce_and_sync
  __reduce_or_sync: cu2hip::reduce_or_sync
  __reduce_xor_sync: cu2hip::reduce_xor_sync
  __ballot: cu2hip::ballot
  __any: cu2hip::any
  __all: cu2hip::all
  __shfl: cu2hip::shfl
  __shfl_up: cu2hip::shfl_up
  __shfl_down: cu2hip::shfl_down
  __shfl_xor: cu2hip::shfl_xor
variables:
  warpSize: cu2hip::warp_size
