version: 1
library: warp-cub-block
title: CUB's warp-striped loads, stores and exchanges
support: cub_block.h
functions:
  cub::LoadDirectWarpStriped: cu2hip::LoadDirectWarpStriped
  cub::StoreDirectWarpStriped: cu2hip::StoreDirectWarpStriped
types:
  cub::BlockExchange: cu2hip::BlockExchange
  cub::BlockLoad: cu2hip::BlockLoad
  cub::BlockStore: cu2hip::BlockStore
