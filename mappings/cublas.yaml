# yaml-language-server: $schema=schema.json
version: 1
library: cublas
title: cuBLAS
prefixes: {cublas: hipblas, CUBLAS_: HIPBLAS_}
returns: cublasStatus_t
needs: [runtime, complex, half]
roc_prefix: rocblas_

headers:
  cublas_v2.h: {hip: hipblas/hipblas.h, roc: rocblas/rocblas.h, enable: [HIPBLAS_V2, ROCM_MATHLIBS_API_USE_HIP_COMPLEX], defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cublas_api.h: {hip: hipblas/hipblas.h, roc: rocblas/rocblas.h, enable: [HIPBLAS_V2, ROCM_MATHLIBS_API_USE_HIP_COMPLEX], defines: [CUBLAS_API_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cublas.h: {hip: hipblas/hipblas.h, roc: rocblas/rocblas.h, enable: [HIPBLAS_V2, ROCM_MATHLIBS_API_USE_HIP_COMPLEX], defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__], warning: "hipBLAS has only the API of cublas_v2.h, to which the port adapts the common routines; give any other a handle, enumerators for its letters, and pointers for its scalars"}
  cublasXt.h: {unsupported: &works-one "hipBLAS works on one device; split the matrices yourself and use a handle for each device", defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  nvblas.h: {unsupported: "call hipBLAS on device memory, or link a CPU BLAS", defines: [CU_COMPLEX_H_, __DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}

guards:
  CUBLAS_API_H_: HIPBLAS_H
  CUBLAS_V2_H_: HIPBLAS_H
  CUBLAS_H_: HIPBLAS_H
  CUBLASAPI: HIPBLAS_H

functions:
  cublasAlloc: {unsupported: &api-takes "hipBLAS has only the API that takes a handle; move to cublas_v2.h first"}
  cublasAsumEx: {unsupported: &function-one "use the function for one data type, or hipblasGemmEx"}
  cublasAsumEx_64: {unsupported: *function-one}
  cublasAxpyEx: {hip: hipblasAxpyEx, since: "6.0", proof: amd}
  cublasAxpyEx_64: {hip: hipblasAxpyEx_64, since: "6.2", proof: amd}
  cublasCaxpy: {hip: hipblasCaxpy, roc: rocblas_caxpy}
  cublasCaxpy_64: {hip: hipblasCaxpy_64, since: "6.1", roc: rocblas_caxpy_64, proof: amd}
  cublasCaxpy_v2: {hip: hipblasCaxpy, roc: rocblas_caxpy}
  cublasCaxpy_v2_64: {hip: hipblasCaxpy_64, since: "6.1", roc: rocblas_caxpy_64, proof: amd}
  cublasCcopy: {hip: hipblasCcopy, roc: rocblas_ccopy}
  cublasCcopy_64: {hip: hipblasCcopy_64, since: "6.1", roc: rocblas_ccopy_64, proof: amd}
  cublasCcopy_v2: {hip: hipblasCcopy, roc: rocblas_ccopy}
  cublasCcopy_v2_64: {hip: hipblasCcopy_64, since: "6.1", roc: rocblas_ccopy_64, proof: amd}
  cublasCdgmm: {hip: hipblasCdgmm, roc: rocblas_cdgmm}
  cublasCdgmm_64: {hip: hipblasCdgmm_64, since: "6.3", roc: rocblas_cdgmm_64, proof: amd}
  cublasCdotc: {hip: hipblasCdotc, roc: rocblas_cdotc}
  cublasCdotc_64: {hip: hipblasCdotc_64, since: "6.1", roc: rocblas_cdotc_64, proof: amd}
  cublasCdotc_v2: {hip: hipblasCdotc, roc: rocblas_cdotc}
  cublasCdotc_v2_64: {hip: hipblasCdotc_64, since: "6.1", roc: rocblas_cdotc_64, proof: amd}
  cublasCdotu: {hip: hipblasCdotu, roc: rocblas_cdotu}
  cublasCdotu_64: {hip: hipblasCdotu_64, since: "6.1", roc: rocblas_cdotu_64, proof: amd}
  cublasCdotu_v2: {hip: hipblasCdotu, roc: rocblas_cdotu}
  cublasCdotu_v2_64: {hip: hipblasCdotu_64, since: "6.1", roc: rocblas_cdotu_64, proof: amd}
  cublasCgbmv: {hip: hipblasCgbmv, roc: rocblas_cgbmv}
  cublasCgbmv_64: {hip: hipblasCgbmv_64, since: "6.2", roc: rocblas_cgbmv_64, proof: amd}
  cublasCgbmv_v2: {hip: hipblasCgbmv, roc: rocblas_cgbmv}
  cublasCgbmv_v2_64: {hip: hipblasCgbmv_64, since: "6.2", roc: rocblas_cgbmv_64, proof: amd}
  cublasCgeam: {hip: hipblasCgeam, roc: rocblas_cgeam}
  cublasCgeam_64: {hip: hipblasCgeam_64, since: "6.3", roc: rocblas_cgeam_64, proof: amd}
  cublasCgelsBatched: hipblasCgelsBatched
  cublasCgemm: {hip: hipblasCgemm, roc: rocblas_cgemm}
  cublasCgemm3m: {hip: hipblasCgemm, roc: rocblas_cgemm, note: "this is the ordinary product, which rounds differently"}
  cublasCgemm3m_64: {hip: hipblasCgemm_64, since: "6.3", roc: rocblas_cgemm_64, proof: amd, note: "this is the ordinary product, which rounds differently"}
  cublasCgemm3mBatched: {hip: hipblasCgemmBatched, roc: rocblas_cgemm_batched, note: "this is the ordinary product, which rounds differently"}
  cublasCgemm3mBatched_64: {hip: hipblasCgemmBatched_64, since: "6.3", roc: rocblas_cgemm_batched_64, proof: amd, note: "this is the ordinary product, which rounds differently"}
  cublasCgemm3mEx: {unsupported: "use hipblasGemmEx"}
  cublasCgemm3mEx_64: {unsupported: "use hipblasGemmEx"}
  cublasCgemm3mStridedBatched: {hip: hipblasCgemmStridedBatched, roc: rocblas_cgemm_strided_batched, note: "this is the ordinary product, which rounds differently"}
  cublasCgemm3mStridedBatched_64: {hip: hipblasCgemmStridedBatched_64, since: "6.3", roc: rocblas_cgemm_strided_batched_64, proof: amd, note: "this is the ordinary product, which rounds differently"}
  cublasCgemm_64: {hip: hipblasCgemm_64, since: "6.3", roc: rocblas_cgemm_64, proof: amd}
  cublasCgemm_v2: {hip: hipblasCgemm, roc: rocblas_cgemm}
  cublasCgemm_v2_64: {hip: hipblasCgemm_64, since: "6.3", roc: rocblas_cgemm_64, proof: amd}
  cublasCgemmBatched: {hip: hipblasCgemmBatched, roc: rocblas_cgemm_batched}
  cublasCgemmBatched_64: {hip: hipblasCgemmBatched_64, since: "6.3", roc: rocblas_cgemm_batched_64, proof: amd}
  cublasCgemmEx: {unsupported: *function-one}
  cublasCgemmEx_64: {unsupported: *function-one}
  cublasCgemmStridedBatched: {hip: hipblasCgemmStridedBatched, roc: rocblas_cgemm_strided_batched}
  cublasCgemmStridedBatched_64: {hip: hipblasCgemmStridedBatched_64, since: "6.3", roc: rocblas_cgemm_strided_batched_64, proof: amd}
  cublasCgemv: {hip: hipblasCgemv, roc: rocblas_cgemv}
  cublasCgemv_64: {hip: hipblasCgemv_64, since: "6.2", roc: rocblas_cgemv_64, proof: amd}
  cublasCgemv_v2: {hip: hipblasCgemv, roc: rocblas_cgemv}
  cublasCgemv_v2_64: {hip: hipblasCgemv_64, since: "6.2", roc: rocblas_cgemv_64, proof: amd}
  cublasCgemvBatched: {hip: hipblasCgemvBatched, roc: rocblas_cgemv_batched}
  cublasCgemvBatched_64: {hip: hipblasCgemvBatched_64, since: "6.2", roc: rocblas_cgemv_batched_64, proof: amd}
  cublasCgemvStridedBatched: {hip: hipblasCgemvStridedBatched, roc: rocblas_cgemv_strided_batched}
  cublasCgemvStridedBatched_64: {hip: hipblasCgemvStridedBatched_64, since: "6.2", roc: rocblas_cgemv_strided_batched_64, proof: amd}
  cublasCgeqrfBatched: hipblasCgeqrfBatched
  cublasCgerc: {hip: hipblasCgerc, roc: rocblas_cgerc}
  cublasCgerc_64: {hip: hipblasCgerc_64, since: "6.2", roc: rocblas_cgerc_64, proof: amd}
  cublasCgerc_v2: {hip: hipblasCgerc, roc: rocblas_cgerc}
  cublasCgerc_v2_64: {hip: hipblasCgerc_64, since: "6.2", roc: rocblas_cgerc_64, proof: amd}
  cublasCgeru: {hip: hipblasCgeru, roc: rocblas_cgeru}
  cublasCgeru_64: {hip: hipblasCgeru_64, since: "6.2", roc: rocblas_cgeru_64, proof: amd}
  cublasCgeru_v2: {hip: hipblasCgeru, roc: rocblas_cgeru}
  cublasCgeru_v2_64: {hip: hipblasCgeru_64, since: "6.2", roc: rocblas_cgeru_64, proof: amd}
  cublasCgetrfBatched: hipblasCgetrfBatched
  cublasCgetriBatched: {hip: hipblasCgetriBatched, casts: {2: "hipComplex *const *", 4: "int *"}}
  cublasCgetrsBatched: {hip: hipblasCgetrsBatched, casts: {4: "hipComplex *const *"}}
  cublasChbmv: {hip: hipblasChbmv, roc: rocblas_chbmv}
  cublasChbmv_64: {hip: hipblasChbmv_64, since: "6.2", roc: rocblas_chbmv_64, proof: amd}
  cublasChbmv_v2: {hip: hipblasChbmv, roc: rocblas_chbmv}
  cublasChbmv_v2_64: {hip: hipblasChbmv_64, since: "6.2", roc: rocblas_chbmv_64, proof: amd}
  cublasChemm: {hip: hipblasChemm, roc: rocblas_chemm}
  cublasChemm_64: {hip: hipblasChemm_64, since: "6.3", roc: rocblas_chemm_64, proof: amd}
  cublasChemm_v2: {hip: hipblasChemm, roc: rocblas_chemm}
  cublasChemm_v2_64: {hip: hipblasChemm_64, since: "6.3", roc: rocblas_chemm_64, proof: amd}
  cublasChemv: {hip: hipblasChemv, roc: rocblas_chemv}
  cublasChemv_64: {hip: hipblasChemv_64, since: "6.2", roc: rocblas_chemv_64, proof: amd}
  cublasChemv_v2: {hip: hipblasChemv, roc: rocblas_chemv}
  cublasChemv_v2_64: {hip: hipblasChemv_64, since: "6.2", roc: rocblas_chemv_64, proof: amd}
  cublasCher: {hip: hipblasCher, roc: rocblas_cher}
  cublasCher2: {hip: hipblasCher2, roc: rocblas_cher2}
  cublasCher2_64: {hip: hipblasCher2_64, since: "6.2", roc: rocblas_cher2_64, proof: amd}
  cublasCher2_v2: {hip: hipblasCher2, roc: rocblas_cher2}
  cublasCher2_v2_64: {hip: hipblasCher2_64, since: "6.2", roc: rocblas_cher2_64, proof: amd}
  cublasCher2k: {hip: hipblasCher2k, roc: rocblas_cher2k}
  cublasCher2k_64: {hip: hipblasCher2k_64, since: "6.3", roc: rocblas_cher2k_64, proof: amd}
  cublasCher2k_v2: {hip: hipblasCher2k, roc: rocblas_cher2k}
  cublasCher2k_v2_64: {hip: hipblasCher2k_64, since: "6.3", roc: rocblas_cher2k_64, proof: amd}
  cublasCher_64: {hip: hipblasCher_64, since: "6.2", roc: rocblas_cher_64, proof: amd}
  cublasCher_v2: {hip: hipblasCher, roc: rocblas_cher}
  cublasCher_v2_64: {hip: hipblasCher_64, since: "6.2", roc: rocblas_cher_64, proof: amd}
  cublasCherk: {hip: hipblasCherk, roc: rocblas_cherk}
  cublasCherk3mEx: {unsupported: &function-without "use the function without 3m"}
  cublasCherk3mEx_64: {unsupported: *function-without}
  cublasCherk_64: {hip: hipblasCherk_64, since: "6.3", roc: rocblas_cherk_64, proof: amd}
  cublasCherk_v2: {hip: hipblasCherk, roc: rocblas_cherk}
  cublasCherk_v2_64: {hip: hipblasCherk_64, since: "6.3", roc: rocblas_cherk_64, proof: amd}
  cublasCherkEx: {unsupported: *function-one}
  cublasCherkEx_64: {unsupported: *function-one}
  cublasCherkx: {hip: hipblasCherkx, roc: rocblas_cherkx}
  cublasCherkx_64: {hip: hipblasCherkx_64, since: "6.3", roc: rocblas_cherkx_64, proof: amd}
  cublasChpmv: {hip: hipblasChpmv, roc: rocblas_chpmv}
  cublasChpmv_64: {hip: hipblasChpmv_64, since: "6.2", roc: rocblas_chpmv_64, proof: amd}
  cublasChpmv_v2: {hip: hipblasChpmv, roc: rocblas_chpmv}
  cublasChpmv_v2_64: {hip: hipblasChpmv_64, since: "6.2", roc: rocblas_chpmv_64, proof: amd}
  cublasChpr: {hip: hipblasChpr, roc: rocblas_chpr}
  cublasChpr2: {hip: hipblasChpr2, roc: rocblas_chpr2}
  cublasChpr2_64: {hip: hipblasChpr2_64, since: "6.2", roc: rocblas_chpr2_64, proof: amd}
  cublasChpr2_v2: {hip: hipblasChpr2, roc: rocblas_chpr2}
  cublasChpr2_v2_64: {hip: hipblasChpr2_64, since: "6.2", roc: rocblas_chpr2_64, proof: amd}
  cublasChpr_64: {hip: hipblasChpr_64, since: "6.2", roc: rocblas_chpr_64, proof: amd}
  cublasChpr_v2: {hip: hipblasChpr, roc: rocblas_chpr}
  cublasChpr_v2_64: {hip: hipblasChpr_64, since: "6.2", roc: rocblas_chpr_64, proof: amd}
  cublasCmatinvBatched: {unsupported: &build-from "hipBLAS lacks it; build it from other BLAS calls, or write a kernel"}
  cublasCopyEx: {unsupported: *function-one}
  cublasCopyEx_64: {unsupported: *function-one}
  cublasCreate: {hip: hipblasCreate, roc: rocblas_create_handle}
  cublasCreate_v2: {hip: hipblasCreate, roc: rocblas_create_handle}
  cublasCrot: {hip: hipblasCrot, roc: rocblas_crot}
  cublasCrot_64: {hip: hipblasCrot_64, since: "6.1", roc: rocblas_crot_64, proof: amd}
  cublasCrot_v2: {hip: hipblasCrot, roc: rocblas_crot}
  cublasCrot_v2_64: {hip: hipblasCrot_64, since: "6.1", roc: rocblas_crot_64, proof: amd}
  cublasCrotg: {hip: hipblasCrotg, roc: rocblas_crotg}
  cublasCrotg_v2: {hip: hipblasCrotg, roc: rocblas_crotg}
  cublasCscal: {hip: hipblasCscal, roc: rocblas_cscal}
  cublasCscal_64: {hip: hipblasCscal_64, since: "6.1", roc: rocblas_cscal_64, proof: amd}
  cublasCscal_v2: {hip: hipblasCscal, roc: rocblas_cscal}
  cublasCscal_v2_64: {hip: hipblasCscal_64, since: "6.1", roc: rocblas_cscal_64, proof: amd}
  cublasCsrot: {hip: hipblasCsrot, roc: rocblas_csrot}
  cublasCsrot_64: {hip: hipblasCsrot_64, since: "6.1", roc: rocblas_csrot_64, proof: amd}
  cublasCsrot_v2: {hip: hipblasCsrot, roc: rocblas_csrot}
  cublasCsrot_v2_64: {hip: hipblasCsrot_64, since: "6.1", roc: rocblas_csrot_64, proof: amd}
  cublasCsscal: {hip: hipblasCsscal, roc: rocblas_csscal}
  cublasCsscal_64: {hip: hipblasCsscal_64, since: "6.1", roc: rocblas_csscal_64, proof: amd}
  cublasCsscal_v2: {hip: hipblasCsscal, roc: rocblas_csscal}
  cublasCsscal_v2_64: {hip: hipblasCsscal_64, since: "6.1", roc: rocblas_csscal_64, proof: amd}
  cublasCswap: {hip: hipblasCswap, roc: rocblas_cswap}
  cublasCswap_64: {hip: hipblasCswap_64, since: "6.1", roc: rocblas_cswap_64, proof: amd}
  cublasCswap_v2: {hip: hipblasCswap, roc: rocblas_cswap}
  cublasCswap_v2_64: {hip: hipblasCswap_64, since: "6.1", roc: rocblas_cswap_64, proof: amd}
  cublasCsymm: {hip: hipblasCsymm, roc: rocblas_csymm}
  cublasCsymm_64: {hip: hipblasCsymm_64, since: "6.3", roc: rocblas_csymm_64, proof: amd}
  cublasCsymm_v2: {hip: hipblasCsymm, roc: rocblas_csymm}
  cublasCsymm_v2_64: {hip: hipblasCsymm_64, since: "6.3", roc: rocblas_csymm_64, proof: amd}
  cublasCsymv: {hip: hipblasCsymv, roc: rocblas_csymv}
  cublasCsymv_64: {hip: hipblasCsymv_64, since: "6.2", roc: rocblas_csymv_64, proof: amd}
  cublasCsymv_v2: {hip: hipblasCsymv, roc: rocblas_csymv}
  cublasCsymv_v2_64: {hip: hipblasCsymv_64, since: "6.2", roc: rocblas_csymv_64, proof: amd}
  cublasCsyr: {hip: hipblasCsyr, roc: rocblas_csyr}
  cublasCsyr2: {hip: hipblasCsyr2, roc: rocblas_csyr2}
  cublasCsyr2_64: {hip: hipblasCsyr2_64, since: "6.2", roc: rocblas_csyr2_64, proof: amd}
  cublasCsyr2_v2: {hip: hipblasCsyr2, roc: rocblas_csyr2}
  cublasCsyr2_v2_64: {hip: hipblasCsyr2_64, since: "6.2", roc: rocblas_csyr2_64, proof: amd}
  cublasCsyr2k: {hip: hipblasCsyr2k, roc: rocblas_csyr2k}
  cublasCsyr2k_64: {hip: hipblasCsyr2k_64, since: "6.3", roc: rocblas_csyr2k_64, proof: amd}
  cublasCsyr2k_v2: {hip: hipblasCsyr2k, roc: rocblas_csyr2k}
  cublasCsyr2k_v2_64: {hip: hipblasCsyr2k_64, since: "6.3", roc: rocblas_csyr2k_64, proof: amd}
  cublasCsyr_64: {hip: hipblasCsyr_64, since: "6.2", roc: rocblas_csyr_64, proof: amd}
  cublasCsyr_v2: {hip: hipblasCsyr, roc: rocblas_csyr}
  cublasCsyr_v2_64: {hip: hipblasCsyr_64, since: "6.2", roc: rocblas_csyr_64, proof: amd}
  cublasCsyrk: {hip: hipblasCsyrk, roc: rocblas_csyrk}
  cublasCsyrk3mEx: {unsupported: *function-without}
  cublasCsyrk3mEx_64: {unsupported: *function-without}
  cublasCsyrk_64: {hip: hipblasCsyrk_64, since: "6.3", roc: rocblas_csyrk_64, proof: amd}
  cublasCsyrk_v2: {hip: hipblasCsyrk, roc: rocblas_csyrk}
  cublasCsyrk_v2_64: {hip: hipblasCsyrk_64, since: "6.3", roc: rocblas_csyrk_64, proof: amd}
  cublasCsyrkEx: {unsupported: *function-one}
  cublasCsyrkEx_64: {unsupported: *function-one}
  cublasCsyrkx: {hip: hipblasCsyrkx, roc: rocblas_csyrkx}
  cublasCsyrkx_64: {hip: hipblasCsyrkx_64, since: "6.3", roc: rocblas_csyrkx_64, proof: amd}
  cublasCtbmv: {hip: hipblasCtbmv, roc: rocblas_ctbmv}
  cublasCtbmv_64: {hip: hipblasCtbmv_64, since: "6.2", roc: rocblas_ctbmv_64, proof: amd}
  cublasCtbmv_v2: {hip: hipblasCtbmv, roc: rocblas_ctbmv}
  cublasCtbmv_v2_64: {hip: hipblasCtbmv_64, since: "6.2", roc: rocblas_ctbmv_64, proof: amd}
  cublasCtbsv: {hip: hipblasCtbsv, roc: rocblas_ctbsv}
  cublasCtbsv_64: {hip: hipblasCtbsv_64, since: "6.2", roc: rocblas_ctbsv_64, proof: amd}
  cublasCtbsv_v2: {hip: hipblasCtbsv, roc: rocblas_ctbsv}
  cublasCtbsv_v2_64: {hip: hipblasCtbsv_64, since: "6.2", roc: rocblas_ctbsv_64, proof: amd}
  cublasCtpmv: {hip: hipblasCtpmv, roc: rocblas_ctpmv}
  cublasCtpmv_64: {hip: hipblasCtpmv_64, since: "6.2", roc: rocblas_ctpmv_64, proof: amd}
  cublasCtpmv_v2: {hip: hipblasCtpmv, roc: rocblas_ctpmv}
  cublasCtpmv_v2_64: {hip: hipblasCtpmv_64, since: "6.2", roc: rocblas_ctpmv_64, proof: amd}
  cublasCtpsv: {hip: hipblasCtpsv, roc: rocblas_ctpsv}
  cublasCtpsv_64: {hip: hipblasCtpsv_64, since: "6.2", roc: rocblas_ctpsv_64, proof: amd}
  cublasCtpsv_v2: {hip: hipblasCtpsv, roc: rocblas_ctpsv}
  cublasCtpsv_v2_64: {hip: hipblasCtpsv_64, since: "6.2", roc: rocblas_ctpsv_64, proof: amd}
  cublasCtpttr: {unsupported: *build-from}
  cublasCtrmm: {hip: hipblasCtrmm, since: "6.0", roc: rocblas_ctrmm, proof: amd}
  cublasCtrmm_64: {hip: hipblasCtrmm_64, since: "6.3", roc: rocblas_ctrmm_64, proof: amd}
  cublasCtrmm_v2: {hip: hipblasCtrmm, since: "6.0", roc: rocblas_ctrmm, proof: amd}
  cublasCtrmm_v2_64: {hip: hipblasCtrmm_64, since: "6.3", roc: rocblas_ctrmm_64, proof: amd}
  cublasCtrmv: {hip: hipblasCtrmv, roc: rocblas_ctrmv}
  cublasCtrmv_64: {hip: hipblasCtrmv_64, since: "6.2", roc: rocblas_ctrmv_64, proof: amd}
  cublasCtrmv_v2: {hip: hipblasCtrmv, roc: rocblas_ctrmv}
  cublasCtrmv_v2_64: {hip: hipblasCtrmv_64, since: "6.2", roc: rocblas_ctrmv_64, proof: amd}
  cublasCtrsm: {hip: hipblasCtrsm, roc: rocblas_ctrsm, proof: amd}
  cublasCtrsm_64: {hip: hipblasCtrsm_64, since: "6.3", roc: rocblas_ctrsm_64, proof: amd}
  cublasCtrsm_v2: {hip: hipblasCtrsm, roc: rocblas_ctrsm, proof: amd}
  cublasCtrsm_v2_64: {hip: hipblasCtrsm_64, since: "6.3", roc: rocblas_ctrsm_64, proof: amd}
  cublasCtrsmBatched: {hip: hipblasCtrsmBatched, roc: rocblas_ctrsm_batched, proof: amd}
  cublasCtrsmBatched_64: {hip: hipblasCtrsmBatched_64, since: "6.3", roc: rocblas_ctrsm_batched_64, proof: amd}
  cublasCtrsv: {hip: hipblasCtrsv, roc: rocblas_ctrsv}
  cublasCtrsv_64: {hip: hipblasCtrsv_64, since: "6.2", roc: rocblas_ctrsv_64, proof: amd}
  cublasCtrsv_v2: {hip: hipblasCtrsv, roc: rocblas_ctrsv}
  cublasCtrsv_v2_64: {hip: hipblasCtrsv_64, since: "6.2", roc: rocblas_ctrsv_64, proof: amd}
  cublasCtrttp: {unsupported: *build-from}
  cublasDasum: {hip: hipblasDasum, roc: rocblas_dasum}
  cublasDasum_64: {hip: hipblasDasum_64, since: "6.1", roc: rocblas_dasum_64, proof: amd}
  cublasDasum_v2: {hip: hipblasDasum, roc: rocblas_dasum}
  cublasDasum_v2_64: {hip: hipblasDasum_64, since: "6.1", roc: rocblas_dasum_64, proof: amd}
  cublasDaxpy: {hip: hipblasDaxpy, roc: rocblas_daxpy}
  cublasDaxpy_64: {hip: hipblasDaxpy_64, since: "6.1", roc: rocblas_daxpy_64, proof: amd}
  cublasDaxpy_v2: {hip: hipblasDaxpy, roc: rocblas_daxpy}
  cublasDaxpy_v2_64: {hip: hipblasDaxpy_64, since: "6.1", roc: rocblas_daxpy_64, proof: amd}
  cublasDcopy: {hip: hipblasDcopy, roc: rocblas_dcopy}
  cublasDcopy_64: {hip: hipblasDcopy_64, since: "6.1", roc: rocblas_dcopy_64, proof: amd}
  cublasDcopy_v2: {hip: hipblasDcopy, roc: rocblas_dcopy}
  cublasDcopy_v2_64: {hip: hipblasDcopy_64, since: "6.1", roc: rocblas_dcopy_64, proof: amd}
  cublasDdgmm: {hip: hipblasDdgmm, roc: rocblas_ddgmm}
  cublasDdgmm_64: {hip: hipblasDdgmm_64, since: "6.3", roc: rocblas_ddgmm_64, proof: amd}
  cublasDdot: {hip: hipblasDdot, roc: rocblas_ddot}
  cublasDdot_64: {hip: hipblasDdot_64, since: "6.1", roc: rocblas_ddot_64, proof: amd}
  cublasDdot_v2: {hip: hipblasDdot, roc: rocblas_ddot}
  cublasDdot_v2_64: {hip: hipblasDdot_64, since: "6.1", roc: rocblas_ddot_64, proof: amd}
  cublasDestroy: {hip: hipblasDestroy, roc: rocblas_destroy_handle}
  cublasDestroy_v2: {hip: hipblasDestroy, roc: rocblas_destroy_handle}
  cublasDgbmv: {hip: hipblasDgbmv, roc: rocblas_dgbmv}
  cublasDgbmv_64: {hip: hipblasDgbmv_64, since: "6.2", roc: rocblas_dgbmv_64, proof: amd}
  cublasDgbmv_v2: {hip: hipblasDgbmv, roc: rocblas_dgbmv}
  cublasDgbmv_v2_64: {hip: hipblasDgbmv_64, since: "6.2", roc: rocblas_dgbmv_64, proof: amd}
  cublasDgeam: {hip: hipblasDgeam, roc: rocblas_dgeam}
  cublasDgeam_64: {hip: hipblasDgeam_64, since: "6.3", roc: rocblas_dgeam_64, proof: amd}
  cublasDgelsBatched: hipblasDgelsBatched
  cublasDgemm: {hip: hipblasDgemm, roc: rocblas_dgemm}
  cublasDgemm_64: {hip: hipblasDgemm_64, since: "6.3", roc: rocblas_dgemm_64, proof: amd}
  cublasDgemm_v2: {hip: hipblasDgemm, roc: rocblas_dgemm}
  cublasDgemm_v2_64: {hip: hipblasDgemm_64, since: "6.3", roc: rocblas_dgemm_64, proof: amd}
  cublasDgemmBatched: {hip: hipblasDgemmBatched, roc: rocblas_dgemm_batched}
  cublasDgemmBatched_64: {hip: hipblasDgemmBatched_64, since: "6.3", roc: rocblas_dgemm_batched_64, proof: amd}
  cublasDgemmGroupedBatched: {unsupported: &batched-function "call the Batched function once for each group"}
  cublasDgemmGroupedBatched_64: {unsupported: *batched-function}
  cublasDgemmStridedBatched: {hip: hipblasDgemmStridedBatched, roc: rocblas_dgemm_strided_batched}
  cublasDgemmStridedBatched_64: {hip: hipblasDgemmStridedBatched_64, since: "6.3", roc: rocblas_dgemm_strided_batched_64, proof: amd}
  cublasDgemv: {hip: hipblasDgemv, roc: rocblas_dgemv}
  cublasDgemv_64: {hip: hipblasDgemv_64, since: "6.2", roc: rocblas_dgemv_64, proof: amd}
  cublasDgemv_v2: {hip: hipblasDgemv, roc: rocblas_dgemv}
  cublasDgemv_v2_64: {hip: hipblasDgemv_64, since: "6.2", roc: rocblas_dgemv_64, proof: amd}
  cublasDgemvBatched: {hip: hipblasDgemvBatched, roc: rocblas_dgemv_batched}
  cublasDgemvBatched_64: {hip: hipblasDgemvBatched_64, since: "6.2", roc: rocblas_dgemv_batched_64, proof: amd}
  cublasDgemvStridedBatched: {hip: hipblasDgemvStridedBatched, roc: rocblas_dgemv_strided_batched}
  cublasDgemvStridedBatched_64: {hip: hipblasDgemvStridedBatched_64, since: "6.2", roc: rocblas_dgemv_strided_batched_64, proof: amd}
  cublasDgeqrfBatched: hipblasDgeqrfBatched
  cublasDger: {hip: hipblasDger, roc: rocblas_dger}
  cublasDger_64: {hip: hipblasDger_64, since: "6.2", roc: rocblas_dger_64, proof: amd}
  cublasDger_v2: {hip: hipblasDger, roc: rocblas_dger}
  cublasDger_v2_64: {hip: hipblasDger_64, since: "6.2", roc: rocblas_dger_64, proof: amd}
  cublasDgetrfBatched: hipblasDgetrfBatched
  cublasDgetriBatched: {hip: hipblasDgetriBatched, casts: {2: "double *const *", 4: "int *"}}
  cublasDgetrsBatched: {hip: hipblasDgetrsBatched, casts: {4: "double *const *"}}
  cublasDmatinvBatched: {unsupported: *build-from}
  cublasDnrm2: {hip: hipblasDnrm2, roc: rocblas_dnrm2}
  cublasDnrm2_64: {hip: hipblasDnrm2_64, since: "6.1", roc: rocblas_dnrm2_64, proof: amd}
  cublasDnrm2_v2: {hip: hipblasDnrm2, roc: rocblas_dnrm2}
  cublasDnrm2_v2_64: {hip: hipblasDnrm2_64, since: "6.1", roc: rocblas_dnrm2_64, proof: amd}
  cublasDotcEx: {hip: hipblasDotcEx, since: "6.0", proof: amd}
  cublasDotcEx_64: {hip: hipblasDotcEx_64, since: "6.2", proof: amd}
  cublasDotEx: {hip: hipblasDotEx, since: "6.0", proof: amd}
  cublasDotEx_64: {hip: hipblasDotEx_64, since: "6.2", proof: amd}
  cublasDrot: {hip: hipblasDrot, roc: rocblas_drot}
  cublasDrot_64: {hip: hipblasDrot_64, since: "6.1", roc: rocblas_drot_64, proof: amd}
  cublasDrot_v2: {hip: hipblasDrot, roc: rocblas_drot}
  cublasDrot_v2_64: {hip: hipblasDrot_64, since: "6.1", roc: rocblas_drot_64, proof: amd}
  cublasDrotg: {hip: hipblasDrotg, roc: rocblas_drotg}
  cublasDrotg_v2: {hip: hipblasDrotg, roc: rocblas_drotg}
  cublasDrotm: {hip: hipblasDrotm, roc: rocblas_drotm}
  cublasDrotm_64: {hip: hipblasDrotm_64, since: "6.1", roc: rocblas_drotm_64, proof: amd}
  cublasDrotm_v2: {hip: hipblasDrotm, roc: rocblas_drotm}
  cublasDrotm_v2_64: {hip: hipblasDrotm_64, since: "6.1", roc: rocblas_drotm_64, proof: amd}
  cublasDrotmg: {hip: hipblasDrotmg, roc: rocblas_drotmg}
  cublasDrotmg_v2: {hip: hipblasDrotmg, roc: rocblas_drotmg}
  cublasDsbmv: {hip: hipblasDsbmv, roc: rocblas_dsbmv}
  cublasDsbmv_64: {hip: hipblasDsbmv_64, since: "6.2", roc: rocblas_dsbmv_64, proof: amd}
  cublasDsbmv_v2: {hip: hipblasDsbmv, roc: rocblas_dsbmv}
  cublasDsbmv_v2_64: {hip: hipblasDsbmv_64, since: "6.2", roc: rocblas_dsbmv_64, proof: amd}
  cublasDscal: {hip: hipblasDscal, roc: rocblas_dscal}
  cublasDscal_64: {hip: hipblasDscal_64, since: "6.1", roc: rocblas_dscal_64, proof: amd}
  cublasDscal_v2: {hip: hipblasDscal, roc: rocblas_dscal}
  cublasDscal_v2_64: {hip: hipblasDscal_64, since: "6.1", roc: rocblas_dscal_64, proof: amd}
  cublasDspmv: {hip: hipblasDspmv, roc: rocblas_dspmv}
  cublasDspmv_64: {hip: hipblasDspmv_64, since: "6.2", roc: rocblas_dspmv_64, proof: amd}
  cublasDspmv_v2: {hip: hipblasDspmv, roc: rocblas_dspmv}
  cublasDspmv_v2_64: {hip: hipblasDspmv_64, since: "6.2", roc: rocblas_dspmv_64, proof: amd}
  cublasDspr: {hip: hipblasDspr, roc: rocblas_dspr}
  cublasDspr2: {hip: hipblasDspr2, roc: rocblas_dspr2}
  cublasDspr2_64: {hip: hipblasDspr2_64, since: "6.2", roc: rocblas_dspr2_64, proof: amd}
  cublasDspr2_v2: {hip: hipblasDspr2, roc: rocblas_dspr2}
  cublasDspr2_v2_64: {hip: hipblasDspr2_64, since: "6.2", roc: rocblas_dspr2_64, proof: amd}
  cublasDspr_64: {hip: hipblasDspr_64, since: "6.2", roc: rocblas_dspr_64, proof: amd}
  cublasDspr_v2: {hip: hipblasDspr, roc: rocblas_dspr}
  cublasDspr_v2_64: {hip: hipblasDspr_64, since: "6.2", roc: rocblas_dspr_64, proof: amd}
  cublasDswap: {hip: hipblasDswap, roc: rocblas_dswap}
  cublasDswap_64: {hip: hipblasDswap_64, since: "6.1", roc: rocblas_dswap_64, proof: amd}
  cublasDswap_v2: {hip: hipblasDswap, roc: rocblas_dswap}
  cublasDswap_v2_64: {hip: hipblasDswap_64, since: "6.1", roc: rocblas_dswap_64, proof: amd}
  cublasDsymm: {hip: hipblasDsymm, roc: rocblas_dsymm}
  cublasDsymm_64: {hip: hipblasDsymm_64, since: "6.3", roc: rocblas_dsymm_64, proof: amd}
  cublasDsymm_v2: {hip: hipblasDsymm, roc: rocblas_dsymm}
  cublasDsymm_v2_64: {hip: hipblasDsymm_64, since: "6.3", roc: rocblas_dsymm_64, proof: amd}
  cublasDsymv: {hip: hipblasDsymv, roc: rocblas_dsymv}
  cublasDsymv_64: {hip: hipblasDsymv_64, since: "6.2", roc: rocblas_dsymv_64, proof: amd}
  cublasDsymv_v2: {hip: hipblasDsymv, roc: rocblas_dsymv}
  cublasDsymv_v2_64: {hip: hipblasDsymv_64, since: "6.2", roc: rocblas_dsymv_64, proof: amd}
  cublasDsyr: {hip: hipblasDsyr, roc: rocblas_dsyr}
  cublasDsyr2: {hip: hipblasDsyr2, roc: rocblas_dsyr2}
  cublasDsyr2_64: {hip: hipblasDsyr2_64, since: "6.2", roc: rocblas_dsyr2_64, proof: amd}
  cublasDsyr2_v2: {hip: hipblasDsyr2, roc: rocblas_dsyr2}
  cublasDsyr2_v2_64: {hip: hipblasDsyr2_64, since: "6.2", roc: rocblas_dsyr2_64, proof: amd}
  cublasDsyr2k: {hip: hipblasDsyr2k, roc: rocblas_dsyr2k}
  cublasDsyr2k_64: {hip: hipblasDsyr2k_64, since: "6.3", roc: rocblas_dsyr2k_64, proof: amd}
  cublasDsyr2k_v2: {hip: hipblasDsyr2k, roc: rocblas_dsyr2k}
  cublasDsyr2k_v2_64: {hip: hipblasDsyr2k_64, since: "6.3", roc: rocblas_dsyr2k_64, proof: amd}
  cublasDsyr_64: {hip: hipblasDsyr_64, since: "6.2", roc: rocblas_dsyr_64, proof: amd}
  cublasDsyr_v2: {hip: hipblasDsyr, roc: rocblas_dsyr}
  cublasDsyr_v2_64: {hip: hipblasDsyr_64, since: "6.2", roc: rocblas_dsyr_64, proof: amd}
  cublasDsyrk: {hip: hipblasDsyrk, roc: rocblas_dsyrk}
  cublasDsyrk_64: {hip: hipblasDsyrk_64, since: "6.3", roc: rocblas_dsyrk_64, proof: amd}
  cublasDsyrk_v2: {hip: hipblasDsyrk, roc: rocblas_dsyrk}
  cublasDsyrk_v2_64: {hip: hipblasDsyrk_64, since: "6.3", roc: rocblas_dsyrk_64, proof: amd}
  cublasDsyrkx: {hip: hipblasDsyrkx, roc: rocblas_dsyrkx}
  cublasDsyrkx_64: {hip: hipblasDsyrkx_64, since: "6.3", roc: rocblas_dsyrkx_64, proof: amd}
  cublasDtbmv: {hip: hipblasDtbmv, roc: rocblas_dtbmv}
  cublasDtbmv_64: {hip: hipblasDtbmv_64, since: "6.2", roc: rocblas_dtbmv_64, proof: amd}
  cublasDtbmv_v2: {hip: hipblasDtbmv, roc: rocblas_dtbmv}
  cublasDtbmv_v2_64: {hip: hipblasDtbmv_64, since: "6.2", roc: rocblas_dtbmv_64, proof: amd}
  cublasDtbsv: {hip: hipblasDtbsv, roc: rocblas_dtbsv}
  cublasDtbsv_64: {hip: hipblasDtbsv_64, since: "6.2", roc: rocblas_dtbsv_64, proof: amd}
  cublasDtbsv_v2: {hip: hipblasDtbsv, roc: rocblas_dtbsv}
  cublasDtbsv_v2_64: {hip: hipblasDtbsv_64, since: "6.2", roc: rocblas_dtbsv_64, proof: amd}
  cublasDtpmv: {hip: hipblasDtpmv, roc: rocblas_dtpmv}
  cublasDtpmv_64: {hip: hipblasDtpmv_64, since: "6.2", roc: rocblas_dtpmv_64, proof: amd}
  cublasDtpmv_v2: {hip: hipblasDtpmv, roc: rocblas_dtpmv}
  cublasDtpmv_v2_64: {hip: hipblasDtpmv_64, since: "6.2", roc: rocblas_dtpmv_64, proof: amd}
  cublasDtpsv: {hip: hipblasDtpsv, roc: rocblas_dtpsv}
  cublasDtpsv_64: {hip: hipblasDtpsv_64, since: "6.2", roc: rocblas_dtpsv_64, proof: amd}
  cublasDtpsv_v2: {hip: hipblasDtpsv, roc: rocblas_dtpsv}
  cublasDtpsv_v2_64: {hip: hipblasDtpsv_64, since: "6.2", roc: rocblas_dtpsv_64, proof: amd}
  cublasDtpttr: {unsupported: *build-from}
  cublasDtrmm: {hip: hipblasDtrmm, since: "6.0", roc: rocblas_dtrmm, proof: amd}
  cublasDtrmm_64: {hip: hipblasDtrmm_64, since: "6.3", roc: rocblas_dtrmm_64, proof: amd}
  cublasDtrmm_v2: {hip: hipblasDtrmm, since: "6.0", roc: rocblas_dtrmm, proof: amd}
  cublasDtrmm_v2_64: {hip: hipblasDtrmm_64, since: "6.3", roc: rocblas_dtrmm_64, proof: amd}
  cublasDtrmv: {hip: hipblasDtrmv, roc: rocblas_dtrmv}
  cublasDtrmv_64: {hip: hipblasDtrmv_64, since: "6.2", roc: rocblas_dtrmv_64, proof: amd}
  cublasDtrmv_v2: {hip: hipblasDtrmv, roc: rocblas_dtrmv}
  cublasDtrmv_v2_64: {hip: hipblasDtrmv_64, since: "6.2", roc: rocblas_dtrmv_64, proof: amd}
  cublasDtrsm: {hip: hipblasDtrsm, roc: rocblas_dtrsm, proof: amd}
  cublasDtrsm_64: {hip: hipblasDtrsm_64, since: "6.3", roc: rocblas_dtrsm_64, proof: amd}
  cublasDtrsm_v2: {hip: hipblasDtrsm, roc: rocblas_dtrsm, proof: amd}
  cublasDtrsm_v2_64: {hip: hipblasDtrsm_64, since: "6.3", roc: rocblas_dtrsm_64, proof: amd}
  cublasDtrsmBatched: {hip: hipblasDtrsmBatched, roc: rocblas_dtrsm_batched, proof: amd}
  cublasDtrsmBatched_64: {hip: hipblasDtrsmBatched_64, since: "6.3", roc: rocblas_dtrsm_batched_64, proof: amd}
  cublasDtrsv: {hip: hipblasDtrsv, roc: rocblas_dtrsv}
  cublasDtrsv_64: {hip: hipblasDtrsv_64, since: "6.2", roc: rocblas_dtrsv_64, proof: amd}
  cublasDtrsv_v2: {hip: hipblasDtrsv, roc: rocblas_dtrsv}
  cublasDtrsv_v2_64: {hip: hipblasDtrsv_64, since: "6.2", roc: rocblas_dtrsv_64, proof: amd}
  cublasDtrttp: {unsupported: *build-from}
  cublasDzasum: {hip: hipblasDzasum, roc: rocblas_dzasum}
  cublasDzasum_64: {hip: hipblasDzasum_64, since: "6.1", roc: rocblas_dzasum_64, proof: amd}
  cublasDzasum_v2: {hip: hipblasDzasum, roc: rocblas_dzasum}
  cublasDzasum_v2_64: {hip: hipblasDzasum_64, since: "6.1", roc: rocblas_dzasum_64, proof: amd}
  cublasDznrm2: {hip: hipblasDznrm2, roc: rocblas_dznrm2}
  cublasDznrm2_64: {hip: hipblasDznrm2_64, since: "6.1", roc: rocblas_dznrm2_64, proof: amd}
  cublasDznrm2_v2: {hip: hipblasDznrm2, roc: rocblas_dznrm2}
  cublasDznrm2_v2_64: {hip: hipblasDznrm2_64, since: "6.1", roc: rocblas_dznrm2_64, proof: amd}
  cublasFree: {unsupported: *api-takes}
  cublasGemmBatchedEx: {hip: hipblasGemmBatchedEx, since: "6.0", casts: {7: "const void **", 10: "const void **", 14: "void **"}, proof: amd, note: "the compute type must be a hipblasComputeType_t, such as HIPBLAS_COMPUTE_32F, not a data type; HIP lacks the form (cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void *, const void *const[], cudaDataType, int, const void *const[], cudaDataType, int, const void *, void *const[], cudaDataType, int, int, cudaDataType, cublasGemmAlgo_t)"}
  cublasGemmBatchedEx_64: {hip: hipblasGemmBatchedEx_64, since: "6.3", casts: {7: "const void **", 10: "const void **", 14: "void **"}, proof: amd}
  cublasGemmEx: {hip: hipblasGemmEx, since: "6.0", proof: amd, note: "the compute type must be a hipblasComputeType_t, such as HIPBLAS_COMPUTE_32F, not a data type; HIP lacks the form (cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void *, const void *, cudaDataType, int, const void *, cudaDataType, int, const void *, void *, cudaDataType, int, cudaDataType, cublasGemmAlgo_t)"}
  cublasGemmEx_64: {hip: hipblasGemmEx_64, since: "6.3", proof: amd}
  cublasGemmGroupedBatchedEx: {unsupported: *batched-function}
  cublasGemmGroupedBatchedEx_64: {unsupported: *batched-function}
  cublasGemmStridedBatchedEx: {hip: hipblasGemmStridedBatchedEx, since: "6.0", proof: amd, note: "the compute type must be a hipblasComputeType_t, such as HIPBLAS_COMPUTE_32F, not a data type; HIP lacks the form (cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void *, const void *, cudaDataType, int, long long, const void *, cudaDataType, int, long long, const void *, void *, cudaDataType, int, long long, int, cudaDataType, cublasGemmAlgo_t)"}
  cublasGemmStridedBatchedEx_64: {hip: hipblasGemmStridedBatchedEx_64, since: "6.3", proof: amd}
  cublasGetAtomicsMode: {hip: hipblasGetAtomicsMode, roc: rocblas_get_atomics_mode}
  cublasGetCudartVersion: {unsupported: &read-macros "read the macros of hipblas-version.h", type: size_t}
  cublasGetEmulationSpecialValuesSupport: {unsupported: &tunes-speed "it only tunes speed or precision on NVIDIA; remove it"}
  cublasGetEmulationStrategy: {unsupported: *tunes-speed}
  cublasGetError: {unsupported: *api-takes}
  cublasGetFixedPointEmulationMantissaBitCountPointer: {unsupported: *tunes-speed}
  cublasGetFixedPointEmulationMantissaBitOffset: {unsupported: *tunes-speed}
  cublasGetFixedPointEmulationMantissaControl: {unsupported: *tunes-speed}
  cublasGetFixedPointEmulationMaxMantissaBitCount: {unsupported: *tunes-speed}
  cublasGetLoggerCallback: {unsupported: &set-rocblas "set ROCBLAS_LAYER to log calls"}
  cublasGetMathMode: {hip: hipblasGetMathMode, since: "6.1", roc: rocblas_get_math_mode, proof: amd}
  cublasGetMatrix: {hip: hipblasGetMatrix, roc: rocblas_get_matrix}
  cublasGetMatrix_64: {unsupported: *build-from}
  cublasGetMatrixAsync: {hip: hipblasGetMatrixAsync, roc: rocblas_get_matrix_async}
  cublasGetMatrixAsync_64: {unsupported: *build-from}
  cublasGetPointerMode: {hip: hipblasGetPointerMode, roc: rocblas_get_pointer_mode}
  cublasGetPointerMode_v2: {hip: hipblasGetPointerMode, roc: rocblas_get_pointer_mode}
  cublasGetProperty: {unsupported: *read-macros}
  cublasGetSmCountTarget: {unsupported: *tunes-speed}
  cublasGetStatusName: {hip: hipblasStatusToString, type: "const char *"}
  cublasGetStatusString: {hip: hipblasStatusToString, type: "const char *", roc: rocblas_status_to_string, note: "it gives the status's name, where cuBLAS gives a few words"}
  cublasGetStream: {hip: hipblasGetStream, roc: rocblas_get_stream}
  cublasGetStream_v2: {hip: hipblasGetStream, roc: rocblas_get_stream}
  cublasGetVector: {hip: hipblasGetVector, roc: rocblas_get_vector}
  cublasGetVector_64: {unsupported: *build-from}
  cublasGetVectorAsync: {hip: hipblasGetVectorAsync, roc: rocblas_get_vector_async}
  cublasGetVectorAsync_64: {unsupported: *build-from}
  cublasGetVersion: {unsupported: *read-macros}
  cublasGetVersion_v2: {unsupported: *read-macros}
  cublasHgemm: {hip: hipblasHgemm, casts: {6: "const hipblasHalf *", 7: "const hipblasHalf *", 9: "const hipblasHalf *", 11: "const hipblasHalf *", 12: "hipblasHalf *"}}
  cublasHgemm_64: {hip: hipblasHgemm_64, since: "6.3", casts: {6: "const hipblasHalf *", 7: "const hipblasHalf *", 9: "const hipblasHalf *", 11: "const hipblasHalf *", 12: "hipblasHalf *"}, proof: amd}
  cublasHgemmBatched: {hip: hipblasHgemmBatched, casts: {6: "const hipblasHalf *", 7: "const hipblasHalf *const *", 9: "const hipblasHalf *const *", 11: "const hipblasHalf *", 12: "hipblasHalf *const *"}}
  cublasHgemmBatched_64: {hip: hipblasHgemmBatched_64, since: "6.3", casts: {6: "const hipblasHalf *", 7: "const hipblasHalf *const *", 9: "const hipblasHalf *const *", 11: "const hipblasHalf *", 12: "hipblasHalf *const *"}, proof: amd}
  cublasHgemmStridedBatched: {hip: hipblasHgemmStridedBatched, casts: {6: "const hipblasHalf *", 7: "const hipblasHalf *", 10: "const hipblasHalf *", 13: "const hipblasHalf *", 14: "hipblasHalf *"}}
  cublasHgemmStridedBatched_64: {hip: hipblasHgemmStridedBatched_64, since: "6.3", casts: {6: "const hipblasHalf *", 7: "const hipblasHalf *", 10: "const hipblasHalf *", 13: "const hipblasHalf *", 14: "hipblasHalf *"}, proof: amd}
  cublasHSHgemvBatched: {unsupported: *build-from}
  cublasHSHgemvBatched_64: {unsupported: *build-from}
  cublasHSHgemvStridedBatched: {unsupported: *build-from}
  cublasHSHgemvStridedBatched_64: {unsupported: *build-from}
  cublasHSSgemvBatched: {unsupported: *build-from}
  cublasHSSgemvBatched_64: {unsupported: *build-from}
  cublasHSSgemvStridedBatched: {unsupported: *build-from}
  cublasHSSgemvStridedBatched_64: {unsupported: *build-from}
  cublasIamaxEx: {unsupported: *function-one}
  cublasIamaxEx_64: {unsupported: *function-one}
  cublasIaminEx: {unsupported: *function-one}
  cublasIaminEx_64: {unsupported: *function-one}
  cublasIcamax: {hip: hipblasIcamax, roc: rocblas_icamax}
  cublasIcamax_64: {hip: hipblasIcamax_64, since: "6.1", roc: rocblas_icamax_64, proof: amd}
  cublasIcamax_v2: {hip: hipblasIcamax, roc: rocblas_icamax}
  cublasIcamax_v2_64: {hip: hipblasIcamax_64, since: "6.1", roc: rocblas_icamax_64, proof: amd}
  cublasIcamin: {hip: hipblasIcamin, roc: rocblas_icamin}
  cublasIcamin_64: {hip: hipblasIcamin_64, since: "6.1", roc: rocblas_icamin_64, proof: amd}
  cublasIcamin_v2: {hip: hipblasIcamin, roc: rocblas_icamin}
  cublasIcamin_v2_64: {hip: hipblasIcamin_64, since: "6.1", roc: rocblas_icamin_64, proof: amd}
  cublasIdamax: {hip: hipblasIdamax, roc: rocblas_idamax}
  cublasIdamax_64: {hip: hipblasIdamax_64, since: "6.1", roc: rocblas_idamax_64, proof: amd}
  cublasIdamax_v2: {hip: hipblasIdamax, roc: rocblas_idamax}
  cublasIdamax_v2_64: {hip: hipblasIdamax_64, since: "6.1", roc: rocblas_idamax_64, proof: amd}
  cublasIdamin: {hip: hipblasIdamin, roc: rocblas_idamin}
  cublasIdamin_64: {hip: hipblasIdamin_64, since: "6.1", roc: rocblas_idamin_64, proof: amd}
  cublasIdamin_v2: {hip: hipblasIdamin, roc: rocblas_idamin}
  cublasIdamin_v2_64: {hip: hipblasIdamin_64, since: "6.1", roc: rocblas_idamin_64, proof: amd}
  cublasInit: {unsupported: *api-takes}
  cublasIsamax: {hip: hipblasIsamax, roc: rocblas_isamax}
  cublasIsamax_64: {hip: hipblasIsamax_64, since: "6.1", roc: rocblas_isamax_64, proof: amd}
  cublasIsamax_v2: {hip: hipblasIsamax, roc: rocblas_isamax}
  cublasIsamax_v2_64: {hip: hipblasIsamax_64, since: "6.1", roc: rocblas_isamax_64, proof: amd}
  cublasIsamin: {hip: hipblasIsamin, roc: rocblas_isamin}
  cublasIsamin_64: {hip: hipblasIsamin_64, since: "6.1", roc: rocblas_isamin_64, proof: amd}
  cublasIsamin_v2: {hip: hipblasIsamin, roc: rocblas_isamin}
  cublasIsamin_v2_64: {hip: hipblasIsamin_64, since: "6.1", roc: rocblas_isamin_64, proof: amd}
  cublasIzamax: {hip: hipblasIzamax, roc: rocblas_izamax}
  cublasIzamax_64: {hip: hipblasIzamax_64, since: "6.1", roc: rocblas_izamax_64, proof: amd}
  cublasIzamax_v2: {hip: hipblasIzamax, roc: rocblas_izamax}
  cublasIzamax_v2_64: {hip: hipblasIzamax_64, since: "6.1", roc: rocblas_izamax_64, proof: amd}
  cublasIzamin: {hip: hipblasIzamin, roc: rocblas_izamin}
  cublasIzamin_64: {hip: hipblasIzamin_64, since: "6.1", roc: rocblas_izamin_64, proof: amd}
  cublasIzamin_v2: {hip: hipblasIzamin, roc: rocblas_izamin}
  cublasIzamin_v2_64: {hip: hipblasIzamin_64, since: "6.1", roc: rocblas_izamin_64, proof: amd}
  cublasLoggerConfigure: {unsupported: *set-rocblas}
  cublasMigrateComputeType: {unsupported: *build-from}
  cublasNrm2Ex: {hip: hipblasNrm2Ex, since: "6.0", proof: amd}
  cublasNrm2Ex_64: {hip: hipblasNrm2Ex_64, since: "6.2", proof: amd}
  cublasRotEx: {hip: hipblasRotEx, since: "6.0", proof: amd}
  cublasRotEx_64: {hip: hipblasRotEx_64, since: "6.2", proof: amd}
  cublasRotgEx: {unsupported: *function-one}
  cublasRotmEx: {unsupported: *function-one}
  cublasRotmEx_64: {unsupported: *function-one}
  cublasRotmgEx: {unsupported: *function-one}
  cublasSasum: {hip: hipblasSasum, roc: rocblas_sasum}
  cublasSasum_64: {hip: hipblasSasum_64, since: "6.1", roc: rocblas_sasum_64, proof: amd}
  cublasSasum_v2: {hip: hipblasSasum, roc: rocblas_sasum}
  cublasSasum_v2_64: {hip: hipblasSasum_64, since: "6.1", roc: rocblas_sasum_64, proof: amd}
  cublasSaxpy: {hip: hipblasSaxpy, roc: rocblas_saxpy}
  cublasSaxpy_64: {hip: hipblasSaxpy_64, since: "6.1", roc: rocblas_saxpy_64, proof: amd}
  cublasSaxpy_v2: {hip: hipblasSaxpy, roc: rocblas_saxpy}
  cublasSaxpy_v2_64: {hip: hipblasSaxpy_64, since: "6.1", roc: rocblas_saxpy_64, proof: amd}
  cublasScalEx: {hip: hipblasScalEx, since: "6.0", proof: amd}
  cublasScalEx_64: {hip: hipblasScalEx_64, since: "6.2", proof: amd}
  cublasScasum: {hip: hipblasScasum, roc: rocblas_scasum}
  cublasScasum_64: {hip: hipblasScasum_64, since: "6.1", roc: rocblas_scasum_64, proof: amd}
  cublasScasum_v2: {hip: hipblasScasum, roc: rocblas_scasum}
  cublasScasum_v2_64: {hip: hipblasScasum_64, since: "6.1", roc: rocblas_scasum_64, proof: amd}
  cublasScnrm2: {hip: hipblasScnrm2, roc: rocblas_scnrm2}
  cublasScnrm2_64: {hip: hipblasScnrm2_64, since: "6.1", roc: rocblas_scnrm2_64, proof: amd}
  cublasScnrm2_v2: {hip: hipblasScnrm2, roc: rocblas_scnrm2}
  cublasScnrm2_v2_64: {hip: hipblasScnrm2_64, since: "6.1", roc: rocblas_scnrm2_64, proof: amd}
  cublasScopy: {hip: hipblasScopy, roc: rocblas_scopy}
  cublasScopy_64: {hip: hipblasScopy_64, since: "6.1", roc: rocblas_scopy_64, proof: amd}
  cublasScopy_v2: {hip: hipblasScopy, roc: rocblas_scopy}
  cublasScopy_v2_64: {hip: hipblasScopy_64, since: "6.1", roc: rocblas_scopy_64, proof: amd}
  cublasSdgmm: {hip: hipblasSdgmm, roc: rocblas_sdgmm}
  cublasSdgmm_64: {hip: hipblasSdgmm_64, since: "6.3", roc: rocblas_sdgmm_64, proof: amd}
  cublasSdot: {hip: hipblasSdot, roc: rocblas_sdot}
  cublasSdot_64: {hip: hipblasSdot_64, since: "6.1", roc: rocblas_sdot_64, proof: amd}
  cublasSdot_v2: {hip: hipblasSdot, roc: rocblas_sdot}
  cublasSdot_v2_64: {hip: hipblasSdot_64, since: "6.1", roc: rocblas_sdot_64, proof: amd}
  cublasSetAtomicsMode: {hip: hipblasSetAtomicsMode, roc: rocblas_set_atomics_mode}
  cublasSetEmulationSpecialValuesSupport: {unsupported: *tunes-speed}
  cublasSetEmulationStrategy: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMantissaBitCountPointer: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMantissaBitOffset: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMantissaControl: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMaxMantissaBitCount: {unsupported: *tunes-speed}
  cublasSetKernelStream: {unsupported: *api-takes}
  cublasSetLoggerCallback: {unsupported: *set-rocblas}
  cublasSetMathMode: {hip: hipblasSetMathMode, since: "6.1", roc: rocblas_set_math_mode, proof: amd}
  cublasSetMatrix: {hip: hipblasSetMatrix, roc: rocblas_set_matrix}
  cublasSetMatrix_64: {unsupported: *build-from}
  cublasSetMatrixAsync: {hip: hipblasSetMatrixAsync, roc: rocblas_set_matrix_async}
  cublasSetMatrixAsync_64: {unsupported: *build-from}
  cublasSetPointerMode: {hip: hipblasSetPointerMode, roc: rocblas_set_pointer_mode}
  cublasSetPointerMode_v2: {hip: hipblasSetPointerMode, roc: rocblas_set_pointer_mode}
  cublasSetSmCountTarget: {unsupported: *tunes-speed}
  cublasSetStream: {hip: hipblasSetStream, roc: rocblas_set_stream}
  cublasSetStream_v2: {hip: hipblasSetStream, roc: rocblas_set_stream}
  cublasSetVector: {hip: hipblasSetVector, roc: rocblas_set_vector}
  cublasSetVector_64: {unsupported: *build-from}
  cublasSetVectorAsync: {hip: hipblasSetVectorAsync, roc: rocblas_set_vector_async}
  cublasSetVectorAsync_64: {unsupported: *build-from}
  cublasSetWorkspace: {hip: hipblasSetWorkspace, since: "7.0", proof: amd}
  cublasSetWorkspace_v2: {hip: hipblasSetWorkspace, since: "7.0", proof: amd}
  cublasSgbmv: {hip: hipblasSgbmv, roc: rocblas_sgbmv}
  cublasSgbmv_64: {hip: hipblasSgbmv_64, since: "6.2", roc: rocblas_sgbmv_64, proof: amd}
  cublasSgbmv_v2: {hip: hipblasSgbmv, roc: rocblas_sgbmv}
  cublasSgbmv_v2_64: {hip: hipblasSgbmv_64, since: "6.2", roc: rocblas_sgbmv_64, proof: amd}
  cublasSgeam: {hip: hipblasSgeam, roc: rocblas_sgeam}
  cublasSgeam_64: {hip: hipblasSgeam_64, since: "6.3", roc: rocblas_sgeam_64, proof: amd}
  cublasSgelsBatched: hipblasSgelsBatched
  cublasSgemm: {hip: hipblasSgemm, roc: rocblas_sgemm}
  cublasSgemm_64: {hip: hipblasSgemm_64, since: "6.3", roc: rocblas_sgemm_64, proof: amd}
  cublasSgemm_v2: {hip: hipblasSgemm, roc: rocblas_sgemm}
  cublasSgemm_v2_64: {hip: hipblasSgemm_64, since: "6.3", roc: rocblas_sgemm_64, proof: amd}
  cublasSgemmBatched: {hip: hipblasSgemmBatched, roc: rocblas_sgemm_batched}
  cublasSgemmBatched_64: {hip: hipblasSgemmBatched_64, since: "6.3", roc: rocblas_sgemm_batched_64, proof: amd}
  cublasSgemmEx: {unsupported: *function-one}
  cublasSgemmEx_64: {unsupported: *function-one}
  cublasSgemmGroupedBatched: {unsupported: *batched-function}
  cublasSgemmGroupedBatched_64: {unsupported: *batched-function}
  cublasSgemmStridedBatched: {hip: hipblasSgemmStridedBatched, roc: rocblas_sgemm_strided_batched}
  cublasSgemmStridedBatched_64: {hip: hipblasSgemmStridedBatched_64, since: "6.3", roc: rocblas_sgemm_strided_batched_64, proof: amd}
  cublasSgemv: {hip: hipblasSgemv, roc: rocblas_sgemv}
  cublasSgemv_64: {hip: hipblasSgemv_64, since: "6.2", roc: rocblas_sgemv_64, proof: amd}
  cublasSgemv_v2: {hip: hipblasSgemv, roc: rocblas_sgemv}
  cublasSgemv_v2_64: {hip: hipblasSgemv_64, since: "6.2", roc: rocblas_sgemv_64, proof: amd}
  cublasSgemvBatched: {hip: hipblasSgemvBatched, roc: rocblas_sgemv_batched}
  cublasSgemvBatched_64: {hip: hipblasSgemvBatched_64, since: "6.2", roc: rocblas_sgemv_batched_64, proof: amd}
  cublasSgemvStridedBatched: {hip: hipblasSgemvStridedBatched, roc: rocblas_sgemv_strided_batched}
  cublasSgemvStridedBatched_64: {hip: hipblasSgemvStridedBatched_64, since: "6.2", roc: rocblas_sgemv_strided_batched_64, proof: amd}
  cublasSgeqrfBatched: hipblasSgeqrfBatched
  cublasSger: {hip: hipblasSger, roc: rocblas_sger}
  cublasSger_64: {hip: hipblasSger_64, since: "6.2", roc: rocblas_sger_64, proof: amd}
  cublasSger_v2: {hip: hipblasSger, roc: rocblas_sger}
  cublasSger_v2_64: {hip: hipblasSger_64, since: "6.2", roc: rocblas_sger_64, proof: amd}
  cublasSgetrfBatched: hipblasSgetrfBatched
  cublasSgetriBatched: {hip: hipblasSgetriBatched, casts: {2: "float *const *", 4: "int *"}}
  cublasSgetrsBatched: {hip: hipblasSgetrsBatched, casts: {4: "float *const *"}}
  cublasShutdown: {unsupported: *api-takes}
  cublasSmatinvBatched: {unsupported: *build-from}
  cublasSnrm2: {hip: hipblasSnrm2, roc: rocblas_snrm2}
  cublasSnrm2_64: {hip: hipblasSnrm2_64, since: "6.1", roc: rocblas_snrm2_64, proof: amd}
  cublasSnrm2_v2: {hip: hipblasSnrm2, roc: rocblas_snrm2}
  cublasSnrm2_v2_64: {hip: hipblasSnrm2_64, since: "6.1", roc: rocblas_snrm2_64, proof: amd}
  cublasSrot: {hip: hipblasSrot, roc: rocblas_srot}
  cublasSrot_64: {hip: hipblasSrot_64, since: "6.1", roc: rocblas_srot_64, proof: amd}
  cublasSrot_v2: {hip: hipblasSrot, roc: rocblas_srot}
  cublasSrot_v2_64: {hip: hipblasSrot_64, since: "6.1", roc: rocblas_srot_64, proof: amd}
  cublasSrotg: {hip: hipblasSrotg, roc: rocblas_srotg}
  cublasSrotg_v2: {hip: hipblasSrotg, roc: rocblas_srotg}
  cublasSrotm: {hip: hipblasSrotm, roc: rocblas_srotm}
  cublasSrotm_64: {hip: hipblasSrotm_64, since: "6.1", roc: rocblas_srotm_64, proof: amd}
  cublasSrotm_v2: {hip: hipblasSrotm, roc: rocblas_srotm}
  cublasSrotm_v2_64: {hip: hipblasSrotm_64, since: "6.1", roc: rocblas_srotm_64, proof: amd}
  cublasSrotmg: {hip: hipblasSrotmg, roc: rocblas_srotmg}
  cublasSrotmg_v2: {hip: hipblasSrotmg, roc: rocblas_srotmg}
  cublasSsbmv: {hip: hipblasSsbmv, roc: rocblas_ssbmv}
  cublasSsbmv_64: {hip: hipblasSsbmv_64, since: "6.2", roc: rocblas_ssbmv_64, proof: amd}
  cublasSsbmv_v2: {hip: hipblasSsbmv, roc: rocblas_ssbmv}
  cublasSsbmv_v2_64: {hip: hipblasSsbmv_64, since: "6.2", roc: rocblas_ssbmv_64, proof: amd}
  cublasSscal: {hip: hipblasSscal, roc: rocblas_sscal}
  cublasSscal_64: {hip: hipblasSscal_64, since: "6.1", roc: rocblas_sscal_64, proof: amd}
  cublasSscal_v2: {hip: hipblasSscal, roc: rocblas_sscal}
  cublasSscal_v2_64: {hip: hipblasSscal_64, since: "6.1", roc: rocblas_sscal_64, proof: amd}
  cublasSspmv: {hip: hipblasSspmv, roc: rocblas_sspmv}
  cublasSspmv_64: {hip: hipblasSspmv_64, since: "6.2", roc: rocblas_sspmv_64, proof: amd}
  cublasSspmv_v2: {hip: hipblasSspmv, roc: rocblas_sspmv}
  cublasSspmv_v2_64: {hip: hipblasSspmv_64, since: "6.2", roc: rocblas_sspmv_64, proof: amd}
  cublasSspr: {hip: hipblasSspr, roc: rocblas_sspr}
  cublasSspr2: {hip: hipblasSspr2, roc: rocblas_sspr2}
  cublasSspr2_64: {hip: hipblasSspr2_64, since: "6.2", roc: rocblas_sspr2_64, proof: amd}
  cublasSspr2_v2: {hip: hipblasSspr2, roc: rocblas_sspr2}
  cublasSspr2_v2_64: {hip: hipblasSspr2_64, since: "6.2", roc: rocblas_sspr2_64, proof: amd}
  cublasSspr_64: {hip: hipblasSspr_64, since: "6.2", roc: rocblas_sspr_64, proof: amd}
  cublasSspr_v2: {hip: hipblasSspr, roc: rocblas_sspr}
  cublasSspr_v2_64: {hip: hipblasSspr_64, since: "6.2", roc: rocblas_sspr_64, proof: amd}
  cublasSswap: {hip: hipblasSswap, roc: rocblas_sswap}
  cublasSswap_64: {hip: hipblasSswap_64, since: "6.1", roc: rocblas_sswap_64, proof: amd}
  cublasSswap_v2: {hip: hipblasSswap, roc: rocblas_sswap}
  cublasSswap_v2_64: {hip: hipblasSswap_64, since: "6.1", roc: rocblas_sswap_64, proof: amd}
  cublasSsymm: {hip: hipblasSsymm, roc: rocblas_ssymm}
  cublasSsymm_64: {hip: hipblasSsymm_64, since: "6.3", roc: rocblas_ssymm_64, proof: amd}
  cublasSsymm_v2: {hip: hipblasSsymm, roc: rocblas_ssymm}
  cublasSsymm_v2_64: {hip: hipblasSsymm_64, since: "6.3", roc: rocblas_ssymm_64, proof: amd}
  cublasSsymv: {hip: hipblasSsymv, roc: rocblas_ssymv}
  cublasSsymv_64: {hip: hipblasSsymv_64, since: "6.2", roc: rocblas_ssymv_64, proof: amd}
  cublasSsymv_v2: {hip: hipblasSsymv, roc: rocblas_ssymv}
  cublasSsymv_v2_64: {hip: hipblasSsymv_64, since: "6.2", roc: rocblas_ssymv_64, proof: amd}
  cublasSsyr: {hip: hipblasSsyr, roc: rocblas_ssyr}
  cublasSsyr2: {hip: hipblasSsyr2, roc: rocblas_ssyr2}
  cublasSsyr2_64: {hip: hipblasSsyr2_64, since: "6.2", roc: rocblas_ssyr2_64, proof: amd}
  cublasSsyr2_v2: {hip: hipblasSsyr2, roc: rocblas_ssyr2}
  cublasSsyr2_v2_64: {hip: hipblasSsyr2_64, since: "6.2", roc: rocblas_ssyr2_64, proof: amd}
  cublasSsyr2k: {hip: hipblasSsyr2k, roc: rocblas_ssyr2k}
  cublasSsyr2k_64: {hip: hipblasSsyr2k_64, since: "6.3", roc: rocblas_ssyr2k_64, proof: amd}
  cublasSsyr2k_v2: {hip: hipblasSsyr2k, roc: rocblas_ssyr2k}
  cublasSsyr2k_v2_64: {hip: hipblasSsyr2k_64, since: "6.3", roc: rocblas_ssyr2k_64, proof: amd}
  cublasSsyr_64: {hip: hipblasSsyr_64, since: "6.2", roc: rocblas_ssyr_64, proof: amd}
  cublasSsyr_v2: {hip: hipblasSsyr, roc: rocblas_ssyr}
  cublasSsyr_v2_64: {hip: hipblasSsyr_64, since: "6.2", roc: rocblas_ssyr_64, proof: amd}
  cublasSsyrk: {hip: hipblasSsyrk, roc: rocblas_ssyrk}
  cublasSsyrk_64: {hip: hipblasSsyrk_64, since: "6.3", roc: rocblas_ssyrk_64, proof: amd}
  cublasSsyrk_v2: {hip: hipblasSsyrk, roc: rocblas_ssyrk}
  cublasSsyrk_v2_64: {hip: hipblasSsyrk_64, since: "6.3", roc: rocblas_ssyrk_64, proof: amd}
  cublasSsyrkx: {hip: hipblasSsyrkx, roc: rocblas_ssyrkx}
  cublasSsyrkx_64: {hip: hipblasSsyrkx_64, since: "6.3", roc: rocblas_ssyrkx_64, proof: amd}
  cublasStbmv: {hip: hipblasStbmv, roc: rocblas_stbmv}
  cublasStbmv_64: {hip: hipblasStbmv_64, since: "6.2", roc: rocblas_stbmv_64, proof: amd}
  cublasStbmv_v2: {hip: hipblasStbmv, roc: rocblas_stbmv}
  cublasStbmv_v2_64: {hip: hipblasStbmv_64, since: "6.2", roc: rocblas_stbmv_64, proof: amd}
  cublasStbsv: {hip: hipblasStbsv, roc: rocblas_stbsv}
  cublasStbsv_64: {hip: hipblasStbsv_64, since: "6.2", roc: rocblas_stbsv_64, proof: amd}
  cublasStbsv_v2: {hip: hipblasStbsv, roc: rocblas_stbsv}
  cublasStbsv_v2_64: {hip: hipblasStbsv_64, since: "6.2", roc: rocblas_stbsv_64, proof: amd}
  cublasStpmv: {hip: hipblasStpmv, roc: rocblas_stpmv}
  cublasStpmv_64: {hip: hipblasStpmv_64, since: "6.2", roc: rocblas_stpmv_64, proof: amd}
  cublasStpmv_v2: {hip: hipblasStpmv, roc: rocblas_stpmv}
  cublasStpmv_v2_64: {hip: hipblasStpmv_64, since: "6.2", roc: rocblas_stpmv_64, proof: amd}
  cublasStpsv: {hip: hipblasStpsv, roc: rocblas_stpsv}
  cublasStpsv_64: {hip: hipblasStpsv_64, since: "6.2", roc: rocblas_stpsv_64, proof: amd}
  cublasStpsv_v2: {hip: hipblasStpsv, roc: rocblas_stpsv}
  cublasStpsv_v2_64: {hip: hipblasStpsv_64, since: "6.2", roc: rocblas_stpsv_64, proof: amd}
  cublasStpttr: {unsupported: *build-from}
  cublasStrmm: {hip: hipblasStrmm, since: "6.0", roc: rocblas_strmm, proof: amd}
  cublasStrmm_64: {hip: hipblasStrmm_64, since: "6.3", roc: rocblas_strmm_64, proof: amd}
  cublasStrmm_v2: {hip: hipblasStrmm, since: "6.0", roc: rocblas_strmm, proof: amd}
  cublasStrmm_v2_64: {hip: hipblasStrmm_64, since: "6.3", roc: rocblas_strmm_64, proof: amd}
  cublasStrmv: {hip: hipblasStrmv, roc: rocblas_strmv}
  cublasStrmv_64: {hip: hipblasStrmv_64, since: "6.2", roc: rocblas_strmv_64, proof: amd}
  cublasStrmv_v2: {hip: hipblasStrmv, roc: rocblas_strmv}
  cublasStrmv_v2_64: {hip: hipblasStrmv_64, since: "6.2", roc: rocblas_strmv_64, proof: amd}
  cublasStrsm: {hip: hipblasStrsm, roc: rocblas_strsm, proof: amd}
  cublasStrsm_64: {hip: hipblasStrsm_64, since: "6.3", roc: rocblas_strsm_64, proof: amd}
  cublasStrsm_v2: {hip: hipblasStrsm, roc: rocblas_strsm, proof: amd}
  cublasStrsm_v2_64: {hip: hipblasStrsm_64, since: "6.3", roc: rocblas_strsm_64, proof: amd}
  cublasStrsmBatched: {hip: hipblasStrsmBatched, roc: rocblas_strsm_batched, proof: amd}
  cublasStrsmBatched_64: {hip: hipblasStrsmBatched_64, since: "6.3", roc: rocblas_strsm_batched_64, proof: amd}
  cublasStrsv: {hip: hipblasStrsv, roc: rocblas_strsv}
  cublasStrsv_64: {hip: hipblasStrsv_64, since: "6.2", roc: rocblas_strsv_64, proof: amd}
  cublasStrsv_v2: {hip: hipblasStrsv, roc: rocblas_strsv}
  cublasStrsv_v2_64: {hip: hipblasStrsv_64, since: "6.2", roc: rocblas_strsv_64, proof: amd}
  cublasStrttp: {unsupported: *build-from}
  cublasSwapEx: {unsupported: *function-one}
  cublasSwapEx_64: {unsupported: *function-one}
  cublasTSSgemvBatched: {unsupported: *build-from}
  cublasTSSgemvBatched_64: {unsupported: *build-from}
  cublasTSSgemvStridedBatched: {unsupported: *build-from}
  cublasTSSgemvStridedBatched_64: {unsupported: *build-from}
  cublasTSTgemvBatched: {unsupported: *build-from}
  cublasTSTgemvBatched_64: {unsupported: *build-from}
  cublasTSTgemvStridedBatched: {unsupported: *build-from}
  cublasTSTgemvStridedBatched_64: {unsupported: *build-from}
  cublasUint8gemmBias: {unsupported: *build-from}
  cublasXerbla: {unsupported: *build-from, type: void}
  cublasXtCgemm: {unsupported: *works-one}
  cublasXtChemm: {unsupported: *works-one}
  cublasXtCher2k: {unsupported: *works-one}
  cublasXtCherk: {unsupported: *works-one}
  cublasXtCherkx: {unsupported: *works-one}
  cublasXtCreate: {unsupported: *works-one}
  cublasXtCspmm: {unsupported: *works-one}
  cublasXtCsymm: {unsupported: *works-one}
  cublasXtCsyr2k: {unsupported: *works-one}
  cublasXtCsyrk: {unsupported: *works-one}
  cublasXtCsyrkx: {unsupported: *works-one}
  cublasXtCtrmm: {unsupported: *works-one}
  cublasXtCtrsm: {unsupported: *works-one}
  cublasXtDestroy: {unsupported: *works-one}
  cublasXtDeviceSelect: {unsupported: *works-one}
  cublasXtDgemm: {unsupported: *works-one}
  cublasXtDspmm: {unsupported: *works-one}
  cublasXtDsymm: {unsupported: *works-one}
  cublasXtDsyr2k: {unsupported: *works-one}
  cublasXtDsyrk: {unsupported: *works-one}
  cublasXtDsyrkx: {unsupported: *works-one}
  cublasXtDtrmm: {unsupported: *works-one}
  cublasXtDtrsm: {unsupported: *works-one}
  cublasXtGetBlockDim: {unsupported: *works-one}
  cublasXtGetNumBoards: {unsupported: *works-one}
  cublasXtGetPinningMemMode: {unsupported: *works-one}
  cublasXtMaxBoards: {unsupported: *works-one}
  cublasXtSetBlockDim: {unsupported: *works-one}
  cublasXtSetCpuRatio: {unsupported: *works-one}
  cublasXtSetCpuRoutine: {unsupported: *works-one}
  cublasXtSetPinningMemMode: {unsupported: *works-one}
  cublasXtSgemm: {unsupported: *works-one}
  cublasXtSspmm: {unsupported: *works-one}
  cublasXtSsymm: {unsupported: *works-one}
  cublasXtSsyr2k: {unsupported: *works-one}
  cublasXtSsyrk: {unsupported: *works-one}
  cublasXtSsyrkx: {unsupported: *works-one}
  cublasXtStrmm: {unsupported: *works-one}
  cublasXtStrsm: {unsupported: *works-one}
  cublasXtZgemm: {unsupported: *works-one}
  cublasXtZhemm: {unsupported: *works-one}
  cublasXtZher2k: {unsupported: *works-one}
  cublasXtZherk: {unsupported: *works-one}
  cublasXtZherkx: {unsupported: *works-one}
  cublasXtZspmm: {unsupported: *works-one}
  cublasXtZsymm: {unsupported: *works-one}
  cublasXtZsyr2k: {unsupported: *works-one}
  cublasXtZsyrk: {unsupported: *works-one}
  cublasXtZsyrkx: {unsupported: *works-one}
  cublasXtZtrmm: {unsupported: *works-one}
  cublasXtZtrsm: {unsupported: *works-one}
  cublasZaxpy: {hip: hipblasZaxpy, roc: rocblas_zaxpy}
  cublasZaxpy_64: {hip: hipblasZaxpy_64, since: "6.1", roc: rocblas_zaxpy_64, proof: amd}
  cublasZaxpy_v2: {hip: hipblasZaxpy, roc: rocblas_zaxpy}
  cublasZaxpy_v2_64: {hip: hipblasZaxpy_64, since: "6.1", roc: rocblas_zaxpy_64, proof: amd}
  cublasZcopy: {hip: hipblasZcopy, roc: rocblas_zcopy}
  cublasZcopy_64: {hip: hipblasZcopy_64, since: "6.1", roc: rocblas_zcopy_64, proof: amd}
  cublasZcopy_v2: {hip: hipblasZcopy, roc: rocblas_zcopy}
  cublasZcopy_v2_64: {hip: hipblasZcopy_64, since: "6.1", roc: rocblas_zcopy_64, proof: amd}
  cublasZdgmm: {hip: hipblasZdgmm, roc: rocblas_zdgmm}
  cublasZdgmm_64: {hip: hipblasZdgmm_64, since: "6.3", roc: rocblas_zdgmm_64, proof: amd}
  cublasZdotc: {hip: hipblasZdotc, roc: rocblas_zdotc}
  cublasZdotc_64: {hip: hipblasZdotc_64, since: "6.1", roc: rocblas_zdotc_64, proof: amd}
  cublasZdotc_v2: {hip: hipblasZdotc, roc: rocblas_zdotc}
  cublasZdotc_v2_64: {hip: hipblasZdotc_64, since: "6.1", roc: rocblas_zdotc_64, proof: amd}
  cublasZdotu: {hip: hipblasZdotu, roc: rocblas_zdotu}
  cublasZdotu_64: {hip: hipblasZdotu_64, since: "6.1", roc: rocblas_zdotu_64, proof: amd}
  cublasZdotu_v2: {hip: hipblasZdotu, roc: rocblas_zdotu}
  cublasZdotu_v2_64: {hip: hipblasZdotu_64, since: "6.1", roc: rocblas_zdotu_64, proof: amd}
  cublasZdrot: {hip: hipblasZdrot, roc: rocblas_zdrot}
  cublasZdrot_64: {hip: hipblasZdrot_64, since: "6.1", roc: rocblas_zdrot_64, proof: amd}
  cublasZdrot_v2: {hip: hipblasZdrot, roc: rocblas_zdrot}
  cublasZdrot_v2_64: {hip: hipblasZdrot_64, since: "6.1", roc: rocblas_zdrot_64, proof: amd}
  cublasZdscal: {hip: hipblasZdscal, roc: rocblas_zdscal}
  cublasZdscal_64: {hip: hipblasZdscal_64, since: "6.1", roc: rocblas_zdscal_64, proof: amd}
  cublasZdscal_v2: {hip: hipblasZdscal, roc: rocblas_zdscal}
  cublasZdscal_v2_64: {hip: hipblasZdscal_64, since: "6.1", roc: rocblas_zdscal_64, proof: amd}
  cublasZgbmv: {hip: hipblasZgbmv, roc: rocblas_zgbmv}
  cublasZgbmv_64: {hip: hipblasZgbmv_64, since: "6.2", roc: rocblas_zgbmv_64, proof: amd}
  cublasZgbmv_v2: {hip: hipblasZgbmv, roc: rocblas_zgbmv}
  cublasZgbmv_v2_64: {hip: hipblasZgbmv_64, since: "6.2", roc: rocblas_zgbmv_64, proof: amd}
  cublasZgeam: {hip: hipblasZgeam, roc: rocblas_zgeam}
  cublasZgeam_64: {hip: hipblasZgeam_64, since: "6.3", roc: rocblas_zgeam_64, proof: amd}
  cublasZgelsBatched: hipblasZgelsBatched
  cublasZgemm: {hip: hipblasZgemm, roc: rocblas_zgemm}
  cublasZgemm3m: {hip: hipblasZgemm, roc: rocblas_zgemm, note: "this is the ordinary product, which rounds differently"}
  cublasZgemm3m_64: {hip: hipblasZgemm_64, since: "6.3", roc: rocblas_zgemm_64, proof: amd, note: "this is the ordinary product, which rounds differently"}
  cublasZgemm_64: {hip: hipblasZgemm_64, since: "6.3", roc: rocblas_zgemm_64, proof: amd}
  cublasZgemm_v2: {hip: hipblasZgemm, roc: rocblas_zgemm}
  cublasZgemm_v2_64: {hip: hipblasZgemm_64, since: "6.3", roc: rocblas_zgemm_64, proof: amd}
  cublasZgemmBatched: {hip: hipblasZgemmBatched, roc: rocblas_zgemm_batched}
  cublasZgemmBatched_64: {hip: hipblasZgemmBatched_64, since: "6.3", roc: rocblas_zgemm_batched_64, proof: amd}
  cublasZgemmStridedBatched: {hip: hipblasZgemmStridedBatched, roc: rocblas_zgemm_strided_batched}
  cublasZgemmStridedBatched_64: {hip: hipblasZgemmStridedBatched_64, since: "6.3", roc: rocblas_zgemm_strided_batched_64, proof: amd}
  cublasZgemv: {hip: hipblasZgemv, roc: rocblas_zgemv}
  cublasZgemv_64: {hip: hipblasZgemv_64, since: "6.2", roc: rocblas_zgemv_64, proof: amd}
  cublasZgemv_v2: {hip: hipblasZgemv, roc: rocblas_zgemv}
  cublasZgemv_v2_64: {hip: hipblasZgemv_64, since: "6.2", roc: rocblas_zgemv_64, proof: amd}
  cublasZgemvBatched: {hip: hipblasZgemvBatched, roc: rocblas_zgemv_batched}
  cublasZgemvBatched_64: {hip: hipblasZgemvBatched_64, since: "6.2", roc: rocblas_zgemv_batched_64, proof: amd}
  cublasZgemvStridedBatched: {hip: hipblasZgemvStridedBatched, roc: rocblas_zgemv_strided_batched}
  cublasZgemvStridedBatched_64: {hip: hipblasZgemvStridedBatched_64, since: "6.2", roc: rocblas_zgemv_strided_batched_64, proof: amd}
  cublasZgeqrfBatched: hipblasZgeqrfBatched
  cublasZgerc: {hip: hipblasZgerc, roc: rocblas_zgerc}
  cublasZgerc_64: {hip: hipblasZgerc_64, since: "6.2", roc: rocblas_zgerc_64, proof: amd}
  cublasZgerc_v2: {hip: hipblasZgerc, roc: rocblas_zgerc}
  cublasZgerc_v2_64: {hip: hipblasZgerc_64, since: "6.2", roc: rocblas_zgerc_64, proof: amd}
  cublasZgeru: {hip: hipblasZgeru, roc: rocblas_zgeru}
  cublasZgeru_64: {hip: hipblasZgeru_64, since: "6.2", roc: rocblas_zgeru_64, proof: amd}
  cublasZgeru_v2: {hip: hipblasZgeru, roc: rocblas_zgeru}
  cublasZgeru_v2_64: {hip: hipblasZgeru_64, since: "6.2", roc: rocblas_zgeru_64, proof: amd}
  cublasZgetrfBatched: hipblasZgetrfBatched
  cublasZgetriBatched: {hip: hipblasZgetriBatched, casts: {2: "hipDoubleComplex *const *", 4: "int *"}}
  cublasZgetrsBatched: {hip: hipblasZgetrsBatched, casts: {4: "hipDoubleComplex *const *"}}
  cublasZhbmv: {hip: hipblasZhbmv, roc: rocblas_zhbmv}
  cublasZhbmv_64: {hip: hipblasZhbmv_64, since: "6.2", roc: rocblas_zhbmv_64, proof: amd}
  cublasZhbmv_v2: {hip: hipblasZhbmv, roc: rocblas_zhbmv}
  cublasZhbmv_v2_64: {hip: hipblasZhbmv_64, since: "6.2", roc: rocblas_zhbmv_64, proof: amd}
  cublasZhemm: {hip: hipblasZhemm, roc: rocblas_zhemm}
  cublasZhemm_64: {hip: hipblasZhemm_64, since: "6.3", roc: rocblas_zhemm_64, proof: amd}
  cublasZhemm_v2: {hip: hipblasZhemm, roc: rocblas_zhemm}
  cublasZhemm_v2_64: {hip: hipblasZhemm_64, since: "6.3", roc: rocblas_zhemm_64, proof: amd}
  cublasZhemv: {hip: hipblasZhemv, roc: rocblas_zhemv}
  cublasZhemv_64: {hip: hipblasZhemv_64, since: "6.2", roc: rocblas_zhemv_64, proof: amd}
  cublasZhemv_v2: {hip: hipblasZhemv, roc: rocblas_zhemv}
  cublasZhemv_v2_64: {hip: hipblasZhemv_64, since: "6.2", roc: rocblas_zhemv_64, proof: amd}
  cublasZher: {hip: hipblasZher, roc: rocblas_zher}
  cublasZher2: {hip: hipblasZher2, roc: rocblas_zher2}
  cublasZher2_64: {hip: hipblasZher2_64, since: "6.2", roc: rocblas_zher2_64, proof: amd}
  cublasZher2_v2: {hip: hipblasZher2, roc: rocblas_zher2}
  cublasZher2_v2_64: {hip: hipblasZher2_64, since: "6.2", roc: rocblas_zher2_64, proof: amd}
  cublasZher2k: {hip: hipblasZher2k, roc: rocblas_zher2k}
  cublasZher2k_64: {hip: hipblasZher2k_64, since: "6.3", roc: rocblas_zher2k_64, proof: amd}
  cublasZher2k_v2: {hip: hipblasZher2k, roc: rocblas_zher2k}
  cublasZher2k_v2_64: {hip: hipblasZher2k_64, since: "6.3", roc: rocblas_zher2k_64, proof: amd}
  cublasZher_64: {hip: hipblasZher_64, since: "6.2", roc: rocblas_zher_64, proof: amd}
  cublasZher_v2: {hip: hipblasZher, roc: rocblas_zher}
  cublasZher_v2_64: {hip: hipblasZher_64, since: "6.2", roc: rocblas_zher_64, proof: amd}
  cublasZherk: {hip: hipblasZherk, roc: rocblas_zherk}
  cublasZherk_64: {hip: hipblasZherk_64, since: "6.3", roc: rocblas_zherk_64, proof: amd}
  cublasZherk_v2: {hip: hipblasZherk, roc: rocblas_zherk}
  cublasZherk_v2_64: {hip: hipblasZherk_64, since: "6.3", roc: rocblas_zherk_64, proof: amd}
  cublasZherkx: {hip: hipblasZherkx, roc: rocblas_zherkx}
  cublasZherkx_64: {hip: hipblasZherkx_64, since: "6.3", roc: rocblas_zherkx_64, proof: amd}
  cublasZhpmv: {hip: hipblasZhpmv, roc: rocblas_zhpmv}
  cublasZhpmv_64: {hip: hipblasZhpmv_64, since: "6.2", roc: rocblas_zhpmv_64, proof: amd}
  cublasZhpmv_v2: {hip: hipblasZhpmv, roc: rocblas_zhpmv}
  cublasZhpmv_v2_64: {hip: hipblasZhpmv_64, since: "6.2", roc: rocblas_zhpmv_64, proof: amd}
  cublasZhpr: {hip: hipblasZhpr, roc: rocblas_zhpr}
  cublasZhpr2: {hip: hipblasZhpr2, roc: rocblas_zhpr2}
  cublasZhpr2_64: {hip: hipblasZhpr2_64, since: "6.2", roc: rocblas_zhpr2_64, proof: amd}
  cublasZhpr2_v2: {hip: hipblasZhpr2, roc: rocblas_zhpr2}
  cublasZhpr2_v2_64: {hip: hipblasZhpr2_64, since: "6.2", roc: rocblas_zhpr2_64, proof: amd}
  cublasZhpr_64: {hip: hipblasZhpr_64, since: "6.2", roc: rocblas_zhpr_64, proof: amd}
  cublasZhpr_v2: {hip: hipblasZhpr, roc: rocblas_zhpr}
  cublasZhpr_v2_64: {hip: hipblasZhpr_64, since: "6.2", roc: rocblas_zhpr_64, proof: amd}
  cublasZmatinvBatched: {unsupported: *build-from}
  cublasZrot: {hip: hipblasZrot, roc: rocblas_zrot}
  cublasZrot_64: {hip: hipblasZrot_64, since: "6.1", roc: rocblas_zrot_64, proof: amd}
  cublasZrot_v2: {hip: hipblasZrot, roc: rocblas_zrot}
  cublasZrot_v2_64: {hip: hipblasZrot_64, since: "6.1", roc: rocblas_zrot_64, proof: amd}
  cublasZrotg: {hip: hipblasZrotg, roc: rocblas_zrotg}
  cublasZrotg_v2: {hip: hipblasZrotg, roc: rocblas_zrotg}
  cublasZscal: {hip: hipblasZscal, roc: rocblas_zscal}
  cublasZscal_64: {hip: hipblasZscal_64, since: "6.1", roc: rocblas_zscal_64, proof: amd}
  cublasZscal_v2: {hip: hipblasZscal, roc: rocblas_zscal}
  cublasZscal_v2_64: {hip: hipblasZscal_64, since: "6.1", roc: rocblas_zscal_64, proof: amd}
  cublasZswap: {hip: hipblasZswap, roc: rocblas_zswap}
  cublasZswap_64: {hip: hipblasZswap_64, since: "6.1", roc: rocblas_zswap_64, proof: amd}
  cublasZswap_v2: {hip: hipblasZswap, roc: rocblas_zswap}
  cublasZswap_v2_64: {hip: hipblasZswap_64, since: "6.1", roc: rocblas_zswap_64, proof: amd}
  cublasZsymm: {hip: hipblasZsymm, roc: rocblas_zsymm}
  cublasZsymm_64: {hip: hipblasZsymm_64, since: "6.3", roc: rocblas_zsymm_64, proof: amd}
  cublasZsymm_v2: {hip: hipblasZsymm, roc: rocblas_zsymm}
  cublasZsymm_v2_64: {hip: hipblasZsymm_64, since: "6.3", roc: rocblas_zsymm_64, proof: amd}
  cublasZsymv: {hip: hipblasZsymv, roc: rocblas_zsymv}
  cublasZsymv_64: {hip: hipblasZsymv_64, since: "6.2", roc: rocblas_zsymv_64, proof: amd}
  cublasZsymv_v2: {hip: hipblasZsymv, roc: rocblas_zsymv}
  cublasZsymv_v2_64: {hip: hipblasZsymv_64, since: "6.2", roc: rocblas_zsymv_64, proof: amd}
  cublasZsyr: {hip: hipblasZsyr, roc: rocblas_zsyr}
  cublasZsyr2: {hip: hipblasZsyr2, roc: rocblas_zsyr2}
  cublasZsyr2_64: {hip: hipblasZsyr2_64, since: "6.2", roc: rocblas_zsyr2_64, proof: amd}
  cublasZsyr2_v2: {hip: hipblasZsyr2, roc: rocblas_zsyr2}
  cublasZsyr2_v2_64: {hip: hipblasZsyr2_64, since: "6.2", roc: rocblas_zsyr2_64, proof: amd}
  cublasZsyr2k: {hip: hipblasZsyr2k, roc: rocblas_zsyr2k}
  cublasZsyr2k_64: {hip: hipblasZsyr2k_64, since: "6.3", roc: rocblas_zsyr2k_64, proof: amd}
  cublasZsyr2k_v2: {hip: hipblasZsyr2k, roc: rocblas_zsyr2k}
  cublasZsyr2k_v2_64: {hip: hipblasZsyr2k_64, since: "6.3", roc: rocblas_zsyr2k_64, proof: amd}
  cublasZsyr_64: {hip: hipblasZsyr_64, since: "6.2", roc: rocblas_zsyr_64, proof: amd}
  cublasZsyr_v2: {hip: hipblasZsyr, roc: rocblas_zsyr}
  cublasZsyr_v2_64: {hip: hipblasZsyr_64, since: "6.2", roc: rocblas_zsyr_64, proof: amd}
  cublasZsyrk: {hip: hipblasZsyrk, roc: rocblas_zsyrk}
  cublasZsyrk_64: {hip: hipblasZsyrk_64, since: "6.3", roc: rocblas_zsyrk_64, proof: amd}
  cublasZsyrk_v2: {hip: hipblasZsyrk, roc: rocblas_zsyrk}
  cublasZsyrk_v2_64: {hip: hipblasZsyrk_64, since: "6.3", roc: rocblas_zsyrk_64, proof: amd}
  cublasZsyrkx: {hip: hipblasZsyrkx, roc: rocblas_zsyrkx}
  cublasZsyrkx_64: {hip: hipblasZsyrkx_64, since: "6.3", roc: rocblas_zsyrkx_64, proof: amd}
  cublasZtbmv: {hip: hipblasZtbmv, roc: rocblas_ztbmv}
  cublasZtbmv_64: {hip: hipblasZtbmv_64, since: "6.2", roc: rocblas_ztbmv_64, proof: amd}
  cublasZtbmv_v2: {hip: hipblasZtbmv, roc: rocblas_ztbmv}
  cublasZtbmv_v2_64: {hip: hipblasZtbmv_64, since: "6.2", roc: rocblas_ztbmv_64, proof: amd}
  cublasZtbsv: {hip: hipblasZtbsv, roc: rocblas_ztbsv}
  cublasZtbsv_64: {hip: hipblasZtbsv_64, since: "6.2", roc: rocblas_ztbsv_64, proof: amd}
  cublasZtbsv_v2: {hip: hipblasZtbsv, roc: rocblas_ztbsv}
  cublasZtbsv_v2_64: {hip: hipblasZtbsv_64, since: "6.2", roc: rocblas_ztbsv_64, proof: amd}
  cublasZtpmv: {hip: hipblasZtpmv, roc: rocblas_ztpmv}
  cublasZtpmv_64: {hip: hipblasZtpmv_64, since: "6.2", roc: rocblas_ztpmv_64, proof: amd}
  cublasZtpmv_v2: {hip: hipblasZtpmv, roc: rocblas_ztpmv}
  cublasZtpmv_v2_64: {hip: hipblasZtpmv_64, since: "6.2", roc: rocblas_ztpmv_64, proof: amd}
  cublasZtpsv: {hip: hipblasZtpsv, roc: rocblas_ztpsv}
  cublasZtpsv_64: {hip: hipblasZtpsv_64, since: "6.2", roc: rocblas_ztpsv_64, proof: amd}
  cublasZtpsv_v2: {hip: hipblasZtpsv, roc: rocblas_ztpsv}
  cublasZtpsv_v2_64: {hip: hipblasZtpsv_64, since: "6.2", roc: rocblas_ztpsv_64, proof: amd}
  cublasZtpttr: {unsupported: *build-from}
  cublasZtrmm: {hip: hipblasZtrmm, since: "6.0", roc: rocblas_ztrmm, proof: amd}
  cublasZtrmm_64: {hip: hipblasZtrmm_64, since: "6.3", roc: rocblas_ztrmm_64, proof: amd}
  cublasZtrmm_v2: {hip: hipblasZtrmm, since: "6.0", roc: rocblas_ztrmm, proof: amd}
  cublasZtrmm_v2_64: {hip: hipblasZtrmm_64, since: "6.3", roc: rocblas_ztrmm_64, proof: amd}
  cublasZtrmv: {hip: hipblasZtrmv, roc: rocblas_ztrmv}
  cublasZtrmv_64: {hip: hipblasZtrmv_64, since: "6.2", roc: rocblas_ztrmv_64, proof: amd}
  cublasZtrmv_v2: {hip: hipblasZtrmv, roc: rocblas_ztrmv}
  cublasZtrmv_v2_64: {hip: hipblasZtrmv_64, since: "6.2", roc: rocblas_ztrmv_64, proof: amd}
  cublasZtrsm: {hip: hipblasZtrsm, roc: rocblas_ztrsm, proof: amd}
  cublasZtrsm_64: {hip: hipblasZtrsm_64, since: "6.3", roc: rocblas_ztrsm_64, proof: amd}
  cublasZtrsm_v2: {hip: hipblasZtrsm, roc: rocblas_ztrsm, proof: amd}
  cublasZtrsm_v2_64: {hip: hipblasZtrsm_64, since: "6.3", roc: rocblas_ztrsm_64, proof: amd}
  cublasZtrsmBatched: {hip: hipblasZtrsmBatched, roc: rocblas_ztrsm_batched, proof: amd}
  cublasZtrsmBatched_64: {hip: hipblasZtrsmBatched_64, since: "6.3", roc: rocblas_ztrsm_batched_64, proof: amd}
  cublasZtrsv: {hip: hipblasZtrsv, roc: rocblas_ztrsv}
  cublasZtrsv_64: {hip: hipblasZtrsv_64, since: "6.2", roc: rocblas_ztrsv_64, proof: amd}
  cublasZtrsv_v2: {hip: hipblasZtrsv, roc: rocblas_ztrsv}
  cublasZtrsv_v2_64: {hip: hipblasZtrsv_64, since: "6.2", roc: rocblas_ztrsv_64, proof: amd}
  cublasZtrttp: {unsupported: *build-from}

types:
  cublasAtomicsMode_t: {hip: hipblasAtomicsMode_t, form: enum, roc: rocblas_atomics_mode}
  cublasComputeType_t: {hip: hipblasComputeType_t, form: enum, since: "6.0", proof: amd}
  cublasContext: {unsupported: "use hipblasHandle_t", form: struct, roc: _rocblas_handle}
  cublasDataType_t: {hip: hipDataType, type: cudaDataType, roc: rocblas_datatype}
  cublasDiagType_t: {hip: hipblasDiagType_t, form: enum, roc: rocblas_diagonal}
  cublasEmulationStrategy_t: {unsupported: *tunes-speed, form: enum}
  cublasFillMode_t: {hip: hipblasFillMode_t, form: enum, roc: rocblas_fill}
  cublasGemmAlgo_t: {hip: hipblasGemmAlgo_t, form: enum, roc: rocblas_gemm_algo}
  cublasHandle_t: {hip: hipblasHandle_t, type: "cublasContext *", roc: rocblas_handle}
  cublasLogCallback: {unsupported: *set-rocblas, type: "void (*)(const char *)"}
  cublasMath_t: {hip: hipblasMath_t, form: enum, since: "6.1", roc: rocblas_math_mode, proof: amd}
  cublasOperation_t: {hip: hipblasOperation_t, form: enum, roc: rocblas_operation}
  cublasPointerMode_t: {hip: hipblasPointerMode_t, form: enum, roc: rocblas_pointer_mode}
  cublasSideMode_t: {hip: hipblasSideMode_t, form: enum, roc: rocblas_side}
  cublasStatus: {hip: hipblasStatus_t, type: cublasStatus_t, roc: rocblas_status}
  cublasStatus_t: {hip: hipblasStatus_t, form: enum, roc: rocblas_status}
  cublasXtBlasOp_t: {unsupported: *works-one, form: enum}
  cublasXtContext: {unsupported: *works-one, form: struct}
  cublasXtHandle_t: {unsupported: *works-one, type: "cublasXtContext *"}
  cublasXtOpType_t: {unsupported: *works-one, form: enum}
  cublasXtPinnedMemMode_t: {unsupported: *works-one, form: enum}

constants:
  CUBLAS_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 120604}
  CUBLAS_VER_BUILD: {unsupported: *library-version, value: 1}
  CUBLAS_VER_MAJOR: {unsupported: *library-version, value: 12}
  CUBLAS_VER_MINOR: {unsupported: *library-version, value: 6}
  CUBLAS_VER_PATCH: {unsupported: *library-version, value: 4}
  CUBLAS_ATOMICS_NOT_ALLOWED: {hip: HIPBLAS_ATOMICS_NOT_ALLOWED, type: cublasAtomicsMode_t, value: 0, roc: rocblas_atomics_not_allowed}
  CUBLAS_ATOMICS_ALLOWED: {hip: HIPBLAS_ATOMICS_ALLOWED, type: cublasAtomicsMode_t, value: 1, roc: rocblas_atomics_allowed}
  CUBLAS_COMPUTE_16F: {hip: HIPBLAS_COMPUTE_16F, type: cublasComputeType_t, value: 64, hip_value: 0, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_16F_PEDANTIC: {hip: HIPBLAS_COMPUTE_16F_PEDANTIC, type: cublasComputeType_t, value: 65, hip_value: 1, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32F: {hip: HIPBLAS_COMPUTE_32F, type: cublasComputeType_t, value: 68, hip_value: 2, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32F_PEDANTIC: {hip: HIPBLAS_COMPUTE_32F_PEDANTIC, type: cublasComputeType_t, value: 69, hip_value: 3, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_64F: {hip: HIPBLAS_COMPUTE_64F, type: cublasComputeType_t, value: 70, hip_value: 7, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_64F_PEDANTIC: {hip: HIPBLAS_COMPUTE_64F_PEDANTIC, type: cublasComputeType_t, value: 71, hip_value: 8, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32I: {hip: HIPBLAS_COMPUTE_32I, type: cublasComputeType_t, value: 72, hip_value: 9, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32I_PEDANTIC: {hip: HIPBLAS_COMPUTE_32I_PEDANTIC, type: cublasComputeType_t, value: 73, hip_value: 10, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32F_FAST_16F: {hip: HIPBLAS_COMPUTE_32F_FAST_16F, type: cublasComputeType_t, value: 74, hip_value: 4, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32F_FAST_16BF: {hip: HIPBLAS_COMPUTE_32F_FAST_16BF, type: cublasComputeType_t, value: 75, hip_value: 5, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32F_FAST_TF32: {hip: HIPBLAS_COMPUTE_32F_FAST_TF32, type: cublasComputeType_t, value: 77, hip_value: 6, since: "6.0", proof: amd}
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9: {unsupported: *tunes-speed, type: cublasComputeType_t, value: 78}
  CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: {unsupported: *tunes-speed, type: cublasComputeType_t, value: 79}
  CUBLAS_DIAG_NON_UNIT: {hip: HIPBLAS_DIAG_NON_UNIT, type: cublasDiagType_t, value: 0, hip_value: 131, roc: rocblas_diagonal_non_unit}
  CUBLAS_DIAG_UNIT: {hip: HIPBLAS_DIAG_UNIT, type: cublasDiagType_t, value: 1, hip_value: 132, roc: rocblas_diagonal_unit}
  CUBLAS_EMULATION_STRATEGY_DEFAULT: {unsupported: *tunes-speed, type: cublasEmulationStrategy_t, value: 0}
  CUBLAS_EMULATION_STRATEGY_PERFORMANT: {unsupported: *tunes-speed, type: cublasEmulationStrategy_t, value: 1}
  CUBLAS_EMULATION_STRATEGY_EAGER: {unsupported: *tunes-speed, type: cublasEmulationStrategy_t, value: 2}
  CUBLAS_FILL_MODE_LOWER: {hip: HIPBLAS_FILL_MODE_LOWER, type: cublasFillMode_t, value: 0, hip_value: 122, roc: rocblas_fill_lower}
  CUBLAS_FILL_MODE_UPPER: {hip: HIPBLAS_FILL_MODE_UPPER, type: cublasFillMode_t, value: 1, hip_value: 121, roc: rocblas_fill_upper}
  CUBLAS_FILL_MODE_FULL: {hip: HIPBLAS_FILL_MODE_FULL, type: cublasFillMode_t, value: 2, hip_value: 123, roc: rocblas_fill_full}
  CUBLAS_GEMM_DEFAULT: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: -1, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_DFALT: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: -1, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO0: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 0, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO1: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 1, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO2: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 2, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO3: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 3, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO4: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 4, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO5: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 5, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO6: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 6, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO7: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 7, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO8: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 8, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO9: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 9, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO10: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 10, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO11: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 11, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO12: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 12, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO13: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 13, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO14: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 14, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO15: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 15, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO16: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 16, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO17: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 17, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO18: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 18, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO19: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 19, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO20: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 20, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO21: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 21, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO22: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 22, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_ALGO23: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 23, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_GEMM_DEFAULT_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 99, hip_value: 160}
  CUBLAS_GEMM_DFALT_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 99, hip_value: 160}
  CUBLAS_GEMM_ALGO0_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 100, hip_value: 160}
  CUBLAS_GEMM_ALGO1_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 101, hip_value: 160}
  CUBLAS_GEMM_ALGO2_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 102, hip_value: 160}
  CUBLAS_GEMM_ALGO3_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 103, hip_value: 160}
  CUBLAS_GEMM_ALGO4_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 104, hip_value: 160}
  CUBLAS_GEMM_ALGO5_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 105, hip_value: 160}
  CUBLAS_GEMM_ALGO6_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 106, hip_value: 160}
  CUBLAS_GEMM_ALGO7_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 107, hip_value: 160}
  CUBLAS_GEMM_ALGO8_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 108, hip_value: 160}
  CUBLAS_GEMM_ALGO9_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 109, hip_value: 160}
  CUBLAS_GEMM_ALGO10_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 110, hip_value: 160}
  CUBLAS_GEMM_ALGO11_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 111, hip_value: 160}
  CUBLAS_GEMM_ALGO12_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 112, hip_value: 160}
  CUBLAS_GEMM_ALGO13_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 113, hip_value: 160}
  CUBLAS_GEMM_ALGO14_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 114, hip_value: 160}
  CUBLAS_GEMM_ALGO15_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 115, hip_value: 160}
  CUBLAS_GEMM_AUTOTUNE: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: 999, hip_value: 160, roc: rocblas_gemm_algo_standard}
  CUBLAS_DEFAULT_MATH: {hip: HIPBLAS_DEFAULT_MATH, type: cublasMath_t, value: 0, since: "6.1", roc: rocblas_default_math, proof: amd}
  CUBLAS_TENSOR_OP_MATH: {hip: HIPBLAS_TENSOR_OP_MATH, type: cublasMath_t, value: 1, hip_value: 5, since: "6.1", proof: amd}
  CUBLAS_PEDANTIC_MATH: {hip: HIPBLAS_PEDANTIC_MATH, type: cublasMath_t, value: 2, since: "6.1", proof: amd}
  CUBLAS_TF32_TENSOR_OP_MATH: {hip: HIPBLAS_TF32_TENSOR_OP_MATH, type: cublasMath_t, value: 3, since: "6.1", proof: amd}
  CUBLAS_FP32_EMULATED_BF16X9_MATH: {unsupported: *tunes-speed, type: cublasMath_t, value: 4}
  CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: {unsupported: *tunes-speed, type: cublasMath_t, value: 8}
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: {hip: HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION, type: cublasMath_t, value: 16, hip_value: 4, since: "6.1", proof: amd}
  CUBLAS_OP_N: {hip: HIPBLAS_OP_N, type: cublasOperation_t, value: 0, hip_value: 111, roc: rocblas_operation_none}
  CUBLAS_OP_T: {hip: HIPBLAS_OP_T, type: cublasOperation_t, value: 1, hip_value: 112, roc: rocblas_operation_transpose}
  CUBLAS_OP_C: {hip: HIPBLAS_OP_C, type: cublasOperation_t, value: 2, hip_value: 113, roc: rocblas_operation_conjugate_transpose}
  CUBLAS_OP_HERMITAN: {hip: HIPBLAS_OP_C, type: cublasOperation_t, value: 2, hip_value: 113, roc: rocblas_operation_conjugate_transpose}
  CUBLAS_OP_CONJG: {unsupported: *build-from, type: cublasOperation_t, value: 3}
  CUBLAS_POINTER_MODE_HOST: {hip: HIPBLAS_POINTER_MODE_HOST, type: cublasPointerMode_t, value: 0, roc: rocblas_pointer_mode_host}
  CUBLAS_POINTER_MODE_DEVICE: {hip: HIPBLAS_POINTER_MODE_DEVICE, type: cublasPointerMode_t, value: 1, roc: rocblas_pointer_mode_device}
  CUBLAS_SIDE_LEFT: {hip: HIPBLAS_SIDE_LEFT, type: cublasSideMode_t, value: 0, hip_value: 141, roc: rocblas_side_left}
  CUBLAS_SIDE_RIGHT: {hip: HIPBLAS_SIDE_RIGHT, type: cublasSideMode_t, value: 1, hip_value: 142, roc: rocblas_side_right}
  CUBLAS_STATUS_SUCCESS: {hip: HIPBLAS_STATUS_SUCCESS, type: cublasStatus_t, value: 0, roc: rocblas_status_success}
  CUBLAS_STATUS_NOT_INITIALIZED: {hip: HIPBLAS_STATUS_NOT_INITIALIZED, type: cublasStatus_t, value: 1, roc: rocblas_status_invalid_handle}
  CUBLAS_STATUS_ALLOC_FAILED: {hip: HIPBLAS_STATUS_ALLOC_FAILED, type: cublasStatus_t, value: 3, hip_value: 2, roc: rocblas_status_memory_error}
  CUBLAS_STATUS_INVALID_VALUE: {hip: HIPBLAS_STATUS_INVALID_VALUE, type: cublasStatus_t, value: 7, hip_value: 3, roc: rocblas_status_invalid_value, note: "with --roc, a wrong size or pointer gives rocblas_status_invalid_size or rocblas_status_invalid_pointer instead"}
  CUBLAS_STATUS_ARCH_MISMATCH: {hip: HIPBLAS_STATUS_ARCH_MISMATCH, type: cublasStatus_t, value: 8, roc: rocblas_status_arch_mismatch}
  CUBLAS_STATUS_MAPPING_ERROR: {hip: HIPBLAS_STATUS_MAPPING_ERROR, type: cublasStatus_t, value: 11, hip_value: 4, roc: rocblas_status_internal_error}
  CUBLAS_STATUS_EXECUTION_FAILED: {hip: HIPBLAS_STATUS_EXECUTION_FAILED, type: cublasStatus_t, value: 13, hip_value: 5, roc: rocblas_status_internal_error}
  CUBLAS_STATUS_INTERNAL_ERROR: {hip: HIPBLAS_STATUS_INTERNAL_ERROR, type: cublasStatus_t, value: 14, hip_value: 6, roc: rocblas_status_internal_error}
  CUBLAS_STATUS_NOT_SUPPORTED: {hip: HIPBLAS_STATUS_NOT_SUPPORTED, type: cublasStatus_t, value: 15, hip_value: 7, roc: rocblas_status_not_implemented}
  CUBLAS_STATUS_LICENSE_ERROR: {hip: HIPBLAS_STATUS_UNKNOWN, type: cublasStatus_t, value: 16, hip_value: 11}
  CUBLASXT_GEMM: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 0}
  CUBLASXT_SYRK: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 1}
  CUBLASXT_HERK: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 2}
  CUBLASXT_SYMM: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 3}
  CUBLASXT_HEMM: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 4}
  CUBLASXT_TRSM: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 5}
  CUBLASXT_SYR2K: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 6}
  CUBLASXT_HER2K: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 7}
  CUBLASXT_SPMM: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 8}
  CUBLASXT_SYRKX: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 9}
  CUBLASXT_HERKX: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 10}
  CUBLASXT_TRMM: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 11}
  CUBLASXT_ROUTINE_MAX: {unsupported: *works-one, type: cublasXtBlasOp_t, value: 12}
  CUBLASXT_FLOAT: {unsupported: *works-one, type: cublasXtOpType_t, value: 0}
  CUBLASXT_DOUBLE: {unsupported: *works-one, type: cublasXtOpType_t, value: 1}
  CUBLASXT_COMPLEX: {unsupported: *works-one, type: cublasXtOpType_t, value: 2}
  CUBLASXT_DOUBLECOMPLEX: {unsupported: *works-one, type: cublasXtOpType_t, value: 3}
  CUBLASXT_PINNING_DISABLED: {unsupported: *works-one, type: cublasXtPinnedMemMode_t, value: 0}
  CUBLASXT_PINNING_ENABLED: {unsupported: *works-one, type: cublasXtPinnedMemMode_t, value: 1}

macros:
  cublasCrotg_64: {unsupported: *build-from}
  cublasDrotg_64: {unsupported: *build-from}
  cublasDrotmg_64: {unsupported: *build-from}
  cublasSrotg_64: {unsupported: *build-from}
  cublasSrotmg_64: {unsupported: *build-from}
  cublasZrotg_64: {unsupported: *build-from}
