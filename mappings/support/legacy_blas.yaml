version: 1
library: support-legacy-blas
title: "cuBLAS without a handle"
support: legacy_blas.h
# These call hipBLAS, so a program that has one keeps the hip names under --roc.
needs: [cublas]
roc_prefix: rocblas_
functions:
  cublasInit: hipblasInit
  cublasShutdown: hipblasShutdown
  cublasGetError: hipblasGetError
  cublasSetKernelStream: hipblasSetKernelStream
  cublasAlloc: hipblasAlloc
  cublasFree: hipblasFree
