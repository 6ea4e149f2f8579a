version: 1
library: support-dot-product
support: dot_product.h
functions:
  __dp4a: {}
  __dp2a_lo: {}
  __dp2a_hi: {}
