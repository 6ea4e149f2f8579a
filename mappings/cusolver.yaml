# yaml-language-server: $schema=schema.json
version: 1
library: cusolver
title: cuSOLVER
prefixes: {cusolver: hipsolver, CUSOLVER_: HIPSOLVER_}
returns: cusolverStatus_t
needs: [cublas, cusparse, runtime, complex, half]
roc_prefix: rocsolver_

headers:
  cusolverDn.h: {hip: hipsolver/hipsolver.h, after: [hipblas/hipblas.h], enable: [HIPBLAS_V2, ROCM_MATHLIBS_API_USE_HIP_COMPLEX], defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CUSOLVERAPI, CUSOLVERDN_H_, CUSOLVER_COMMON_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cusolver_common.h: {hip: hipsolver/hipsolver.h, enable: [HIPBLAS_V2], defines: [CUSOLVERAPI, CUSOLVER_COMMON_H_, __LIBRARY_TYPES_H__]}
  cusolverRf.h: {hip: hipsolver/hipsolver.h, enable: [HIPBLAS_V2], defines: [CUSOLVERAPI, CUSOLVERRF_H_, CUSOLVER_COMMON_H_, CU_COMPLEX_H_, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_TYPES_H__]}
  cusolverSp.h: {hip: hipsolver/hipsolver.h, after: [hipsparse/hipsparse.h], enable: [HIPBLAS_V2], defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CUSOLVERAPI, CUSOLVERSP_H_, CUSOLVER_COMMON_H_, CUSPARSEAPI, CUSPARSE_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cusolverMg.h: {unsupported: &hipsolver-works "hipSOLVER works on one device; use the hipsolverDn functions", defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CUSOLVERAPI, CUSOLVERDN_H_, CUSOLVER_COMMON_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cusolverSp_LOWLEVEL_PREVIEW.h: {unsupported: &hipsolversp-one "use hipsolverSp's one-call solvers, the hipsolverRf functions, or rocALUTION", defines: [CUBLASAPI, CUBLAS_API_H_, CUBLAS_V2_H_, CUSOLVERAPI, CUSOLVERSP_H_, CUSOLVER_COMMON_H_, CUSPARSEAPI, CUSPARSE_H_, CU_COMPLEX_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}

guards:
  CUSOLVER_COMMON_H_: HIPSOLVER_H
  CUSOLVERDN_H_: HIPSOLVER_H
  CUSOLVERSP_H_: HIPSOLVER_H
  CUSOLVERRF_H_: HIPSOLVER_H
  CUSOLVERAPI: HIPSOLVER_H

functions:
  cusolverDnCCgels: hipsolverDnCCgels
  cusolverDnCCgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCCgesv: hipsolverDnCCgesv
  cusolverDnCCgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCEgels: {unsupported: &hipsolver-mix "hipSOLVER does not mix precisions; use the solver for one precision, such as hipsolverDnDDgesv"}
  cusolverDnCEgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnCEgesv: {unsupported: *hipsolver-mix}
  cusolverDnCEgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnCgebrd: hipsolverDnCgebrd
  cusolverDnCgebrd_bufferSize: hipsolverDnCgebrd_bufferSize
  cusolverDnCgeqrf: hipsolverDnCgeqrf
  cusolverDnCgeqrf_bufferSize: hipsolverDnCgeqrf_bufferSize
  cusolverDnCgesvd: hipsolverDnCgesvd
  cusolverDnCgesvd_bufferSize: hipsolverDnCgesvd_bufferSize
  cusolverDnCgesvdaStridedBatched: hipsolverDnCgesvdaStridedBatched
  cusolverDnCgesvdaStridedBatched_bufferSize: hipsolverDnCgesvdaStridedBatched_bufferSize
  cusolverDnCgesvdj: hipsolverDnCgesvdj
  cusolverDnCgesvdj_bufferSize: hipsolverDnCgesvdj_bufferSize
  cusolverDnCgesvdjBatched: hipsolverDnCgesvdjBatched
  cusolverDnCgesvdjBatched_bufferSize: hipsolverDnCgesvdjBatched_bufferSize
  cusolverDnCgetrf: hipsolverDnCgetrf
  cusolverDnCgetrf_bufferSize: hipsolverDnCgetrf_bufferSize
  cusolverDnCgetrs: {hip: hipsolverDnCgetrs, since: "6.0", proof: amd}
  cusolverDnCheevd: {hip: hipsolverDnCheevd, since: "6.0", proof: amd}
  cusolverDnCheevd_bufferSize: {hip: hipsolverDnCheevd_bufferSize, since: "6.0", proof: amd}
  cusolverDnCheevdx: {hip: hipsolverDnCheevdx, since: "6.0", proof: amd}
  cusolverDnCheevdx_bufferSize: {hip: hipsolverDnCheevdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnCheevj: {hip: hipsolverDnCheevj, since: "6.0", proof: amd}
  cusolverDnCheevj_bufferSize: {hip: hipsolverDnCheevj_bufferSize, since: "6.0", proof: amd}
  cusolverDnCheevjBatched: {hip: hipsolverDnCheevjBatched, since: "6.0", proof: amd}
  cusolverDnCheevjBatched_bufferSize: {hip: hipsolverDnCheevjBatched_bufferSize, since: "6.0", proof: amd}
  cusolverDnChegvd: {hip: hipsolverDnChegvd, since: "6.0", proof: amd}
  cusolverDnChegvd_bufferSize: {hip: hipsolverDnChegvd_bufferSize, since: "6.0", proof: amd}
  cusolverDnChegvdx: {hip: hipsolverDnChegvdx, since: "6.0", proof: amd}
  cusolverDnChegvdx_bufferSize: {hip: hipsolverDnChegvdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnChegvj: {hip: hipsolverDnChegvj, since: "6.0", proof: amd}
  cusolverDnChegvj_bufferSize: {hip: hipsolverDnChegvj_bufferSize, since: "6.0", proof: amd}
  cusolverDnChetrd: {hip: hipsolverDnChetrd, since: "6.0", proof: amd}
  cusolverDnChetrd_bufferSize: {hip: hipsolverDnChetrd_bufferSize, since: "6.0", proof: amd}
  cusolverDnCKgels: {unsupported: *hipsolver-mix}
  cusolverDnCKgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnCKgesv: {unsupported: *hipsolver-mix}
  cusolverDnCKgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnClaswp: {unsupported: &hipsolver-look "hipSOLVER lacks it; look for the LAPACK routine in rocSOLVER"}
  cusolverDnClauum: {unsupported: *hipsolver-look}
  cusolverDnClauum_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnCpotrf: {hip: hipsolverDnCpotrf, since: "6.0", proof: amd}
  cusolverDnCpotrf_bufferSize: {hip: hipsolverDnCpotrf_bufferSize, since: "6.0", proof: amd}
  cusolverDnCpotrfBatched: {hip: hipsolverDnCpotrfBatched, since: "6.0", proof: amd}
  cusolverDnCpotri: {hip: hipsolverDnCpotri, since: "6.0", proof: amd}
  cusolverDnCpotri_bufferSize: {hip: hipsolverDnCpotri_bufferSize, since: "6.0", proof: amd}
  cusolverDnCpotrs: {hip: hipsolverDnCpotrs, since: "6.0", proof: amd}
  cusolverDnCpotrsBatched: {hip: hipsolverDnCpotrsBatched, since: "6.0", proof: amd}
  cusolverDnCreate: {hip: hipsolverDnCreate, roc: rocblas_create_handle}
  cusolverDnCreateGesvdjInfo: hipsolverDnCreateGesvdjInfo
  cusolverDnCreateParams: {hip: hipsolverDnCreateParams, since: "6.2", proof: amd}
  cusolverDnCreateSyevjInfo: hipsolverDnCreateSyevjInfo
  cusolverDnCsytrf: {hip: hipsolverDnCsytrf, since: "6.0", proof: amd}
  cusolverDnCsytrf_bufferSize: hipsolverDnCsytrf_bufferSize
  cusolverDnCsytri: {unsupported: *hipsolver-look}
  cusolverDnCsytri_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnCungbr: {hip: hipsolverDnCungbr, since: "6.0", proof: amd}
  cusolverDnCungbr_bufferSize: {hip: hipsolverDnCungbr_bufferSize, since: "6.0", proof: amd}
  cusolverDnCungqr: hipsolverDnCungqr
  cusolverDnCungqr_bufferSize: hipsolverDnCungqr_bufferSize
  cusolverDnCungtr: {hip: hipsolverDnCungtr, since: "6.0", proof: amd}
  cusolverDnCungtr_bufferSize: {hip: hipsolverDnCungtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnCunmqr: {hip: hipsolverDnCunmqr, since: "6.0", proof: amd}
  cusolverDnCunmqr_bufferSize: {hip: hipsolverDnCunmqr_bufferSize, since: "6.0", proof: amd}
  cusolverDnCunmtr: {hip: hipsolverDnCunmtr, since: "6.0", proof: amd}
  cusolverDnCunmtr_bufferSize: {hip: hipsolverDnCunmtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnCYgels: {unsupported: *hipsolver-mix}
  cusolverDnCYgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnCYgesv: {unsupported: *hipsolver-mix}
  cusolverDnCYgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDBgels: {unsupported: *hipsolver-mix}
  cusolverDnDBgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDBgesv: {unsupported: *hipsolver-mix}
  cusolverDnDBgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDDgels: hipsolverDnDDgels
  cusolverDnDDgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDDgesv: hipsolverDnDDgesv
  cusolverDnDDgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDestroy: {hip: hipsolverDnDestroy, roc: rocblas_destroy_handle}
  cusolverDnDestroyGesvdjInfo: hipsolverDnDestroyGesvdjInfo
  cusolverDnDestroyParams: {hip: hipsolverDnDestroyParams, since: "6.2", proof: amd}
  cusolverDnDestroySyevjInfo: hipsolverDnDestroySyevjInfo
  cusolverDnDgebrd: hipsolverDnDgebrd
  cusolverDnDgebrd_bufferSize: hipsolverDnDgebrd_bufferSize
  cusolverDnDgeqrf: hipsolverDnDgeqrf
  cusolverDnDgeqrf_bufferSize: hipsolverDnDgeqrf_bufferSize
  cusolverDnDgesvd: hipsolverDnDgesvd
  cusolverDnDgesvd_bufferSize: hipsolverDnDgesvd_bufferSize
  cusolverDnDgesvdaStridedBatched: hipsolverDnDgesvdaStridedBatched
  cusolverDnDgesvdaStridedBatched_bufferSize: hipsolverDnDgesvdaStridedBatched_bufferSize
  cusolverDnDgesvdj: hipsolverDnDgesvdj
  cusolverDnDgesvdj_bufferSize: hipsolverDnDgesvdj_bufferSize
  cusolverDnDgesvdjBatched: hipsolverDnDgesvdjBatched
  cusolverDnDgesvdjBatched_bufferSize: hipsolverDnDgesvdjBatched_bufferSize
  cusolverDnDgetrf: hipsolverDnDgetrf
  cusolverDnDgetrf_bufferSize: hipsolverDnDgetrf_bufferSize
  cusolverDnDgetrs: {hip: hipsolverDnDgetrs, since: "6.0", proof: amd}
  cusolverDnDHgels: {unsupported: *hipsolver-mix}
  cusolverDnDHgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDHgesv: {unsupported: *hipsolver-mix}
  cusolverDnDHgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDlaswp: {unsupported: *hipsolver-look}
  cusolverDnDlauum: {unsupported: *hipsolver-look}
  cusolverDnDlauum_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnDorgbr: {hip: hipsolverDnDorgbr, since: "6.0", proof: amd}
  cusolverDnDorgbr_bufferSize: {hip: hipsolverDnDorgbr_bufferSize, since: "6.0", proof: amd}
  cusolverDnDorgqr: hipsolverDnDorgqr
  cusolverDnDorgqr_bufferSize: hipsolverDnDorgqr_bufferSize
  cusolverDnDorgtr: {hip: hipsolverDnDorgtr, since: "6.0", proof: amd}
  cusolverDnDorgtr_bufferSize: {hip: hipsolverDnDorgtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnDormqr: {hip: hipsolverDnDormqr, since: "6.0", proof: amd}
  cusolverDnDormqr_bufferSize: {hip: hipsolverDnDormqr_bufferSize, since: "6.0", proof: amd}
  cusolverDnDormtr: {hip: hipsolverDnDormtr, since: "6.0", proof: amd}
  cusolverDnDormtr_bufferSize: {hip: hipsolverDnDormtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnDpotrf: {hip: hipsolverDnDpotrf, since: "6.0", proof: amd}
  cusolverDnDpotrf_bufferSize: {hip: hipsolverDnDpotrf_bufferSize, since: "6.0", proof: amd}
  cusolverDnDpotrfBatched: {hip: hipsolverDnDpotrfBatched, since: "6.0", proof: amd}
  cusolverDnDpotri: {hip: hipsolverDnDpotri, since: "6.0", proof: amd}
  cusolverDnDpotri_bufferSize: {hip: hipsolverDnDpotri_bufferSize, since: "6.0", proof: amd}
  cusolverDnDpotrs: {hip: hipsolverDnDpotrs, since: "6.0", proof: amd}
  cusolverDnDpotrsBatched: {hip: hipsolverDnDpotrsBatched, since: "6.0", proof: amd}
  cusolverDnDSgels: {unsupported: *hipsolver-mix}
  cusolverDnDSgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDSgesv: {unsupported: *hipsolver-mix}
  cusolverDnDSgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDsyevd: {hip: hipsolverDnDsyevd, since: "6.0", proof: amd}
  cusolverDnDsyevd_bufferSize: {hip: hipsolverDnDsyevd_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsyevdx: {hip: hipsolverDnDsyevdx, since: "6.0", proof: amd}
  cusolverDnDsyevdx_bufferSize: {hip: hipsolverDnDsyevdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsyevj: {hip: hipsolverDnDsyevj, since: "6.0", proof: amd}
  cusolverDnDsyevj_bufferSize: {hip: hipsolverDnDsyevj_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsyevjBatched: {hip: hipsolverDnDsyevjBatched, since: "6.0", proof: amd}
  cusolverDnDsyevjBatched_bufferSize: {hip: hipsolverDnDsyevjBatched_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsygvd: {hip: hipsolverDnDsygvd, since: "6.0", proof: amd}
  cusolverDnDsygvd_bufferSize: {hip: hipsolverDnDsygvd_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsygvdx: {hip: hipsolverDnDsygvdx, since: "6.0", proof: amd}
  cusolverDnDsygvdx_bufferSize: {hip: hipsolverDnDsygvdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsygvj: {hip: hipsolverDnDsygvj, since: "6.0", proof: amd}
  cusolverDnDsygvj_bufferSize: {hip: hipsolverDnDsygvj_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsytrd: {hip: hipsolverDnDsytrd, since: "6.0", proof: amd}
  cusolverDnDsytrd_bufferSize: {hip: hipsolverDnDsytrd_bufferSize, since: "6.0", proof: amd}
  cusolverDnDsytrf: {hip: hipsolverDnDsytrf, since: "6.0", proof: amd}
  cusolverDnDsytrf_bufferSize: hipsolverDnDsytrf_bufferSize
  cusolverDnDsytri: {unsupported: *hipsolver-look}
  cusolverDnDsytri_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnDXgels: {unsupported: *hipsolver-mix}
  cusolverDnDXgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnDXgesv: {unsupported: *hipsolver-mix}
  cusolverDnDXgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnGeqrf: {unsupported: &function-one "use the function for one data type, such as hipsolverDnDgesvd", cuda_removed: "13.0"}
  cusolverDnGeqrf_bufferSize: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnGesvd: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnGesvd_bufferSize: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnGetDeterministicMode: {hip: hipsolverDnGetDeterministicMode, since: "6.3", proof: amd}
  cusolverDnGetEmulationStrategy: {unsupported: *function-one}
  cusolverDnGetMathMode: {unsupported: *function-one}
  cusolverDnGetrf: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnGetrf_bufferSize: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnGetrs: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnGetStream: {hip: hipsolverGetStream, roc: rocblas_get_stream}
  cusolverDnIRSInfosCreate: {unsupported: *hipsolver-mix}
  cusolverDnIRSInfosDestroy: {unsupported: *hipsolver-mix}
  cusolverDnIRSInfosGetMaxIters: {unsupported: *hipsolver-mix}
  cusolverDnIRSInfosGetNiters: {unsupported: *hipsolver-mix}
  cusolverDnIRSInfosGetOuterNiters: {unsupported: *hipsolver-mix}
  cusolverDnIRSInfosGetResidualHistory: {unsupported: *hipsolver-mix}
  cusolverDnIRSInfosRequestResidual: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsCreate: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsDestroy: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsDisableFallback: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsEnableFallback: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsGetMaxIters: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetMaxIters: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetMaxItersInner: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetRefinementSolver: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetSolverLowestPrecision: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetSolverMainPrecision: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetSolverPrecisions: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetTol: {unsupported: *hipsolver-mix}
  cusolverDnIRSParamsSetTolInner: {unsupported: *hipsolver-mix}
  cusolverDnIRSXgels: {unsupported: *hipsolver-mix}
  cusolverDnIRSXgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnIRSXgesv: {unsupported: *hipsolver-mix}
  cusolverDnIRSXgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnLoggerForceDisable: {unsupported: &set-rocsolver "set ROCSOLVER_LAYER to log calls"}
  cusolverDnLoggerOpenFile: {unsupported: *set-rocsolver}
  cusolverDnLoggerSetCallback: {unsupported: *set-rocsolver}
  cusolverDnLoggerSetFile: {unsupported: *set-rocsolver}
  cusolverDnLoggerSetLevel: {unsupported: *set-rocsolver}
  cusolverDnLoggerSetMask: {unsupported: *set-rocsolver}
  cusolverDnPotrf: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnPotrf_bufferSize: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnPotrs: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnSBgels: {unsupported: *hipsolver-mix}
  cusolverDnSBgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnSBgesv: {unsupported: *hipsolver-mix}
  cusolverDnSBgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnSetAdvOptions: {hip: hipsolverDnSetAdvOptions, since: "6.2", proof: amd}
  cusolverDnSetDeterministicMode: {hip: hipsolverDnSetDeterministicMode, since: "6.3", proof: amd}
  cusolverDnSetEmulationStrategy: {unsupported: *hipsolver-look}
  cusolverDnSetMathMode: {unsupported: *hipsolver-look}
  cusolverDnSetStream: {hip: hipsolverSetStream, roc: rocblas_set_stream}
  cusolverDnSgebrd: hipsolverDnSgebrd
  cusolverDnSgebrd_bufferSize: hipsolverDnSgebrd_bufferSize
  cusolverDnSgeqrf: hipsolverDnSgeqrf
  cusolverDnSgeqrf_bufferSize: hipsolverDnSgeqrf_bufferSize
  cusolverDnSgesvd: hipsolverDnSgesvd
  cusolverDnSgesvd_bufferSize: hipsolverDnSgesvd_bufferSize
  cusolverDnSgesvdaStridedBatched: hipsolverDnSgesvdaStridedBatched
  cusolverDnSgesvdaStridedBatched_bufferSize: hipsolverDnSgesvdaStridedBatched_bufferSize
  cusolverDnSgesvdj: hipsolverDnSgesvdj
  cusolverDnSgesvdj_bufferSize: hipsolverDnSgesvdj_bufferSize
  cusolverDnSgesvdjBatched: hipsolverDnSgesvdjBatched
  cusolverDnSgesvdjBatched_bufferSize: hipsolverDnSgesvdjBatched_bufferSize
  cusolverDnSgetrf: hipsolverDnSgetrf
  cusolverDnSgetrf_bufferSize: hipsolverDnSgetrf_bufferSize
  cusolverDnSgetrs: {hip: hipsolverDnSgetrs, since: "6.0", proof: amd}
  cusolverDnSHgels: {unsupported: *hipsolver-mix}
  cusolverDnSHgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnSHgesv: {unsupported: *hipsolver-mix}
  cusolverDnSHgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnSlaswp: {unsupported: *hipsolver-look}
  cusolverDnSlauum: {unsupported: *hipsolver-look}
  cusolverDnSlauum_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnSorgbr: {hip: hipsolverDnSorgbr, since: "6.0", proof: amd}
  cusolverDnSorgbr_bufferSize: {hip: hipsolverDnSorgbr_bufferSize, since: "6.0", proof: amd}
  cusolverDnSorgqr: hipsolverDnSorgqr
  cusolverDnSorgqr_bufferSize: hipsolverDnSorgqr_bufferSize
  cusolverDnSorgtr: {hip: hipsolverDnSorgtr, since: "6.0", proof: amd}
  cusolverDnSorgtr_bufferSize: {hip: hipsolverDnSorgtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnSormqr: {hip: hipsolverDnSormqr, since: "6.0", proof: amd}
  cusolverDnSormqr_bufferSize: {hip: hipsolverDnSormqr_bufferSize, since: "6.0", proof: amd}
  cusolverDnSormtr: {hip: hipsolverDnSormtr, since: "6.0", proof: amd}
  cusolverDnSormtr_bufferSize: {hip: hipsolverDnSormtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnSpotrf: {hip: hipsolverDnSpotrf, since: "6.0", proof: amd}
  cusolverDnSpotrf_bufferSize: {hip: hipsolverDnSpotrf_bufferSize, since: "6.0", proof: amd}
  cusolverDnSpotrfBatched: {hip: hipsolverDnSpotrfBatched, since: "6.0", proof: amd}
  cusolverDnSpotri: {hip: hipsolverDnSpotri, since: "6.0", proof: amd}
  cusolverDnSpotri_bufferSize: {hip: hipsolverDnSpotri_bufferSize, since: "6.0", proof: amd}
  cusolverDnSpotrs: {hip: hipsolverDnSpotrs, since: "6.0", proof: amd}
  cusolverDnSpotrsBatched: {hip: hipsolverDnSpotrsBatched, since: "6.0", proof: amd}
  cusolverDnSSgels: hipsolverDnSSgels
  cusolverDnSSgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSSgesv: hipsolverDnSSgesv
  cusolverDnSSgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSsyevd: {hip: hipsolverDnSsyevd, since: "6.0", proof: amd}
  cusolverDnSsyevd_bufferSize: {hip: hipsolverDnSsyevd_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsyevdx: {hip: hipsolverDnSsyevdx, since: "6.0", proof: amd}
  cusolverDnSsyevdx_bufferSize: {hip: hipsolverDnSsyevdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsyevj: {hip: hipsolverDnSsyevj, since: "6.0", proof: amd}
  cusolverDnSsyevj_bufferSize: {hip: hipsolverDnSsyevj_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsyevjBatched: {hip: hipsolverDnSsyevjBatched, since: "6.0", proof: amd}
  cusolverDnSsyevjBatched_bufferSize: {hip: hipsolverDnSsyevjBatched_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsygvd: {hip: hipsolverDnSsygvd, since: "6.0", proof: amd}
  cusolverDnSsygvd_bufferSize: {hip: hipsolverDnSsygvd_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsygvdx: {hip: hipsolverDnSsygvdx, since: "6.0", proof: amd}
  cusolverDnSsygvdx_bufferSize: {hip: hipsolverDnSsygvdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsygvj: {hip: hipsolverDnSsygvj, since: "6.0", proof: amd}
  cusolverDnSsygvj_bufferSize: {hip: hipsolverDnSsygvj_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsytrd: {hip: hipsolverDnSsytrd, since: "6.0", proof: amd}
  cusolverDnSsytrd_bufferSize: {hip: hipsolverDnSsytrd_bufferSize, since: "6.0", proof: amd}
  cusolverDnSsytrf: {hip: hipsolverDnSsytrf, since: "6.0", proof: amd}
  cusolverDnSsytrf_bufferSize: hipsolverDnSsytrf_bufferSize
  cusolverDnSsytri: {unsupported: *hipsolver-look}
  cusolverDnSsytri_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnSXgels: {unsupported: *hipsolver-mix}
  cusolverDnSXgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnSXgesv: {unsupported: *hipsolver-mix}
  cusolverDnSXgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnSyevd: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnSyevd_bufferSize: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnSyevdx: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnSyevdx_bufferSize: {unsupported: *function-one, cuda_removed: "13.0"}
  cusolverDnXgeev: {unsupported: *function-one}
  cusolverDnXgeev_bufferSize: {unsupported: *function-one}
  cusolverDnXgeqrf: {hip: hipsolverDnXgeqrf, since: "6.3", proof: amd}
  cusolverDnXgeqrf_bufferSize: {hip: hipsolverDnXgeqrf_bufferSize, since: "6.3", proof: amd}
  cusolverDnXgesvd: {unsupported: *function-one}
  cusolverDnXgesvd_bufferSize: {unsupported: *function-one}
  cusolverDnXgesvdjGetResidual: hipsolverDnXgesvdjGetResidual
  cusolverDnXgesvdjGetSweeps: hipsolverDnXgesvdjGetSweeps
  cusolverDnXgesvdjSetMaxSweeps: hipsolverDnXgesvdjSetMaxSweeps
  cusolverDnXgesvdjSetSortEig: hipsolverDnXgesvdjSetSortEig
  cusolverDnXgesvdjSetTolerance: hipsolverDnXgesvdjSetTolerance
  cusolverDnXgesvdp: {unsupported: *function-one}
  cusolverDnXgesvdp_bufferSize: {unsupported: *function-one}
  cusolverDnXgesvdr: {unsupported: *function-one}
  cusolverDnXgesvdr_bufferSize: {unsupported: *function-one}
  cusolverDnXgetrf: {hip: hipsolverDnXgetrf, since: "6.2", proof: amd}
  cusolverDnXgetrf_bufferSize: {hip: hipsolverDnXgetrf_bufferSize, since: "6.2", proof: amd}
  cusolverDnXgetrs: {hip: hipsolverDnXgetrs, since: "6.2", proof: amd}
  cusolverDnXlarft: {unsupported: *function-one}
  cusolverDnXlarft_bufferSize: {unsupported: *function-one}
  cusolverDnXpotrf: {hip: hipsolverDnXpotrf, since: "6.3", proof: amd}
  cusolverDnXpotrf_bufferSize: {hip: hipsolverDnXpotrf_bufferSize, since: "6.3", proof: amd}
  cusolverDnXpotrs: {hip: hipsolverDnXpotrs, since: "6.3", proof: amd}
  cusolverDnXsyevBatched: {unsupported: *function-one}
  cusolverDnXsyevBatched_bufferSize: {unsupported: *function-one}
  cusolverDnXsyevd: {unsupported: *function-one}
  cusolverDnXsyevd_bufferSize: {unsupported: *function-one}
  cusolverDnXsyevdx: {unsupported: *function-one}
  cusolverDnXsyevdx_bufferSize: {unsupported: *function-one}
  cusolverDnXsyevjGetResidual: hipsolverDnXsyevjGetResidual
  cusolverDnXsyevjGetSweeps: hipsolverDnXsyevjGetSweeps
  cusolverDnXsyevjSetMaxSweeps: hipsolverDnXsyevjSetMaxSweeps
  cusolverDnXsyevjSetSortEig: hipsolverDnXsyevjSetSortEig
  cusolverDnXsyevjSetTolerance: hipsolverDnXsyevjSetTolerance
  cusolverDnXsytrs: {unsupported: *function-one}
  cusolverDnXsytrs_bufferSize: {unsupported: *function-one}
  cusolverDnXtrtri: {unsupported: *function-one}
  cusolverDnXtrtri_bufferSize: {unsupported: *function-one}
  cusolverDnZCgels: {unsupported: *hipsolver-mix}
  cusolverDnZCgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZCgesv: {unsupported: *hipsolver-mix}
  cusolverDnZCgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZEgels: {unsupported: *hipsolver-mix}
  cusolverDnZEgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZEgesv: {unsupported: *hipsolver-mix}
  cusolverDnZEgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZgebrd: hipsolverDnZgebrd
  cusolverDnZgebrd_bufferSize: hipsolverDnZgebrd_bufferSize
  cusolverDnZgeqrf: hipsolverDnZgeqrf
  cusolverDnZgeqrf_bufferSize: hipsolverDnZgeqrf_bufferSize
  cusolverDnZgesvd: hipsolverDnZgesvd
  cusolverDnZgesvd_bufferSize: hipsolverDnZgesvd_bufferSize
  cusolverDnZgesvdaStridedBatched: hipsolverDnZgesvdaStridedBatched
  cusolverDnZgesvdaStridedBatched_bufferSize: hipsolverDnZgesvdaStridedBatched_bufferSize
  cusolverDnZgesvdj: hipsolverDnZgesvdj
  cusolverDnZgesvdj_bufferSize: hipsolverDnZgesvdj_bufferSize
  cusolverDnZgesvdjBatched: hipsolverDnZgesvdjBatched
  cusolverDnZgesvdjBatched_bufferSize: hipsolverDnZgesvdjBatched_bufferSize
  cusolverDnZgetrf: hipsolverDnZgetrf
  cusolverDnZgetrf_bufferSize: hipsolverDnZgetrf_bufferSize
  cusolverDnZgetrs: {hip: hipsolverDnZgetrs, since: "6.0", proof: amd}
  cusolverDnZheevd: {hip: hipsolverDnZheevd, since: "6.0", proof: amd}
  cusolverDnZheevd_bufferSize: {hip: hipsolverDnZheevd_bufferSize, since: "6.0", proof: amd}
  cusolverDnZheevdx: {hip: hipsolverDnZheevdx, since: "6.0", proof: amd}
  cusolverDnZheevdx_bufferSize: {hip: hipsolverDnZheevdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnZheevj: {hip: hipsolverDnZheevj, since: "6.0", proof: amd}
  cusolverDnZheevj_bufferSize: {hip: hipsolverDnZheevj_bufferSize, since: "6.0", proof: amd}
  cusolverDnZheevjBatched: {hip: hipsolverDnZheevjBatched, since: "6.0", proof: amd}
  cusolverDnZheevjBatched_bufferSize: {hip: hipsolverDnZheevjBatched_bufferSize, since: "6.0", proof: amd}
  cusolverDnZhegvd: {hip: hipsolverDnZhegvd, since: "6.0", proof: amd}
  cusolverDnZhegvd_bufferSize: {hip: hipsolverDnZhegvd_bufferSize, since: "6.0", proof: amd}
  cusolverDnZhegvdx: {hip: hipsolverDnZhegvdx, since: "6.0", proof: amd}
  cusolverDnZhegvdx_bufferSize: {hip: hipsolverDnZhegvdx_bufferSize, since: "6.0", proof: amd}
  cusolverDnZhegvj: {hip: hipsolverDnZhegvj, since: "6.0", proof: amd}
  cusolverDnZhegvj_bufferSize: {hip: hipsolverDnZhegvj_bufferSize, since: "6.0", proof: amd}
  cusolverDnZhetrd: {hip: hipsolverDnZhetrd, since: "6.0", proof: amd}
  cusolverDnZhetrd_bufferSize: {hip: hipsolverDnZhetrd_bufferSize, since: "6.0", proof: amd}
  cusolverDnZKgels: {unsupported: *hipsolver-mix}
  cusolverDnZKgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZKgesv: {unsupported: *hipsolver-mix}
  cusolverDnZKgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZlaswp: {unsupported: *hipsolver-look}
  cusolverDnZlauum: {unsupported: *hipsolver-look}
  cusolverDnZlauum_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnZpotrf: {hip: hipsolverDnZpotrf, since: "6.0", proof: amd}
  cusolverDnZpotrf_bufferSize: {hip: hipsolverDnZpotrf_bufferSize, since: "6.0", proof: amd}
  cusolverDnZpotrfBatched: {hip: hipsolverDnZpotrfBatched, since: "6.0", proof: amd}
  cusolverDnZpotri: {hip: hipsolverDnZpotri, since: "6.0", proof: amd}
  cusolverDnZpotri_bufferSize: {hip: hipsolverDnZpotri_bufferSize, since: "6.0", proof: amd}
  cusolverDnZpotrs: {hip: hipsolverDnZpotrs, since: "6.0", proof: amd}
  cusolverDnZpotrsBatched: {hip: hipsolverDnZpotrsBatched, since: "6.0", proof: amd}
  cusolverDnZsytrf: {hip: hipsolverDnZsytrf, since: "6.0", proof: amd}
  cusolverDnZsytrf_bufferSize: hipsolverDnZsytrf_bufferSize
  cusolverDnZsytri: {unsupported: *hipsolver-look}
  cusolverDnZsytri_bufferSize: {unsupported: *hipsolver-look}
  cusolverDnZungbr: {hip: hipsolverDnZungbr, since: "6.0", proof: amd}
  cusolverDnZungbr_bufferSize: {hip: hipsolverDnZungbr_bufferSize, since: "6.0", proof: amd}
  cusolverDnZungqr: hipsolverDnZungqr
  cusolverDnZungqr_bufferSize: hipsolverDnZungqr_bufferSize
  cusolverDnZungtr: {hip: hipsolverDnZungtr, since: "6.0", proof: amd}
  cusolverDnZungtr_bufferSize: {hip: hipsolverDnZungtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnZunmqr: {hip: hipsolverDnZunmqr, since: "6.0", proof: amd}
  cusolverDnZunmqr_bufferSize: {hip: hipsolverDnZunmqr_bufferSize, since: "6.0", proof: amd}
  cusolverDnZunmtr: {hip: hipsolverDnZunmtr, since: "6.0", proof: amd}
  cusolverDnZunmtr_bufferSize: {hip: hipsolverDnZunmtr_bufferSize, since: "6.0", proof: amd}
  cusolverDnZYgels: {unsupported: *hipsolver-mix}
  cusolverDnZYgels_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZYgesv: {unsupported: *hipsolver-mix}
  cusolverDnZYgesv_bufferSize: {unsupported: *hipsolver-mix}
  cusolverDnZZgels: hipsolverDnZZgels
  cusolverDnZZgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZZgesv: hipsolverDnZZgesv
  cusolverDnZZgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverGetProperty: {unsupported: *hipsolver-look}
  cusolverGetVersion: {unsupported: *hipsolver-look}
  cusolverMgCreate: {unsupported: *hipsolver-works}
  cusolverMgCreateDeviceGrid: {unsupported: *hipsolver-works}
  cusolverMgCreateMatrixDesc: {unsupported: *hipsolver-works}
  cusolverMgDestroy: {unsupported: *hipsolver-works}
  cusolverMgDestroyGrid: {unsupported: *hipsolver-works}
  cusolverMgDestroyMatrixDesc: {unsupported: *hipsolver-works}
  cusolverMgDeviceSelect: {unsupported: *hipsolver-works}
  cusolverMgGetrf: {unsupported: *hipsolver-works}
  cusolverMgGetrf_bufferSize: {unsupported: *hipsolver-works}
  cusolverMgGetrs: {unsupported: *hipsolver-works}
  cusolverMgGetrs_bufferSize: {unsupported: *hipsolver-works}
  cusolverMgPotrf: {unsupported: *hipsolver-works}
  cusolverMgPotrf_bufferSize: {unsupported: *hipsolver-works}
  cusolverMgPotri: {unsupported: *hipsolver-works}
  cusolverMgPotri_bufferSize: {unsupported: *hipsolver-works}
  cusolverMgPotrs: {unsupported: *hipsolver-works}
  cusolverMgPotrs_bufferSize: {unsupported: *hipsolver-works}
  cusolverMgSyevd: {unsupported: *hipsolver-works}
  cusolverMgSyevd_bufferSize: {unsupported: *hipsolver-works}
  cusolverRfAccessBundledFactorsDevice: {hip: hipsolverRfAccessBundledFactorsDevice, proof: amd}
  cusolverRfAnalyze: {hip: hipsolverRfAnalyze, proof: amd}
  cusolverRfBatchAnalyze: {hip: hipsolverRfBatchAnalyze, proof: amd}
  cusolverRfBatchRefactor: {hip: hipsolverRfBatchRefactor, proof: amd}
  cusolverRfBatchResetValues: {hip: hipsolverRfBatchResetValues, proof: amd}
  cusolverRfBatchSetupHost: {hip: hipsolverRfBatchSetupHost, proof: amd}
  cusolverRfBatchSolve: {hip: hipsolverRfBatchSolve, proof: amd}
  cusolverRfBatchZeroPivot: {hip: hipsolverRfBatchZeroPivot, proof: amd}
  cusolverRfCreate: {hip: hipsolverRfCreate, proof: amd}
  cusolverRfDestroy: {hip: hipsolverRfDestroy, proof: amd}
  cusolverRfExtractBundledFactorsHost: {hip: hipsolverRfExtractBundledFactorsHost, proof: amd}
  cusolverRfExtractSplitFactorsHost: {hip: hipsolverRfExtractSplitFactorsHost, proof: amd}
  cusolverRfGetAlgs: {hip: hipsolverRfGet_Algs, since: "6.4", proof: amd}
  cusolverRfGetMatrixFormat: {hip: hipsolverRfGetMatrixFormat, proof: amd}
  cusolverRfGetNumericBoostReport: {hip: hipsolverRfGetNumericBoostReport, proof: amd}
  cusolverRfGetNumericProperties: {hip: hipsolverRfGetNumericProperties, proof: amd}
  cusolverRfGetResetValuesFastMode: {hip: hipsolverRfGetResetValuesFastMode, proof: amd}
  cusolverRfRefactor: {hip: hipsolverRfRefactor, proof: amd}
  cusolverRfResetValues: {hip: hipsolverRfResetValues, proof: amd}
  cusolverRfSetAlgs: {hip: hipsolverRfSetAlgs, proof: amd}
  cusolverRfSetMatrixFormat: {hip: hipsolverRfSetMatrixFormat, proof: amd}
  cusolverRfSetNumericProperties: {hip: hipsolverRfSetNumericProperties, proof: amd}
  cusolverRfSetResetValuesFastMode: {hip: hipsolverRfSetResetValuesFastMode, proof: amd}
  cusolverRfSetupDevice: {hip: hipsolverRfSetupDevice, proof: amd}
  cusolverRfSetupHost: {hip: hipsolverRfSetupHost, proof: amd}
  cusolverRfSolve: {hip: hipsolverRfSolve, proof: amd}
  cusolverSpCcsrcholBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholDiag: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholFactor: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholSolve: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpCcsrcholZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsreigsHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsreigvsi: {unsupported: *hipsolversp-one}
  cusolverSpCcsreigvsiHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrlsqvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrlsvchol: {unsupported: *hipsolversp-one}
  cusolverSpCcsrlsvcholHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrlsvluHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrlsvqr: {hip: hipsolverSpCcsrlsvqr, since: "7.0", proof: amd}
  cusolverSpCcsrlsvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrluBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrluExtractHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrluFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrluSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrluZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrBufferInfoBatched: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrFactor: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrSetup: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrSetupHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrSolve: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrsvBatched: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpCcsrqrZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpCcsrzfdHost: {unsupported: *hipsolversp-one}
  cusolverSpCreate: {hip: hipsolverSpCreate, since: "6.1", proof: amd}
  cusolverSpCreateCsrcholInfo: {unsupported: *hipsolversp-one}
  cusolverSpCreateCsrcholInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpCreateCsrluInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpCreateCsrqrInfo: {unsupported: *hipsolversp-one}
  cusolverSpCreateCsrqrInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholDiag: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholFactor: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholSolve: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpDcsrcholZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsreigsHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsreigvsi: {unsupported: *hipsolversp-one}
  cusolverSpDcsreigvsiHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrlsqvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrlsvchol: {hip: hipsolverSpDcsrlsvchol, since: "6.1", proof: amd}
  cusolverSpDcsrlsvcholHost: {hip: hipsolverSpDcsrlsvcholHost, since: "6.1", proof: amd}
  cusolverSpDcsrlsvluHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrlsvqr: {hip: hipsolverSpDcsrlsvqr, since: "6.4", proof: amd}
  cusolverSpDcsrlsvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrluBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrluExtractHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrluFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrluSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrluZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrBufferInfoBatched: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrFactor: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrSetup: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrSetupHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrSolve: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrsvBatched: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpDcsrqrZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpDcsrzfdHost: {unsupported: *hipsolversp-one}
  cusolverSpDestroy: {hip: hipsolverSpDestroy, since: "6.1", proof: amd}
  cusolverSpDestroyCsrcholInfo: {unsupported: *hipsolversp-one}
  cusolverSpDestroyCsrcholInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpDestroyCsrluInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpDestroyCsrqrInfo: {unsupported: *hipsolversp-one}
  cusolverSpDestroyCsrqrInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpGetStream: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholDiag: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholFactor: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholSolve: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpScsrcholZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpScsreigsHost: {unsupported: *hipsolversp-one}
  cusolverSpScsreigvsi: {unsupported: *hipsolversp-one}
  cusolverSpScsreigvsiHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrlsqvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrlsvchol: {hip: hipsolverSpScsrlsvchol, since: "6.1", proof: amd}
  cusolverSpScsrlsvcholHost: {hip: hipsolverSpScsrlsvcholHost, since: "6.1", proof: amd}
  cusolverSpScsrlsvluHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrlsvqr: {hip: hipsolverSpScsrlsvqr, since: "6.4", proof: amd}
  cusolverSpScsrlsvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrluBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrluExtractHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrluFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrluSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrluZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrBufferInfoBatched: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrFactor: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrSetup: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrSetupHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrSolve: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrsvBatched: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpScsrqrZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpScsrzfdHost: {unsupported: *hipsolversp-one}
  cusolverSpSetStream: {hip: hipsolverSpSetStream, since: "6.1", proof: amd}
  cusolverSpXcsrcholAnalysis: {unsupported: *hipsolversp-one}
  cusolverSpXcsrcholAnalysisHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrissymHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrluAnalysisHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrluNnzHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrmetisndHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrperm_bufferSizeHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrpermHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrqrAnalysis: {unsupported: *hipsolversp-one}
  cusolverSpXcsrqrAnalysisBatched: {unsupported: *hipsolversp-one}
  cusolverSpXcsrqrAnalysisHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrsymamdHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrsymmdqHost: {unsupported: *hipsolversp-one}
  cusolverSpXcsrsymrcmHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholDiag: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholFactor: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholSolve: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpZcsrcholZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsreigsHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsreigvsi: {unsupported: *hipsolversp-one}
  cusolverSpZcsreigvsiHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrlsqvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrlsvchol: {unsupported: *hipsolversp-one}
  cusolverSpZcsrlsvcholHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrlsvluHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrlsvqr: {hip: hipsolverSpZcsrlsvqr, since: "7.0", proof: amd}
  cusolverSpZcsrlsvqrHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrluBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrluExtractHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrluFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrluSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrluZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrBufferInfo: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrBufferInfoBatched: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrBufferInfoHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrFactor: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrFactorHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrSetup: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrSetupHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrSolve: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrSolveHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrsvBatched: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrZeroPivot: {unsupported: *hipsolversp-one}
  cusolverSpZcsrqrZeroPivotHost: {unsupported: *hipsolversp-one}
  cusolverSpZcsrzfdHost: {unsupported: *hipsolversp-one}

types:
  csrcholInfo: {unsupported: *hipsolversp-one, form: struct}
  csrcholInfo_t: {unsupported: *hipsolversp-one, type: "csrcholInfo *"}
  csrcholInfoHost: {unsupported: *hipsolversp-one, form: struct}
  csrcholInfoHost_t: {unsupported: *hipsolversp-one, type: "csrcholInfoHost *"}
  csrluInfoHost: {unsupported: *hipsolversp-one, form: struct}
  csrluInfoHost_t: {unsupported: *hipsolversp-one, type: "csrluInfoHost *"}
  csrqrInfo: {unsupported: *hipsolversp-one, form: struct}
  csrqrInfo_t: {unsupported: *hipsolversp-one, type: "csrqrInfo *"}
  csrqrInfoHost: {unsupported: *hipsolversp-one, form: struct}
  csrqrInfoHost_t: {unsupported: *hipsolversp-one, type: "csrqrInfoHost *"}
  cudaLibMgGrid_t: {unsupported: *hipsolver-works, type: "void *"}
  cudaLibMgMatrixDesc_t: {unsupported: *hipsolver-works, type: "void *"}
  cusolver_int_t: {hip: int, type: int, roc: rocblas_int}
  cusolverAlgMode_t: {hip: hipsolverAlgMode_t, form: enum, since: "6.2", proof: amd}
  cusolverDeterministicMode_t: {hip: hipsolverDeterministicMode_t, form: enum, since: "6.3", proof: amd}
  cusolverDirectMode_t: {unsupported: *hipsolver-look, form: enum}
  cusolverDnContext: {unsupported: &handle-type "use the handle type, which ends in _t", form: struct}
  cusolverDnFunction_t: {hip: hipsolverDnFunction_t, form: enum, since: "6.2", proof: amd}
  cusolverDnHandle_t: {hip: hipsolverHandle_t, type: "cusolverDnContext *", roc: rocblas_handle}
  cusolverDnIRSInfos: {unsupported: *hipsolver-mix, form: struct}
  cusolverDnIRSInfos_t: {unsupported: *hipsolver-mix, type: "cusolverDnIRSInfos *"}
  cusolverDnIRSParams: {unsupported: *hipsolver-mix, form: struct}
  cusolverDnIRSParams_t: {unsupported: *hipsolver-mix, type: "cusolverDnIRSParams *"}
  cusolverDnLoggerCallback_t: {unsupported: *set-rocsolver, type: "void (*)(int, const char *, const char *)"}
  cusolverDnParams: {unsupported: *handle-type, form: struct}
  cusolverDnParams_t: {hip: hipsolverDnParams_t, type: "cusolverDnParams *", since: "6.2", proof: amd}
  cusolverEigMode_t: {hip: hipsolverEigMode_t, form: enum, roc: rocblas_evect}
  cusolverEigRange_t: {hip: hipsolverEigRange_t, form: enum, roc: rocblas_erange}
  cusolverEigType_t: {hip: hipsolverEigType_t, form: enum, roc: rocblas_eform}
  cusolverIRSRefinement_t: {unsupported: *hipsolver-mix, form: enum}
  cusolverMathMode_t: {unsupported: *hipsolver-look, form: enum}
  cusolverMgContext: {unsupported: *hipsolver-works, form: struct}
  cusolverMgGridMapping_t: {unsupported: *hipsolver-works, form: enum}
  cusolverMgHandle_t: {unsupported: *hipsolver-works, type: "cusolverMgContext *"}
  cusolverNorm_t: {unsupported: *hipsolver-look, form: enum}
  cusolverPrecType_t: {unsupported: *hipsolver-mix, form: enum}
  cusolverRfCommon: {unsupported: &hipsolver-refactorisation "hipSOLVER lacks this refactorisation feature; use the hipsolverRf functions that it has", form: struct}
  cusolverRfFactorization_t: {hip: hipsolverRfFactorization_t, form: enum, proof: amd}
  cusolverRfHandle_t: {hip: hipsolverRfHandle_t, type: "cusolverRfCommon *", proof: amd}
  cusolverRfMatrixFormat_t: {hip: hipsolverRfMatrixFormat_t, form: enum, proof: amd}
  cusolverRfNumericBoostReport_t: {hip: hipsolverRfNumericBoostReport_t, form: enum, proof: amd}
  cusolverRfResetValuesFastMode_t: {hip: hipsolverRfResetValuesFastMode_t, form: enum, proof: amd}
  cusolverRfTriangularSolve_t: {hip: hipsolverRfTriangularSolve_t, form: enum, proof: amd}
  cusolverRfUnitDiagonal_t: {hip: hipsolverRfUnitDiagonal_t, form: enum, proof: amd}
  cusolverSpContext: {unsupported: *hipsolversp-one, form: struct}
  cusolverSpHandle_t: {hip: hipsolverSpHandle_t, type: "cusolverSpContext *", since: "6.1", proof: amd}
  cusolverStatus_t: {hip: hipsolverStatus_t, form: enum, roc: rocblas_status}
  cusolverStorevMode_t: {unsupported: *hipsolver-look, form: enum}
  gesvdjInfo: {unsupported: *handle-type, form: struct}
  gesvdjInfo_t: {hip: hipsolverGesvdjInfo_t, type: "gesvdjInfo *"}
  syevjInfo: {unsupported: *handle-type, form: struct}
  syevjInfo_t: {hip: hipsolverSyevjInfo_t, type: "syevjInfo *"}

constants:
  CUSOLVER_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 11701}
  CUSOLVER_VER_BUILD: {unsupported: *library-version, value: 2}
  CUSOLVER_VER_MAJOR: {unsupported: *library-version, value: 11}
  CUSOLVER_VER_MINOR: {unsupported: *library-version, value: 7}
  CUSOLVER_VER_PATCH: {unsupported: *library-version, value: 1}
  CUSOLVER_ALG_0: {hip: HIPSOLVER_ALG_0, type: cusolverAlgMode_t, value: 0, hip_value: 231, since: "6.2", proof: amd}
  CUSOLVER_ALG_1: {hip: HIPSOLVER_ALG_1, type: cusolverAlgMode_t, value: 1, hip_value: 232, since: "6.2", proof: amd}
  CUSOLVER_ALG_2: {unsupported: *hipsolver-look, type: cusolverAlgMode_t, value: 2}
  CUSOLVER_DETERMINISTIC_RESULTS: {hip: HIPSOLVER_DETERMINISTIC_RESULTS, type: cusolverDeterministicMode_t, value: 1, hip_value: 241, since: "6.3", proof: amd}
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: {hip: HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS, type: cusolverDeterministicMode_t, value: 2, hip_value: 242, since: "6.3", proof: amd}
  CUBLAS_DIRECT_FORWARD: {unsupported: *hipsolver-look, type: cusolverDirectMode_t, value: 0}
  CUBLAS_DIRECT_BACKWARD: {unsupported: *hipsolver-look, type: cusolverDirectMode_t, value: 1}
  CUSOLVERDN_GETRF: {hip: HIPSOLVERDN_GETRF, type: cusolverDnFunction_t, value: 0, since: "6.2", proof: amd}
  CUSOLVERDN_POTRF: {unsupported: *hipsolver-refactorisation, type: cusolverDnFunction_t, value: 1}
  CUSOLVERDN_SYEVBATCHED: {unsupported: *hipsolver-look, type: cusolverDnFunction_t, value: 2}
  CUSOLVER_EIG_MODE_NOVECTOR: {hip: HIPSOLVER_EIG_MODE_NOVECTOR, type: cusolverEigMode_t, value: 0, hip_value: 201, roc: rocblas_evect_none}
  CUSOLVER_EIG_MODE_VECTOR: {hip: HIPSOLVER_EIG_MODE_VECTOR, type: cusolverEigMode_t, value: 1, hip_value: 202, roc: rocblas_evect_original}
  CUSOLVER_EIG_RANGE_ALL: {hip: HIPSOLVER_EIG_RANGE_ALL, type: cusolverEigRange_t, value: 1001, hip_value: 221, roc: rocblas_erange_all}
  CUSOLVER_EIG_RANGE_I: {hip: HIPSOLVER_EIG_RANGE_I, type: cusolverEigRange_t, value: 1002, hip_value: 223, roc: rocblas_erange_index}
  CUSOLVER_EIG_RANGE_V: {hip: HIPSOLVER_EIG_RANGE_V, type: cusolverEigRange_t, value: 1003, hip_value: 222, roc: rocblas_erange_value}
  CUSOLVER_EIG_TYPE_1: {hip: HIPSOLVER_EIG_TYPE_1, type: cusolverEigType_t, value: 1, hip_value: 211, roc: rocblas_eform_ax}
  CUSOLVER_EIG_TYPE_2: {hip: HIPSOLVER_EIG_TYPE_2, type: cusolverEigType_t, value: 2, hip_value: 212, roc: rocblas_eform_abx}
  CUSOLVER_EIG_TYPE_3: {hip: HIPSOLVER_EIG_TYPE_3, type: cusolverEigType_t, value: 3, hip_value: 213, roc: rocblas_eform_bax}
  CUSOLVER_IRS_REFINE_NOT_SET: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1100}
  CUSOLVER_IRS_REFINE_NONE: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1101}
  CUSOLVER_IRS_REFINE_CLASSICAL: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1102}
  CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1103}
  CUSOLVER_IRS_REFINE_GMRES: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1104}
  CUSOLVER_IRS_REFINE_GMRES_GMRES: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1105}
  CUSOLVER_IRS_REFINE_GMRES_NOPCOND: {unsupported: *hipsolver-mix, type: cusolverIRSRefinement_t, value: 1106}
  CUSOLVER_PREC_DD: {unsupported: *hipsolver-look, type: cusolverIRSRefinement_t, value: 1150}
  CUSOLVER_PREC_SS: {unsupported: *hipsolver-look, type: cusolverIRSRefinement_t, value: 1151}
  CUSOLVER_PREC_SHT: {unsupported: *hipsolver-look, type: cusolverIRSRefinement_t, value: 1152}
  CUSOLVER_DEFAULT_MATH: {unsupported: *hipsolver-look, type: cusolverMathMode_t, value: 1}
  CUSOLVER_FP32_EMULATED_BF16X9_MATH: {unsupported: *hipsolver-look, type: cusolverMathMode_t, value: 2}
  CUDALIBMG_GRID_MAPPING_COL_MAJOR: {unsupported: *hipsolver-works, type: cusolverMgGridMapping_t, value: 0}
  CUDALIBMG_GRID_MAPPING_ROW_MAJOR: {unsupported: *hipsolver-works, type: cusolverMgGridMapping_t, value: 1}
  CUSOLVER_INF_NORM: {unsupported: *hipsolver-look, type: cusolverNorm_t, value: 104}
  CUSOLVER_MAX_NORM: {unsupported: *hipsolver-look, type: cusolverNorm_t, value: 105}
  CUSOLVER_ONE_NORM: {unsupported: *hipsolver-look, type: cusolverNorm_t, value: 106}
  CUSOLVER_FRO_NORM: {unsupported: *hipsolver-look, type: cusolverNorm_t, value: 107}
  CUSOLVER_R_8I: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1201}
  CUSOLVER_R_8U: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1202}
  CUSOLVER_R_64F: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1203}
  CUSOLVER_R_32F: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1204}
  CUSOLVER_R_16F: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1205}
  CUSOLVER_R_16BF: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1206}
  CUSOLVER_R_TF32: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1207}
  CUSOLVER_R_AP: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1208}
  CUSOLVER_C_8I: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1211}
  CUSOLVER_C_8U: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1212}
  CUSOLVER_C_64F: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1213}
  CUSOLVER_C_32F: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1214}
  CUSOLVER_C_16F: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1215}
  CUSOLVER_C_16BF: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1216}
  CUSOLVER_C_TF32: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1217}
  CUSOLVER_C_AP: {unsupported: *hipsolver-mix, type: cusolverPrecType_t, value: 1218}
  CUSOLVERRF_FACTORIZATION_ALG0: {hip: HIPSOLVERRF_FACTORIZATION_ALG0, type: cusolverRfFactorization_t, value: 0, proof: amd}
  CUSOLVERRF_FACTORIZATION_ALG1: {hip: HIPSOLVERRF_FACTORIZATION_ALG1, type: cusolverRfFactorization_t, value: 1, proof: amd}
  CUSOLVERRF_FACTORIZATION_ALG2: {hip: HIPSOLVERRF_FACTORIZATION_ALG2, type: cusolverRfFactorization_t, value: 2, proof: amd}
  CUSOLVERRF_MATRIX_FORMAT_CSR: {hip: HIPSOLVERRF_MATRIX_FORMAT_CSR, type: cusolverRfMatrixFormat_t, value: 0, proof: amd}
  CUSOLVERRF_MATRIX_FORMAT_CSC: {hip: HIPSOLVERRF_MATRIX_FORMAT_CSC, type: cusolverRfMatrixFormat_t, value: 1, proof: amd}
  CUSOLVERRF_NUMERIC_BOOST_NOT_USED: {hip: HIPSOLVERRF_NUMERIC_BOOST_NOT_USED, type: cusolverRfNumericBoostReport_t, value: 0, proof: amd}
  CUSOLVERRF_NUMERIC_BOOST_USED: {hip: HIPSOLVERRF_NUMERIC_BOOST_USED, type: cusolverRfNumericBoostReport_t, value: 1, proof: amd}
  CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: {hip: HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF, type: cusolverRfResetValuesFastMode_t, value: 0, proof: amd}
  CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: {hip: HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON, type: cusolverRfResetValuesFastMode_t, value: 1, proof: amd}
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: {hip: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1, type: cusolverRfTriangularSolve_t, value: 1, proof: amd}
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: {hip: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2, type: cusolverRfTriangularSolve_t, value: 2, proof: amd}
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: {hip: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3, type: cusolverRfTriangularSolve_t, value: 3, proof: amd}
  CUSOLVERRF_UNIT_DIAGONAL_STORED_L: {hip: HIPSOLVERRF_UNIT_DIAGONAL_STORED_L, type: cusolverRfUnitDiagonal_t, value: 0, proof: amd}
  CUSOLVERRF_UNIT_DIAGONAL_STORED_U: {hip: HIPSOLVERRF_UNIT_DIAGONAL_STORED_U, type: cusolverRfUnitDiagonal_t, value: 1, proof: amd}
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: {hip: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, type: cusolverRfUnitDiagonal_t, value: 2, proof: amd}
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: {hip: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U, type: cusolverRfUnitDiagonal_t, value: 3, proof: amd}
  CUSOLVER_STATUS_SUCCESS: {hip: HIPSOLVER_STATUS_SUCCESS, type: cusolverStatus_t, value: 0, roc: rocblas_status_success}
  CUSOLVER_STATUS_NOT_INITIALIZED: {hip: HIPSOLVER_STATUS_NOT_INITIALIZED, type: cusolverStatus_t, value: 1, roc: rocblas_status_invalid_handle}
  CUSOLVER_STATUS_ALLOC_FAILED: {hip: HIPSOLVER_STATUS_ALLOC_FAILED, type: cusolverStatus_t, value: 2, roc: rocblas_status_memory_error}
  CUSOLVER_STATUS_INVALID_VALUE: {hip: HIPSOLVER_STATUS_INVALID_VALUE, type: cusolverStatus_t, value: 3, roc: rocblas_status_invalid_value}
  CUSOLVER_STATUS_ARCH_MISMATCH: {hip: HIPSOLVER_STATUS_ARCH_MISMATCH, type: cusolverStatus_t, value: 4, hip_value: 8, roc: rocblas_status_arch_mismatch}
  CUSOLVER_STATUS_MAPPING_ERROR: {hip: HIPSOLVER_STATUS_MAPPING_ERROR, type: cusolverStatus_t, value: 5, hip_value: 4, roc: rocblas_status_internal_error}
  CUSOLVER_STATUS_EXECUTION_FAILED: {hip: HIPSOLVER_STATUS_EXECUTION_FAILED, type: cusolverStatus_t, value: 6, hip_value: 5, roc: rocblas_status_internal_error}
  CUSOLVER_STATUS_INTERNAL_ERROR: {hip: HIPSOLVER_STATUS_INTERNAL_ERROR, type: cusolverStatus_t, value: 7, hip_value: 6, roc: rocblas_status_internal_error}
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {hip: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED, type: cusolverStatus_t, value: 8, hip_value: 13, since: "6.1", proof: amd}
  CUSOLVER_STATUS_NOT_SUPPORTED: {hip: HIPSOLVER_STATUS_NOT_SUPPORTED, type: cusolverStatus_t, value: 9, hip_value: 7, roc: rocblas_status_not_implemented}
  CUSOLVER_STATUS_ZERO_PIVOT: {hip: HIPSOLVER_STATUS_ZERO_PIVOT, type: cusolverStatus_t, value: 10, hip_value: 12, proof: amd}
  CUSOLVER_STATUS_INVALID_LICENSE: {unsupported: &hipsolver-never "hipSOLVER never returns this status; remove the case", type: cusolverStatus_t, value: 11}
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 12}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID: {hip: HIPSOLVER_STATUS_INVALID_VALUE, type: cusolverStatus_t, value: 13, hip_value: 3, warning: "HIP cannot tell it from CUSOLVER_STATUS_INVALID_VALUE"}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 14}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 15}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 16}
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR: {hip: HIPSOLVER_STATUS_INTERNAL_ERROR, type: cusolverStatus_t, value: 20, hip_value: 6, warning: "HIP cannot tell it from CUSOLVER_STATUS_INTERNAL_ERROR"}
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED: {hip: HIPSOLVER_STATUS_NOT_SUPPORTED, type: cusolverStatus_t, value: 21, hip_value: 7, warning: "HIP cannot tell it from CUSOLVER_STATUS_NOT_SUPPORTED"}
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 22}
  CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 23}
  CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 25}
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 26}
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 30}
  CUSOLVER_STATUS_INVALID_WORKSPACE: {unsupported: *hipsolver-never, type: cusolverStatus_t, value: 31}
  CUBLAS_STOREV_COLUMNWISE: {unsupported: *hipsolver-look, type: cusolverStorevMode_t, value: 0}
  CUBLAS_STOREV_ROWWISE: {unsupported: *hipsolver-look, type: cusolverStorevMode_t, value: 1}
