version: 1
library: support-qualifiers
support: qualifiers.h
macros:
  CUDART_CB: {}
  CUDA_CB: {}
  CUDARTAPI: {}
  CUDAAPI: {}
  __grid_constant__: {}
  __maxnreg__: {}
  __builtin_align__: {}
  __device_builtin__: {}
