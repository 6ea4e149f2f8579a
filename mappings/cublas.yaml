# yaml-language-server: $schema=schema.json
version: 1
library: cublas
title: cuBLAS
prefixes: {cublas: hipblas, CUBLAS_: HIPBLAS_}
returns: cublasStatus_t
needs: [runtime, complex, half]
roc_prefix: rocblas_

headers:
  cublas_v2.h: {hip: hipblas/hipblas.h, roc: rocblas/rocblas.h, enable: [HIPBLAS_V2], defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cublas_api.h: {hip: hipblas/hipblas.h, roc: rocblas/rocblas.h, enable: [HIPBLAS_V2], defines: [CUBLAS_API_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cublas.h: {hip: hipblas/hipblas.h, roc: rocblas/rocblas.h, enable: [HIPBLAS_V2], defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__], warning: "hipBLAS has only the API of cublas_v2.h; give each call a handle, enumerators for its letters, and pointers for its scalars"}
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
  cublasAxpyEx: {hip: hipblasAxpyEx}
  cublasAxpyEx_64: {hip: hipblasAxpyEx_64, since: "6.2"}
  cublasCaxpy: {hip: hipblasCaxpy}
  cublasCaxpy_64: {hip: hipblasCaxpy_64, since: "6.1"}
  cublasCaxpy_v2: {hip: hipblasCaxpy}
  cublasCaxpy_v2_64: {hip: hipblasCaxpy_64, since: "6.1"}
  cublasCcopy: {hip: hipblasCcopy}
  cublasCcopy_64: {hip: hipblasCcopy_64, since: "6.1"}
  cublasCcopy_v2: {hip: hipblasCcopy}
  cublasCcopy_v2_64: {hip: hipblasCcopy_64, since: "6.1"}
  cublasCdgmm: {hip: hipblasCdgmm}
  cublasCdgmm_64: {hip: hipblasCdgmm_64, since: "6.3"}
  cublasCdotc: {hip: hipblasCdotc}
  cublasCdotc_64: {hip: hipblasCdotc_64, since: "6.1"}
  cublasCdotc_v2: {hip: hipblasCdotc}
  cublasCdotc_v2_64: {hip: hipblasCdotc_64, since: "6.1"}
  cublasCdotu: {hip: hipblasCdotu}
  cublasCdotu_64: {hip: hipblasCdotu_64, since: "6.1"}
  cublasCdotu_v2: {hip: hipblasCdotu}
  cublasCdotu_v2_64: {hip: hipblasCdotu_64, since: "6.1"}
  cublasCgbmv: {hip: hipblasCgbmv}
  cublasCgbmv_64: {hip: hipblasCgbmv_64, since: "6.2"}
  cublasCgbmv_v2: {hip: hipblasCgbmv}
  cublasCgbmv_v2_64: {hip: hipblasCgbmv_64, since: "6.2"}
  cublasCgeam: {hip: hipblasCgeam}
  cublasCgeam_64: {hip: hipblasCgeam_64, since: "6.3"}
  cublasCgelsBatched: {hip: hipblasCgelsBatched}
  cublasCgemm: {hip: hipblasCgemm}
  cublasCgemm3m: {unsupported: &function-without "use the function without 3m"}
  cublasCgemm3m_64: {unsupported: *function-without}
  cublasCgemm3mBatched: {unsupported: *function-without}
  cublasCgemm3mBatched_64: {unsupported: *function-without}
  cublasCgemm3mEx: {unsupported: *function-without}
  cublasCgemm3mEx_64: {unsupported: *function-without}
  cublasCgemm3mStridedBatched: {unsupported: *function-without}
  cublasCgemm3mStridedBatched_64: {unsupported: *function-without}
  cublasCgemm_64: {hip: hipblasCgemm_64, since: "6.3"}
  cublasCgemm_v2: {hip: hipblasCgemm}
  cublasCgemm_v2_64: {hip: hipblasCgemm_64, since: "6.3"}
  cublasCgemmBatched: {hip: hipblasCgemmBatched}
  cublasCgemmBatched_64: {hip: hipblasCgemmBatched_64, since: "6.3"}
  cublasCgemmEx: {unsupported: *function-one}
  cublasCgemmEx_64: {unsupported: *function-one}
  cublasCgemmStridedBatched: {hip: hipblasCgemmStridedBatched}
  cublasCgemmStridedBatched_64: {hip: hipblasCgemmStridedBatched_64, since: "6.3"}
  cublasCgemv: {hip: hipblasCgemv}
  cublasCgemv_64: {hip: hipblasCgemv_64, since: "6.2"}
  cublasCgemv_v2: {hip: hipblasCgemv}
  cublasCgemv_v2_64: {hip: hipblasCgemv_64, since: "6.2"}
  cublasCgemvBatched: {hip: hipblasCgemvBatched}
  cublasCgemvBatched_64: {hip: hipblasCgemvBatched_64, since: "6.2"}
  cublasCgemvStridedBatched: {hip: hipblasCgemvStridedBatched}
  cublasCgemvStridedBatched_64: {hip: hipblasCgemvStridedBatched_64, since: "6.2"}
  cublasCgeqrfBatched: {hip: hipblasCgeqrfBatched}
  cublasCgerc: {hip: hipblasCgerc}
  cublasCgerc_64: {hip: hipblasCgerc_64, since: "6.2"}
  cublasCgerc_v2: {hip: hipblasCgerc}
  cublasCgerc_v2_64: {hip: hipblasCgerc_64, since: "6.2"}
  cublasCgeru: {hip: hipblasCgeru}
  cublasCgeru_64: {hip: hipblasCgeru_64, since: "6.2"}
  cublasCgeru_v2: {hip: hipblasCgeru}
  cublasCgeru_v2_64: {hip: hipblasCgeru_64, since: "6.2"}
  cublasCgetrfBatched: {hip: hipblasCgetrfBatched}
  cublasCgetriBatched: {hip: hipblasCgetriBatched, args: {4: mutable}}
  cublasCgetrsBatched: {hip: hipblasCgetrsBatched}
  cublasChbmv: {hip: hipblasChbmv}
  cublasChbmv_64: {hip: hipblasChbmv_64, since: "6.2"}
  cublasChbmv_v2: {hip: hipblasChbmv}
  cublasChbmv_v2_64: {hip: hipblasChbmv_64, since: "6.2"}
  cublasChemm: {hip: hipblasChemm}
  cublasChemm_64: {hip: hipblasChemm_64, since: "6.3"}
  cublasChemm_v2: {hip: hipblasChemm}
  cublasChemm_v2_64: {hip: hipblasChemm_64, since: "6.3"}
  cublasChemv: {hip: hipblasChemv}
  cublasChemv_64: {hip: hipblasChemv_64, since: "6.2"}
  cublasChemv_v2: {hip: hipblasChemv}
  cublasChemv_v2_64: {hip: hipblasChemv_64, since: "6.2"}
  cublasCher: {hip: hipblasCher}
  cublasCher2: {hip: hipblasCher2}
  cublasCher2_64: {hip: hipblasCher2_64, since: "6.2"}
  cublasCher2_v2: {hip: hipblasCher2}
  cublasCher2_v2_64: {hip: hipblasCher2_64, since: "6.2"}
  cublasCher2k: {hip: hipblasCher2k}
  cublasCher2k_64: {hip: hipblasCher2k_64, since: "6.3"}
  cublasCher2k_v2: {hip: hipblasCher2k}
  cublasCher2k_v2_64: {hip: hipblasCher2k_64, since: "6.3"}
  cublasCher_64: {hip: hipblasCher_64, since: "6.2"}
  cublasCher_v2: {hip: hipblasCher}
  cublasCher_v2_64: {hip: hipblasCher_64, since: "6.2"}
  cublasCherk: {hip: hipblasCherk}
  cublasCherk3mEx: {unsupported: *function-without}
  cublasCherk3mEx_64: {unsupported: *function-without}
  cublasCherk_64: {hip: hipblasCherk_64, since: "6.3"}
  cublasCherk_v2: {hip: hipblasCherk}
  cublasCherk_v2_64: {hip: hipblasCherk_64, since: "6.3"}
  cublasCherkEx: {unsupported: *function-one}
  cublasCherkEx_64: {unsupported: *function-one}
  cublasCherkx: {hip: hipblasCherkx}
  cublasCherkx_64: {hip: hipblasCherkx_64, since: "6.3"}
  cublasChpmv: {hip: hipblasChpmv}
  cublasChpmv_64: {hip: hipblasChpmv_64, since: "6.2"}
  cublasChpmv_v2: {hip: hipblasChpmv}
  cublasChpmv_v2_64: {hip: hipblasChpmv_64, since: "6.2"}
  cublasChpr: {hip: hipblasChpr}
  cublasChpr2: {hip: hipblasChpr2}
  cublasChpr2_64: {hip: hipblasChpr2_64, since: "6.2"}
  cublasChpr2_v2: {hip: hipblasChpr2}
  cublasChpr2_v2_64: {hip: hipblasChpr2_64, since: "6.2"}
  cublasChpr_64: {hip: hipblasChpr_64, since: "6.2"}
  cublasChpr_v2: {hip: hipblasChpr}
  cublasChpr_v2_64: {hip: hipblasChpr_64, since: "6.2"}
  cublasCmatinvBatched: {unsupported: &build-from "hipBLAS lacks it; build it from other BLAS calls, or write a kernel"}
  cublasCopyEx: {unsupported: *function-one}
  cublasCopyEx_64: {unsupported: *function-one}
  cublasCreate: {hip: hipblasCreate}
  cublasCreate_v2: {hip: hipblasCreate}
  cublasCrot: {hip: hipblasCrot}
  cublasCrot_64: {hip: hipblasCrot_64, since: "6.1"}
  cublasCrot_v2: {hip: hipblasCrot}
  cublasCrot_v2_64: {hip: hipblasCrot_64, since: "6.1"}
  cublasCrotg: {hip: hipblasCrotg}
  cublasCrotg_v2: {hip: hipblasCrotg}
  cublasCscal: {hip: hipblasCscal}
  cublasCscal_64: {hip: hipblasCscal_64, since: "6.1"}
  cublasCscal_v2: {hip: hipblasCscal}
  cublasCscal_v2_64: {hip: hipblasCscal_64, since: "6.1"}
  cublasCsrot: {hip: hipblasCsrot}
  cublasCsrot_64: {hip: hipblasCsrot_64, since: "6.1"}
  cublasCsrot_v2: {hip: hipblasCsrot}
  cublasCsrot_v2_64: {hip: hipblasCsrot_64, since: "6.1"}
  cublasCsscal: {hip: hipblasCsscal}
  cublasCsscal_64: {hip: hipblasCsscal_64, since: "6.1"}
  cublasCsscal_v2: {hip: hipblasCsscal}
  cublasCsscal_v2_64: {hip: hipblasCsscal_64, since: "6.1"}
  cublasCswap: {hip: hipblasCswap}
  cublasCswap_64: {hip: hipblasCswap_64, since: "6.1"}
  cublasCswap_v2: {hip: hipblasCswap}
  cublasCswap_v2_64: {hip: hipblasCswap_64, since: "6.1"}
  cublasCsymm: {hip: hipblasCsymm}
  cublasCsymm_64: {hip: hipblasCsymm_64, since: "6.3"}
  cublasCsymm_v2: {hip: hipblasCsymm}
  cublasCsymm_v2_64: {hip: hipblasCsymm_64, since: "6.3"}
  cublasCsymv: {hip: hipblasCsymv}
  cublasCsymv_64: {hip: hipblasCsymv_64, since: "6.2"}
  cublasCsymv_v2: {hip: hipblasCsymv}
  cublasCsymv_v2_64: {hip: hipblasCsymv_64, since: "6.2"}
  cublasCsyr: {hip: hipblasCsyr}
  cublasCsyr2: {hip: hipblasCsyr2}
  cublasCsyr2_64: {hip: hipblasCsyr2_64, since: "6.2"}
  cublasCsyr2_v2: {hip: hipblasCsyr2}
  cublasCsyr2_v2_64: {hip: hipblasCsyr2_64, since: "6.2"}
  cublasCsyr2k: {hip: hipblasCsyr2k}
  cublasCsyr2k_64: {hip: hipblasCsyr2k_64, since: "6.3"}
  cublasCsyr2k_v2: {hip: hipblasCsyr2k}
  cublasCsyr2k_v2_64: {hip: hipblasCsyr2k_64, since: "6.3"}
  cublasCsyr_64: {hip: hipblasCsyr_64, since: "6.2"}
  cublasCsyr_v2: {hip: hipblasCsyr}
  cublasCsyr_v2_64: {hip: hipblasCsyr_64, since: "6.2"}
  cublasCsyrk: {hip: hipblasCsyrk}
  cublasCsyrk3mEx: {unsupported: *function-without}
  cublasCsyrk3mEx_64: {unsupported: *function-without}
  cublasCsyrk_64: {hip: hipblasCsyrk_64, since: "6.3"}
  cublasCsyrk_v2: {hip: hipblasCsyrk}
  cublasCsyrk_v2_64: {hip: hipblasCsyrk_64, since: "6.3"}
  cublasCsyrkEx: {unsupported: *function-one}
  cublasCsyrkEx_64: {unsupported: *function-one}
  cublasCsyrkx: {hip: hipblasCsyrkx}
  cublasCsyrkx_64: {hip: hipblasCsyrkx_64, since: "6.3"}
  cublasCtbmv: {hip: hipblasCtbmv}
  cublasCtbmv_64: {hip: hipblasCtbmv_64, since: "6.2"}
  cublasCtbmv_v2: {hip: hipblasCtbmv}
  cublasCtbmv_v2_64: {hip: hipblasCtbmv_64, since: "6.2"}
  cublasCtbsv: {hip: hipblasCtbsv}
  cublasCtbsv_64: {hip: hipblasCtbsv_64, since: "6.2"}
  cublasCtbsv_v2: {hip: hipblasCtbsv}
  cublasCtbsv_v2_64: {hip: hipblasCtbsv_64, since: "6.2"}
  cublasCtpmv: {hip: hipblasCtpmv}
  cublasCtpmv_64: {hip: hipblasCtpmv_64, since: "6.2"}
  cublasCtpmv_v2: {hip: hipblasCtpmv}
  cublasCtpmv_v2_64: {hip: hipblasCtpmv_64, since: "6.2"}
  cublasCtpsv: {hip: hipblasCtpsv}
  cublasCtpsv_64: {hip: hipblasCtpsv_64, since: "6.2"}
  cublasCtpsv_v2: {hip: hipblasCtpsv}
  cublasCtpsv_v2_64: {hip: hipblasCtpsv_64, since: "6.2"}
  cublasCtpttr: {unsupported: *build-from}
  cublasCtrmm: {hip: hipblasCtrmm}
  cublasCtrmm_64: {hip: hipblasCtrmm_64, since: "6.3"}
  cublasCtrmm_v2: {hip: hipblasCtrmm}
  cublasCtrmm_v2_64: {hip: hipblasCtrmm_64, since: "6.3"}
  cublasCtrmv: {hip: hipblasCtrmv}
  cublasCtrmv_64: {hip: hipblasCtrmv_64, since: "6.2"}
  cublasCtrmv_v2: {hip: hipblasCtrmv}
  cublasCtrmv_v2_64: {hip: hipblasCtrmv_64, since: "6.2"}
  cublasCtrsm: {hip: hipblasCtrsm}
  cublasCtrsm_64: {hip: hipblasCtrsm_64, since: "6.3"}
  cublasCtrsm_v2: {hip: hipblasCtrsm}
  cublasCtrsm_v2_64: {hip: hipblasCtrsm_64, since: "6.3"}
  cublasCtrsmBatched: {hip: hipblasCtrsmBatched}
  cublasCtrsmBatched_64: {hip: hipblasCtrsmBatched_64, since: "6.3"}
  cublasCtrsv: {hip: hipblasCtrsv}
  cublasCtrsv_64: {hip: hipblasCtrsv_64, since: "6.2"}
  cublasCtrsv_v2: {hip: hipblasCtrsv}
  cublasCtrsv_v2_64: {hip: hipblasCtrsv_64, since: "6.2"}
  cublasCtrttp: {unsupported: *build-from}
  cublasDasum: {hip: hipblasDasum}
  cublasDasum_64: {hip: hipblasDasum_64, since: "6.1"}
  cublasDasum_v2: {hip: hipblasDasum}
  cublasDasum_v2_64: {hip: hipblasDasum_64, since: "6.1"}
  cublasDaxpy: {hip: hipblasDaxpy}
  cublasDaxpy_64: {hip: hipblasDaxpy_64, since: "6.1"}
  cublasDaxpy_v2: {hip: hipblasDaxpy}
  cublasDaxpy_v2_64: {hip: hipblasDaxpy_64, since: "6.1"}
  cublasDcopy: {hip: hipblasDcopy}
  cublasDcopy_64: {hip: hipblasDcopy_64, since: "6.1"}
  cublasDcopy_v2: {hip: hipblasDcopy}
  cublasDcopy_v2_64: {hip: hipblasDcopy_64, since: "6.1"}
  cublasDdgmm: {hip: hipblasDdgmm}
  cublasDdgmm_64: {hip: hipblasDdgmm_64, since: "6.3"}
  cublasDdot: {hip: hipblasDdot}
  cublasDdot_64: {hip: hipblasDdot_64, since: "6.1"}
  cublasDdot_v2: {hip: hipblasDdot}
  cublasDdot_v2_64: {hip: hipblasDdot_64, since: "6.1"}
  cublasDestroy: {hip: hipblasDestroy}
  cublasDestroy_v2: {hip: hipblasDestroy}
  cublasDgbmv: {hip: hipblasDgbmv}
  cublasDgbmv_64: {hip: hipblasDgbmv_64, since: "6.2"}
  cublasDgbmv_v2: {hip: hipblasDgbmv}
  cublasDgbmv_v2_64: {hip: hipblasDgbmv_64, since: "6.2"}
  cublasDgeam: {hip: hipblasDgeam}
  cublasDgeam_64: {hip: hipblasDgeam_64, since: "6.3"}
  cublasDgelsBatched: {hip: hipblasDgelsBatched}
  cublasDgemm: {hip: hipblasDgemm}
  cublasDgemm_64: {hip: hipblasDgemm_64, since: "6.3"}
  cublasDgemm_v2: {hip: hipblasDgemm}
  cublasDgemm_v2_64: {hip: hipblasDgemm_64, since: "6.3"}
  cublasDgemmBatched: {hip: hipblasDgemmBatched}
  cublasDgemmBatched_64: {hip: hipblasDgemmBatched_64, since: "6.3"}
  cublasDgemmGroupedBatched: {unsupported: &batched-function "call the Batched function once for each group"}
  cublasDgemmGroupedBatched_64: {unsupported: *batched-function}
  cublasDgemmStridedBatched: {hip: hipblasDgemmStridedBatched}
  cublasDgemmStridedBatched_64: {hip: hipblasDgemmStridedBatched_64, since: "6.3"}
  cublasDgemv: {hip: hipblasDgemv}
  cublasDgemv_64: {hip: hipblasDgemv_64, since: "6.2"}
  cublasDgemv_v2: {hip: hipblasDgemv}
  cublasDgemv_v2_64: {hip: hipblasDgemv_64, since: "6.2"}
  cublasDgemvBatched: {hip: hipblasDgemvBatched}
  cublasDgemvBatched_64: {hip: hipblasDgemvBatched_64, since: "6.2"}
  cublasDgemvStridedBatched: {hip: hipblasDgemvStridedBatched}
  cublasDgemvStridedBatched_64: {hip: hipblasDgemvStridedBatched_64, since: "6.2"}
  cublasDgeqrfBatched: {hip: hipblasDgeqrfBatched}
  cublasDger: {hip: hipblasDger}
  cublasDger_64: {hip: hipblasDger_64, since: "6.2"}
  cublasDger_v2: {hip: hipblasDger}
  cublasDger_v2_64: {hip: hipblasDger_64, since: "6.2"}
  cublasDgetrfBatched: {hip: hipblasDgetrfBatched}
  cublasDgetriBatched: {hip: hipblasDgetriBatched, args: {4: mutable}}
  cublasDgetrsBatched: {hip: hipblasDgetrsBatched}
  cublasDmatinvBatched: {unsupported: *build-from}
  cublasDnrm2: {hip: hipblasDnrm2}
  cublasDnrm2_64: {hip: hipblasDnrm2_64, since: "6.1"}
  cublasDnrm2_v2: {hip: hipblasDnrm2}
  cublasDnrm2_v2_64: {hip: hipblasDnrm2_64, since: "6.1"}
  cublasDotcEx: {hip: hipblasDotcEx}
  cublasDotcEx_64: {hip: hipblasDotcEx_64, since: "6.2"}
  cublasDotEx: {hip: hipblasDotEx}
  cublasDotEx_64: {hip: hipblasDotEx_64, since: "6.2"}
  cublasDrot: {hip: hipblasDrot}
  cublasDrot_64: {hip: hipblasDrot_64, since: "6.1"}
  cublasDrot_v2: {hip: hipblasDrot}
  cublasDrot_v2_64: {hip: hipblasDrot_64, since: "6.1"}
  cublasDrotg: {hip: hipblasDrotg}
  cublasDrotg_v2: {hip: hipblasDrotg}
  cublasDrotm: {hip: hipblasDrotm}
  cublasDrotm_64: {hip: hipblasDrotm_64, since: "6.1"}
  cublasDrotm_v2: {hip: hipblasDrotm}
  cublasDrotm_v2_64: {hip: hipblasDrotm_64, since: "6.1"}
  cublasDrotmg: {hip: hipblasDrotmg}
  cublasDrotmg_v2: {hip: hipblasDrotmg}
  cublasDsbmv: {hip: hipblasDsbmv}
  cublasDsbmv_64: {hip: hipblasDsbmv_64, since: "6.2"}
  cublasDsbmv_v2: {hip: hipblasDsbmv}
  cublasDsbmv_v2_64: {hip: hipblasDsbmv_64, since: "6.2"}
  cublasDscal: {hip: hipblasDscal}
  cublasDscal_64: {hip: hipblasDscal_64, since: "6.1"}
  cublasDscal_v2: {hip: hipblasDscal}
  cublasDscal_v2_64: {hip: hipblasDscal_64, since: "6.1"}
  cublasDspmv: {hip: hipblasDspmv}
  cublasDspmv_64: {hip: hipblasDspmv_64, since: "6.2"}
  cublasDspmv_v2: {hip: hipblasDspmv}
  cublasDspmv_v2_64: {hip: hipblasDspmv_64, since: "6.2"}
  cublasDspr: {hip: hipblasDspr}
  cublasDspr2: {hip: hipblasDspr2}
  cublasDspr2_64: {hip: hipblasDspr2_64, since: "6.2"}
  cublasDspr2_v2: {hip: hipblasDspr2}
  cublasDspr2_v2_64: {hip: hipblasDspr2_64, since: "6.2"}
  cublasDspr_64: {hip: hipblasDspr_64, since: "6.2"}
  cublasDspr_v2: {hip: hipblasDspr}
  cublasDspr_v2_64: {hip: hipblasDspr_64, since: "6.2"}
  cublasDswap: {hip: hipblasDswap}
  cublasDswap_64: {hip: hipblasDswap_64, since: "6.1"}
  cublasDswap_v2: {hip: hipblasDswap}
  cublasDswap_v2_64: {hip: hipblasDswap_64, since: "6.1"}
  cublasDsymm: {hip: hipblasDsymm}
  cublasDsymm_64: {hip: hipblasDsymm_64, since: "6.3"}
  cublasDsymm_v2: {hip: hipblasDsymm}
  cublasDsymm_v2_64: {hip: hipblasDsymm_64, since: "6.3"}
  cublasDsymv: {hip: hipblasDsymv}
  cublasDsymv_64: {hip: hipblasDsymv_64, since: "6.2"}
  cublasDsymv_v2: {hip: hipblasDsymv}
  cublasDsymv_v2_64: {hip: hipblasDsymv_64, since: "6.2"}
  cublasDsyr: {hip: hipblasDsyr}
  cublasDsyr2: {hip: hipblasDsyr2}
  cublasDsyr2_64: {hip: hipblasDsyr2_64, since: "6.2"}
  cublasDsyr2_v2: {hip: hipblasDsyr2}
  cublasDsyr2_v2_64: {hip: hipblasDsyr2_64, since: "6.2"}
  cublasDsyr2k: {hip: hipblasDsyr2k}
  cublasDsyr2k_64: {hip: hipblasDsyr2k_64, since: "6.3"}
  cublasDsyr2k_v2: {hip: hipblasDsyr2k}
  cublasDsyr2k_v2_64: {hip: hipblasDsyr2k_64, since: "6.3"}
  cublasDsyr_64: {hip: hipblasDsyr_64, since: "6.2"}
  cublasDsyr_v2: {hip: hipblasDsyr}
  cublasDsyr_v2_64: {hip: hipblasDsyr_64, since: "6.2"}
  cublasDsyrk: {hip: hipblasDsyrk}
  cublasDsyrk_64: {hip: hipblasDsyrk_64, since: "6.3"}
  cublasDsyrk_v2: {hip: hipblasDsyrk}
  cublasDsyrk_v2_64: {hip: hipblasDsyrk_64, since: "6.3"}
  cublasDsyrkx: {hip: hipblasDsyrkx}
  cublasDsyrkx_64: {hip: hipblasDsyrkx_64, since: "6.3"}
  cublasDtbmv: {hip: hipblasDtbmv}
  cublasDtbmv_64: {hip: hipblasDtbmv_64, since: "6.2"}
  cublasDtbmv_v2: {hip: hipblasDtbmv}
  cublasDtbmv_v2_64: {hip: hipblasDtbmv_64, since: "6.2"}
  cublasDtbsv: {hip: hipblasDtbsv}
  cublasDtbsv_64: {hip: hipblasDtbsv_64, since: "6.2"}
  cublasDtbsv_v2: {hip: hipblasDtbsv}
  cublasDtbsv_v2_64: {hip: hipblasDtbsv_64, since: "6.2"}
  cublasDtpmv: {hip: hipblasDtpmv}
  cublasDtpmv_64: {hip: hipblasDtpmv_64, since: "6.2"}
  cublasDtpmv_v2: {hip: hipblasDtpmv}
  cublasDtpmv_v2_64: {hip: hipblasDtpmv_64, since: "6.2"}
  cublasDtpsv: {hip: hipblasDtpsv}
  cublasDtpsv_64: {hip: hipblasDtpsv_64, since: "6.2"}
  cublasDtpsv_v2: {hip: hipblasDtpsv}
  cublasDtpsv_v2_64: {hip: hipblasDtpsv_64, since: "6.2"}
  cublasDtpttr: {unsupported: *build-from}
  cublasDtrmm: {hip: hipblasDtrmm}
  cublasDtrmm_64: {hip: hipblasDtrmm_64, since: "6.3"}
  cublasDtrmm_v2: {hip: hipblasDtrmm}
  cublasDtrmm_v2_64: {hip: hipblasDtrmm_64, since: "6.3"}
  cublasDtrmv: {hip: hipblasDtrmv}
  cublasDtrmv_64: {hip: hipblasDtrmv_64, since: "6.2"}
  cublasDtrmv_v2: {hip: hipblasDtrmv}
  cublasDtrmv_v2_64: {hip: hipblasDtrmv_64, since: "6.2"}
  cublasDtrsm: {hip: hipblasDtrsm}
  cublasDtrsm_64: {hip: hipblasDtrsm_64, since: "6.3"}
  cublasDtrsm_v2: {hip: hipblasDtrsm}
  cublasDtrsm_v2_64: {hip: hipblasDtrsm_64, since: "6.3"}
  cublasDtrsmBatched: {hip: hipblasDtrsmBatched}
  cublasDtrsmBatched_64: {hip: hipblasDtrsmBatched_64, since: "6.3"}
  cublasDtrsv: {hip: hipblasDtrsv}
  cublasDtrsv_64: {hip: hipblasDtrsv_64, since: "6.2"}
  cublasDtrsv_v2: {hip: hipblasDtrsv}
  cublasDtrsv_v2_64: {hip: hipblasDtrsv_64, since: "6.2"}
  cublasDtrttp: {unsupported: *build-from}
  cublasDzasum: {hip: hipblasDzasum}
  cublasDzasum_64: {hip: hipblasDzasum_64, since: "6.1"}
  cublasDzasum_v2: {hip: hipblasDzasum}
  cublasDzasum_v2_64: {hip: hipblasDzasum_64, since: "6.1"}
  cublasDznrm2: {hip: hipblasDznrm2}
  cublasDznrm2_64: {hip: hipblasDznrm2_64, since: "6.1"}
  cublasDznrm2_v2: {hip: hipblasDznrm2}
  cublasDznrm2_v2_64: {hip: hipblasDznrm2_64, since: "6.1"}
  cublasFree: {unsupported: *api-takes}
  cublasGemmBatchedEx: {hip: hipblasGemmBatchedEx}
  cublasGemmBatchedEx_64: {hip: hipblasGemmBatchedEx_64, since: "6.3"}
  cublasGemmEx: {hip: hipblasGemmEx}
  cublasGemmEx_64: {hip: hipblasGemmEx_64, since: "6.3"}
  cublasGemmGroupedBatchedEx: {unsupported: *batched-function}
  cublasGemmGroupedBatchedEx_64: {unsupported: *batched-function}
  cublasGemmStridedBatchedEx: {hip: hipblasGemmStridedBatchedEx}
  cublasGemmStridedBatchedEx_64: {hip: hipblasGemmStridedBatchedEx_64, since: "6.3"}
  cublasGetAtomicsMode: {hip: hipblasGetAtomicsMode}
  cublasGetCudartVersion: {unsupported: &read-macros "read the macros of hipblas-version.h", type: size_t}
  cublasGetEmulationSpecialValuesSupport: {unsupported: &tunes-speed "it only tunes speed or precision on NVIDIA; remove it"}
  cublasGetEmulationStrategy: {unsupported: *tunes-speed}
  cublasGetError: {unsupported: *api-takes}
  cublasGetFixedPointEmulationMantissaBitCountPointer: {unsupported: *tunes-speed}
  cublasGetFixedPointEmulationMantissaBitOffset: {unsupported: *tunes-speed}
  cublasGetFixedPointEmulationMantissaControl: {unsupported: *tunes-speed}
  cublasGetFixedPointEmulationMaxMantissaBitCount: {unsupported: *tunes-speed}
  cublasGetLoggerCallback: {unsupported: &set-rocblas "set ROCBLAS_LAYER to log calls"}
  cublasGetMathMode: {hip: hipblasGetMathMode, since: "6.1"}
  cublasGetMatrix: hipblasGetMatrix
  cublasGetMatrix_64: {unsupported: *build-from}
  cublasGetMatrixAsync: hipblasGetMatrixAsync
  cublasGetMatrixAsync_64: {unsupported: *build-from}
  cublasGetPointerMode: {hip: hipblasGetPointerMode}
  cublasGetPointerMode_v2: {hip: hipblasGetPointerMode}
  cublasGetProperty: {unsupported: *read-macros}
  cublasGetSmCountTarget: {unsupported: *tunes-speed}
  cublasGetStatusName: {unsupported: &hipblasstatustostring "use hipblasStatusToString", type: "const char *"}
  cublasGetStatusString: {unsupported: *hipblasstatustostring, type: "const char *"}
  cublasGetStream: {hip: hipblasGetStream}
  cublasGetStream_v2: {hip: hipblasGetStream}
  cublasGetVector: hipblasGetVector
  cublasGetVector_64: {unsupported: *build-from}
  cublasGetVectorAsync: hipblasGetVectorAsync
  cublasGetVectorAsync_64: {unsupported: *build-from}
  cublasGetVersion: {unsupported: *read-macros}
  cublasGetVersion_v2: {unsupported: *read-macros}
  cublasHgemm: {hip: hipblasHgemm}
  cublasHgemm_64: {hip: hipblasHgemm_64, since: "6.3"}
  cublasHgemmBatched: {hip: hipblasHgemmBatched}
  cublasHgemmBatched_64: {hip: hipblasHgemmBatched_64, since: "6.3"}
  cublasHgemmStridedBatched: {hip: hipblasHgemmStridedBatched}
  cublasHgemmStridedBatched_64: {hip: hipblasHgemmStridedBatched_64, since: "6.3"}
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
  cublasIcamax: {hip: hipblasIcamax}
  cublasIcamax_64: {hip: hipblasIcamax_64, since: "6.1"}
  cublasIcamax_v2: {hip: hipblasIcamax}
  cublasIcamax_v2_64: {hip: hipblasIcamax_64, since: "6.1"}
  cublasIcamin: {hip: hipblasIcamin}
  cublasIcamin_64: {hip: hipblasIcamin_64, since: "6.1"}
  cublasIcamin_v2: {hip: hipblasIcamin}
  cublasIcamin_v2_64: {hip: hipblasIcamin_64, since: "6.1"}
  cublasIdamax: {hip: hipblasIdamax}
  cublasIdamax_64: {hip: hipblasIdamax_64, since: "6.1"}
  cublasIdamax_v2: {hip: hipblasIdamax}
  cublasIdamax_v2_64: {hip: hipblasIdamax_64, since: "6.1"}
  cublasIdamin: {hip: hipblasIdamin}
  cublasIdamin_64: {hip: hipblasIdamin_64, since: "6.1"}
  cublasIdamin_v2: {hip: hipblasIdamin}
  cublasIdamin_v2_64: {hip: hipblasIdamin_64, since: "6.1"}
  cublasInit: {unsupported: *api-takes}
  cublasIsamax: {hip: hipblasIsamax}
  cublasIsamax_64: {hip: hipblasIsamax_64, since: "6.1"}
  cublasIsamax_v2: {hip: hipblasIsamax}
  cublasIsamax_v2_64: {hip: hipblasIsamax_64, since: "6.1"}
  cublasIsamin: {hip: hipblasIsamin}
  cublasIsamin_64: {hip: hipblasIsamin_64, since: "6.1"}
  cublasIsamin_v2: {hip: hipblasIsamin}
  cublasIsamin_v2_64: {hip: hipblasIsamin_64, since: "6.1"}
  cublasIzamax: {hip: hipblasIzamax}
  cublasIzamax_64: {hip: hipblasIzamax_64, since: "6.1"}
  cublasIzamax_v2: {hip: hipblasIzamax}
  cublasIzamax_v2_64: {hip: hipblasIzamax_64, since: "6.1"}
  cublasIzamin: {hip: hipblasIzamin}
  cublasIzamin_64: {hip: hipblasIzamin_64, since: "6.1"}
  cublasIzamin_v2: {hip: hipblasIzamin}
  cublasIzamin_v2_64: {hip: hipblasIzamin_64, since: "6.1"}
  cublasLoggerConfigure: {unsupported: *set-rocblas}
  cublasMigrateComputeType: {unsupported: *build-from}
  cublasNrm2Ex: {hip: hipblasNrm2Ex}
  cublasNrm2Ex_64: {hip: hipblasNrm2Ex_64, since: "6.2"}
  cublasRotEx: {hip: hipblasRotEx}
  cublasRotEx_64: {hip: hipblasRotEx_64, since: "6.2"}
  cublasRotgEx: {unsupported: *function-one}
  cublasRotmEx: {unsupported: *function-one}
  cublasRotmEx_64: {unsupported: *function-one}
  cublasRotmgEx: {unsupported: *function-one}
  cublasSasum: {hip: hipblasSasum}
  cublasSasum_64: {hip: hipblasSasum_64, since: "6.1"}
  cublasSasum_v2: {hip: hipblasSasum}
  cublasSasum_v2_64: {hip: hipblasSasum_64, since: "6.1"}
  cublasSaxpy: {hip: hipblasSaxpy}
  cublasSaxpy_64: {hip: hipblasSaxpy_64, since: "6.1"}
  cublasSaxpy_v2: {hip: hipblasSaxpy}
  cublasSaxpy_v2_64: {hip: hipblasSaxpy_64, since: "6.1"}
  cublasScalEx: {hip: hipblasScalEx}
  cublasScalEx_64: {hip: hipblasScalEx_64, since: "6.2"}
  cublasScasum: {hip: hipblasScasum}
  cublasScasum_64: {hip: hipblasScasum_64, since: "6.1"}
  cublasScasum_v2: {hip: hipblasScasum}
  cublasScasum_v2_64: {hip: hipblasScasum_64, since: "6.1"}
  cublasScnrm2: {hip: hipblasScnrm2}
  cublasScnrm2_64: {hip: hipblasScnrm2_64, since: "6.1"}
  cublasScnrm2_v2: {hip: hipblasScnrm2}
  cublasScnrm2_v2_64: {hip: hipblasScnrm2_64, since: "6.1"}
  cublasScopy: {hip: hipblasScopy}
  cublasScopy_64: {hip: hipblasScopy_64, since: "6.1"}
  cublasScopy_v2: {hip: hipblasScopy}
  cublasScopy_v2_64: {hip: hipblasScopy_64, since: "6.1"}
  cublasSdgmm: {hip: hipblasSdgmm}
  cublasSdgmm_64: {hip: hipblasSdgmm_64, since: "6.3"}
  cublasSdot: {hip: hipblasSdot}
  cublasSdot_64: {hip: hipblasSdot_64, since: "6.1"}
  cublasSdot_v2: {hip: hipblasSdot}
  cublasSdot_v2_64: {hip: hipblasSdot_64, since: "6.1"}
  cublasSetAtomicsMode: {hip: hipblasSetAtomicsMode}
  cublasSetEmulationSpecialValuesSupport: {unsupported: *tunes-speed}
  cublasSetEmulationStrategy: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMantissaBitCountPointer: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMantissaBitOffset: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMantissaControl: {unsupported: *tunes-speed}
  cublasSetFixedPointEmulationMaxMantissaBitCount: {unsupported: *tunes-speed}
  cublasSetKernelStream: {unsupported: *api-takes}
  cublasSetLoggerCallback: {unsupported: *set-rocblas}
  cublasSetMathMode: {hip: hipblasSetMathMode, since: "6.1"}
  cublasSetMatrix: hipblasSetMatrix
  cublasSetMatrix_64: {unsupported: *build-from}
  cublasSetMatrixAsync: hipblasSetMatrixAsync
  cublasSetMatrixAsync_64: {unsupported: *build-from}
  cublasSetPointerMode: {hip: hipblasSetPointerMode}
  cublasSetPointerMode_v2: {hip: hipblasSetPointerMode}
  cublasSetSmCountTarget: {unsupported: *tunes-speed}
  cublasSetStream: {hip: hipblasSetStream}
  cublasSetStream_v2: {hip: hipblasSetStream}
  cublasSetVector: hipblasSetVector
  cublasSetVector_64: {unsupported: *build-from}
  cublasSetVectorAsync: hipblasSetVectorAsync
  cublasSetVectorAsync_64: {unsupported: *build-from}
  cublasSetWorkspace: {unsupported: *tunes-speed}
  cublasSetWorkspace_v2: {unsupported: *tunes-speed}
  cublasSgbmv: {hip: hipblasSgbmv}
  cublasSgbmv_64: {hip: hipblasSgbmv_64, since: "6.2"}
  cublasSgbmv_v2: {hip: hipblasSgbmv}
  cublasSgbmv_v2_64: {hip: hipblasSgbmv_64, since: "6.2"}
  cublasSgeam: {hip: hipblasSgeam}
  cublasSgeam_64: {hip: hipblasSgeam_64, since: "6.3"}
  cublasSgelsBatched: {hip: hipblasSgelsBatched}
  cublasSgemm: {hip: hipblasSgemm}
  cublasSgemm_64: {hip: hipblasSgemm_64, since: "6.3"}
  cublasSgemm_v2: {hip: hipblasSgemm}
  cublasSgemm_v2_64: {hip: hipblasSgemm_64, since: "6.3"}
  cublasSgemmBatched: {hip: hipblasSgemmBatched}
  cublasSgemmBatched_64: {hip: hipblasSgemmBatched_64, since: "6.3"}
  cublasSgemmEx: {unsupported: *function-one}
  cublasSgemmEx_64: {unsupported: *function-one}
  cublasSgemmGroupedBatched: {unsupported: *batched-function}
  cublasSgemmGroupedBatched_64: {unsupported: *batched-function}
  cublasSgemmStridedBatched: {hip: hipblasSgemmStridedBatched}
  cublasSgemmStridedBatched_64: {hip: hipblasSgemmStridedBatched_64, since: "6.3"}
  cublasSgemv: {hip: hipblasSgemv}
  cublasSgemv_64: {hip: hipblasSgemv_64, since: "6.2"}
  cublasSgemv_v2: {hip: hipblasSgemv}
  cublasSgemv_v2_64: {hip: hipblasSgemv_64, since: "6.2"}
  cublasSgemvBatched: {hip: hipblasSgemvBatched}
  cublasSgemvBatched_64: {hip: hipblasSgemvBatched_64, since: "6.2"}
  cublasSgemvStridedBatched: {hip: hipblasSgemvStridedBatched}
  cublasSgemvStridedBatched_64: {hip: hipblasSgemvStridedBatched_64, since: "6.2"}
  cublasSgeqrfBatched: {hip: hipblasSgeqrfBatched}
  cublasSger: {hip: hipblasSger}
  cublasSger_64: {hip: hipblasSger_64, since: "6.2"}
  cublasSger_v2: {hip: hipblasSger}
  cublasSger_v2_64: {hip: hipblasSger_64, since: "6.2"}
  cublasSgetrfBatched: {hip: hipblasSgetrfBatched}
  cublasSgetriBatched: {hip: hipblasSgetriBatched, args: {4: mutable}}
  cublasSgetrsBatched: {hip: hipblasSgetrsBatched}
  cublasShutdown: {unsupported: *api-takes}
  cublasSmatinvBatched: {unsupported: *build-from}
  cublasSnrm2: {hip: hipblasSnrm2}
  cublasSnrm2_64: {hip: hipblasSnrm2_64, since: "6.1"}
  cublasSnrm2_v2: {hip: hipblasSnrm2}
  cublasSnrm2_v2_64: {hip: hipblasSnrm2_64, since: "6.1"}
  cublasSrot: {hip: hipblasSrot}
  cublasSrot_64: {hip: hipblasSrot_64, since: "6.1"}
  cublasSrot_v2: {hip: hipblasSrot}
  cublasSrot_v2_64: {hip: hipblasSrot_64, since: "6.1"}
  cublasSrotg: {hip: hipblasSrotg}
  cublasSrotg_v2: {hip: hipblasSrotg}
  cublasSrotm: {hip: hipblasSrotm}
  cublasSrotm_64: {hip: hipblasSrotm_64, since: "6.1"}
  cublasSrotm_v2: {hip: hipblasSrotm}
  cublasSrotm_v2_64: {hip: hipblasSrotm_64, since: "6.1"}
  cublasSrotmg: {hip: hipblasSrotmg}
  cublasSrotmg_v2: {hip: hipblasSrotmg}
  cublasSsbmv: {hip: hipblasSsbmv}
  cublasSsbmv_64: {hip: hipblasSsbmv_64, since: "6.2"}
  cublasSsbmv_v2: {hip: hipblasSsbmv}
  cublasSsbmv_v2_64: {hip: hipblasSsbmv_64, since: "6.2"}
  cublasSscal: {hip: hipblasSscal}
  cublasSscal_64: {hip: hipblasSscal_64, since: "6.1"}
  cublasSscal_v2: {hip: hipblasSscal}
  cublasSscal_v2_64: {hip: hipblasSscal_64, since: "6.1"}
  cublasSspmv: {hip: hipblasSspmv}
  cublasSspmv_64: {hip: hipblasSspmv_64, since: "6.2"}
  cublasSspmv_v2: {hip: hipblasSspmv}
  cublasSspmv_v2_64: {hip: hipblasSspmv_64, since: "6.2"}
  cublasSspr: {hip: hipblasSspr}
  cublasSspr2: {hip: hipblasSspr2}
  cublasSspr2_64: {hip: hipblasSspr2_64, since: "6.2"}
  cublasSspr2_v2: {hip: hipblasSspr2}
  cublasSspr2_v2_64: {hip: hipblasSspr2_64, since: "6.2"}
  cublasSspr_64: {hip: hipblasSspr_64, since: "6.2"}
  cublasSspr_v2: {hip: hipblasSspr}
  cublasSspr_v2_64: {hip: hipblasSspr_64, since: "6.2"}
  cublasSswap: {hip: hipblasSswap}
  cublasSswap_64: {hip: hipblasSswap_64, since: "6.1"}
  cublasSswap_v2: {hip: hipblasSswap}
  cublasSswap_v2_64: {hip: hipblasSswap_64, since: "6.1"}
  cublasSsymm: {hip: hipblasSsymm}
  cublasSsymm_64: {hip: hipblasSsymm_64, since: "6.3"}
  cublasSsymm_v2: {hip: hipblasSsymm}
  cublasSsymm_v2_64: {hip: hipblasSsymm_64, since: "6.3"}
  cublasSsymv: {hip: hipblasSsymv}
  cublasSsymv_64: {hip: hipblasSsymv_64, since: "6.2"}
  cublasSsymv_v2: {hip: hipblasSsymv}
  cublasSsymv_v2_64: {hip: hipblasSsymv_64, since: "6.2"}
  cublasSsyr: {hip: hipblasSsyr}
  cublasSsyr2: {hip: hipblasSsyr2}
  cublasSsyr2_64: {hip: hipblasSsyr2_64, since: "6.2"}
  cublasSsyr2_v2: {hip: hipblasSsyr2}
  cublasSsyr2_v2_64: {hip: hipblasSsyr2_64, since: "6.2"}
  cublasSsyr2k: {hip: hipblasSsyr2k}
  cublasSsyr2k_64: {hip: hipblasSsyr2k_64, since: "6.3"}
  cublasSsyr2k_v2: {hip: hipblasSsyr2k}
  cublasSsyr2k_v2_64: {hip: hipblasSsyr2k_64, since: "6.3"}
  cublasSsyr_64: {hip: hipblasSsyr_64, since: "6.2"}
  cublasSsyr_v2: {hip: hipblasSsyr}
  cublasSsyr_v2_64: {hip: hipblasSsyr_64, since: "6.2"}
  cublasSsyrk: {hip: hipblasSsyrk}
  cublasSsyrk_64: {hip: hipblasSsyrk_64, since: "6.3"}
  cublasSsyrk_v2: {hip: hipblasSsyrk}
  cublasSsyrk_v2_64: {hip: hipblasSsyrk_64, since: "6.3"}
  cublasSsyrkx: {hip: hipblasSsyrkx}
  cublasSsyrkx_64: {hip: hipblasSsyrkx_64, since: "6.3"}
  cublasStbmv: {hip: hipblasStbmv}
  cublasStbmv_64: {hip: hipblasStbmv_64, since: "6.2"}
  cublasStbmv_v2: {hip: hipblasStbmv}
  cublasStbmv_v2_64: {hip: hipblasStbmv_64, since: "6.2"}
  cublasStbsv: {hip: hipblasStbsv}
  cublasStbsv_64: {hip: hipblasStbsv_64, since: "6.2"}
  cublasStbsv_v2: {hip: hipblasStbsv}
  cublasStbsv_v2_64: {hip: hipblasStbsv_64, since: "6.2"}
  cublasStpmv: {hip: hipblasStpmv}
  cublasStpmv_64: {hip: hipblasStpmv_64, since: "6.2"}
  cublasStpmv_v2: {hip: hipblasStpmv}
  cublasStpmv_v2_64: {hip: hipblasStpmv_64, since: "6.2"}
  cublasStpsv: {hip: hipblasStpsv}
  cublasStpsv_64: {hip: hipblasStpsv_64, since: "6.2"}
  cublasStpsv_v2: {hip: hipblasStpsv}
  cublasStpsv_v2_64: {hip: hipblasStpsv_64, since: "6.2"}
  cublasStpttr: {unsupported: *build-from}
  cublasStrmm: {hip: hipblasStrmm}
  cublasStrmm_64: {hip: hipblasStrmm_64, since: "6.3"}
  cublasStrmm_v2: {hip: hipblasStrmm}
  cublasStrmm_v2_64: {hip: hipblasStrmm_64, since: "6.3"}
  cublasStrmv: {hip: hipblasStrmv}
  cublasStrmv_64: {hip: hipblasStrmv_64, since: "6.2"}
  cublasStrmv_v2: {hip: hipblasStrmv}
  cublasStrmv_v2_64: {hip: hipblasStrmv_64, since: "6.2"}
  cublasStrsm: {hip: hipblasStrsm}
  cublasStrsm_64: {hip: hipblasStrsm_64, since: "6.3"}
  cublasStrsm_v2: {hip: hipblasStrsm}
  cublasStrsm_v2_64: {hip: hipblasStrsm_64, since: "6.3"}
  cublasStrsmBatched: {hip: hipblasStrsmBatched}
  cublasStrsmBatched_64: {hip: hipblasStrsmBatched_64, since: "6.3"}
  cublasStrsv: {hip: hipblasStrsv}
  cublasStrsv_64: {hip: hipblasStrsv_64, since: "6.2"}
  cublasStrsv_v2: {hip: hipblasStrsv}
  cublasStrsv_v2_64: {hip: hipblasStrsv_64, since: "6.2"}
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
  cublasZaxpy: {hip: hipblasZaxpy}
  cublasZaxpy_64: {hip: hipblasZaxpy_64, since: "6.1"}
  cublasZaxpy_v2: {hip: hipblasZaxpy}
  cublasZaxpy_v2_64: {hip: hipblasZaxpy_64, since: "6.1"}
  cublasZcopy: {hip: hipblasZcopy}
  cublasZcopy_64: {hip: hipblasZcopy_64, since: "6.1"}
  cublasZcopy_v2: {hip: hipblasZcopy}
  cublasZcopy_v2_64: {hip: hipblasZcopy_64, since: "6.1"}
  cublasZdgmm: {hip: hipblasZdgmm}
  cublasZdgmm_64: {hip: hipblasZdgmm_64, since: "6.3"}
  cublasZdotc: {hip: hipblasZdotc}
  cublasZdotc_64: {hip: hipblasZdotc_64, since: "6.1"}
  cublasZdotc_v2: {hip: hipblasZdotc}
  cublasZdotc_v2_64: {hip: hipblasZdotc_64, since: "6.1"}
  cublasZdotu: {hip: hipblasZdotu}
  cublasZdotu_64: {hip: hipblasZdotu_64, since: "6.1"}
  cublasZdotu_v2: {hip: hipblasZdotu}
  cublasZdotu_v2_64: {hip: hipblasZdotu_64, since: "6.1"}
  cublasZdrot: {hip: hipblasZdrot}
  cublasZdrot_64: {hip: hipblasZdrot_64, since: "6.1"}
  cublasZdrot_v2: {hip: hipblasZdrot}
  cublasZdrot_v2_64: {hip: hipblasZdrot_64, since: "6.1"}
  cublasZdscal: {hip: hipblasZdscal}
  cublasZdscal_64: {hip: hipblasZdscal_64, since: "6.1"}
  cublasZdscal_v2: {hip: hipblasZdscal}
  cublasZdscal_v2_64: {hip: hipblasZdscal_64, since: "6.1"}
  cublasZgbmv: {hip: hipblasZgbmv}
  cublasZgbmv_64: {hip: hipblasZgbmv_64, since: "6.2"}
  cublasZgbmv_v2: {hip: hipblasZgbmv}
  cublasZgbmv_v2_64: {hip: hipblasZgbmv_64, since: "6.2"}
  cublasZgeam: {hip: hipblasZgeam}
  cublasZgeam_64: {hip: hipblasZgeam_64, since: "6.3"}
  cublasZgelsBatched: {hip: hipblasZgelsBatched}
  cublasZgemm: {hip: hipblasZgemm}
  cublasZgemm3m: {unsupported: *function-without}
  cublasZgemm3m_64: {unsupported: *function-without}
  cublasZgemm_64: {hip: hipblasZgemm_64, since: "6.3"}
  cublasZgemm_v2: {hip: hipblasZgemm}
  cublasZgemm_v2_64: {hip: hipblasZgemm_64, since: "6.3"}
  cublasZgemmBatched: {hip: hipblasZgemmBatched}
  cublasZgemmBatched_64: {hip: hipblasZgemmBatched_64, since: "6.3"}
  cublasZgemmStridedBatched: {hip: hipblasZgemmStridedBatched}
  cublasZgemmStridedBatched_64: {hip: hipblasZgemmStridedBatched_64, since: "6.3"}
  cublasZgemv: {hip: hipblasZgemv}
  cublasZgemv_64: {hip: hipblasZgemv_64, since: "6.2"}
  cublasZgemv_v2: {hip: hipblasZgemv}
  cublasZgemv_v2_64: {hip: hipblasZgemv_64, since: "6.2"}
  cublasZgemvBatched: {hip: hipblasZgemvBatched}
  cublasZgemvBatched_64: {hip: hipblasZgemvBatched_64, since: "6.2"}
  cublasZgemvStridedBatched: {hip: hipblasZgemvStridedBatched}
  cublasZgemvStridedBatched_64: {hip: hipblasZgemvStridedBatched_64, since: "6.2"}
  cublasZgeqrfBatched: {hip: hipblasZgeqrfBatched}
  cublasZgerc: {hip: hipblasZgerc}
  cublasZgerc_64: {hip: hipblasZgerc_64, since: "6.2"}
  cublasZgerc_v2: {hip: hipblasZgerc}
  cublasZgerc_v2_64: {hip: hipblasZgerc_64, since: "6.2"}
  cublasZgeru: {hip: hipblasZgeru}
  cublasZgeru_64: {hip: hipblasZgeru_64, since: "6.2"}
  cublasZgeru_v2: {hip: hipblasZgeru}
  cublasZgeru_v2_64: {hip: hipblasZgeru_64, since: "6.2"}
  cublasZgetrfBatched: {hip: hipblasZgetrfBatched}
  cublasZgetriBatched: {hip: hipblasZgetriBatched, args: {4: mutable}}
  cublasZgetrsBatched: {hip: hipblasZgetrsBatched}
  cublasZhbmv: {hip: hipblasZhbmv}
  cublasZhbmv_64: {hip: hipblasZhbmv_64, since: "6.2"}
  cublasZhbmv_v2: {hip: hipblasZhbmv}
  cublasZhbmv_v2_64: {hip: hipblasZhbmv_64, since: "6.2"}
  cublasZhemm: {hip: hipblasZhemm}
  cublasZhemm_64: {hip: hipblasZhemm_64, since: "6.3"}
  cublasZhemm_v2: {hip: hipblasZhemm}
  cublasZhemm_v2_64: {hip: hipblasZhemm_64, since: "6.3"}
  cublasZhemv: {hip: hipblasZhemv}
  cublasZhemv_64: {hip: hipblasZhemv_64, since: "6.2"}
  cublasZhemv_v2: {hip: hipblasZhemv}
  cublasZhemv_v2_64: {hip: hipblasZhemv_64, since: "6.2"}
  cublasZher: {hip: hipblasZher}
  cublasZher2: {hip: hipblasZher2}
  cublasZher2_64: {hip: hipblasZher2_64, since: "6.2"}
  cublasZher2_v2: {hip: hipblasZher2}
  cublasZher2_v2_64: {hip: hipblasZher2_64, since: "6.2"}
  cublasZher2k: {hip: hipblasZher2k}
  cublasZher2k_64: {hip: hipblasZher2k_64, since: "6.3"}
  cublasZher2k_v2: {hip: hipblasZher2k}
  cublasZher2k_v2_64: {hip: hipblasZher2k_64, since: "6.3"}
  cublasZher_64: {hip: hipblasZher_64, since: "6.2"}
  cublasZher_v2: {hip: hipblasZher}
  cublasZher_v2_64: {hip: hipblasZher_64, since: "6.2"}
  cublasZherk: {hip: hipblasZherk}
  cublasZherk_64: {hip: hipblasZherk_64, since: "6.3"}
  cublasZherk_v2: {hip: hipblasZherk}
  cublasZherk_v2_64: {hip: hipblasZherk_64, since: "6.3"}
  cublasZherkx: {hip: hipblasZherkx}
  cublasZherkx_64: {hip: hipblasZherkx_64, since: "6.3"}
  cublasZhpmv: {hip: hipblasZhpmv}
  cublasZhpmv_64: {hip: hipblasZhpmv_64, since: "6.2"}
  cublasZhpmv_v2: {hip: hipblasZhpmv}
  cublasZhpmv_v2_64: {hip: hipblasZhpmv_64, since: "6.2"}
  cublasZhpr: {hip: hipblasZhpr}
  cublasZhpr2: {hip: hipblasZhpr2}
  cublasZhpr2_64: {hip: hipblasZhpr2_64, since: "6.2"}
  cublasZhpr2_v2: {hip: hipblasZhpr2}
  cublasZhpr2_v2_64: {hip: hipblasZhpr2_64, since: "6.2"}
  cublasZhpr_64: {hip: hipblasZhpr_64, since: "6.2"}
  cublasZhpr_v2: {hip: hipblasZhpr}
  cublasZhpr_v2_64: {hip: hipblasZhpr_64, since: "6.2"}
  cublasZmatinvBatched: {unsupported: *build-from}
  cublasZrot: {hip: hipblasZrot}
  cublasZrot_64: {hip: hipblasZrot_64, since: "6.1"}
  cublasZrot_v2: {hip: hipblasZrot}
  cublasZrot_v2_64: {hip: hipblasZrot_64, since: "6.1"}
  cublasZrotg: {hip: hipblasZrotg}
  cublasZrotg_v2: {hip: hipblasZrotg}
  cublasZscal: {hip: hipblasZscal}
  cublasZscal_64: {hip: hipblasZscal_64, since: "6.1"}
  cublasZscal_v2: {hip: hipblasZscal}
  cublasZscal_v2_64: {hip: hipblasZscal_64, since: "6.1"}
  cublasZswap: {hip: hipblasZswap}
  cublasZswap_64: {hip: hipblasZswap_64, since: "6.1"}
  cublasZswap_v2: {hip: hipblasZswap}
  cublasZswap_v2_64: {hip: hipblasZswap_64, since: "6.1"}
  cublasZsymm: {hip: hipblasZsymm}
  cublasZsymm_64: {hip: hipblasZsymm_64, since: "6.3"}
  cublasZsymm_v2: {hip: hipblasZsymm}
  cublasZsymm_v2_64: {hip: hipblasZsymm_64, since: "6.3"}
  cublasZsymv: {hip: hipblasZsymv}
  cublasZsymv_64: {hip: hipblasZsymv_64, since: "6.2"}
  cublasZsymv_v2: {hip: hipblasZsymv}
  cublasZsymv_v2_64: {hip: hipblasZsymv_64, since: "6.2"}
  cublasZsyr: {hip: hipblasZsyr}
  cublasZsyr2: {hip: hipblasZsyr2}
  cublasZsyr2_64: {hip: hipblasZsyr2_64, since: "6.2"}
  cublasZsyr2_v2: {hip: hipblasZsyr2}
  cublasZsyr2_v2_64: {hip: hipblasZsyr2_64, since: "6.2"}
  cublasZsyr2k: {hip: hipblasZsyr2k}
  cublasZsyr2k_64: {hip: hipblasZsyr2k_64, since: "6.3"}
  cublasZsyr2k_v2: {hip: hipblasZsyr2k}
  cublasZsyr2k_v2_64: {hip: hipblasZsyr2k_64, since: "6.3"}
  cublasZsyr_64: {hip: hipblasZsyr_64, since: "6.2"}
  cublasZsyr_v2: {hip: hipblasZsyr}
  cublasZsyr_v2_64: {hip: hipblasZsyr_64, since: "6.2"}
  cublasZsyrk: {hip: hipblasZsyrk}
  cublasZsyrk_64: {hip: hipblasZsyrk_64, since: "6.3"}
  cublasZsyrk_v2: {hip: hipblasZsyrk}
  cublasZsyrk_v2_64: {hip: hipblasZsyrk_64, since: "6.3"}
  cublasZsyrkx: {hip: hipblasZsyrkx}
  cublasZsyrkx_64: {hip: hipblasZsyrkx_64, since: "6.3"}
  cublasZtbmv: {hip: hipblasZtbmv}
  cublasZtbmv_64: {hip: hipblasZtbmv_64, since: "6.2"}
  cublasZtbmv_v2: {hip: hipblasZtbmv}
  cublasZtbmv_v2_64: {hip: hipblasZtbmv_64, since: "6.2"}
  cublasZtbsv: {hip: hipblasZtbsv}
  cublasZtbsv_64: {hip: hipblasZtbsv_64, since: "6.2"}
  cublasZtbsv_v2: {hip: hipblasZtbsv}
  cublasZtbsv_v2_64: {hip: hipblasZtbsv_64, since: "6.2"}
  cublasZtpmv: {hip: hipblasZtpmv}
  cublasZtpmv_64: {hip: hipblasZtpmv_64, since: "6.2"}
  cublasZtpmv_v2: {hip: hipblasZtpmv}
  cublasZtpmv_v2_64: {hip: hipblasZtpmv_64, since: "6.2"}
  cublasZtpsv: {hip: hipblasZtpsv}
  cublasZtpsv_64: {hip: hipblasZtpsv_64, since: "6.2"}
  cublasZtpsv_v2: {hip: hipblasZtpsv}
  cublasZtpsv_v2_64: {hip: hipblasZtpsv_64, since: "6.2"}
  cublasZtpttr: {unsupported: *build-from}
  cublasZtrmm: {hip: hipblasZtrmm}
  cublasZtrmm_64: {hip: hipblasZtrmm_64, since: "6.3"}
  cublasZtrmm_v2: {hip: hipblasZtrmm}
  cublasZtrmm_v2_64: {hip: hipblasZtrmm_64, since: "6.3"}
  cublasZtrmv: {hip: hipblasZtrmv}
  cublasZtrmv_64: {hip: hipblasZtrmv_64, since: "6.2"}
  cublasZtrmv_v2: {hip: hipblasZtrmv}
  cublasZtrmv_v2_64: {hip: hipblasZtrmv_64, since: "6.2"}
  cublasZtrsm: {hip: hipblasZtrsm}
  cublasZtrsm_64: {hip: hipblasZtrsm_64, since: "6.3"}
  cublasZtrsm_v2: {hip: hipblasZtrsm}
  cublasZtrsm_v2_64: {hip: hipblasZtrsm_64, since: "6.3"}
  cublasZtrsmBatched: {hip: hipblasZtrsmBatched}
  cublasZtrsmBatched_64: {hip: hipblasZtrsmBatched_64, since: "6.3"}
  cublasZtrsv: {hip: hipblasZtrsv}
  cublasZtrsv_64: {hip: hipblasZtrsv_64, since: "6.2"}
  cublasZtrsv_v2: {hip: hipblasZtrsv}
  cublasZtrsv_v2_64: {hip: hipblasZtrsv_64, since: "6.2"}
  cublasZtrttp: {unsupported: *build-from}

types:
  cublasAtomicsMode_t: {hip: hipblasAtomicsMode_t, form: enum}
  cublasComputeType_t: {hip: hipblasComputeType_t, form: enum, since: "6.0"}
  cublasContext: {unsupported: "use hipblasHandle_t", form: struct}
  cublasDataType_t: {hip: hipDataType, type: cudaDataType}
  cublasDiagType_t: {hip: hipblasDiagType_t, form: enum}
  cublasEmulationStrategy_t: {unsupported: *tunes-speed, form: enum}
  cublasFillMode_t: {hip: hipblasFillMode_t, form: enum}
  cublasGemmAlgo_t: {hip: hipblasGemmAlgo_t, form: enum}
  cublasHandle_t: {hip: hipblasHandle_t, type: "cublasContext *"}
  cublasLogCallback: {unsupported: *set-rocblas, type: "void (*)(const char *)"}
  cublasMath_t: {hip: hipblasMath_t, form: enum, since: "6.1"}
  cublasOperation_t: {hip: hipblasOperation_t, form: enum}
  cublasPointerMode_t: {hip: hipblasPointerMode_t, form: enum}
  cublasSideMode_t: {hip: hipblasSideMode_t, form: enum}
  cublasStatus: {hip: hipblasStatus_t, type: cublasStatus_t}
  cublasStatus_t: {hip: hipblasStatus_t, form: enum}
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
  CUBLAS_ATOMICS_NOT_ALLOWED: {hip: HIPBLAS_ATOMICS_NOT_ALLOWED, type: cublasAtomicsMode_t, value: 0}
  CUBLAS_ATOMICS_ALLOWED: {hip: HIPBLAS_ATOMICS_ALLOWED, type: cublasAtomicsMode_t, value: 1}
  CUBLAS_COMPUTE_16F: {hip: HIPBLAS_COMPUTE_16F, type: cublasComputeType_t, value: 64, hip_value: 0, since: "6.0"}
  CUBLAS_COMPUTE_16F_PEDANTIC: {hip: HIPBLAS_COMPUTE_16F_PEDANTIC, type: cublasComputeType_t, value: 65, hip_value: 1, since: "6.0"}
  CUBLAS_COMPUTE_32F: {hip: HIPBLAS_COMPUTE_32F, type: cublasComputeType_t, value: 68, hip_value: 2, since: "6.0"}
  CUBLAS_COMPUTE_32F_PEDANTIC: {hip: HIPBLAS_COMPUTE_32F_PEDANTIC, type: cublasComputeType_t, value: 69, hip_value: 3, since: "6.0"}
  CUBLAS_COMPUTE_64F: {hip: HIPBLAS_COMPUTE_64F, type: cublasComputeType_t, value: 70, hip_value: 7, since: "6.0"}
  CUBLAS_COMPUTE_64F_PEDANTIC: {hip: HIPBLAS_COMPUTE_64F_PEDANTIC, type: cublasComputeType_t, value: 71, hip_value: 8, since: "6.0"}
  CUBLAS_COMPUTE_32I: {hip: HIPBLAS_COMPUTE_32I, type: cublasComputeType_t, value: 72, hip_value: 9, since: "6.0"}
  CUBLAS_COMPUTE_32I_PEDANTIC: {hip: HIPBLAS_COMPUTE_32I_PEDANTIC, type: cublasComputeType_t, value: 73, hip_value: 10, since: "6.0"}
  CUBLAS_COMPUTE_32F_FAST_16F: {hip: HIPBLAS_COMPUTE_32F_FAST_16F, type: cublasComputeType_t, value: 74, hip_value: 4, since: "6.0"}
  CUBLAS_COMPUTE_32F_FAST_16BF: {hip: HIPBLAS_COMPUTE_32F_FAST_16BF, type: cublasComputeType_t, value: 75, hip_value: 5, since: "6.0"}
  CUBLAS_COMPUTE_32F_FAST_TF32: {hip: HIPBLAS_COMPUTE_32F_FAST_TF32, type: cublasComputeType_t, value: 77, hip_value: 6, since: "6.0"}
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9: {unsupported: *tunes-speed, type: cublasComputeType_t, value: 78}
  CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: {unsupported: *tunes-speed, type: cublasComputeType_t, value: 79}
  CUBLAS_DIAG_NON_UNIT: {hip: HIPBLAS_DIAG_NON_UNIT, type: cublasDiagType_t, value: 0, hip_value: 131}
  CUBLAS_DIAG_UNIT: {hip: HIPBLAS_DIAG_UNIT, type: cublasDiagType_t, value: 1, hip_value: 132}
  CUBLAS_EMULATION_STRATEGY_DEFAULT: {unsupported: *tunes-speed, type: cublasEmulationStrategy_t, value: 0}
  CUBLAS_EMULATION_STRATEGY_PERFORMANT: {unsupported: *tunes-speed, type: cublasEmulationStrategy_t, value: 1}
  CUBLAS_EMULATION_STRATEGY_EAGER: {unsupported: *tunes-speed, type: cublasEmulationStrategy_t, value: 2}
  CUBLAS_FILL_MODE_LOWER: {hip: HIPBLAS_FILL_MODE_LOWER, type: cublasFillMode_t, value: 0, hip_value: 122}
  CUBLAS_FILL_MODE_UPPER: {hip: HIPBLAS_FILL_MODE_UPPER, type: cublasFillMode_t, value: 1, hip_value: 121}
  CUBLAS_FILL_MODE_FULL: {hip: HIPBLAS_FILL_MODE_FULL, type: cublasFillMode_t, value: 2, hip_value: 123}
  CUBLAS_GEMM_DEFAULT: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: -1, hip_value: 160}
  CUBLAS_GEMM_DFALT: {hip: HIPBLAS_GEMM_DEFAULT, type: cublasGemmAlgo_t, value: -1, hip_value: 160}
  CUBLAS_GEMM_ALGO0: {unsupported: &gemm-default "use HIPBLAS_GEMM_DEFAULT", type: cublasGemmAlgo_t, value: 0}
  CUBLAS_GEMM_ALGO1: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 1}
  CUBLAS_GEMM_ALGO2: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 2}
  CUBLAS_GEMM_ALGO3: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 3}
  CUBLAS_GEMM_ALGO4: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 4}
  CUBLAS_GEMM_ALGO5: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 5}
  CUBLAS_GEMM_ALGO6: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 6}
  CUBLAS_GEMM_ALGO7: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 7}
  CUBLAS_GEMM_ALGO8: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 8}
  CUBLAS_GEMM_ALGO9: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 9}
  CUBLAS_GEMM_ALGO10: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 10}
  CUBLAS_GEMM_ALGO11: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 11}
  CUBLAS_GEMM_ALGO12: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 12}
  CUBLAS_GEMM_ALGO13: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 13}
  CUBLAS_GEMM_ALGO14: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 14}
  CUBLAS_GEMM_ALGO15: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 15}
  CUBLAS_GEMM_ALGO16: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 16}
  CUBLAS_GEMM_ALGO17: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 17}
  CUBLAS_GEMM_ALGO18: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 18}
  CUBLAS_GEMM_ALGO19: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 19}
  CUBLAS_GEMM_ALGO20: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 20}
  CUBLAS_GEMM_ALGO21: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 21}
  CUBLAS_GEMM_ALGO22: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 22}
  CUBLAS_GEMM_ALGO23: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 23}
  CUBLAS_GEMM_DEFAULT_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 99}
  CUBLAS_GEMM_DFALT_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 99}
  CUBLAS_GEMM_ALGO0_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 100}
  CUBLAS_GEMM_ALGO1_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 101}
  CUBLAS_GEMM_ALGO2_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 102}
  CUBLAS_GEMM_ALGO3_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 103}
  CUBLAS_GEMM_ALGO4_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 104}
  CUBLAS_GEMM_ALGO5_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 105}
  CUBLAS_GEMM_ALGO6_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 106}
  CUBLAS_GEMM_ALGO7_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 107}
  CUBLAS_GEMM_ALGO8_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 108}
  CUBLAS_GEMM_ALGO9_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 109}
  CUBLAS_GEMM_ALGO10_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 110}
  CUBLAS_GEMM_ALGO11_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 111}
  CUBLAS_GEMM_ALGO12_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 112}
  CUBLAS_GEMM_ALGO13_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 113}
  CUBLAS_GEMM_ALGO14_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 114}
  CUBLAS_GEMM_ALGO15_TENSOR_OP: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 115}
  CUBLAS_GEMM_AUTOTUNE: {unsupported: *gemm-default, type: cublasGemmAlgo_t, value: 999}
  CUBLAS_DEFAULT_MATH: {hip: HIPBLAS_DEFAULT_MATH, type: cublasMath_t, value: 0, since: "6.1"}
  CUBLAS_TENSOR_OP_MATH: {hip: HIPBLAS_TENSOR_OP_MATH, type: cublasMath_t, value: 1, hip_value: 5, since: "6.1"}
  CUBLAS_PEDANTIC_MATH: {hip: HIPBLAS_PEDANTIC_MATH, type: cublasMath_t, value: 2, since: "6.1"}
  CUBLAS_TF32_TENSOR_OP_MATH: {hip: HIPBLAS_TF32_TENSOR_OP_MATH, type: cublasMath_t, value: 3, since: "6.1"}
  CUBLAS_FP32_EMULATED_BF16X9_MATH: {unsupported: *tunes-speed, type: cublasMath_t, value: 4}
  CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: {unsupported: *tunes-speed, type: cublasMath_t, value: 8}
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: {hip: HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION, type: cublasMath_t, value: 16, hip_value: 4, since: "6.1"}
  CUBLAS_OP_N: {hip: HIPBLAS_OP_N, type: cublasOperation_t, value: 0, hip_value: 111}
  CUBLAS_OP_T: {hip: HIPBLAS_OP_T, type: cublasOperation_t, value: 1, hip_value: 112}
  CUBLAS_OP_C: {hip: HIPBLAS_OP_C, type: cublasOperation_t, value: 2, hip_value: 113}
  CUBLAS_OP_HERMITAN: {hip: HIPBLAS_OP_C, type: cublasOperation_t, value: 2, hip_value: 113}
  CUBLAS_OP_CONJG: {unsupported: *build-from, type: cublasOperation_t, value: 3}
  CUBLAS_POINTER_MODE_HOST: {hip: HIPBLAS_POINTER_MODE_HOST, type: cublasPointerMode_t, value: 0}
  CUBLAS_POINTER_MODE_DEVICE: {hip: HIPBLAS_POINTER_MODE_DEVICE, type: cublasPointerMode_t, value: 1}
  CUBLAS_SIDE_LEFT: {hip: HIPBLAS_SIDE_LEFT, type: cublasSideMode_t, value: 0, hip_value: 141}
  CUBLAS_SIDE_RIGHT: {hip: HIPBLAS_SIDE_RIGHT, type: cublasSideMode_t, value: 1, hip_value: 142}
  CUBLAS_STATUS_SUCCESS: {hip: HIPBLAS_STATUS_SUCCESS, type: cublasStatus_t, value: 0}
  CUBLAS_STATUS_NOT_INITIALIZED: {hip: HIPBLAS_STATUS_NOT_INITIALIZED, type: cublasStatus_t, value: 1}
  CUBLAS_STATUS_ALLOC_FAILED: {hip: HIPBLAS_STATUS_ALLOC_FAILED, type: cublasStatus_t, value: 3, hip_value: 2}
  CUBLAS_STATUS_INVALID_VALUE: {hip: HIPBLAS_STATUS_INVALID_VALUE, type: cublasStatus_t, value: 7, hip_value: 3}
  CUBLAS_STATUS_ARCH_MISMATCH: {hip: HIPBLAS_STATUS_ARCH_MISMATCH, type: cublasStatus_t, value: 8}
  CUBLAS_STATUS_MAPPING_ERROR: {hip: HIPBLAS_STATUS_MAPPING_ERROR, type: cublasStatus_t, value: 11, hip_value: 4}
  CUBLAS_STATUS_EXECUTION_FAILED: {hip: HIPBLAS_STATUS_EXECUTION_FAILED, type: cublasStatus_t, value: 13, hip_value: 5}
  CUBLAS_STATUS_INTERNAL_ERROR: {hip: HIPBLAS_STATUS_INTERNAL_ERROR, type: cublasStatus_t, value: 14, hip_value: 6}
  CUBLAS_STATUS_NOT_SUPPORTED: {hip: HIPBLAS_STATUS_NOT_SUPPORTED, type: cublasStatus_t, value: 15, hip_value: 7}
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
