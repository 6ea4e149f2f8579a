version: 1
library: pool
title: The project's allocator
prefixes: {poolCuda: poolHip}
headers:
  pool_cuda.h: pool_hip.h
functions:
  poolCudaAlloc: {hip: poolHipAlloc, args: {0: void-out}}
  poolCudaTrace: {unsupported: "use poolTrace, which serves both platforms"}
