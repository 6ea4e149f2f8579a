version: 1
library: support-memory-location
title: Places of memory
support: memory_location.h
constants:
  cudaMemLocationTypeNone: hipMemLocationTypeNone
  CU_MEM_LOCATION_TYPE_NONE: hipMemLocationTypeNone
  cudaMemLocationTypeHost: hipMemLocationTypeHost
  CU_MEM_LOCATION_TYPE_HOST: hipMemLocationTypeHost
  cudaMemLocationTypeHostNuma: hipMemLocationTypeHostNuma
  CU_MEM_LOCATION_TYPE_HOST_NUMA: hipMemLocationTypeHostNuma
  cudaMemLocationTypeHostNumaCurrent: hipMemLocationTypeHostNumaCurrent
  CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: hipMemLocationTypeHostNumaCurrent
