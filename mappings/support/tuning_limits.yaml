version: 1
library: support-tuning-limits
title: Limits of the L2 cache
support: tuning_limits.h
constants:
  cudaLimitMaxL2FetchGranularity: hipLimitMaxL2FetchGranularity
  cudaLimitPersistingL2CacheSize: hipLimitPersistingL2CacheSize
  CU_LIMIT_MAX_L2_FETCH_GRANULARITY: hipLimitMaxL2FetchGranularity
  CU_LIMIT_PERSISTING_L2_CACHE_SIZE: hipLimitPersistingL2CacheSize
