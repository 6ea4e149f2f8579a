# yaml-language-server: $schema=schema.json
version: 1
library: wmma
title: WMMA
platforms: [amd]
needs: [half]

headers:
  mma.h: {hip: rocwmma/rocwmma.hpp, nvidia: mma.h, defines: [__CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__], proof: none}

namespaces:
  nvcuda::wmma: {hip: rocwmma, proof: none, warning: "rocWMMA spreads a fragment over a whole wave, which is 64 lanes on CDNA; launch whole waves, and do not rely on the order of its elements"}
  nvcuda::wmma::precision: {unsupported: &rocwmma-sub "rocWMMA has no sub-byte matrices; widen the elements to 8 bits"}
  nvcuda::wmma::experimental: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision: {unsupported: *rocwmma-sub}
  nvcuda: {unsupported: "rocWMMA has no outer namespace; write rocwmma where the code has wmma, and remove the using-directive"}

functions:
  nvcuda::wmma::__float_to_tf32: {unsupported: *rocwmma-sub}
  nvcuda::wmma::bmma_sync: {unsupported: *rocwmma-sub}
  nvcuda::wmma::fill_fragment: {hip: "rocwmma::fill_fragment", proof: none}
  nvcuda::wmma::load_matrix_sync: {hip: "rocwmma::load_matrix_sync", proof: none}
  nvcuda::wmma::mma_sync: {hip: "rocwmma::mma_sync", proof: none}
  nvcuda::wmma::store_matrix_sync: {hip: "rocwmma::store_matrix_sync", proof: none}

types:
  nvcuda::wmma::accumulator: {hip: "rocwmma::accumulator", proof: none}
  nvcuda::wmma::col_major: {hip: "rocwmma::col_major", proof: none}
  nvcuda::wmma::experimental::bmmaAccumulateOp: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::bmmaBitOp: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision::b1: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision::s4: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::precision::u4: {unsupported: *rocwmma-sub}
  nvcuda::wmma::fragment: {hip: "rocwmma::fragment", proof: none}
  nvcuda::wmma::layout_t: {hip: "rocwmma::layout_t", proof: none}
  nvcuda::wmma::matrix_a: {hip: "rocwmma::matrix_a", proof: none}
  nvcuda::wmma::matrix_b: {hip: "rocwmma::matrix_b", proof: none}
  nvcuda::wmma::precision::tf32: {unsupported: *rocwmma-sub}
  nvcuda::wmma::row_major: {hip: "rocwmma::row_major", proof: none}

constants:
  nvcuda::wmma::experimental::bmmaAccumulateOpPOPC: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::bmmaBitOpAND: {unsupported: *rocwmma-sub}
  nvcuda::wmma::experimental::bmmaBitOpXOR: {unsupported: *rocwmma-sub}
  nvcuda::wmma::mem_col_major: {hip: "rocwmma::mem_col_major", proof: none}
  nvcuda::wmma::mem_row_major: {hip: "rocwmma::mem_row_major", proof: none}
