version: 1
library: support-scoped-atomics
support: scoped_atomics.h
functions:
  atomicAdd_block: {}
  atomicSub_block: {}
  atomicExch_block: {}
  atomicMin_block: {}
  atomicMax_block: {}
  atomicAnd_block: {}
  atomicOr_block: {}
  atomicXor_block: {}
  atomicCAS_block: {}
  atomicInc_block: {}
  atomicDec_block: {}
  atomicInc_system: {}
  atomicDec_system: {}
