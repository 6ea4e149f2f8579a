version: 1
library: support-function-hints
title: Cache and shared-memory settings
support: function_hints.h
functions:
  cuFuncSetCacheConfig: cu2hipFuncSetCacheConfig
  cuFuncSetSharedMemConfig: cu2hipFuncSetSharedMemConfig
  cuFuncSetAttribute: cu2hipFuncSetAttribute
types:
  cudaSharedCarveout: {}
  CUshared_carveout: {}
  CUshared_carveout_enum: {}
constants:
  cudaSharedmemCarveoutDefault: {}
  cudaSharedmemCarveoutMaxL1: {}
  cudaSharedmemCarveoutMaxShared: {}
  CU_SHAREDMEM_CARVEOUT_DEFAULT: {}
  CU_SHAREDMEM_CARVEOUT_MAX_L1: {}
  CU_SHAREDMEM_CARVEOUT_MAX_SHARED: {}
