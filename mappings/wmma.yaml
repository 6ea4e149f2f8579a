# yaml-language-server: $schema=schema.json
version: 1
library: wmma
title: WMMA
platforms: [amd]

headers:
  mma.h: {hip: rocwmma/rocwmma.hpp, nvidia: mma.h, defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}

namespaces:
  nvcuda::wmma: rocwmma
  nvcuda::wmma::precision: {unsupported: &rocwmma-sub "rocWMMA has no sub-byte matrices; widen the elements to 8 bits"}
  nvcuda::wmma::experimental: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision: {unsupported: *rocwmma-sub}
  nvcuda: {unsupported: "rocWMMA has no outer namespace; write rocwmma where the code has wmma, and remove the using-directive"}

functions:
  nvcuda::wmma::__float_to_tf32: {unsupported: *rocwmma-sub}
  nvcuda::wmma::bmma_sync: {unsupported: *rocwmma-sub}
  nvcuda::wmma::fill_fragment: rocwmma::fill_fragment
  nvcuda::wmma::load_matrix_sync: rocwmma::load_matrix_sync
  nvcuda::wmma::mma_sync: rocwmma::mma_sync
  nvcuda::wmma::store_matrix_sync: rocwmma::store_matrix_sync

types:
  nvcuda::wmma::accumulator: rocwmma::accumulator
  nvcuda::wmma::col_major: rocwmma::col_major
  nvcuda::wmma::experimental::bmmaAccumulateOp: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::bmmaBitOp: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision::b1: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision::s4: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision::u4: {unsupported: *rocwmma-sub}
  nvcuda::wmma::fragment: rocwmma::fragment
  nvcuda::wmma::layout_t: rocwmma::layout_t
  nvcuda::wmma::matrix_a: rocwmma::matrix_a
  nvcuda::wmma::matrix_b: rocwmma::matrix_b
  nvcuda::wmma::precision::tf32: {unsupported: *rocwmma-sub}
  nvcuda::wmma::row_major: rocwmma::row_major

constants:
  nvcuda::wmma::experimental::bmmaAccumulateOpPOPC: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::bmmaBitOpAND: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::bmmaBitOpXOR: {unsupported: *rocwmma-sub}
  nvcuda::wmma::mem_col_major: rocwmma::mem_col_major
  nvcuda::wmma::mem_row_major: rocwmma::mem_row_major
