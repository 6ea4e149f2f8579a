# yaml-language-server: $schema=schema.json
version: 1
library: cusparse
title: cuSPARSE
prefixes: {cusparse: hipsparse, CUSPARSE_: HIPSPARSE_}
returns: cusparseStatus_t
needs: [runtime, complex, half]
roc_prefix: rocsparse_

headers:
  cusparse.h: {hip: hipsparse/hipsparse.h, roc: rocsparse/rocsparse.h, defines: [CUSPARSEAPI, CUSPARSE_H_, CU_COMPLEX_H_, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cusparse_v2.h: {hip: hipsparse/hipsparse.h, roc: rocsparse/rocsparse.h, defines: [CUSPARSEAPI, CUSPARSE_H_, CU_COMPLEX_H_, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}

guards:
  CUSPARSEAPI: HIPSPARSE_H
  CUSPARSE_H_: HIPSPARSE_H

functions:
  cusparseAxpby: {hip: hipsparseAxpby, roc: rocsparse_axpby}
  cusparseBlockedEllGet: hipsparseBlockedEllGet
  cusparseBsrSetStridedBatch: {unsupported: &hipsparse-format "hipSPARSE lacks this for the format; convert to CSR, or call rocSPARSE"}
  cusparseCaxpyi: {hip: hipsparseCaxpyi, platforms: [amd], cuda_removed: "12.0"}
  cusparseCbsr2csr: hipsparseCbsr2csr
  cusparseCbsric02: hipsparseCbsric02
  cusparseCbsric02_analysis: hipsparseCbsric02_analysis
  cusparseCbsric02_bufferSize: hipsparseCbsric02_bufferSize
  cusparseCbsric02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCbsrilu02: hipsparseCbsrilu02
  cusparseCbsrilu02_analysis: hipsparseCbsrilu02_analysis
  cusparseCbsrilu02_bufferSize: hipsparseCbsrilu02_bufferSize
  cusparseCbsrilu02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCbsrilu02_numericBoost: hipsparseCbsrilu02_numericBoost
  cusparseCbsrmm: hipsparseCbsrmm
  cusparseCbsrmv: hipsparseCbsrmv
  cusparseCbsrsm2_analysis: hipsparseCbsrsm2_analysis
  cusparseCbsrsm2_bufferSize: hipsparseCbsrsm2_bufferSize
  cusparseCbsrsm2_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCbsrsm2_solve: hipsparseCbsrsm2_solve
  cusparseCbsrsv2_analysis: hipsparseCbsrsv2_analysis
  cusparseCbsrsv2_bufferSize: hipsparseCbsrsv2_bufferSize
  cusparseCbsrsv2_bufferSizeExt: hipsparseCbsrsv2_bufferSizeExt
  cusparseCbsrsv2_solve: hipsparseCbsrsv2_solve
  cusparseCbsrxmv: hipsparseCbsrxmv
  cusparseCcsc2dense: {hip: hipsparseCcsc2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsc2hyb: {unsupported: &hipsparse-generic "use hipSPARSE's generic API, such as hipsparseSpMV, hipsparseSpMM or hipsparseSpSV", cuda_removed: "11.0", proof: none}
  cusparseCcsr2bsr: hipsparseCcsr2bsr
  cusparseCcsr2csc: {hip: hipsparseCcsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsr2csr_compress: hipsparseCcsr2csr_compress
  cusparseCcsr2csru: hipsparseCcsr2csru
  cusparseCcsr2dense: {hip: hipsparseCcsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsr2gebsr: hipsparseCcsr2gebsr
  cusparseCcsr2gebsr_bufferSize: {hip: hipsparseCcsr2gebsr_bufferSize, adapter: manual, warning: "hipsparseCcsr2gebsr_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseCcsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCcsr2hyb: {hip: hipsparseCcsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrcolor: hipsparseCcsrcolor
  cusparseCcsrgeam: {hip: hipsparseCcsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrgeam2: hipsparseCcsrgeam2
  cusparseCcsrgeam2_bufferSizeExt: hipsparseCcsrgeam2_bufferSizeExt
  cusparseCcsrgemm: {hip: hipsparseCcsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrgemm2: {hip: hipsparseCcsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrgemm2_bufferSizeExt: {hip: hipsparseCcsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsric02: hipsparseCcsric02
  cusparseCcsric02_analysis: hipsparseCcsric02_analysis
  cusparseCcsric02_bufferSize: hipsparseCcsric02_bufferSize
  cusparseCcsric02_bufferSizeExt: hipsparseCcsric02_bufferSizeExt
  cusparseCcsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsrilu02: hipsparseCcsrilu02
  cusparseCcsrilu02_analysis: hipsparseCcsrilu02_analysis
  cusparseCcsrilu02_bufferSize: hipsparseCcsrilu02_bufferSize
  cusparseCcsrilu02_bufferSizeExt: hipsparseCcsrilu02_bufferSizeExt
  cusparseCcsrilu02_numericBoost: hipsparseCcsrilu02_numericBoost
  cusparseCcsrmm: {hip: hipsparseCcsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrmm2: {hip: hipsparseCcsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrmv: {hip: hipsparseCcsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsrsm2_analysis: {hip: hipsparseCcsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsm2_bufferSizeExt: {hip: hipsparseCcsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsm2_solve: {hip: hipsparseCcsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsrsv2_analysis: {hip: hipsparseCcsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsv2_bufferSize: {hip: hipsparseCcsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsv2_bufferSizeExt: {hip: hipsparseCcsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseCcsrsv2_solve: {hip: hipsparseCcsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCcsru2csr: hipsparseCcsru2csr
  cusparseCcsru2csr_bufferSizeExt: hipsparseCcsru2csr_bufferSizeExt
  cusparseCdense2csc: {hip: hipsparseCdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseCdense2csr: {hip: hipsparseCdense2csr, cuda_removed: "12.0"}
  cusparseCdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCdotci: {hip: hipsparseCdotci, platforms: [amd], cuda_removed: "11.0"}
  cusparseCdoti: {hip: hipsparseCdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseCgebsr2csr: hipsparseCgebsr2csr
  cusparseCgebsr2gebsc: hipsparseCgebsr2gebsc
  cusparseCgebsr2gebsc_bufferSize: {hip: hipsparseCgebsr2gebsc_bufferSize, adapter: manual, warning: "hipsparseCgebsr2gebsc_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseCgebsr2gebsc_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCgebsr2gebsr: hipsparseCgebsr2gebsr
  cusparseCgebsr2gebsr_bufferSize: hipsparseCgebsr2gebsr_bufferSize
  cusparseCgebsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCgemmi: {hip: hipsparseCgemmi, platforms: [amd], cuda_removed: "12.0"}
  cusparseCgemvi: hipsparseCgemvi
  cusparseCgemvi_bufferSize: hipsparseCgemvi_bufferSize
  cusparseCgpsvInterleavedBatch: hipsparseCgpsvInterleavedBatch
  cusparseCgpsvInterleavedBatch_bufferSizeExt: hipsparseCgpsvInterleavedBatch_bufferSizeExt
  cusparseCgthr: {hip: hipsparseCgthr, platforms: [amd], cuda_removed: "12.0"}
  cusparseCgthrz: {hip: hipsparseCgthrz, platforms: [amd], cuda_removed: "12.0"}
  cusparseCgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCgtsv2: hipsparseCgtsv2
  cusparseCgtsv2_bufferSizeExt: hipsparseCgtsv2_bufferSizeExt
  cusparseCgtsv2_nopivot: hipsparseCgtsv2_nopivot
  cusparseCgtsv2_nopivot_bufferSizeExt: hipsparseCgtsv2_nopivot_bufferSizeExt
  cusparseCgtsv2StridedBatch: hipsparseCgtsv2StridedBatch
  cusparseCgtsv2StridedBatch_bufferSizeExt: hipsparseCgtsv2StridedBatch_bufferSizeExt
  cusparseCgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCgtsvInterleavedBatch: hipsparseCgtsvInterleavedBatch
  cusparseCgtsvInterleavedBatch_bufferSizeExt: hipsparseCgtsvInterleavedBatch_bufferSizeExt
  cusparseCgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseChyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseChyb2csr: {hip: hipsparseChyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseChyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseChybmv: {hip: hipsparseChybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseChybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseChybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCnnz: hipsparseCnnz
  cusparseCnnz_compress: hipsparseCnnz_compress
  cusparseConstBlockedEllGet: {hip: hipsparseConstBlockedEllGet, since: "6.0", proof: amd}
  cusparseConstCooGet: {hip: hipsparseConstCooGet, since: "6.0", proof: amd}
  cusparseConstCscGet: {hip: hipsparseConstCscGet, since: "6.2", proof: amd}
  cusparseConstCsrGet: {hip: hipsparseConstCsrGet, since: "6.0", proof: amd}
  cusparseConstDnMatGet: {hip: hipsparseConstDnMatGet, since: "6.0", proof: amd}
  cusparseConstDnMatGetValues: {hip: hipsparseConstDnMatGetValues, since: "6.0", roc: rocsparse_const_dnmat_get_values, proof: amd}
  cusparseConstDnVecGet: {hip: hipsparseConstDnVecGet, since: "6.0", proof: amd}
  cusparseConstDnVecGetValues: {hip: hipsparseConstDnVecGetValues, since: "6.0", roc: rocsparse_const_dnvec_get_values, proof: amd}
  cusparseConstrainedGeMM: {unsupported: *hipsparse-generic, cuda_removed: "12.0", proof: none}
  cusparseConstrainedGeMM_bufferSize: {unsupported: *hipsparse-generic, cuda_removed: "12.0", proof: none}
  cusparseConstSpMatGetValues: {hip: hipsparseConstSpMatGetValues, since: "6.0", roc: rocsparse_const_spmat_get_values, proof: amd}
  cusparseConstSpVecGet: {hip: hipsparseConstSpVecGet, since: "6.0", proof: amd}
  cusparseConstSpVecGetValues: {hip: hipsparseConstSpVecGetValues, since: "6.0", roc: rocsparse_const_spvec_get_values, proof: amd}
  cusparseCooAoSGet: {hip: hipsparseCooAoSGet, platforms: [amd], cuda_removed: "12.0"}
  cusparseCooGet: hipsparseCooGet
  cusparseCooSetPointers: {hip: hipsparseCooSetPointers, platforms: [amd], roc: rocsparse_coo_set_pointers}
  cusparseCooSetStridedBatch: {hip: hipsparseCooSetStridedBatch, roc: rocsparse_coo_set_strided_batch}
  cusparseCopyMatDescr: {hip: hipsparseCopyMatDescr, cuda_removed: "12.0"}
  cusparseCreate: {hip: hipsparseCreate, roc: rocsparse_create_handle}
  cusparseCreateBlockedEll: hipsparseCreateBlockedEll
  cusparseCreateBsr: {unsupported: *hipsparse-format}
  cusparseCreateBsric02Info: {hip: hipsparseCreateBsric02Info, roc: rocsparse_create_mat_info}
  cusparseCreateBsrilu02Info: {hip: hipsparseCreateBsrilu02Info, roc: rocsparse_create_mat_info}
  cusparseCreateBsrsm2Info: {hip: hipsparseCreateBsrsm2Info, roc: rocsparse_create_mat_info}
  cusparseCreateBsrsv2Info: {hip: hipsparseCreateBsrsv2Info, roc: rocsparse_create_mat_info}
  cusparseCreateColorInfo: {hip: hipsparseCreateColorInfo, roc: rocsparse_create_color_info}
  cusparseCreateConstBlockedEll: {hip: hipsparseCreateConstBlockedEll, since: "6.0", proof: amd}
  cusparseCreateConstBsr: {unsupported: *hipsparse-format}
  cusparseCreateConstCoo: {hip: hipsparseCreateConstCoo, since: "6.0", proof: amd}
  cusparseCreateConstCsc: {hip: hipsparseCreateConstCsc, since: "6.0", proof: amd}
  cusparseCreateConstCsr: {hip: hipsparseCreateConstCsr, since: "6.0", proof: amd}
  cusparseCreateConstDnMat: {hip: hipsparseCreateConstDnMat, since: "6.0", proof: amd}
  cusparseCreateConstDnVec: {hip: hipsparseCreateConstDnVec, since: "6.0", proof: amd}
  cusparseCreateConstSlicedEll: {unsupported: *hipsparse-format}
  cusparseCreateConstSpVec: {hip: hipsparseCreateConstSpVec, since: "6.0", proof: amd}
  cusparseCreateCoo: hipsparseCreateCoo
  cusparseCreateCooAoS: {hip: hipsparseCreateCooAoS, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsc: hipsparseCreateCsc
  cusparseCreateCsr: hipsparseCreateCsr
  cusparseCreateCsrgemm2Info: {hip: hipsparseCreateCsrgemm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsric02Info: {hip: hipsparseCreateCsric02Info, roc: rocsparse_create_mat_info}
  cusparseCreateCsrilu02Info: {hip: hipsparseCreateCsrilu02Info, roc: rocsparse_create_mat_info}
  cusparseCreateCsrsm2Info: {hip: hipsparseCreateCsrsm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsrsv2Info: {hip: hipsparseCreateCsrsv2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsru2csrInfo: hipsparseCreateCsru2csrInfo
  cusparseCreateDnMat: hipsparseCreateDnMat
  cusparseCreateDnVec: hipsparseCreateDnVec
  cusparseCreateHybMat: {hip: hipsparseCreateHybMat, platforms: [amd], cuda_removed: "11.0"}
  cusparseCreateIdentityPermutation: {hip: hipsparseCreateIdentityPermutation, roc: rocsparse_create_identity_permutation}
  cusparseCreateMatDescr: {hip: hipsparseCreateMatDescr, roc: rocsparse_create_mat_descr}
  cusparseCreatePruneInfo: {hip: hipsparseCreatePruneInfo, roc: rocsparse_create_mat_info}
  cusparseCreateSlicedEll: {unsupported: *hipsparse-format}
  cusparseCreateSolveAnalysisInfo: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCreateSpVec: hipsparseCreateSpVec
  cusparseCscGet: {hip: hipsparseCscGet, since: "6.2", proof: amd}
  cusparseCscSetPointers: {hip: hipsparseCscSetPointers, platforms: [amd], roc: rocsparse_csc_set_pointers}
  cusparseCsctr: {hip: hipsparseCsctr, platforms: [amd], cuda_removed: "12.0"}
  cusparseCsr2cscEx: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCsr2cscEx2: hipsparseCsr2cscEx2
  cusparseCsr2cscEx2_bufferSize: hipsparseCsr2cscEx2_bufferSize
  cusparseCsrGet: hipsparseCsrGet
  cusparseCsrilu0Ex: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCsrmvEx: {unsupported: *hipsparse-generic, cuda_removed: "12.0", proof: none}
  cusparseCsrmvEx_bufferSize: {unsupported: *hipsparse-generic, cuda_removed: "12.0", proof: none}
  cusparseCsrSetPointers: {hip: hipsparseCsrSetPointers, roc: rocsparse_csr_set_pointers}
  cusparseCsrSetStridedBatch: {hip: hipsparseCsrSetStridedBatch, roc: rocsparse_csr_set_strided_batch}
  cusparseCsrsv_analysisEx: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseCsrsv_solveEx: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDaxpyi: {hip: hipsparseDaxpyi, platforms: [amd], cuda_removed: "12.0"}
  cusparseDbsr2csr: {hip: hipsparseDbsr2csr, roc: rocsparse_dbsr2csr}
  cusparseDbsric02: {hip: hipsparseDbsric02, roc: rocsparse_dbsric0}
  cusparseDbsric02_analysis: hipsparseDbsric02_analysis
  cusparseDbsric02_bufferSize: hipsparseDbsric02_bufferSize
  cusparseDbsric02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDbsrilu02: {hip: hipsparseDbsrilu02, roc: rocsparse_dbsrilu0}
  cusparseDbsrilu02_analysis: hipsparseDbsrilu02_analysis
  cusparseDbsrilu02_bufferSize: hipsparseDbsrilu02_bufferSize
  cusparseDbsrilu02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDbsrilu02_numericBoost: {hip: hipsparseDbsrilu02_numericBoost, roc: rocsparse_dbsrilu0_numeric_boost}
  cusparseDbsrmm: {hip: hipsparseDbsrmm, roc: rocsparse_dbsrmm}
  cusparseDbsrmv: hipsparseDbsrmv
  cusparseDbsrsm2_analysis: hipsparseDbsrsm2_analysis
  cusparseDbsrsm2_bufferSize: hipsparseDbsrsm2_bufferSize
  cusparseDbsrsm2_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDbsrsm2_solve: {hip: hipsparseDbsrsm2_solve, roc: rocsparse_dbsrsm_solve}
  cusparseDbsrsv2_analysis: hipsparseDbsrsv2_analysis
  cusparseDbsrsv2_bufferSize: hipsparseDbsrsv2_bufferSize
  cusparseDbsrsv2_bufferSizeExt: {hip: hipsparseDbsrsv2_bufferSizeExt, roc: rocsparse_dbsrsv_buffer_size}
  cusparseDbsrsv2_solve: {hip: hipsparseDbsrsv2_solve, roc: rocsparse_dbsrsv_solve}
  cusparseDbsrxmv: {hip: hipsparseDbsrxmv, roc: rocsparse_dbsrxmv}
  cusparseDcsc2dense: {hip: hipsparseDcsc2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsc2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsr2bsr: {hip: hipsparseDcsr2bsr, roc: rocsparse_dcsr2bsr}
  cusparseDcsr2csc: {hip: hipsparseDcsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsr2csr_compress: {hip: hipsparseDcsr2csr_compress, roc: rocsparse_dcsr2csr_compress}
  cusparseDcsr2csru: hipsparseDcsr2csru
  cusparseDcsr2dense: {hip: hipsparseDcsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsr2gebsr: {hip: hipsparseDcsr2gebsr, roc: rocsparse_dcsr2gebsr}
  cusparseDcsr2gebsr_bufferSize: {hip: hipsparseDcsr2gebsr_bufferSize, adapter: manual, warning: "hipsparseDcsr2gebsr_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseDcsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDcsr2hyb: {hip: hipsparseDcsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrcolor: hipsparseDcsrcolor
  cusparseDcsrgeam: {hip: hipsparseDcsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrgeam2: hipsparseDcsrgeam2
  cusparseDcsrgeam2_bufferSizeExt: hipsparseDcsrgeam2_bufferSizeExt
  cusparseDcsrgemm: {hip: hipsparseDcsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrgemm2: {hip: hipsparseDcsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrgemm2_bufferSizeExt: {hip: hipsparseDcsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsric02: {hip: hipsparseDcsric02, roc: rocsparse_dcsric0}
  cusparseDcsric02_analysis: hipsparseDcsric02_analysis
  cusparseDcsric02_bufferSize: hipsparseDcsric02_bufferSize
  cusparseDcsric02_bufferSizeExt: {hip: hipsparseDcsric02_bufferSizeExt, roc: rocsparse_dcsric0_buffer_size}
  cusparseDcsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsrilu02: {hip: hipsparseDcsrilu02, roc: rocsparse_dcsrilu0}
  cusparseDcsrilu02_analysis: hipsparseDcsrilu02_analysis
  cusparseDcsrilu02_bufferSize: hipsparseDcsrilu02_bufferSize
  cusparseDcsrilu02_bufferSizeExt: {hip: hipsparseDcsrilu02_bufferSizeExt, roc: rocsparse_dcsrilu0_buffer_size}
  cusparseDcsrilu02_numericBoost: {hip: hipsparseDcsrilu02_numericBoost, roc: rocsparse_dcsrilu0_numeric_boost}
  cusparseDcsrmm: {hip: hipsparseDcsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrmm2: {hip: hipsparseDcsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrmv: {hip: hipsparseDcsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsrsm2_analysis: {hip: hipsparseDcsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsm2_bufferSizeExt: {hip: hipsparseDcsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsm2_solve: {hip: hipsparseDcsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsrsv2_analysis: {hip: hipsparseDcsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsv2_bufferSize: {hip: hipsparseDcsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsv2_bufferSizeExt: {hip: hipsparseDcsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseDcsrsv2_solve: {hip: hipsparseDcsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDcsru2csr: hipsparseDcsru2csr
  cusparseDcsru2csr_bufferSizeExt: hipsparseDcsru2csr_bufferSizeExt
  cusparseDdense2csc: {hip: hipsparseDdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseDdense2csr: {hip: hipsparseDdense2csr, cuda_removed: "12.0"}
  cusparseDdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDdoti: {hip: hipsparseDdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseDenseToSparse_analysis: hipsparseDenseToSparse_analysis
  cusparseDenseToSparse_bufferSize: hipsparseDenseToSparse_bufferSize
  cusparseDenseToSparse_convert: hipsparseDenseToSparse_convert
  cusparseDestroy: {hip: hipsparseDestroy, roc: rocsparse_destroy_handle}
  cusparseDestroyBsric02Info: {hip: hipsparseDestroyBsric02Info, roc: rocsparse_destroy_mat_info}
  cusparseDestroyBsrilu02Info: {hip: hipsparseDestroyBsrilu02Info, roc: rocsparse_destroy_mat_info}
  cusparseDestroyBsrsm2Info: {hip: hipsparseDestroyBsrsm2Info, roc: rocsparse_destroy_mat_info}
  cusparseDestroyBsrsv2Info: {hip: hipsparseDestroyBsrsv2Info, roc: rocsparse_destroy_mat_info}
  cusparseDestroyColorInfo: {hip: hipsparseDestroyColorInfo, roc: rocsparse_destroy_color_info}
  cusparseDestroyCsrgemm2Info: {hip: hipsparseDestroyCsrgemm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseDestroyCsric02Info: {hip: hipsparseDestroyCsric02Info, roc: rocsparse_destroy_mat_info}
  cusparseDestroyCsrilu02Info: {hip: hipsparseDestroyCsrilu02Info, roc: rocsparse_destroy_mat_info}
  cusparseDestroyCsrsm2Info: {hip: hipsparseDestroyCsrsm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseDestroyCsrsv2Info: {hip: hipsparseDestroyCsrsv2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseDestroyCsru2csrInfo: hipsparseDestroyCsru2csrInfo
  cusparseDestroyDnMat: {hip: hipsparseDestroyDnMat, roc: rocsparse_destroy_dnmat_descr}
  cusparseDestroyDnVec: {hip: hipsparseDestroyDnVec, roc: rocsparse_destroy_dnvec_descr}
  cusparseDestroyHybMat: {hip: hipsparseDestroyHybMat, platforms: [amd], cuda_removed: "11.0"}
  cusparseDestroyMatDescr: {hip: hipsparseDestroyMatDescr, roc: rocsparse_destroy_mat_descr}
  cusparseDestroyPruneInfo: {hip: hipsparseDestroyPruneInfo, roc: rocsparse_destroy_mat_info}
  cusparseDestroySolveAnalysisInfo: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDestroySpMat: {hip: hipsparseDestroySpMat, roc: rocsparse_destroy_spmat_descr}
  cusparseDestroySpVec: {hip: hipsparseDestroySpVec, roc: rocsparse_destroy_spvec_descr}
  cusparseDgebsr2csr: {hip: hipsparseDgebsr2csr, roc: rocsparse_dgebsr2csr}
  cusparseDgebsr2gebsc: {hip: hipsparseDgebsr2gebsc, roc: rocsparse_dgebsr2gebsc}
  cusparseDgebsr2gebsc_bufferSize: {hip: hipsparseDgebsr2gebsc_bufferSize, adapter: manual, warning: "hipsparseDgebsr2gebsc_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseDgebsr2gebsc_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDgebsr2gebsr: {hip: hipsparseDgebsr2gebsr, roc: rocsparse_dgebsr2gebsr}
  cusparseDgebsr2gebsr_bufferSize: hipsparseDgebsr2gebsr_bufferSize
  cusparseDgebsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDgemmi: {hip: hipsparseDgemmi, platforms: [amd], cuda_removed: "12.0"}
  cusparseDgemvi: {hip: hipsparseDgemvi, roc: rocsparse_dgemvi}
  cusparseDgemvi_bufferSize: hipsparseDgemvi_bufferSize
  cusparseDgpsvInterleavedBatch: hipsparseDgpsvInterleavedBatch
  cusparseDgpsvInterleavedBatch_bufferSizeExt: hipsparseDgpsvInterleavedBatch_bufferSizeExt
  cusparseDgthr: {hip: hipsparseDgthr, platforms: [amd], cuda_removed: "12.0"}
  cusparseDgthrz: {hip: hipsparseDgthrz, platforms: [amd], cuda_removed: "12.0"}
  cusparseDgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDgtsv2: {hip: hipsparseDgtsv2, roc: rocsparse_dgtsv}
  cusparseDgtsv2_bufferSizeExt: {hip: hipsparseDgtsv2_bufferSizeExt, roc: rocsparse_dgtsv_buffer_size}
  cusparseDgtsv2_nopivot: {hip: hipsparseDgtsv2_nopivot, roc: rocsparse_dgtsv_no_pivot}
  cusparseDgtsv2_nopivot_bufferSizeExt: {hip: hipsparseDgtsv2_nopivot_bufferSizeExt, roc: rocsparse_dgtsv_no_pivot_buffer_size}
  cusparseDgtsv2StridedBatch: {hip: hipsparseDgtsv2StridedBatch, roc: rocsparse_dgtsv_no_pivot_strided_batch}
  cusparseDgtsv2StridedBatch_bufferSizeExt: {hip: hipsparseDgtsv2StridedBatch_bufferSizeExt, roc: rocsparse_dgtsv_no_pivot_strided_batch_buffer_size}
  cusparseDgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDgtsvInterleavedBatch: hipsparseDgtsvInterleavedBatch
  cusparseDgtsvInterleavedBatch_bufferSizeExt: hipsparseDgtsvInterleavedBatch_bufferSizeExt
  cusparseDgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDhyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDhyb2csr: {hip: hipsparseDhyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseDhyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDhybmv: {hip: hipsparseDhybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseDhybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDhybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseDnMatGet: hipsparseDnMatGet
  cusparseDnMatGetStridedBatch: {hip: hipsparseDnMatGetStridedBatch, roc: rocsparse_dnmat_get_strided_batch}
  cusparseDnMatGetValues: {hip: hipsparseDnMatGetValues, roc: rocsparse_dnmat_get_values}
  cusparseDnMatSetStridedBatch: {hip: hipsparseDnMatSetStridedBatch, roc: rocsparse_dnmat_set_strided_batch}
  cusparseDnMatSetValues: {hip: hipsparseDnMatSetValues, roc: rocsparse_dnmat_set_values}
  cusparseDnnz: {hip: hipsparseDnnz, roc: rocsparse_dnnz}
  cusparseDnnz_compress: {hip: hipsparseDnnz_compress, roc: rocsparse_dnnz_compress}
  cusparseDnVecGet: hipsparseDnVecGet
  cusparseDnVecGetValues: {hip: hipsparseDnVecGetValues, roc: rocsparse_dnvec_get_values}
  cusparseDnVecSetValues: {hip: hipsparseDnVecSetValues, roc: rocsparse_dnvec_set_values}
  cusparseDpruneCsr2csr: {hip: hipsparseDpruneCsr2csr, roc: rocsparse_dprune_csr2csr}
  cusparseDpruneCsr2csr_bufferSizeExt: {hip: hipsparseDpruneCsr2csr_bufferSizeExt, roc: rocsparse_dprune_csr2csr_buffer_size}
  cusparseDpruneCsr2csrByPercentage: {hip: hipsparseDpruneCsr2csrByPercentage, roc: rocsparse_dprune_csr2csr_by_percentage}
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: {hip: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt, roc: rocsparse_dprune_csr2csr_by_percentage_buffer_size}
  cusparseDpruneCsr2csrNnz: {hip: hipsparseDpruneCsr2csrNnz, roc: rocsparse_dprune_csr2csr_nnz}
  cusparseDpruneCsr2csrNnzByPercentage: {hip: hipsparseDpruneCsr2csrNnzByPercentage, roc: rocsparse_dprune_csr2csr_nnz_by_percentage}
  cusparseDpruneDense2csr: {hip: hipsparseDpruneDense2csr, roc: rocsparse_dprune_dense2csr}
  cusparseDpruneDense2csr_bufferSizeExt: {hip: hipsparseDpruneDense2csr_bufferSizeExt, roc: rocsparse_dprune_dense2csr_buffer_size}
  cusparseDpruneDense2csrByPercentage: {hip: hipsparseDpruneDense2csrByPercentage, roc: rocsparse_dprune_dense2csr_by_percentage}
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: {hip: hipsparseDpruneDense2csrByPercentage_bufferSizeExt, roc: rocsparse_dprune_dense2csr_by_percentage_buffer_size}
  cusparseDpruneDense2csrNnz: {hip: hipsparseDpruneDense2csrNnz, roc: rocsparse_dprune_dense2csr_nnz}
  cusparseDpruneDense2csrNnzByPercentage: {hip: hipsparseDpruneDense2csrNnzByPercentage, roc: rocsparse_dprune_dense2csr_nnz_by_percentage}
  cusparseDroti: {hip: hipsparseDroti, platforms: [amd], cuda_removed: "12.0"}
  cusparseDsctr: {hip: hipsparseDsctr, platforms: [amd], cuda_removed: "12.0"}
  cusparseGather: {hip: hipsparseGather, roc: rocsparse_gather}
  cusparseGetErrorName: {hip: hipsparseGetErrorName, type: "const char *", since: "6.0", roc: rocsparse_get_status_name, proof: amd}
  cusparseGetErrorString: {hip: hipsparseGetErrorString, type: "const char *", since: "6.0", roc: rocsparse_get_status_description, proof: amd}
  cusparseGetLevelInfo: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseGetMatDiagType: {hip: hipsparseGetMatDiagType, type: cusparseDiagType_t, roc: rocsparse_get_mat_diag_type}
  cusparseGetMatFillMode: {hip: hipsparseGetMatFillMode, type: cusparseFillMode_t, roc: rocsparse_get_mat_fill_mode}
  cusparseGetMatIndexBase: {hip: hipsparseGetMatIndexBase, type: cusparseIndexBase_t, roc: rocsparse_get_mat_index_base}
  cusparseGetMatType: {hip: hipsparseGetMatType, type: cusparseMatrixType_t, roc: rocsparse_get_mat_type}
  cusparseGetPointerMode: {hip: hipsparseGetPointerMode, roc: rocsparse_get_pointer_mode}
  cusparseGetProperty: {unsupported: *hipsparse-generic}
  cusparseGetStream: {hip: hipsparseGetStream, roc: rocsparse_get_stream}
  cusparseGetVersion: {hip: hipsparseGetVersion, roc: rocsparse_get_version}
  cusparseHpruneCsr2csr: {unsupported: *hipsparse-generic}
  cusparseHpruneCsr2csr_bufferSizeExt: {unsupported: *hipsparse-generic}
  cusparseHpruneCsr2csrByPercentage: {unsupported: *hipsparse-generic}
  cusparseHpruneCsr2csrByPercentage_bufferSizeExt: {unsupported: *hipsparse-generic}
  cusparseHpruneCsr2csrNnz: {unsupported: *hipsparse-generic}
  cusparseHpruneCsr2csrNnzByPercentage: {unsupported: *hipsparse-generic}
  cusparseHpruneDense2csr: {unsupported: *hipsparse-generic}
  cusparseHpruneDense2csr_bufferSizeExt: {unsupported: *hipsparse-generic}
  cusparseHpruneDense2csrByPercentage: {unsupported: *hipsparse-generic}
  cusparseHpruneDense2csrByPercentage_bufferSizeExt: {unsupported: *hipsparse-generic}
  cusparseHpruneDense2csrNnz: {unsupported: *hipsparse-generic}
  cusparseHpruneDense2csrNnzByPercentage: {unsupported: *hipsparse-generic}
  cusparseLoggerForceDisable: {unsupported: &set-rocsparse "set ROCSPARSE_LAYER to log calls"}
  cusparseLoggerOpenFile: {unsupported: *set-rocsparse}
  cusparseLoggerSetCallback: {unsupported: *set-rocsparse}
  cusparseLoggerSetFile: {unsupported: *set-rocsparse}
  cusparseLoggerSetLevel: {unsupported: *set-rocsparse}
  cusparseLoggerSetMask: {unsupported: *set-rocsparse}
  cusparseRot: {hip: hipsparseRot, roc: rocsparse_rot}
  cusparseSaxpyi: {hip: hipsparseSaxpyi, platforms: [amd], cuda_removed: "12.0"}
  cusparseSbsr2csr: {hip: hipsparseSbsr2csr, roc: rocsparse_sbsr2csr}
  cusparseSbsric02: {hip: hipsparseSbsric02, roc: rocsparse_sbsric0}
  cusparseSbsric02_analysis: hipsparseSbsric02_analysis
  cusparseSbsric02_bufferSize: hipsparseSbsric02_bufferSize
  cusparseSbsric02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSbsrilu02: {hip: hipsparseSbsrilu02, roc: rocsparse_sbsrilu0}
  cusparseSbsrilu02_analysis: hipsparseSbsrilu02_analysis
  cusparseSbsrilu02_bufferSize: hipsparseSbsrilu02_bufferSize
  cusparseSbsrilu02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSbsrilu02_numericBoost: {hip: hipsparseSbsrilu02_numericBoost, roc: rocsparse_dsbsrilu0_numeric_boost}
  cusparseSbsrmm: {hip: hipsparseSbsrmm, roc: rocsparse_sbsrmm}
  cusparseSbsrmv: hipsparseSbsrmv
  cusparseSbsrsm2_analysis: hipsparseSbsrsm2_analysis
  cusparseSbsrsm2_bufferSize: hipsparseSbsrsm2_bufferSize
  cusparseSbsrsm2_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSbsrsm2_solve: {hip: hipsparseSbsrsm2_solve, roc: rocsparse_sbsrsm_solve}
  cusparseSbsrsv2_analysis: hipsparseSbsrsv2_analysis
  cusparseSbsrsv2_bufferSize: hipsparseSbsrsv2_bufferSize
  cusparseSbsrsv2_bufferSizeExt: {hip: hipsparseSbsrsv2_bufferSizeExt, roc: rocsparse_sbsrsv_buffer_size}
  cusparseSbsrsv2_solve: {hip: hipsparseSbsrsv2_solve, roc: rocsparse_sbsrsv_solve}
  cusparseSbsrxmv: {hip: hipsparseSbsrxmv, roc: rocsparse_sbsrxmv}
  cusparseScatter: {hip: hipsparseScatter, roc: rocsparse_scatter}
  cusparseScsc2dense: {hip: hipsparseScsc2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsc2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsr2bsr: {hip: hipsparseScsr2bsr, roc: rocsparse_scsr2bsr}
  cusparseScsr2csc: {hip: hipsparseScsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsr2csr_compress: {hip: hipsparseScsr2csr_compress, roc: rocsparse_scsr2csr_compress}
  cusparseScsr2csru: hipsparseScsr2csru
  cusparseScsr2dense: {hip: hipsparseScsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsr2gebsr: {hip: hipsparseScsr2gebsr, roc: rocsparse_scsr2gebsr}
  cusparseScsr2gebsr_bufferSize: {hip: hipsparseScsr2gebsr_bufferSize, adapter: manual, warning: "hipsparseScsr2gebsr_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseScsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseScsr2hyb: {hip: hipsparseScsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrcolor: hipsparseScsrcolor
  cusparseScsrgeam: {hip: hipsparseScsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrgeam2: hipsparseScsrgeam2
  cusparseScsrgeam2_bufferSizeExt: hipsparseScsrgeam2_bufferSizeExt
  cusparseScsrgemm: {hip: hipsparseScsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrgemm2: {hip: hipsparseScsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrgemm2_bufferSizeExt: {hip: hipsparseScsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsric02: {hip: hipsparseScsric02, roc: rocsparse_scsric0}
  cusparseScsric02_analysis: hipsparseScsric02_analysis
  cusparseScsric02_bufferSize: hipsparseScsric02_bufferSize
  cusparseScsric02_bufferSizeExt: {hip: hipsparseScsric02_bufferSizeExt, roc: rocsparse_scsric0_buffer_size}
  cusparseScsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsrilu02: {hip: hipsparseScsrilu02, roc: rocsparse_scsrilu0}
  cusparseScsrilu02_analysis: hipsparseScsrilu02_analysis
  cusparseScsrilu02_bufferSize: hipsparseScsrilu02_bufferSize
  cusparseScsrilu02_bufferSizeExt: {hip: hipsparseScsrilu02_bufferSizeExt, roc: rocsparse_scsrilu0_buffer_size}
  cusparseScsrilu02_numericBoost: {hip: hipsparseScsrilu02_numericBoost, roc: rocsparse_dscsrilu0_numeric_boost}
  cusparseScsrmm: {hip: hipsparseScsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrmm2: {hip: hipsparseScsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrmv: {hip: hipsparseScsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsrsm2_analysis: {hip: hipsparseScsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsm2_bufferSizeExt: {hip: hipsparseScsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsm2_solve: {hip: hipsparseScsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsrsv2_analysis: {hip: hipsparseScsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsv2_bufferSize: {hip: hipsparseScsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsv2_bufferSizeExt: {hip: hipsparseScsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseScsrsv2_solve: {hip: hipsparseScsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseScsru2csr: hipsparseScsru2csr
  cusparseScsru2csr_bufferSizeExt: hipsparseScsru2csr_bufferSizeExt
  cusparseSDDMM: hipsparseSDDMM
  cusparseSDDMM_bufferSize: hipsparseSDDMM_bufferSize
  cusparseSDDMM_preprocess: hipsparseSDDMM_preprocess
  cusparseSdense2csc: {hip: hipsparseSdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseSdense2csr: {hip: hipsparseSdense2csr, cuda_removed: "12.0"}
  cusparseSdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseSdoti: {hip: hipsparseSdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseSetMatDiagType: {hip: hipsparseSetMatDiagType, roc: rocsparse_set_mat_diag_type}
  cusparseSetMatFillMode: {hip: hipsparseSetMatFillMode, roc: rocsparse_set_mat_fill_mode}
  cusparseSetMatIndexBase: {hip: hipsparseSetMatIndexBase, roc: rocsparse_set_mat_index_base}
  cusparseSetMatType: {hip: hipsparseSetMatType, roc: rocsparse_set_mat_type}
  cusparseSetPointerMode: {hip: hipsparseSetPointerMode, roc: rocsparse_set_pointer_mode}
  cusparseSetStream: {hip: hipsparseSetStream, roc: rocsparse_set_stream}
  cusparseSgebsr2csr: {hip: hipsparseSgebsr2csr, roc: rocsparse_sgebsr2csr}
  cusparseSgebsr2gebsc: {hip: hipsparseSgebsr2gebsc, roc: rocsparse_sgebsr2gebsc}
  cusparseSgebsr2gebsc_bufferSize: {hip: hipsparseSgebsr2gebsc_bufferSize, adapter: manual, warning: "hipsparseSgebsr2gebsc_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseSgebsr2gebsc_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSgebsr2gebsr: {hip: hipsparseSgebsr2gebsr, roc: rocsparse_sgebsr2gebsr}
  cusparseSgebsr2gebsr_bufferSize: hipsparseSgebsr2gebsr_bufferSize
  cusparseSgebsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSgemmi: {hip: hipsparseSgemmi, platforms: [amd], cuda_removed: "12.0"}
  cusparseSgemvi: {hip: hipsparseSgemvi, roc: rocsparse_sgemvi}
  cusparseSgemvi_bufferSize: hipsparseSgemvi_bufferSize
  cusparseSgpsvInterleavedBatch: hipsparseSgpsvInterleavedBatch
  cusparseSgpsvInterleavedBatch_bufferSizeExt: hipsparseSgpsvInterleavedBatch_bufferSizeExt
  cusparseSgthr: {hip: hipsparseSgthr, platforms: [amd], cuda_removed: "12.0"}
  cusparseSgthrz: {hip: hipsparseSgthrz, platforms: [amd], cuda_removed: "12.0"}
  cusparseSgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseSgtsv2: {hip: hipsparseSgtsv2, roc: rocsparse_sgtsv}
  cusparseSgtsv2_bufferSizeExt: {hip: hipsparseSgtsv2_bufferSizeExt, roc: rocsparse_sgtsv_buffer_size}
  cusparseSgtsv2_nopivot: {hip: hipsparseSgtsv2_nopivot, roc: rocsparse_sgtsv_no_pivot}
  cusparseSgtsv2_nopivot_bufferSizeExt: {hip: hipsparseSgtsv2_nopivot_bufferSizeExt, roc: rocsparse_sgtsv_no_pivot_buffer_size}
  cusparseSgtsv2StridedBatch: {hip: hipsparseSgtsv2StridedBatch, roc: rocsparse_sgtsv_no_pivot_strided_batch}
  cusparseSgtsv2StridedBatch_bufferSizeExt: {hip: hipsparseSgtsv2StridedBatch_bufferSizeExt, roc: rocsparse_sgtsv_no_pivot_strided_batch_buffer_size}
  cusparseSgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseSgtsvInterleavedBatch: hipsparseSgtsvInterleavedBatch
  cusparseSgtsvInterleavedBatch_bufferSizeExt: hipsparseSgtsvInterleavedBatch_bufferSizeExt
  cusparseSgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseShyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseShyb2csr: {hip: hipsparseShyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseShyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseShybmv: {hip: hipsparseShybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseShybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseShybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseSnnz: {hip: hipsparseSnnz, roc: rocsparse_snnz}
  cusparseSnnz_compress: {hip: hipsparseSnnz_compress, roc: rocsparse_snnz_compress}
  cusparseSparseToDense: hipsparseSparseToDense
  cusparseSparseToDense_bufferSize: hipsparseSparseToDense_bufferSize
  cusparseSpGEMM_compute: hipsparseSpGEMM_compute
  cusparseSpGEMM_copy: hipsparseSpGEMM_copy
  cusparseSpGEMM_createDescr: hipsparseSpGEMM_createDescr
  cusparseSpGEMM_destroyDescr: hipsparseSpGEMM_destroyDescr
  cusparseSpGEMM_estimateMemory: {unsupported: *hipsparse-generic}
  cusparseSpGEMM_getNumProducts: {unsupported: *hipsparse-generic}
  cusparseSpGEMM_workEstimation: hipsparseSpGEMM_workEstimation
  cusparseSpGEMMreuse_compute: hipsparseSpGEMMreuse_compute
  cusparseSpGEMMreuse_copy: hipsparseSpGEMMreuse_copy
  cusparseSpGEMMreuse_nnz: hipsparseSpGEMMreuse_nnz
  cusparseSpGEMMreuse_workEstimation: hipsparseSpGEMMreuse_workEstimation
  cusparseSpMatGetAttribute: {hip: hipsparseSpMatGetAttribute, roc: rocsparse_spmat_get_attribute}
  cusparseSpMatGetFormat: {hip: hipsparseSpMatGetFormat, roc: rocsparse_spmat_get_format}
  cusparseSpMatGetIndexBase: {hip: hipsparseSpMatGetIndexBase, roc: rocsparse_spmat_get_index_base}
  cusparseSpMatGetNumBatches: {unsupported: *hipsparse-generic, cuda_removed: "10.2", proof: none}
  cusparseSpMatGetSize: {hip: hipsparseSpMatGetSize, roc: rocsparse_spmat_get_size}
  cusparseSpMatGetStridedBatch: {hip: hipsparseSpMatGetStridedBatch, roc: rocsparse_spmat_get_strided_batch}
  cusparseSpMatGetValues: {hip: hipsparseSpMatGetValues, roc: rocsparse_spmat_get_values}
  cusparseSpMatSetAttribute: {hip: hipsparseSpMatSetAttribute, roc: rocsparse_spmat_set_attribute}
  cusparseSpMatSetNumBatches: {unsupported: *hipsparse-generic, cuda_removed: "10.2", proof: none}
  cusparseSpMatSetStridedBatch: {hip: hipsparseSpMatSetStridedBatch, platforms: [amd], cuda_removed: "12.0"}
  cusparseSpMatSetValues: {hip: hipsparseSpMatSetValues, roc: rocsparse_spmat_set_values}
  cusparseSpMM: hipsparseSpMM
  cusparseSpMM_bufferSize: hipsparseSpMM_bufferSize
  cusparseSpMM_preprocess: hipsparseSpMM_preprocess
  cusparseSpMMOp: {unsupported: *hipsparse-generic}
  cusparseSpMMOp_createPlan: {unsupported: *hipsparse-generic}
  cusparseSpMMOp_destroyPlan: {unsupported: *hipsparse-generic}
  cusparseSpMV: hipsparseSpMV
  cusparseSpMV_bufferSize: hipsparseSpMV_bufferSize
  cusparseSpMV_preprocess: hipsparseSpMV_preprocess
  cusparseSpruneCsr2csr: {hip: hipsparseSpruneCsr2csr, roc: rocsparse_sprune_csr2csr}
  cusparseSpruneCsr2csr_bufferSizeExt: {hip: hipsparseSpruneCsr2csr_bufferSizeExt, roc: rocsparse_sprune_csr2csr_buffer_size}
  cusparseSpruneCsr2csrByPercentage: {hip: hipsparseSpruneCsr2csrByPercentage, roc: rocsparse_sprune_csr2csr_by_percentage}
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: {hip: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt, roc: rocsparse_sprune_csr2csr_by_percentage_buffer_size}
  cusparseSpruneCsr2csrNnz: {hip: hipsparseSpruneCsr2csrNnz, roc: rocsparse_sprune_csr2csr_nnz}
  cusparseSpruneCsr2csrNnzByPercentage: {hip: hipsparseSpruneCsr2csrNnzByPercentage, roc: rocsparse_sprune_csr2csr_nnz_by_percentage}
  cusparseSpruneDense2csr: {hip: hipsparseSpruneDense2csr, roc: rocsparse_sprune_dense2csr}
  cusparseSpruneDense2csr_bufferSizeExt: {hip: hipsparseSpruneDense2csr_bufferSizeExt, roc: rocsparse_sprune_dense2csr_buffer_size}
  cusparseSpruneDense2csrByPercentage: {hip: hipsparseSpruneDense2csrByPercentage, roc: rocsparse_sprune_dense2csr_by_percentage}
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: {hip: hipsparseSpruneDense2csrByPercentage_bufferSizeExt, roc: rocsparse_sprune_dense2csr_by_percentage_buffer_size}
  cusparseSpruneDense2csrNnz: {hip: hipsparseSpruneDense2csrNnz, roc: rocsparse_sprune_dense2csr_nnz}
  cusparseSpruneDense2csrNnzByPercentage: {hip: hipsparseSpruneDense2csrNnzByPercentage, roc: rocsparse_sprune_dense2csr_nnz_by_percentage}
  cusparseSpSM_analysis: hipsparseSpSM_analysis
  cusparseSpSM_bufferSize: hipsparseSpSM_bufferSize
  cusparseSpSM_createDescr: hipsparseSpSM_createDescr
  cusparseSpSM_destroyDescr: hipsparseSpSM_destroyDescr
  cusparseSpSM_solve: {hip: hipsparseSpSM_solve, adapter: manual, warning: "hipsparseSpSM_solve takes (handle, opA, opB, alpha, matA, matB, matC, computeType, alg, spsmDescr, externalBuffer); adapt the call by hand"}
  cusparseSpSM_updateMatrix: {unsupported: *hipsparse-generic}
  cusparseSpSV_analysis: hipsparseSpSV_analysis
  cusparseSpSV_bufferSize: hipsparseSpSV_bufferSize
  cusparseSpSV_createDescr: hipsparseSpSV_createDescr
  cusparseSpSV_destroyDescr: hipsparseSpSV_destroyDescr
  cusparseSpSV_solve: {hip: hipsparseSpSV_solve, since: "6.0", proof: amd}
  cusparseSpSV_updateMatrix: {unsupported: *hipsparse-generic}
  cusparseSpVecGet: hipsparseSpVecGet
  cusparseSpVecGetIndexBase: {hip: hipsparseSpVecGetIndexBase, roc: rocsparse_spvec_get_index_base}
  cusparseSpVecGetValues: {hip: hipsparseSpVecGetValues, roc: rocsparse_spvec_get_values}
  cusparseSpVecSetValues: {hip: hipsparseSpVecSetValues, roc: rocsparse_spvec_set_values}
  cusparseSpVV: hipsparseSpVV
  cusparseSpVV_bufferSize: {hip: hipsparseSpVV_bufferSize, args: {4: mutable}}
  cusparseSroti: {hip: hipsparseSroti, platforms: [amd], cuda_removed: "12.0"}
  cusparseSsctr: {hip: hipsparseSsctr, platforms: [amd], cuda_removed: "12.0"}
  cusparseXbsric02_zeroPivot: {hip: hipsparseXbsric02_zeroPivot, roc: rocsparse_bsric0_zero_pivot}
  cusparseXbsrilu02_zeroPivot: {hip: hipsparseXbsrilu02_zeroPivot, roc: rocsparse_bsrilu0_zero_pivot}
  cusparseXbsrsm2_zeroPivot: {hip: hipsparseXbsrsm2_zeroPivot, roc: rocsparse_bsrsm_zero_pivot}
  cusparseXbsrsv2_zeroPivot: {hip: hipsparseXbsrsv2_zeroPivot, roc: rocsparse_bsrsv_zero_pivot}
  cusparseXcoo2csr: {hip: hipsparseXcoo2csr, roc: rocsparse_coo2csr}
  cusparseXcoosort_bufferSizeExt: {hip: hipsparseXcoosort_bufferSizeExt, roc: rocsparse_coosort_buffer_size}
  cusparseXcoosortByColumn: {hip: hipsparseXcoosortByColumn, roc: rocsparse_coosort_by_column}
  cusparseXcoosortByRow: {hip: hipsparseXcoosortByRow, roc: rocsparse_coosort_by_row}
  cusparseXcscsort: {hip: hipsparseXcscsort, roc: rocsparse_cscsort}
  cusparseXcscsort_bufferSizeExt: {hip: hipsparseXcscsort_bufferSizeExt, roc: rocsparse_cscsort_buffer_size}
  cusparseXcsr2bsrNnz: {hip: hipsparseXcsr2bsrNnz, roc: rocsparse_csr2bsr_nnz}
  cusparseXcsr2coo: {hip: hipsparseXcsr2coo, roc: rocsparse_csr2coo}
  cusparseXcsr2gebsrNnz: {hip: hipsparseXcsr2gebsrNnz, roc: rocsparse_csr2gebsr_nnz}
  cusparseXcsrgeam2Nnz: hipsparseXcsrgeam2Nnz
  cusparseXcsrgeamNnz: {hip: hipsparseXcsrgeamNnz, platforms: [amd], cuda_removed: "11.0"}
  cusparseXcsrgemm2Nnz: {hip: hipsparseXcsrgemm2Nnz, platforms: [amd], cuda_removed: "12.0"}
  cusparseXcsrgemmNnz: {hip: hipsparseXcsrgemmNnz, platforms: [amd], cuda_removed: "11.0"}
  cusparseXcsric02_zeroPivot: {hip: hipsparseXcsric02_zeroPivot, roc: rocsparse_csric0_zero_pivot}
  cusparseXcsrilu02_zeroPivot: {hip: hipsparseXcsrilu02_zeroPivot, roc: rocsparse_csrilu0_zero_pivot}
  cusparseXcsrsm2_zeroPivot: {hip: hipsparseXcsrsm2_zeroPivot, platforms: [amd], cuda_removed: "12.0"}
  cusparseXcsrsort: {hip: hipsparseXcsrsort, roc: rocsparse_csrsort}
  cusparseXcsrsort_bufferSizeExt: {hip: hipsparseXcsrsort_bufferSizeExt, roc: rocsparse_csrsort_buffer_size}
  cusparseXcsrsv2_zeroPivot: {hip: hipsparseXcsrsv2_zeroPivot, platforms: [amd], cuda_removed: "12.0"}
  cusparseXgebsr2csr: {unsupported: *hipsparse-format}
  cusparseXgebsr2gebsrNnz: {hip: hipsparseXgebsr2gebsrNnz, roc: rocsparse_gebsr2gebsr_nnz}
  cusparseZaxpyi: {hip: hipsparseZaxpyi, platforms: [amd], cuda_removed: "12.0"}
  cusparseZbsr2csr: hipsparseZbsr2csr
  cusparseZbsric02: hipsparseZbsric02
  cusparseZbsric02_analysis: hipsparseZbsric02_analysis
  cusparseZbsric02_bufferSize: hipsparseZbsric02_bufferSize
  cusparseZbsric02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZbsrilu02: hipsparseZbsrilu02
  cusparseZbsrilu02_analysis: hipsparseZbsrilu02_analysis
  cusparseZbsrilu02_bufferSize: hipsparseZbsrilu02_bufferSize
  cusparseZbsrilu02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZbsrilu02_numericBoost: hipsparseZbsrilu02_numericBoost
  cusparseZbsrmm: hipsparseZbsrmm
  cusparseZbsrmv: hipsparseZbsrmv
  cusparseZbsrsm2_analysis: hipsparseZbsrsm2_analysis
  cusparseZbsrsm2_bufferSize: hipsparseZbsrsm2_bufferSize
  cusparseZbsrsm2_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZbsrsm2_solve: hipsparseZbsrsm2_solve
  cusparseZbsrsv2_analysis: hipsparseZbsrsv2_analysis
  cusparseZbsrsv2_bufferSize: hipsparseZbsrsv2_bufferSize
  cusparseZbsrsv2_bufferSizeExt: hipsparseZbsrsv2_bufferSizeExt
  cusparseZbsrsv2_solve: hipsparseZbsrsv2_solve
  cusparseZbsrxmv: hipsparseZbsrxmv
  cusparseZcsc2dense: {hip: hipsparseZcsc2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsc2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsr2bsr: hipsparseZcsr2bsr
  cusparseZcsr2csc: {hip: hipsparseZcsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsr2csr_compress: hipsparseZcsr2csr_compress
  cusparseZcsr2csru: hipsparseZcsr2csru
  cusparseZcsr2dense: {hip: hipsparseZcsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsr2gebsr: hipsparseZcsr2gebsr
  cusparseZcsr2gebsr_bufferSize: {hip: hipsparseZcsr2gebsr_bufferSize, adapter: manual, warning: "hipsparseZcsr2gebsr_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseZcsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZcsr2hyb: {hip: hipsparseZcsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrcolor: hipsparseZcsrcolor
  cusparseZcsrgeam: {hip: hipsparseZcsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrgeam2: hipsparseZcsrgeam2
  cusparseZcsrgeam2_bufferSizeExt: hipsparseZcsrgeam2_bufferSizeExt
  cusparseZcsrgemm: {hip: hipsparseZcsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrgemm2: {hip: hipsparseZcsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrgemm2_bufferSizeExt: {hip: hipsparseZcsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsric02: hipsparseZcsric02
  cusparseZcsric02_analysis: hipsparseZcsric02_analysis
  cusparseZcsric02_bufferSize: hipsparseZcsric02_bufferSize
  cusparseZcsric02_bufferSizeExt: hipsparseZcsric02_bufferSizeExt
  cusparseZcsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsrilu02: hipsparseZcsrilu02
  cusparseZcsrilu02_analysis: hipsparseZcsrilu02_analysis
  cusparseZcsrilu02_bufferSize: hipsparseZcsrilu02_bufferSize
  cusparseZcsrilu02_bufferSizeExt: hipsparseZcsrilu02_bufferSizeExt
  cusparseZcsrilu02_numericBoost: hipsparseZcsrilu02_numericBoost
  cusparseZcsrmm: {hip: hipsparseZcsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrmm2: {hip: hipsparseZcsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrmv: {hip: hipsparseZcsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsrsm2_analysis: {hip: hipsparseZcsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsm2_bufferSizeExt: {hip: hipsparseZcsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsm2_solve: {hip: hipsparseZcsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsrsv2_analysis: {hip: hipsparseZcsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsv2_bufferSize: {hip: hipsparseZcsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsv2_bufferSizeExt: {hip: hipsparseZcsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseZcsrsv2_solve: {hip: hipsparseZcsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZcsru2csr: hipsparseZcsru2csr
  cusparseZcsru2csr_bufferSizeExt: hipsparseZcsru2csr_bufferSizeExt
  cusparseZdense2csc: {hip: hipsparseZdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseZdense2csr: {hip: hipsparseZdense2csr, cuda_removed: "12.0"}
  cusparseZdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZdotci: {hip: hipsparseZdotci, platforms: [amd], cuda_removed: "11.0"}
  cusparseZdoti: {hip: hipsparseZdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseZgebsr2csr: hipsparseZgebsr2csr
  cusparseZgebsr2gebsc: hipsparseZgebsr2gebsc
  cusparseZgebsr2gebsc_bufferSize: {hip: hipsparseZgebsr2gebsc_bufferSize, adapter: manual, warning: "hipsparseZgebsr2gebsc_bufferSize takes pBufferSizeInBytes as size_t *; adapt the call by hand"}
  cusparseZgebsr2gebsc_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZgebsr2gebsr: hipsparseZgebsr2gebsr
  cusparseZgebsr2gebsr_bufferSize: hipsparseZgebsr2gebsr_bufferSize
  cusparseZgebsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZgemmi: {hip: hipsparseZgemmi, platforms: [amd], cuda_removed: "12.0"}
  cusparseZgemvi: hipsparseZgemvi
  cusparseZgemvi_bufferSize: hipsparseZgemvi_bufferSize
  cusparseZgpsvInterleavedBatch: hipsparseZgpsvInterleavedBatch
  cusparseZgpsvInterleavedBatch_bufferSizeExt: hipsparseZgpsvInterleavedBatch_bufferSizeExt
  cusparseZgthr: {hip: hipsparseZgthr, platforms: [amd], cuda_removed: "12.0"}
  cusparseZgthrz: {hip: hipsparseZgthrz, platforms: [amd], cuda_removed: "12.0"}
  cusparseZgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZgtsv2: hipsparseZgtsv2
  cusparseZgtsv2_bufferSizeExt: hipsparseZgtsv2_bufferSizeExt
  cusparseZgtsv2_nopivot: hipsparseZgtsv2_nopivot
  cusparseZgtsv2_nopivot_bufferSizeExt: hipsparseZgtsv2_nopivot_bufferSizeExt
  cusparseZgtsv2StridedBatch: hipsparseZgtsv2StridedBatch
  cusparseZgtsv2StridedBatch_bufferSizeExt: hipsparseZgtsv2StridedBatch_bufferSizeExt
  cusparseZgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZgtsvInterleavedBatch: hipsparseZgtsvInterleavedBatch
  cusparseZgtsvInterleavedBatch_bufferSizeExt: hipsparseZgtsvInterleavedBatch_bufferSizeExt
  cusparseZgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZhyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZhyb2csr: {hip: hipsparseZhyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseZhyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZhybmv: {hip: hipsparseZhybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseZhybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZhybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseZnnz: hipsparseZnnz
  cusparseZnnz_compress: hipsparseZnnz_compress
  cusparseZsctr: {hip: hipsparseZsctr, platforms: [amd], cuda_removed: "12.0"}

types:
  bsric02Info: {form: struct, roc: _rocsparse_mat_info}
  bsric02Info_t: {type: "bsric02Info *", roc: rocsparse_mat_info}
  bsrilu02Info: {form: struct, roc: _rocsparse_mat_info}
  bsrilu02Info_t: {type: "bsrilu02Info *", roc: rocsparse_mat_info}
  bsrsm2Info: {form: struct, roc: _rocsparse_mat_info}
  bsrsm2Info_t: {type: "bsrsm2Info *", roc: rocsparse_mat_info}
  bsrsv2Info: {form: struct, roc: _rocsparse_mat_info}
  bsrsv2Info_t: {type: "bsrsv2Info *", roc: rocsparse_mat_info}
  csrgemm2Info: {cuda_removed: "12.0", roc: _rocsparse_mat_info}
  csrgemm2Info_t: {cuda_removed: "12.0", roc: rocsparse_mat_info}
  csric02Info: {form: struct, roc: _rocsparse_mat_info}
  csric02Info_t: {type: "csric02Info *", roc: rocsparse_mat_info}
  csrilu02Info: {form: struct, roc: _rocsparse_mat_info}
  csrilu02Info_t: {type: "csrilu02Info *", roc: rocsparse_mat_info}
  csrsm2Info: {cuda_removed: "12.0", roc: _rocsparse_mat_info}
  csrsm2Info_t: {cuda_removed: "12.0", roc: rocsparse_mat_info}
  csrsv2Info: {cuda_removed: "12.0", roc: _rocsparse_mat_info}
  csrsv2Info_t: {cuda_removed: "12.0", roc: rocsparse_mat_info}
  csru2csrInfo: {form: struct}
  csru2csrInfo_t: {type: "csru2csrInfo *"}
  cusparseAction_t: {hip: hipsparseAction_t, form: enum, roc: rocsparse_action}
  cusparseAlgMode_t: {unsupported: *hipsparse-generic, cuda_removed: "12.0", proof: none}
  cusparseColorAlg_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseColorInfo: {unsupported: &handle-type "use the handle type, which ends in _t", form: struct, roc: _rocsparse_color_info}
  cusparseColorInfo_t: {hip: hipsparseColorInfo_t, type: "cusparseColorInfo *", roc: rocsparse_color_info}
  cusparseConstDnMatDescr_t: {hip: hipsparseConstDnMatDescr_t, type: "const cusparseDnMatDescr *", since: "6.0", roc: rocsparse_const_dnmat_descr, proof: amd}
  cusparseConstDnVecDescr_t: {hip: hipsparseConstDnVecDescr_t, type: "const cusparseDnVecDescr *", since: "6.0", roc: rocsparse_const_dnvec_descr, proof: amd}
  cusparseConstSpMatDescr_t: {hip: hipsparseConstSpMatDescr_t, type: "const cusparseSpMatDescr *", since: "6.0", roc: rocsparse_const_spmat_descr, proof: amd}
  cusparseConstSpVecDescr_t: {hip: hipsparseConstSpVecDescr_t, type: "const cusparseSpVecDescr *", since: "6.0", roc: rocsparse_const_spvec_descr, proof: amd}
  cusparseContext: {unsupported: *handle-type, form: struct, roc: _rocsparse_handle}
  cusparseCsr2CscAlg_t: {hip: hipsparseCsr2CscAlg_t, form: enum}
  cusparseDenseToSparseAlg_t: {hip: hipsparseDenseToSparseAlg_t, form: enum, roc: rocsparse_dense_to_sparse_alg}
  cusparseDiagType_t: {hip: hipsparseDiagType_t, form: enum, roc: rocsparse_diag_type}
  cusparseDirection_t: {hip: hipsparseDirection_t, form: enum, roc: rocsparse_direction}
  cusparseDnMatDescr: {unsupported: *handle-type, form: struct, roc: _rocsparse_dnmat_descr}
  cusparseDnMatDescr_t: {hip: hipsparseDnMatDescr_t, type: "cusparseDnMatDescr *", roc: rocsparse_dnmat_descr}
  cusparseDnVecDescr: {unsupported: *handle-type, form: struct, roc: _rocsparse_dnvec_descr}
  cusparseDnVecDescr_t: {hip: hipsparseDnVecDescr_t, type: "cusparseDnVecDescr *", roc: rocsparse_dnvec_descr}
  cusparseFillMode_t: {hip: hipsparseFillMode_t, form: enum, roc: rocsparse_fill_mode}
  cusparseFormat_t: {hip: hipsparseFormat_t, form: enum, roc: rocsparse_format}
  cusparseHandle_t: {hip: hipsparseHandle_t, type: "cusparseContext *", roc: rocsparse_handle}
  cusparseHybMat: {unsupported: *hipsparse-generic, cuda_removed: "11.0", roc: _rocsparse_hyb_mat, proof: none}
  cusparseHybMat_t: {hip: hipsparseHybMat_t, cuda_removed: "11.0", roc: rocsparse_hyb_mat}
  cusparseHybPartition_t: {hip: hipsparseHybPartition_t, cuda_removed: "11.0", roc: rocsparse_hyb_partition}
  cusparseIndexBase_t: {hip: hipsparseIndexBase_t, form: enum, roc: rocsparse_index_base}
  cusparseIndexType_t: {hip: hipsparseIndexType_t, form: enum, roc: rocsparse_indextype}
  cusparseLoggerCallback_t: {unsupported: *set-rocsparse, type: "void (*)(int, const char *, const char *)"}
  cusparseMatDescr: {unsupported: *handle-type, form: struct, roc: _rocsparse_mat_descr}
  cusparseMatDescr_t: {hip: hipsparseMatDescr_t, type: "cusparseMatDescr *", roc: rocsparse_mat_descr}
  cusparseMatrixType_t: {hip: hipsparseMatrixType_t, form: enum, roc: rocsparse_matrix_type}
  cusparseOperation_t: {hip: hipsparseOperation_t, form: enum, roc: rocsparse_operation}
  cusparseOrder_t: {hip: hipsparseOrder_t, form: enum, roc: rocsparse_order}
  cusparsePointerMode_t: {hip: hipsparsePointerMode_t, form: enum, roc: rocsparse_pointer_mode}
  cusparseSDDMMAlg_t: {hip: hipsparseSDDMMAlg_t, form: enum, roc: rocsparse_sddmm_alg}
  cusparseSideMode_t: {hip: hipsparseSideMode_t, cuda_removed: "11.5"}
  cusparseSolveAnalysisInfo: {unsupported: *handle-type, cuda_removed: "11.0", proof: none}
  cusparseSolveAnalysisInfo_t: {unsupported: *hipsparse-generic, cuda_removed: "11.0", proof: none}
  cusparseSolvePolicy_t: {hip: hipsparseSolvePolicy_t, form: enum, roc: rocsparse_solve_policy}
  cusparseSparseToDenseAlg_t: {hip: hipsparseSparseToDenseAlg_t, form: enum, roc: rocsparse_sparse_to_dense_alg}
  cusparseSpGEMMAlg_t: {hip: hipsparseSpGEMMAlg_t, form: enum, roc: rocsparse_spgemm_alg}
  cusparseSpGEMMDescr: {hip: hipsparseSpGEMMDescr, form: struct}
  cusparseSpGEMMDescr_t: {hip: hipsparseSpGEMMDescr_t, type: "cusparseSpGEMMDescr *"}
  cusparseSpMatAttribute_t: {hip: hipsparseSpMatAttribute_t, form: enum, roc: rocsparse_spmat_attribute}
  cusparseSpMatDescr: {unsupported: *handle-type, form: struct, roc: _rocsparse_spmat_descr}
  cusparseSpMatDescr_t: {hip: hipsparseSpMatDescr_t, type: "cusparseSpMatDescr *", roc: rocsparse_spmat_descr}
  cusparseSpMMAlg_t: {hip: hipsparseSpMMAlg_t, form: enum, roc: rocsparse_spmm_alg}
  cusparseSpMMOpAlg_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseSpMMOpPlan: {unsupported: *hipsparse-generic, form: struct}
  cusparseSpMMOpPlan_t: {unsupported: *hipsparse-generic, type: "cusparseSpMMOpPlan *"}
  cusparseSpMVAlg_t: {hip: hipsparseSpMVAlg_t, form: enum, roc: rocsparse_spmv_alg}
  cusparseSpSMAlg_t: {hip: hipsparseSpSMAlg_t, form: enum, roc: rocsparse_spsm_alg}
  cusparseSpSMDescr: {hip: hipsparseSpSMDescr, form: struct}
  cusparseSpSMDescr_t: {hip: hipsparseSpSMDescr_t, type: "cusparseSpSMDescr *"}
  cusparseSpSMUpdate_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseSpSVAlg_t: {hip: hipsparseSpSVAlg_t, form: enum, roc: rocsparse_spsv_alg}
  cusparseSpSVDescr: {hip: hipsparseSpSVDescr, form: struct}
  cusparseSpSVDescr_t: {hip: hipsparseSpSVDescr_t, type: "cusparseSpSVDescr *"}
  cusparseSpSVUpdate_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseSpVecDescr: {unsupported: *handle-type, form: struct, roc: _rocsparse_spvec_descr}
  cusparseSpVecDescr_t: {hip: hipsparseSpVecDescr_t, type: "cusparseSpVecDescr *", roc: rocsparse_spvec_descr}
  cusparseStatus_t: {hip: hipsparseStatus_t, form: enum, roc: rocsparse_status}
  pruneInfo: {form: struct, roc: _rocsparse_mat_info}
  pruneInfo_t: {type: "pruneInfo *", roc: rocsparse_mat_info}

constants:
  CUSPARSE_ALG0: {unsupported: &default-algorithm "use the default algorithm", type: int, cuda_removed: "11.0", proof: none}
  CUSPARSE_ALG1: {unsupported: *default-algorithm, type: int, cuda_removed: "11.0", proof: none}
  CUSPARSE_ALG_MERGE_PATH: {unsupported: *default-algorithm, type: int, cuda_removed: "12.0", proof: none}
  CUSPARSE_ALG_NAIVE: {unsupported: *default-algorithm, type: int, cuda_removed: "11.0", proof: none}
  CUSPARSE_COOMM_ALG1: {hip: HIPSPARSE_COOMM_ALG1, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_COOMM_ALG2: {hip: HIPSPARSE_COOMM_ALG2, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_COOMM_ALG3: {hip: HIPSPARSE_COOMM_ALG3, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_COOMV_ALG: {hip: HIPSPARSE_COOMV_ALG, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSR2CSC_ALG2: {hip: HIPSPARSE_CSR2CSC_ALG2, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSRMM_ALG1: {hip: HIPSPARSE_CSRMM_ALG1, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSRMV_ALG1: {hip: HIPSPARSE_CSRMV_ALG1, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSRMV_ALG2: {hip: HIPSPARSE_CSRMV_ALG2, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_FORMAT_COO_AOS: {hip: HIPSPARSE_FORMAT_COO_AOS, type: int, platforms: [amd], cuda_removed: "12.0", roc: rocsparse_format_coo_aos}
  CUSPARSE_HYB_PARTITION_AUTO: {hip: HIPSPARSE_HYB_PARTITION_AUTO, type: int, cuda_removed: "11.0", roc: rocsparse_hyb_partition_auto}
  CUSPARSE_HYB_PARTITION_MAX: {hip: HIPSPARSE_HYB_PARTITION_MAX, type: int, cuda_removed: "11.0", roc: rocsparse_hyb_partition_max}
  CUSPARSE_HYB_PARTITION_USER: {hip: HIPSPARSE_HYB_PARTITION_USER, type: int, cuda_removed: "11.0", roc: rocsparse_hyb_partition_user}
  CUSPARSE_MM_ALG_DEFAULT: {hip: HIPSPARSE_MM_ALG_DEFAULT, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_MV_ALG_DEFAULT: {hip: HIPSPARSE_MV_ALG_DEFAULT, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_SIDE_LEFT: {hip: HIPSPARSE_SIDE_LEFT, type: int, cuda_removed: "11.5"}
  CUSPARSE_SIDE_RIGHT: {hip: HIPSPARSE_SIDE_RIGHT, type: int, cuda_removed: "11.5"}
  CUSPARSE_SPMMA_ALG1: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2", proof: none}
  CUSPARSE_SPMMA_ALG2: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2", proof: none}
  CUSPARSE_SPMMA_ALG3: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2", proof: none}
  CUSPARSE_SPMMA_ALG4: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2", proof: none}
  CUSPARSE_SPMMA_PREPROCESS: {unsupported: *hipsparse-generic, type: int, cuda_removed: "11.2", proof: none}
  CUSPARSE_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 12504}
  CUSPARSE_VER_BUILD: {unsupported: *library-version, value: 2}
  CUSPARSE_VER_MAJOR: {unsupported: *library-version, value: 12}
  CUSPARSE_VER_MINOR: {unsupported: *library-version, value: 5}
  CUSPARSE_VER_PATCH: {unsupported: *library-version, value: 4}
  CUSPARSE_ACTION_SYMBOLIC: {hip: HIPSPARSE_ACTION_SYMBOLIC, type: cusparseAction_t, value: 0, roc: rocsparse_action_symbolic}
  CUSPARSE_ACTION_NUMERIC: {hip: HIPSPARSE_ACTION_NUMERIC, type: cusparseAction_t, value: 1, roc: rocsparse_action_numeric}
  CUSPARSE_COLOR_ALG0: {unsupported: *default-algorithm, type: cusparseColorAlg_t, value: 0}
  CUSPARSE_COLOR_ALG1: {unsupported: *default-algorithm, type: cusparseColorAlg_t, value: 1}
  CUSPARSE_CSR2CSC_ALG1: {hip: HIPSPARSE_CSR2CSC_ALG1, type: cusparseCsr2CscAlg_t, value: 1}
  CUSPARSE_CSR2CSC_ALG_DEFAULT: {hip: HIPSPARSE_CSR2CSC_ALG_DEFAULT, type: cusparseCsr2CscAlg_t, value: 1, hip_value: 0}
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: {hip: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT, type: cusparseDenseToSparseAlg_t, value: 0, roc: rocsparse_dense_to_sparse_alg_default}
  CUSPARSE_DIAG_TYPE_NON_UNIT: {hip: HIPSPARSE_DIAG_TYPE_NON_UNIT, type: cusparseDiagType_t, value: 0, roc: rocsparse_diag_type_non_unit}
  CUSPARSE_DIAG_TYPE_UNIT: {hip: HIPSPARSE_DIAG_TYPE_UNIT, type: cusparseDiagType_t, value: 1, roc: rocsparse_diag_type_unit}
  CUSPARSE_DIRECTION_ROW: {hip: HIPSPARSE_DIRECTION_ROW, type: cusparseDirection_t, value: 0, roc: rocsparse_direction_row}
  CUSPARSE_DIRECTION_COLUMN: {hip: HIPSPARSE_DIRECTION_COLUMN, type: cusparseDirection_t, value: 1, roc: rocsparse_direction_column}
  CUSPARSE_FILL_MODE_LOWER: {hip: HIPSPARSE_FILL_MODE_LOWER, type: cusparseFillMode_t, value: 0, roc: rocsparse_fill_mode_lower}
  CUSPARSE_FILL_MODE_UPPER: {hip: HIPSPARSE_FILL_MODE_UPPER, type: cusparseFillMode_t, value: 1, roc: rocsparse_fill_mode_upper}
  CUSPARSE_FORMAT_CSR: {hip: HIPSPARSE_FORMAT_CSR, type: cusparseFormat_t, value: 1, roc: rocsparse_format_csr}
  CUSPARSE_FORMAT_CSC: {hip: HIPSPARSE_FORMAT_CSC, type: cusparseFormat_t, value: 2, roc: rocsparse_format_csc}
  CUSPARSE_FORMAT_COO: {hip: HIPSPARSE_FORMAT_COO, type: cusparseFormat_t, value: 3, roc: rocsparse_format_coo}
  CUSPARSE_FORMAT_BLOCKED_ELL: {hip: HIPSPARSE_FORMAT_BLOCKED_ELL, type: cusparseFormat_t, value: 5, roc: rocsparse_format_bell}
  CUSPARSE_FORMAT_BSR: {unsupported: *hipsparse-format, type: cusparseFormat_t, value: 6, roc: rocsparse_format_bsr}
  CUSPARSE_FORMAT_SLICED_ELLPACK: {unsupported: *hipsparse-format, type: cusparseFormat_t, value: 7}
  CUSPARSE_INDEX_BASE_ZERO: {hip: HIPSPARSE_INDEX_BASE_ZERO, type: cusparseIndexBase_t, value: 0, roc: rocsparse_index_base_zero}
  CUSPARSE_INDEX_BASE_ONE: {hip: HIPSPARSE_INDEX_BASE_ONE, type: cusparseIndexBase_t, value: 1, roc: rocsparse_index_base_one}
  CUSPARSE_INDEX_16U: {hip: HIPSPARSE_INDEX_16U, type: cusparseIndexType_t, value: 1, roc: rocsparse_indextype_u16}
  CUSPARSE_INDEX_32I: {hip: HIPSPARSE_INDEX_32I, type: cusparseIndexType_t, value: 2, roc: rocsparse_indextype_i32}
  CUSPARSE_INDEX_64I: {hip: HIPSPARSE_INDEX_64I, type: cusparseIndexType_t, value: 3, roc: rocsparse_indextype_i64}
  CUSPARSE_MATRIX_TYPE_GENERAL: {hip: HIPSPARSE_MATRIX_TYPE_GENERAL, type: cusparseMatrixType_t, value: 0, roc: rocsparse_matrix_type_general}
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: {hip: HIPSPARSE_MATRIX_TYPE_SYMMETRIC, type: cusparseMatrixType_t, value: 1, roc: rocsparse_matrix_type_symmetric}
  CUSPARSE_MATRIX_TYPE_HERMITIAN: {hip: HIPSPARSE_MATRIX_TYPE_HERMITIAN, type: cusparseMatrixType_t, value: 2, roc: rocsparse_matrix_type_hermitian}
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: {hip: HIPSPARSE_MATRIX_TYPE_TRIANGULAR, type: cusparseMatrixType_t, value: 3, roc: rocsparse_matrix_type_triangular}
  CUSPARSE_OPERATION_NON_TRANSPOSE: {hip: HIPSPARSE_OPERATION_NON_TRANSPOSE, type: cusparseOperation_t, value: 0, roc: rocsparse_operation_none}
  CUSPARSE_OPERATION_TRANSPOSE: {hip: HIPSPARSE_OPERATION_TRANSPOSE, type: cusparseOperation_t, value: 1, roc: rocsparse_operation_transpose}
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: {hip: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, type: cusparseOperation_t, value: 2, roc: rocsparse_operation_conjugate_transpose}
  CUSPARSE_ORDER_COL: {hip: HIPSPARSE_ORDER_COL, type: cusparseOrder_t, value: 1, roc: rocsparse_order_column}
  CUSPARSE_ORDER_ROW: {hip: HIPSPARSE_ORDER_ROW, type: cusparseOrder_t, value: 2, roc: rocsparse_order_row, note: &later-releases "later releases of hipSPARSE give it CUDA's value"}
  CUSPARSE_POINTER_MODE_HOST: {hip: HIPSPARSE_POINTER_MODE_HOST, type: cusparsePointerMode_t, value: 0, roc: rocsparse_pointer_mode_host}
  CUSPARSE_POINTER_MODE_DEVICE: {hip: HIPSPARSE_POINTER_MODE_DEVICE, type: cusparsePointerMode_t, value: 1, roc: rocsparse_pointer_mode_device}
  CUSPARSE_SDDMM_ALG_DEFAULT: {hip: HIPSPARSE_SDDMM_ALG_DEFAULT, type: cusparseSDDMMAlg_t, value: 0, roc: rocsparse_sddmm_alg_default}
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: {hip: HIPSPARSE_SOLVE_POLICY_NO_LEVEL, type: cusparseSolvePolicy_t, value: 0, roc: rocsparse_solve_policy_auto}
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: {hip: HIPSPARSE_SOLVE_POLICY_USE_LEVEL, type: cusparseSolvePolicy_t, value: 1, roc: rocsparse_solve_policy_auto}
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: {hip: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, type: cusparseSparseToDenseAlg_t, value: 0, roc: rocsparse_sparse_to_dense_alg_default}
  CUSPARSE_SPGEMM_DEFAULT: {hip: HIPSPARSE_SPGEMM_DEFAULT, type: cusparseSpGEMMAlg_t, value: 0, roc: rocsparse_spgemm_alg_default}
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: {hip: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, type: cusparseSpGEMMAlg_t, value: 1, note: *later-releases}
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: {hip: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, type: cusparseSpGEMMAlg_t, value: 2, note: *later-releases}
  CUSPARSE_SPGEMM_ALG1: {hip: HIPSPARSE_SPGEMM_ALG1, type: cusparseSpGEMMAlg_t, value: 3}
  CUSPARSE_SPGEMM_ALG2: {hip: HIPSPARSE_SPGEMM_ALG2, type: cusparseSpGEMMAlg_t, value: 4}
  CUSPARSE_SPGEMM_ALG3: {hip: HIPSPARSE_SPGEMM_ALG3, type: cusparseSpGEMMAlg_t, value: 5}
  CUSPARSE_SPMAT_FILL_MODE: {hip: HIPSPARSE_SPMAT_FILL_MODE, type: cusparseSpMatAttribute_t, value: 0, roc: rocsparse_spmat_fill_mode}
  CUSPARSE_SPMAT_DIAG_TYPE: {hip: HIPSPARSE_SPMAT_DIAG_TYPE, type: cusparseSpMatAttribute_t, value: 1, roc: rocsparse_spmat_diag_type}
  CUSPARSE_SPMM_ALG_DEFAULT: {hip: HIPSPARSE_SPMM_ALG_DEFAULT, type: cusparseSpMMAlg_t, value: 0, roc: rocsparse_spmm_alg_default, note: *later-releases}
  CUSPARSE_SPMM_COO_ALG1: {hip: HIPSPARSE_SPMM_COO_ALG1, type: cusparseSpMMAlg_t, value: 1, roc: rocsparse_spmm_alg_coo_atomic, note: *later-releases}
  CUSPARSE_SPMM_COO_ALG2: {hip: HIPSPARSE_SPMM_COO_ALG2, type: cusparseSpMMAlg_t, value: 2, roc: rocsparse_spmm_alg_coo_segmented, note: *later-releases}
  CUSPARSE_SPMM_COO_ALG3: {hip: HIPSPARSE_SPMM_COO_ALG3, type: cusparseSpMMAlg_t, value: 3, roc: rocsparse_spmm_alg_coo_segmented_atomic, note: *later-releases}
  CUSPARSE_SPMM_CSR_ALG1: {hip: HIPSPARSE_SPMM_CSR_ALG1, type: cusparseSpMMAlg_t, value: 4, roc: rocsparse_spmm_alg_csr, note: *later-releases}
  CUSPARSE_SPMM_COO_ALG4: {hip: HIPSPARSE_SPMM_COO_ALG4, type: cusparseSpMMAlg_t, value: 5, note: *later-releases}
  CUSPARSE_SPMM_CSR_ALG2: {hip: HIPSPARSE_SPMM_CSR_ALG2, type: cusparseSpMMAlg_t, value: 6, roc: rocsparse_spmm_alg_csr_row_split, note: *later-releases}
  CUSPARSE_SPMM_CSR_ALG3: {hip: HIPSPARSE_SPMM_CSR_ALG3, type: cusparseSpMMAlg_t, value: 12, roc: rocsparse_spmm_alg_csr_row_split, note: *later-releases}
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1: {hip: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, type: cusparseSpMMAlg_t, value: 13, roc: rocsparse_spmm_alg_bell, note: *later-releases}
  CUSPARSE_SPMM_BSR_ALG1: {hip: HIPSPARSE_SPMM_ALG_DEFAULT, type: cusparseSpMMAlg_t, value: 14, hip_value: 0}
  CUSPARSE_SPMM_OP_ALG_DEFAULT: {unsupported: *default-algorithm, type: cusparseSpMMOpAlg_t, value: 0}
  CUSPARSE_SPMV_ALG_DEFAULT: {hip: HIPSPARSE_SPMV_ALG_DEFAULT, type: cusparseSpMVAlg_t, value: 0, roc: rocsparse_spmv_alg_default, note: *later-releases}
  CUSPARSE_SPMV_COO_ALG1: {hip: HIPSPARSE_SPMV_COO_ALG1, type: cusparseSpMVAlg_t, value: 1, roc: rocsparse_spmv_alg_coo_atomic, note: *later-releases}
  CUSPARSE_SPMV_CSR_ALG1: {hip: HIPSPARSE_SPMV_CSR_ALG1, type: cusparseSpMVAlg_t, value: 2, roc: rocsparse_spmv_alg_csr_adaptive, note: *later-releases}
  CUSPARSE_SPMV_CSR_ALG2: {hip: HIPSPARSE_SPMV_CSR_ALG2, type: cusparseSpMVAlg_t, value: 3, roc: rocsparse_spmv_alg_csr_stream, note: *later-releases}
  CUSPARSE_SPMV_COO_ALG2: {hip: HIPSPARSE_SPMV_COO_ALG2, type: cusparseSpMVAlg_t, value: 4, roc: rocsparse_spmv_alg_coo, note: *later-releases}
  CUSPARSE_SPMV_SELL_ALG1: {hip: HIPSPARSE_SPMV_ALG_DEFAULT, type: cusparseSpMVAlg_t, value: 5, hip_value: 0}
  CUSPARSE_SPMV_BSR_ALG1: {hip: HIPSPARSE_SPMV_ALG_DEFAULT, type: cusparseSpMVAlg_t, value: 6, hip_value: 0}
  CUSPARSE_SPSM_ALG_DEFAULT: {hip: HIPSPARSE_SPSM_ALG_DEFAULT, type: cusparseSpSMAlg_t, value: 0, roc: rocsparse_spsm_alg_default}
  CUSPARSE_SPSM_UPDATE_GENERAL: {unsupported: *hipsparse-generic, type: cusparseSpSMUpdate_t, value: 0}
  CUSPARSE_SPSM_UPDATE_DIAGONAL: {unsupported: *hipsparse-generic, type: cusparseSpSMUpdate_t, value: 1}
  CUSPARSE_SPSV_ALG_DEFAULT: {hip: HIPSPARSE_SPSV_ALG_DEFAULT, type: cusparseSpSVAlg_t, value: 0, roc: rocsparse_spsv_alg_default}
  CUSPARSE_SPSV_UPDATE_GENERAL: {unsupported: *hipsparse-generic, type: cusparseSpSVUpdate_t, value: 0}
  CUSPARSE_SPSV_UPDATE_DIAGONAL: {unsupported: *hipsparse-generic, type: cusparseSpSVUpdate_t, value: 1}
  CUSPARSE_STATUS_SUCCESS: {hip: HIPSPARSE_STATUS_SUCCESS, type: cusparseStatus_t, value: 0, roc: rocsparse_status_success}
  CUSPARSE_STATUS_NOT_INITIALIZED: {hip: HIPSPARSE_STATUS_NOT_INITIALIZED, type: cusparseStatus_t, value: 1, roc: rocsparse_status_invalid_handle}
  CUSPARSE_STATUS_ALLOC_FAILED: {hip: HIPSPARSE_STATUS_ALLOC_FAILED, type: cusparseStatus_t, value: 2, roc: rocsparse_status_memory_error}
  CUSPARSE_STATUS_INVALID_VALUE: {hip: HIPSPARSE_STATUS_INVALID_VALUE, type: cusparseStatus_t, value: 3, roc: rocsparse_status_invalid_value}
  CUSPARSE_STATUS_ARCH_MISMATCH: {hip: HIPSPARSE_STATUS_ARCH_MISMATCH, type: cusparseStatus_t, value: 4, roc: rocsparse_status_arch_mismatch}
  CUSPARSE_STATUS_MAPPING_ERROR: {hip: HIPSPARSE_STATUS_MAPPING_ERROR, type: cusparseStatus_t, value: 5}
  CUSPARSE_STATUS_EXECUTION_FAILED: {hip: HIPSPARSE_STATUS_EXECUTION_FAILED, type: cusparseStatus_t, value: 6}
  CUSPARSE_STATUS_INTERNAL_ERROR: {hip: HIPSPARSE_STATUS_INTERNAL_ERROR, type: cusparseStatus_t, value: 7, roc: rocsparse_status_internal_error}
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {hip: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, type: cusparseStatus_t, value: 8}
  CUSPARSE_STATUS_ZERO_PIVOT: {hip: HIPSPARSE_STATUS_ZERO_PIVOT, type: cusparseStatus_t, value: 9, roc: rocsparse_status_zero_pivot}
  CUSPARSE_STATUS_NOT_SUPPORTED: {hip: HIPSPARSE_STATUS_NOT_SUPPORTED, type: cusparseStatus_t, value: 10, roc: rocsparse_status_not_implemented}
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: {hip: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES, type: cusparseStatus_t, value: 11}
