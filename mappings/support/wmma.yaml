version: 1
library: optional-wmma
title: WMMA
support: wmma.h
headers:
  mma.h: {}
namespaces:
  nvcuda: {}
  nvcuda::wmma: {}
  nvcuda::wmma::experimental: {}
  nvcuda::wmma::experimental::precision: {}
  nvcuda::wmma::precision: {}
functions:
  nvcuda::wmma::__float_to_tf32: {}
  nvcuda::wmma::bmma_sync: {}
  nvcuda::wmma::fill_fragment: {}
  nvcuda::wmma::load_matrix_sync: {}
  nvcuda::wmma::mma_sync: {}
  nvcuda::wmma::store_matrix_sync: {}
types:
  nvcuda::wmma::accumulator: {}
  nvcuda::wmma::col_major: {}
  nvcuda::wmma::experimental::bmmaAccumulateOp: {}
  nvcuda::wmma::experimental::bmmaBitOp: {}
  nvcuda::wmma::experimental::precision::b1: {}
  nvcuda::wmma::experimental::precision::s4: {}
  nvcuda::wmma::experimental::precision::u4: {}
  nvcuda::wmma::fragment: {}
  nvcuda::wmma::layout_t: {}
  nvcuda::wmma::matrix_a: {}
  nvcuda::wmma::matrix_b: {}
  nvcuda::wmma::precision::tf32: {}
  nvcuda::wmma::row_major: {}
constants:
  nvcuda::wmma::experimental::bmmaAccumulateOpPOPC: {}
  nvcuda::wmma::experimental::bmmaBitOpAND: {}
  nvcuda::wmma::experimental::bmmaBitOpXOR: {}
  nvcuda::wmma::mem_col_major: {}
  nvcuda::wmma::mem_row_major: {}
