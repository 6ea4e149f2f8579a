version: 1
library: warp-cub
title: CUB's warp collectives
support: cub_warp.h
types:
  cub::WarpExchange: cu2hip::WarpExchange
  cub::WarpLoad: cu2hip::WarpLoad
  cub::WarpMergeSort: cu2hip::WarpMergeSort
  cub::WarpReduce: cu2hip::WarpReduce
  cub::WarpScan: cu2hip::WarpScan
  cub::WarpStore: cu2hip::WarpStore
