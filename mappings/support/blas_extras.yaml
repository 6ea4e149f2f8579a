version: 1
library: support-blas-extras
title: cuBLAS
support: blas_extras.h
# These take hipBLAS's handle, so a program that has one keeps the hip names under --roc.
needs: [cublas]
roc_prefix: rocblas_
functions:
  cublasSetWorkspace: hipblasSetWorkspace
  cublasSetSmCountTarget: hipblasSetSmCountTarget
  cublasGetSmCountTarget: hipblasGetSmCountTarget
  cublasGetVersion: hipblasGetVersion
  cublasGetCudartVersion: cu2hipBlasGetCudartVersion
  cublasGetProperty: hipblasGetProperty
  cublasSetWorkspace_v2: hipblasSetWorkspace
  cublasGetVersion_v2: hipblasGetVersion
  cublasSgemmEx: {hip: hipblasSgemmEx, since: "6.0"}
  cublasCgemmEx: {hip: hipblasCgemmEx, since: "6.0"}
