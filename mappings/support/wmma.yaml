version: 1
library: support-wmma
title: WMMA
support: wmma.h
proof: none
headers:
  mma.h: {warning: "rocWMMA has no 32x8, 8x32 or 8x8 tiles, orders a fragment's elements differently, and has its own bfloat16 type"}
namespaces:
  nvcuda: {}
  nvcuda::wmma: {}
functions:
  nvcuda::wmma::fill_fragment: {}
  nvcuda::wmma::load_matrix_sync: {}
  nvcuda::wmma::mma_sync: {}
  nvcuda::wmma::store_matrix_sync: {}
types:
  nvcuda::wmma::accumulator: {}
  nvcuda::wmma::col_major: {}
  nvcuda::wmma::fragment: {}
  nvcuda::wmma::layout_t: {}
  nvcuda::wmma::matrix_a: {}
  nvcuda::wmma::matrix_b: {}
  nvcuda::wmma::row_major: {}
constants:
  nvcuda::wmma::mem_col_major: {}
  nvcuda::wmma::mem_row_major: {}
