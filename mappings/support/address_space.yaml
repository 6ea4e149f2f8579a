version: 1
library: support-address-space
support: address_space.h
functions:
  __isShared: {}
  __isLocal: {}
  __isGlobal: {note: "on AMD it also holds for __constant__ variables"}
  __cvta_generic_to_global: {}
  __cvta_generic_to_shared: {}
  __cvta_generic_to_constant: {}
  __cvta_generic_to_local: {}
  __cvta_global_to_generic: {}
  __cvta_shared_to_generic: {}
  __cvta_constant_to_generic: {}
  __cvta_local_to_generic: {}
