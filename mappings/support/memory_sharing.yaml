version: 1
library: support-memory-sharing
title: Shared and external memory
support: memory_sharing.h
functions:
  cuPointerSetAttribute: hipPointerSetAttribute
constants:
  CUDA_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
  cudaExternalMemoryDedicated: hipExternalMemoryDedicated
  CUDA_EXTERNAL_MEMORY_DEDICATED: hipExternalMemoryDedicated
  CU_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
