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
  cusparseAxpby: hipsparseAxpby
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
  cusparseCcsc2hyb: {unsupported: &hipsparse-generic "use hipSPARSE's generic API, such as hipsparseSpMV, hipsparseSpMM or hipsparseSpSV", cuda_removed: "11.0"}
  cusparseCcsr2bsr: hipsparseCcsr2bsr
  cusparseCcsr2csc: {hip: hipsparseCcsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsr2csr_compress: hipsparseCcsr2csr_compress
  cusparseCcsr2csru: hipsparseCcsr2csru
  cusparseCcsr2dense: {hip: hipsparseCcsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsr2gebsr: hipsparseCcsr2gebsr
  cusparseCcsr2gebsr_bufferSize: {hip: hipsparseCcsr2gebsr_bufferSize}
  cusparseCcsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseCcsr2hyb: {hip: hipsparseCcsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrcolor: hipsparseCcsrcolor
  cusparseCcsrgeam: {hip: hipsparseCcsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrgeam2: hipsparseCcsrgeam2
  cusparseCcsrgeam2_bufferSizeExt: hipsparseCcsrgeam2_bufferSizeExt
  cusparseCcsrgemm: {hip: hipsparseCcsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrgemm2: {hip: hipsparseCcsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrgemm2_bufferSizeExt: {hip: hipsparseCcsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsric02: hipsparseCcsric02
  cusparseCcsric02_analysis: hipsparseCcsric02_analysis
  cusparseCcsric02_bufferSize: hipsparseCcsric02_bufferSize
  cusparseCcsric02_bufferSizeExt: hipsparseCcsric02_bufferSizeExt
  cusparseCcsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsrilu02: hipsparseCcsrilu02
  cusparseCcsrilu02_analysis: hipsparseCcsrilu02_analysis
  cusparseCcsrilu02_bufferSize: hipsparseCcsrilu02_bufferSize
  cusparseCcsrilu02_bufferSizeExt: hipsparseCcsrilu02_bufferSizeExt
  cusparseCcsrilu02_numericBoost: hipsparseCcsrilu02_numericBoost
  cusparseCcsrmm: {hip: hipsparseCcsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrmm2: {hip: hipsparseCcsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrmv: {hip: hipsparseCcsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseCcsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsrsm2_analysis: {hip: hipsparseCcsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsm2_bufferSizeExt: {hip: hipsparseCcsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsm2_solve: {hip: hipsparseCcsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsrsv2_analysis: {hip: hipsparseCcsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsv2_bufferSize: {hip: hipsparseCcsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsv2_bufferSizeExt: {hip: hipsparseCcsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseCcsrsv2_solve: {hip: hipsparseCcsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseCcsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCcsru2csr: hipsparseCcsru2csr
  cusparseCcsru2csr_bufferSizeExt: hipsparseCcsru2csr_bufferSizeExt
  cusparseCdense2csc: {hip: hipsparseCdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseCdense2csr: {hip: hipsparseCdense2csr, cuda_removed: "12.0"}
  cusparseCdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCdotci: {hip: hipsparseCdotci, platforms: [amd], cuda_removed: "11.0"}
  cusparseCdoti: {hip: hipsparseCdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseCgebsr2csr: hipsparseCgebsr2csr
  cusparseCgebsr2gebsc: hipsparseCgebsr2gebsc
  cusparseCgebsr2gebsc_bufferSize: {hip: hipsparseCgebsr2gebsc_bufferSize}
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
  cusparseCgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCgtsv2: hipsparseCgtsv2
  cusparseCgtsv2_bufferSizeExt: hipsparseCgtsv2_bufferSizeExt
  cusparseCgtsv2_nopivot: hipsparseCgtsv2_nopivot
  cusparseCgtsv2_nopivot_bufferSizeExt: hipsparseCgtsv2_nopivot_bufferSizeExt
  cusparseCgtsv2StridedBatch: hipsparseCgtsv2StridedBatch
  cusparseCgtsv2StridedBatch_bufferSizeExt: hipsparseCgtsv2StridedBatch_bufferSizeExt
  cusparseCgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCgtsvInterleavedBatch: hipsparseCgtsvInterleavedBatch
  cusparseCgtsvInterleavedBatch_bufferSizeExt: hipsparseCgtsvInterleavedBatch_bufferSizeExt
  cusparseCgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseChyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseChyb2csr: {hip: hipsparseChyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseChyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseChybmv: {hip: hipsparseChybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseChybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseChybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCnnz: hipsparseCnnz
  cusparseCnnz_compress: hipsparseCnnz_compress
  cusparseConstBlockedEllGet: {hip: hipsparseConstBlockedEllGet, since: "6.0"}
  cusparseConstCooGet: {hip: hipsparseConstCooGet, since: "6.0"}
  cusparseConstCscGet: {hip: hipsparseConstCscGet, since: "6.2"}
  cusparseConstCsrGet: {hip: hipsparseConstCsrGet, since: "6.0"}
  cusparseConstDnMatGet: {hip: hipsparseConstDnMatGet, since: "6.0"}
  cusparseConstDnMatGetValues: {hip: hipsparseConstDnMatGetValues, since: "6.0"}
  cusparseConstDnVecGet: {hip: hipsparseConstDnVecGet, since: "6.0"}
  cusparseConstDnVecGetValues: {hip: hipsparseConstDnVecGetValues, since: "6.0"}
  cusparseConstrainedGeMM: {unsupported: *hipsparse-generic, cuda_removed: "12.0"}
  cusparseConstrainedGeMM_bufferSize: {unsupported: *hipsparse-generic, cuda_removed: "12.0"}
  cusparseConstSpMatGetValues: {hip: hipsparseConstSpMatGetValues, since: "6.0"}
  cusparseConstSpVecGet: {hip: hipsparseConstSpVecGet, since: "6.0"}
  cusparseConstSpVecGetValues: {hip: hipsparseConstSpVecGetValues, since: "6.0"}
  cusparseCooAoSGet: {hip: hipsparseCooAoSGet, platforms: [amd], cuda_removed: "12.0"}
  cusparseCooGet: hipsparseCooGet
  cusparseCooSetPointers: {hip: hipsparseCooSetPointers, platforms: [amd]}
  cusparseCooSetStridedBatch: hipsparseCooSetStridedBatch
  cusparseCopyMatDescr: {hip: hipsparseCopyMatDescr, cuda_removed: "12.0"}
  cusparseCreate: hipsparseCreate
  cusparseCreateBlockedEll: hipsparseCreateBlockedEll
  cusparseCreateBsr: {unsupported: *hipsparse-format}
  cusparseCreateBsric02Info: hipsparseCreateBsric02Info
  cusparseCreateBsrilu02Info: hipsparseCreateBsrilu02Info
  cusparseCreateBsrsm2Info: hipsparseCreateBsrsm2Info
  cusparseCreateBsrsv2Info: hipsparseCreateBsrsv2Info
  cusparseCreateColorInfo: hipsparseCreateColorInfo
  cusparseCreateConstBlockedEll: {hip: hipsparseCreateConstBlockedEll, since: "6.0"}
  cusparseCreateConstBsr: {unsupported: *hipsparse-format}
  cusparseCreateConstCoo: {hip: hipsparseCreateConstCoo, since: "6.0"}
  cusparseCreateConstCsc: {hip: hipsparseCreateConstCsc, since: "6.0"}
  cusparseCreateConstCsr: {hip: hipsparseCreateConstCsr, since: "6.0"}
  cusparseCreateConstDnMat: {hip: hipsparseCreateConstDnMat, since: "6.0"}
  cusparseCreateConstDnVec: {hip: hipsparseCreateConstDnVec, since: "6.0"}
  cusparseCreateConstSlicedEll: {unsupported: *hipsparse-format}
  cusparseCreateConstSpVec: {hip: hipsparseCreateConstSpVec, since: "6.0"}
  cusparseCreateCoo: hipsparseCreateCoo
  cusparseCreateCooAoS: {hip: hipsparseCreateCooAoS, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsc: hipsparseCreateCsc
  cusparseCreateCsr: hipsparseCreateCsr
  cusparseCreateCsrgemm2Info: {hip: hipsparseCreateCsrgemm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsric02Info: hipsparseCreateCsric02Info
  cusparseCreateCsrilu02Info: hipsparseCreateCsrilu02Info
  cusparseCreateCsrsm2Info: {hip: hipsparseCreateCsrsm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsrsv2Info: {hip: hipsparseCreateCsrsv2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseCreateCsru2csrInfo: hipsparseCreateCsru2csrInfo
  cusparseCreateDnMat: hipsparseCreateDnMat
  cusparseCreateDnVec: hipsparseCreateDnVec
  cusparseCreateHybMat: {hip: hipsparseCreateHybMat, platforms: [amd], cuda_removed: "11.0"}
  cusparseCreateIdentityPermutation: hipsparseCreateIdentityPermutation
  cusparseCreateMatDescr: hipsparseCreateMatDescr
  cusparseCreatePruneInfo: hipsparseCreatePruneInfo
  cusparseCreateSlicedEll: {unsupported: *hipsparse-format}
  cusparseCreateSolveAnalysisInfo: {unsupported: &handle-type "use the handle type, which ends in _t", cuda_removed: "11.0"}
  cusparseCreateSpVec: hipsparseCreateSpVec
  cusparseCscGet: {hip: hipsparseCscGet, since: "6.2"}
  cusparseCscSetPointers: {hip: hipsparseCscSetPointers, platforms: [amd]}
  cusparseCsctr: {hip: hipsparseCsctr, platforms: [amd], cuda_removed: "12.0"}
  cusparseCsr2cscEx: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCsr2cscEx2: hipsparseCsr2cscEx2
  cusparseCsr2cscEx2_bufferSize: hipsparseCsr2cscEx2_bufferSize
  cusparseCsrGet: hipsparseCsrGet
  cusparseCsrilu0Ex: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCsrmvEx: {unsupported: *hipsparse-generic, cuda_removed: "12.0"}
  cusparseCsrmvEx_bufferSize: {unsupported: *hipsparse-generic, cuda_removed: "12.0"}
  cusparseCsrSetPointers: hipsparseCsrSetPointers
  cusparseCsrSetStridedBatch: hipsparseCsrSetStridedBatch
  cusparseCsrsv_analysisEx: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseCsrsv_solveEx: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDaxpyi: {hip: hipsparseDaxpyi, platforms: [amd], cuda_removed: "12.0"}
  cusparseDbsr2csr: hipsparseDbsr2csr
  cusparseDbsric02: hipsparseDbsric02
  cusparseDbsric02_analysis: hipsparseDbsric02_analysis
  cusparseDbsric02_bufferSize: hipsparseDbsric02_bufferSize
  cusparseDbsric02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDbsrilu02: hipsparseDbsrilu02
  cusparseDbsrilu02_analysis: hipsparseDbsrilu02_analysis
  cusparseDbsrilu02_bufferSize: hipsparseDbsrilu02_bufferSize
  cusparseDbsrilu02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDbsrilu02_numericBoost: hipsparseDbsrilu02_numericBoost
  cusparseDbsrmm: hipsparseDbsrmm
  cusparseDbsrmv: hipsparseDbsrmv
  cusparseDbsrsm2_analysis: hipsparseDbsrsm2_analysis
  cusparseDbsrsm2_bufferSize: hipsparseDbsrsm2_bufferSize
  cusparseDbsrsm2_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDbsrsm2_solve: hipsparseDbsrsm2_solve
  cusparseDbsrsv2_analysis: hipsparseDbsrsv2_analysis
  cusparseDbsrsv2_bufferSize: hipsparseDbsrsv2_bufferSize
  cusparseDbsrsv2_bufferSizeExt: hipsparseDbsrsv2_bufferSizeExt
  cusparseDbsrsv2_solve: hipsparseDbsrsv2_solve
  cusparseDbsrxmv: hipsparseDbsrxmv
  cusparseDcsc2dense: {hip: hipsparseDcsc2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsc2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsr2bsr: hipsparseDcsr2bsr
  cusparseDcsr2csc: {hip: hipsparseDcsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsr2csr_compress: hipsparseDcsr2csr_compress
  cusparseDcsr2csru: hipsparseDcsr2csru
  cusparseDcsr2dense: {hip: hipsparseDcsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsr2gebsr: hipsparseDcsr2gebsr
  cusparseDcsr2gebsr_bufferSize: {hip: hipsparseDcsr2gebsr_bufferSize}
  cusparseDcsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDcsr2hyb: {hip: hipsparseDcsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrcolor: hipsparseDcsrcolor
  cusparseDcsrgeam: {hip: hipsparseDcsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrgeam2: hipsparseDcsrgeam2
  cusparseDcsrgeam2_bufferSizeExt: hipsparseDcsrgeam2_bufferSizeExt
  cusparseDcsrgemm: {hip: hipsparseDcsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrgemm2: {hip: hipsparseDcsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrgemm2_bufferSizeExt: {hip: hipsparseDcsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsric02: hipsparseDcsric02
  cusparseDcsric02_analysis: hipsparseDcsric02_analysis
  cusparseDcsric02_bufferSize: hipsparseDcsric02_bufferSize
  cusparseDcsric02_bufferSizeExt: hipsparseDcsric02_bufferSizeExt
  cusparseDcsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsrilu02: hipsparseDcsrilu02
  cusparseDcsrilu02_analysis: hipsparseDcsrilu02_analysis
  cusparseDcsrilu02_bufferSize: hipsparseDcsrilu02_bufferSize
  cusparseDcsrilu02_bufferSizeExt: hipsparseDcsrilu02_bufferSizeExt
  cusparseDcsrilu02_numericBoost: hipsparseDcsrilu02_numericBoost
  cusparseDcsrmm: {hip: hipsparseDcsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrmm2: {hip: hipsparseDcsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrmv: {hip: hipsparseDcsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseDcsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsrsm2_analysis: {hip: hipsparseDcsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsm2_bufferSizeExt: {hip: hipsparseDcsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsm2_solve: {hip: hipsparseDcsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsrsv2_analysis: {hip: hipsparseDcsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsv2_bufferSize: {hip: hipsparseDcsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsv2_bufferSizeExt: {hip: hipsparseDcsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseDcsrsv2_solve: {hip: hipsparseDcsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseDcsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDcsru2csr: hipsparseDcsru2csr
  cusparseDcsru2csr_bufferSizeExt: hipsparseDcsru2csr_bufferSizeExt
  cusparseDdense2csc: {hip: hipsparseDdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseDdense2csr: {hip: hipsparseDdense2csr, cuda_removed: "12.0"}
  cusparseDdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDdoti: {hip: hipsparseDdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseDenseToSparse_analysis: hipsparseDenseToSparse_analysis
  cusparseDenseToSparse_bufferSize: hipsparseDenseToSparse_bufferSize
  cusparseDenseToSparse_convert: hipsparseDenseToSparse_convert
  cusparseDestroy: hipsparseDestroy
  cusparseDestroyBsric02Info: hipsparseDestroyBsric02Info
  cusparseDestroyBsrilu02Info: hipsparseDestroyBsrilu02Info
  cusparseDestroyBsrsm2Info: hipsparseDestroyBsrsm2Info
  cusparseDestroyBsrsv2Info: hipsparseDestroyBsrsv2Info
  cusparseDestroyColorInfo: hipsparseDestroyColorInfo
  cusparseDestroyCsrgemm2Info: {hip: hipsparseDestroyCsrgemm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseDestroyCsric02Info: hipsparseDestroyCsric02Info
  cusparseDestroyCsrilu02Info: hipsparseDestroyCsrilu02Info
  cusparseDestroyCsrsm2Info: {hip: hipsparseDestroyCsrsm2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseDestroyCsrsv2Info: {hip: hipsparseDestroyCsrsv2Info, platforms: [amd], cuda_removed: "12.0"}
  cusparseDestroyCsru2csrInfo: hipsparseDestroyCsru2csrInfo
  cusparseDestroyDnMat: hipsparseDestroyDnMat
  cusparseDestroyDnVec: hipsparseDestroyDnVec
  cusparseDestroyHybMat: {hip: hipsparseDestroyHybMat, platforms: [amd], cuda_removed: "11.0"}
  cusparseDestroyMatDescr: hipsparseDestroyMatDescr
  cusparseDestroyPruneInfo: hipsparseDestroyPruneInfo
  cusparseDestroySolveAnalysisInfo: {unsupported: *handle-type, cuda_removed: "11.0"}
  cusparseDestroySpMat: hipsparseDestroySpMat
  cusparseDestroySpVec: hipsparseDestroySpVec
  cusparseDgebsr2csr: hipsparseDgebsr2csr
  cusparseDgebsr2gebsc: hipsparseDgebsr2gebsc
  cusparseDgebsr2gebsc_bufferSize: {hip: hipsparseDgebsr2gebsc_bufferSize}
  cusparseDgebsr2gebsc_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDgebsr2gebsr: hipsparseDgebsr2gebsr
  cusparseDgebsr2gebsr_bufferSize: hipsparseDgebsr2gebsr_bufferSize
  cusparseDgebsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseDgemmi: {hip: hipsparseDgemmi, platforms: [amd], cuda_removed: "12.0"}
  cusparseDgemvi: hipsparseDgemvi
  cusparseDgemvi_bufferSize: hipsparseDgemvi_bufferSize
  cusparseDgpsvInterleavedBatch: hipsparseDgpsvInterleavedBatch
  cusparseDgpsvInterleavedBatch_bufferSizeExt: hipsparseDgpsvInterleavedBatch_bufferSizeExt
  cusparseDgthr: {hip: hipsparseDgthr, platforms: [amd], cuda_removed: "12.0"}
  cusparseDgthrz: {hip: hipsparseDgthrz, platforms: [amd], cuda_removed: "12.0"}
  cusparseDgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDgtsv2: hipsparseDgtsv2
  cusparseDgtsv2_bufferSizeExt: hipsparseDgtsv2_bufferSizeExt
  cusparseDgtsv2_nopivot: hipsparseDgtsv2_nopivot
  cusparseDgtsv2_nopivot_bufferSizeExt: hipsparseDgtsv2_nopivot_bufferSizeExt
  cusparseDgtsv2StridedBatch: hipsparseDgtsv2StridedBatch
  cusparseDgtsv2StridedBatch_bufferSizeExt: hipsparseDgtsv2StridedBatch_bufferSizeExt
  cusparseDgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDgtsvInterleavedBatch: hipsparseDgtsvInterleavedBatch
  cusparseDgtsvInterleavedBatch_bufferSizeExt: hipsparseDgtsvInterleavedBatch_bufferSizeExt
  cusparseDgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDhyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDhyb2csr: {hip: hipsparseDhyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseDhyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDhybmv: {hip: hipsparseDhybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseDhybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDhybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseDnMatGet: hipsparseDnMatGet
  cusparseDnMatGetStridedBatch: hipsparseDnMatGetStridedBatch
  cusparseDnMatGetValues: hipsparseDnMatGetValues
  cusparseDnMatSetStridedBatch: hipsparseDnMatSetStridedBatch
  cusparseDnMatSetValues: hipsparseDnMatSetValues
  cusparseDnnz: hipsparseDnnz
  cusparseDnnz_compress: hipsparseDnnz_compress
  cusparseDnVecGet: hipsparseDnVecGet
  cusparseDnVecGetValues: hipsparseDnVecGetValues
  cusparseDnVecSetValues: hipsparseDnVecSetValues
  cusparseDpruneCsr2csr: hipsparseDpruneCsr2csr
  cusparseDpruneCsr2csr_bufferSizeExt: hipsparseDpruneCsr2csr_bufferSizeExt
  cusparseDpruneCsr2csrByPercentage: hipsparseDpruneCsr2csrByPercentage
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt
  cusparseDpruneCsr2csrNnz: hipsparseDpruneCsr2csrNnz
  cusparseDpruneCsr2csrNnzByPercentage: hipsparseDpruneCsr2csrNnzByPercentage
  cusparseDpruneDense2csr: hipsparseDpruneDense2csr
  cusparseDpruneDense2csr_bufferSizeExt: hipsparseDpruneDense2csr_bufferSizeExt
  cusparseDpruneDense2csrByPercentage: hipsparseDpruneDense2csrByPercentage
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: hipsparseDpruneDense2csrByPercentage_bufferSizeExt
  cusparseDpruneDense2csrNnz: hipsparseDpruneDense2csrNnz
  cusparseDpruneDense2csrNnzByPercentage: hipsparseDpruneDense2csrNnzByPercentage
  cusparseDroti: {hip: hipsparseDroti, platforms: [amd], cuda_removed: "12.0"}
  cusparseDsctr: {hip: hipsparseDsctr, platforms: [amd], cuda_removed: "12.0"}
  cusparseGather: hipsparseGather
  cusparseGetErrorName: {hip: hipsparseGetErrorName, type: "const char *", since: "6.0"}
  cusparseGetErrorString: {hip: hipsparseGetErrorString, type: "const char *", since: "6.0"}
  cusparseGetLevelInfo: {unsupported: *handle-type, cuda_removed: "11.0"}
  cusparseGetMatDiagType: {hip: hipsparseGetMatDiagType, type: cusparseDiagType_t}
  cusparseGetMatFillMode: {hip: hipsparseGetMatFillMode, type: cusparseFillMode_t}
  cusparseGetMatIndexBase: {hip: hipsparseGetMatIndexBase, type: cusparseIndexBase_t}
  cusparseGetMatType: {hip: hipsparseGetMatType, type: cusparseMatrixType_t}
  cusparseGetPointerMode: hipsparseGetPointerMode
  cusparseGetProperty: {unsupported: *hipsparse-generic}
  cusparseGetStream: hipsparseGetStream
  cusparseGetVersion: hipsparseGetVersion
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
  cusparseRot: hipsparseRot
  cusparseSaxpyi: {hip: hipsparseSaxpyi, platforms: [amd], cuda_removed: "12.0"}
  cusparseSbsr2csr: hipsparseSbsr2csr
  cusparseSbsric02: hipsparseSbsric02
  cusparseSbsric02_analysis: hipsparseSbsric02_analysis
  cusparseSbsric02_bufferSize: hipsparseSbsric02_bufferSize
  cusparseSbsric02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSbsrilu02: hipsparseSbsrilu02
  cusparseSbsrilu02_analysis: hipsparseSbsrilu02_analysis
  cusparseSbsrilu02_bufferSize: hipsparseSbsrilu02_bufferSize
  cusparseSbsrilu02_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSbsrilu02_numericBoost: hipsparseSbsrilu02_numericBoost
  cusparseSbsrmm: hipsparseSbsrmm
  cusparseSbsrmv: hipsparseSbsrmv
  cusparseSbsrsm2_analysis: hipsparseSbsrsm2_analysis
  cusparseSbsrsm2_bufferSize: hipsparseSbsrsm2_bufferSize
  cusparseSbsrsm2_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSbsrsm2_solve: hipsparseSbsrsm2_solve
  cusparseSbsrsv2_analysis: hipsparseSbsrsv2_analysis
  cusparseSbsrsv2_bufferSize: hipsparseSbsrsv2_bufferSize
  cusparseSbsrsv2_bufferSizeExt: hipsparseSbsrsv2_bufferSizeExt
  cusparseSbsrsv2_solve: hipsparseSbsrsv2_solve
  cusparseSbsrxmv: hipsparseSbsrxmv
  cusparseScatter: hipsparseScatter
  cusparseScsc2dense: {hip: hipsparseScsc2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsc2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsr2bsr: hipsparseScsr2bsr
  cusparseScsr2csc: {hip: hipsparseScsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsr2csr_compress: hipsparseScsr2csr_compress
  cusparseScsr2csru: hipsparseScsr2csru
  cusparseScsr2dense: {hip: hipsparseScsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsr2gebsr: hipsparseScsr2gebsr
  cusparseScsr2gebsr_bufferSize: {hip: hipsparseScsr2gebsr_bufferSize}
  cusparseScsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseScsr2hyb: {hip: hipsparseScsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrcolor: hipsparseScsrcolor
  cusparseScsrgeam: {hip: hipsparseScsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrgeam2: hipsparseScsrgeam2
  cusparseScsrgeam2_bufferSizeExt: hipsparseScsrgeam2_bufferSizeExt
  cusparseScsrgemm: {hip: hipsparseScsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrgemm2: {hip: hipsparseScsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrgemm2_bufferSizeExt: {hip: hipsparseScsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsric02: hipsparseScsric02
  cusparseScsric02_analysis: hipsparseScsric02_analysis
  cusparseScsric02_bufferSize: hipsparseScsric02_bufferSize
  cusparseScsric02_bufferSizeExt: hipsparseScsric02_bufferSizeExt
  cusparseScsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsrilu02: hipsparseScsrilu02
  cusparseScsrilu02_analysis: hipsparseScsrilu02_analysis
  cusparseScsrilu02_bufferSize: hipsparseScsrilu02_bufferSize
  cusparseScsrilu02_bufferSizeExt: hipsparseScsrilu02_bufferSizeExt
  cusparseScsrilu02_numericBoost: hipsparseScsrilu02_numericBoost
  cusparseScsrmm: {hip: hipsparseScsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrmm2: {hip: hipsparseScsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrmv: {hip: hipsparseScsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseScsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsrsm2_analysis: {hip: hipsparseScsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsm2_bufferSizeExt: {hip: hipsparseScsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsm2_solve: {hip: hipsparseScsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsrsv2_analysis: {hip: hipsparseScsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsv2_bufferSize: {hip: hipsparseScsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsv2_bufferSizeExt: {hip: hipsparseScsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseScsrsv2_solve: {hip: hipsparseScsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseScsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseScsru2csr: hipsparseScsru2csr
  cusparseScsru2csr_bufferSizeExt: hipsparseScsru2csr_bufferSizeExt
  cusparseSDDMM: hipsparseSDDMM
  cusparseSDDMM_bufferSize: hipsparseSDDMM_bufferSize
  cusparseSDDMM_preprocess: hipsparseSDDMM_preprocess
  cusparseSdense2csc: {hip: hipsparseSdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseSdense2csr: {hip: hipsparseSdense2csr, cuda_removed: "12.0"}
  cusparseSdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseSdoti: {hip: hipsparseSdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseSetMatDiagType: hipsparseSetMatDiagType
  cusparseSetMatFillMode: hipsparseSetMatFillMode
  cusparseSetMatIndexBase: hipsparseSetMatIndexBase
  cusparseSetMatType: hipsparseSetMatType
  cusparseSetPointerMode: hipsparseSetPointerMode
  cusparseSetStream: hipsparseSetStream
  cusparseSgebsr2csr: hipsparseSgebsr2csr
  cusparseSgebsr2gebsc: hipsparseSgebsr2gebsc
  cusparseSgebsr2gebsc_bufferSize: {hip: hipsparseSgebsr2gebsc_bufferSize}
  cusparseSgebsr2gebsc_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSgebsr2gebsr: hipsparseSgebsr2gebsr
  cusparseSgebsr2gebsr_bufferSize: hipsparseSgebsr2gebsr_bufferSize
  cusparseSgebsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseSgemmi: {hip: hipsparseSgemmi, platforms: [amd], cuda_removed: "12.0"}
  cusparseSgemvi: hipsparseSgemvi
  cusparseSgemvi_bufferSize: hipsparseSgemvi_bufferSize
  cusparseSgpsvInterleavedBatch: hipsparseSgpsvInterleavedBatch
  cusparseSgpsvInterleavedBatch_bufferSizeExt: hipsparseSgpsvInterleavedBatch_bufferSizeExt
  cusparseSgthr: {hip: hipsparseSgthr, platforms: [amd], cuda_removed: "12.0"}
  cusparseSgthrz: {hip: hipsparseSgthrz, platforms: [amd], cuda_removed: "12.0"}
  cusparseSgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseSgtsv2: hipsparseSgtsv2
  cusparseSgtsv2_bufferSizeExt: hipsparseSgtsv2_bufferSizeExt
  cusparseSgtsv2_nopivot: hipsparseSgtsv2_nopivot
  cusparseSgtsv2_nopivot_bufferSizeExt: hipsparseSgtsv2_nopivot_bufferSizeExt
  cusparseSgtsv2StridedBatch: hipsparseSgtsv2StridedBatch
  cusparseSgtsv2StridedBatch_bufferSizeExt: hipsparseSgtsv2StridedBatch_bufferSizeExt
  cusparseSgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseSgtsvInterleavedBatch: hipsparseSgtsvInterleavedBatch
  cusparseSgtsvInterleavedBatch_bufferSizeExt: hipsparseSgtsvInterleavedBatch_bufferSizeExt
  cusparseSgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseShyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseShyb2csr: {hip: hipsparseShyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseShyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseShybmv: {hip: hipsparseShybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseShybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseShybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseSnnz: hipsparseSnnz
  cusparseSnnz_compress: hipsparseSnnz_compress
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
  cusparseSpMatGetAttribute: hipsparseSpMatGetAttribute
  cusparseSpMatGetFormat: hipsparseSpMatGetFormat
  cusparseSpMatGetIndexBase: hipsparseSpMatGetIndexBase
  cusparseSpMatGetNumBatches: {unsupported: *hipsparse-generic, cuda_removed: "10.2"}
  cusparseSpMatGetSize: hipsparseSpMatGetSize
  cusparseSpMatGetStridedBatch: hipsparseSpMatGetStridedBatch
  cusparseSpMatGetValues: hipsparseSpMatGetValues
  cusparseSpMatSetAttribute: hipsparseSpMatSetAttribute
  cusparseSpMatSetNumBatches: {unsupported: *hipsparse-generic, cuda_removed: "10.2"}
  cusparseSpMatSetStridedBatch: {hip: hipsparseSpMatSetStridedBatch, platforms: [amd], cuda_removed: "12.0"}
  cusparseSpMatSetValues: hipsparseSpMatSetValues
  cusparseSpMM: hipsparseSpMM
  cusparseSpMM_bufferSize: hipsparseSpMM_bufferSize
  cusparseSpMM_preprocess: hipsparseSpMM_preprocess
  cusparseSpMMOp: {unsupported: *hipsparse-generic}
  cusparseSpMMOp_createPlan: {unsupported: *hipsparse-generic}
  cusparseSpMMOp_destroyPlan: {unsupported: *hipsparse-generic}
  cusparseSpMV: hipsparseSpMV
  cusparseSpMV_bufferSize: hipsparseSpMV_bufferSize
  cusparseSpMV_preprocess: hipsparseSpMV_preprocess
  cusparseSpruneCsr2csr: hipsparseSpruneCsr2csr
  cusparseSpruneCsr2csr_bufferSizeExt: hipsparseSpruneCsr2csr_bufferSizeExt
  cusparseSpruneCsr2csrByPercentage: hipsparseSpruneCsr2csrByPercentage
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt
  cusparseSpruneCsr2csrNnz: hipsparseSpruneCsr2csrNnz
  cusparseSpruneCsr2csrNnzByPercentage: hipsparseSpruneCsr2csrNnzByPercentage
  cusparseSpruneDense2csr: hipsparseSpruneDense2csr
  cusparseSpruneDense2csr_bufferSizeExt: hipsparseSpruneDense2csr_bufferSizeExt
  cusparseSpruneDense2csrByPercentage: hipsparseSpruneDense2csrByPercentage
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: hipsparseSpruneDense2csrByPercentage_bufferSizeExt
  cusparseSpruneDense2csrNnz: hipsparseSpruneDense2csrNnz
  cusparseSpruneDense2csrNnzByPercentage: hipsparseSpruneDense2csrNnzByPercentage
  cusparseSpSM_analysis: hipsparseSpSM_analysis
  cusparseSpSM_bufferSize: hipsparseSpSM_bufferSize
  cusparseSpSM_createDescr: hipsparseSpSM_createDescr
  cusparseSpSM_destroyDescr: hipsparseSpSM_destroyDescr
  cusparseSpSM_solve: {hip: hipsparseSpSM_solve}
  cusparseSpSM_updateMatrix: {unsupported: *hipsparse-generic}
  cusparseSpSV_analysis: hipsparseSpSV_analysis
  cusparseSpSV_bufferSize: hipsparseSpSV_bufferSize
  cusparseSpSV_createDescr: hipsparseSpSV_createDescr
  cusparseSpSV_destroyDescr: hipsparseSpSV_destroyDescr
  cusparseSpSV_solve: {hip: hipsparseSpSV_solve}
  cusparseSpSV_updateMatrix: {unsupported: *hipsparse-generic}
  cusparseSpVecGet: hipsparseSpVecGet
  cusparseSpVecGetIndexBase: hipsparseSpVecGetIndexBase
  cusparseSpVecGetValues: hipsparseSpVecGetValues
  cusparseSpVecSetValues: hipsparseSpVecSetValues
  cusparseSpVV: hipsparseSpVV
  cusparseSpVV_bufferSize: {hip: hipsparseSpVV_bufferSize, args: {4: mutable}}
  cusparseSroti: {hip: hipsparseSroti, platforms: [amd], cuda_removed: "12.0"}
  cusparseSsctr: {hip: hipsparseSsctr, platforms: [amd], cuda_removed: "12.0"}
  cusparseXbsric02_zeroPivot: hipsparseXbsric02_zeroPivot
  cusparseXbsrilu02_zeroPivot: hipsparseXbsrilu02_zeroPivot
  cusparseXbsrsm2_zeroPivot: hipsparseXbsrsm2_zeroPivot
  cusparseXbsrsv2_zeroPivot: hipsparseXbsrsv2_zeroPivot
  cusparseXcoo2csr: hipsparseXcoo2csr
  cusparseXcoosort_bufferSizeExt: hipsparseXcoosort_bufferSizeExt
  cusparseXcoosortByColumn: hipsparseXcoosortByColumn
  cusparseXcoosortByRow: hipsparseXcoosortByRow
  cusparseXcscsort: hipsparseXcscsort
  cusparseXcscsort_bufferSizeExt: hipsparseXcscsort_bufferSizeExt
  cusparseXcsr2bsrNnz: hipsparseXcsr2bsrNnz
  cusparseXcsr2coo: hipsparseXcsr2coo
  cusparseXcsr2gebsrNnz: hipsparseXcsr2gebsrNnz
  cusparseXcsrgeam2Nnz: hipsparseXcsrgeam2Nnz
  cusparseXcsrgeamNnz: {hip: hipsparseXcsrgeamNnz, platforms: [amd], cuda_removed: "11.0"}
  cusparseXcsrgemm2Nnz: {hip: hipsparseXcsrgemm2Nnz, platforms: [amd], cuda_removed: "12.0"}
  cusparseXcsrgemmNnz: {hip: hipsparseXcsrgemmNnz, platforms: [amd], cuda_removed: "11.0"}
  cusparseXcsric02_zeroPivot: hipsparseXcsric02_zeroPivot
  cusparseXcsrilu02_zeroPivot: hipsparseXcsrilu02_zeroPivot
  cusparseXcsrsm2_zeroPivot: {hip: hipsparseXcsrsm2_zeroPivot, platforms: [amd], cuda_removed: "12.0"}
  cusparseXcsrsort: hipsparseXcsrsort
  cusparseXcsrsort_bufferSizeExt: hipsparseXcsrsort_bufferSizeExt
  cusparseXcsrsv2_zeroPivot: {hip: hipsparseXcsrsv2_zeroPivot, platforms: [amd], cuda_removed: "12.0"}
  cusparseXgebsr2csr: {unsupported: *hipsparse-format}
  cusparseXgebsr2gebsrNnz: hipsparseXgebsr2gebsrNnz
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
  cusparseZcsc2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsr2bsr: hipsparseZcsr2bsr
  cusparseZcsr2csc: {hip: hipsparseZcsr2csc, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsr2csr_compress: hipsparseZcsr2csr_compress
  cusparseZcsr2csru: hipsparseZcsr2csru
  cusparseZcsr2dense: {hip: hipsparseZcsr2dense, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsr2gebsr: hipsparseZcsr2gebsr
  cusparseZcsr2gebsr_bufferSize: {hip: hipsparseZcsr2gebsr_bufferSize}
  cusparseZcsr2gebsr_bufferSizeExt: {unsupported: *hipsparse-format}
  cusparseZcsr2hyb: {hip: hipsparseZcsr2hyb, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrcolor: hipsparseZcsrcolor
  cusparseZcsrgeam: {hip: hipsparseZcsrgeam, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrgeam2: hipsparseZcsrgeam2
  cusparseZcsrgeam2_bufferSizeExt: hipsparseZcsrgeam2_bufferSizeExt
  cusparseZcsrgemm: {hip: hipsparseZcsrgemm, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrgemm2: {hip: hipsparseZcsrgemm2, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrgemm2_bufferSizeExt: {hip: hipsparseZcsrgemm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsric0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsric02: hipsparseZcsric02
  cusparseZcsric02_analysis: hipsparseZcsric02_analysis
  cusparseZcsric02_bufferSize: hipsparseZcsric02_bufferSize
  cusparseZcsric02_bufferSizeExt: hipsparseZcsric02_bufferSizeExt
  cusparseZcsrilu0: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsrilu02: hipsparseZcsrilu02
  cusparseZcsrilu02_analysis: hipsparseZcsrilu02_analysis
  cusparseZcsrilu02_bufferSize: hipsparseZcsrilu02_bufferSize
  cusparseZcsrilu02_bufferSizeExt: hipsparseZcsrilu02_bufferSizeExt
  cusparseZcsrilu02_numericBoost: hipsparseZcsrilu02_numericBoost
  cusparseZcsrmm: {hip: hipsparseZcsrmm, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrmm2: {hip: hipsparseZcsrmm2, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrmv: {hip: hipsparseZcsrmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseZcsrmv_mp: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsrsm2_analysis: {hip: hipsparseZcsrsm2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsm2_bufferSizeExt: {hip: hipsparseZcsrsm2_bufferSizeExt, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsm2_solve: {hip: hipsparseZcsrsm2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsm_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsrsm_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsrsv2_analysis: {hip: hipsparseZcsrsv2_analysis, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsv2_bufferSize: {hip: hipsparseZcsrsv2_bufferSize, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsv2_bufferSizeExt: {hip: hipsparseZcsrsv2_bufferSizeExt, cuda_removed: "12.0"}
  cusparseZcsrsv2_solve: {hip: hipsparseZcsrsv2_solve, platforms: [amd], cuda_removed: "12.0"}
  cusparseZcsrsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsrsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZcsru2csr: hipsparseZcsru2csr
  cusparseZcsru2csr_bufferSizeExt: hipsparseZcsru2csr_bufferSizeExt
  cusparseZdense2csc: {hip: hipsparseZdense2csc, platforms: [amd], cuda_removed: "12.0"}
  cusparseZdense2csr: {hip: hipsparseZdense2csr, cuda_removed: "12.0"}
  cusparseZdense2hyb: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZdotci: {hip: hipsparseZdotci, platforms: [amd], cuda_removed: "11.0"}
  cusparseZdoti: {hip: hipsparseZdoti, platforms: [amd], cuda_removed: "11.0"}
  cusparseZgebsr2csr: hipsparseZgebsr2csr
  cusparseZgebsr2gebsc: hipsparseZgebsr2gebsc
  cusparseZgebsr2gebsc_bufferSize: {hip: hipsparseZgebsr2gebsc_bufferSize}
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
  cusparseZgtsv: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZgtsv2: hipsparseZgtsv2
  cusparseZgtsv2_bufferSizeExt: hipsparseZgtsv2_bufferSizeExt
  cusparseZgtsv2_nopivot: hipsparseZgtsv2_nopivot
  cusparseZgtsv2_nopivot_bufferSizeExt: hipsparseZgtsv2_nopivot_bufferSizeExt
  cusparseZgtsv2StridedBatch: hipsparseZgtsv2StridedBatch
  cusparseZgtsv2StridedBatch_bufferSizeExt: hipsparseZgtsv2StridedBatch_bufferSizeExt
  cusparseZgtsv_nopivot: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZgtsvInterleavedBatch: hipsparseZgtsvInterleavedBatch
  cusparseZgtsvInterleavedBatch_bufferSizeExt: hipsparseZgtsvInterleavedBatch_bufferSizeExt
  cusparseZgtsvStridedBatch: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZhyb2csc: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZhyb2csr: {hip: hipsparseZhyb2csr, platforms: [amd], cuda_removed: "11.0"}
  cusparseZhyb2dense: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZhybmv: {hip: hipsparseZhybmv, platforms: [amd], cuda_removed: "11.0"}
  cusparseZhybsv_analysis: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZhybsv_solve: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseZnnz: hipsparseZnnz
  cusparseZnnz_compress: hipsparseZnnz_compress
  cusparseZsctr: {hip: hipsparseZsctr, platforms: [amd], cuda_removed: "12.0"}

types:
  bsric02Info: {form: struct}
  bsric02Info_t: {type: "bsric02Info *"}
  bsrilu02Info: {form: struct}
  bsrilu02Info_t: {type: "bsrilu02Info *"}
  bsrsm2Info: {form: struct}
  bsrsm2Info_t: {type: "bsrsm2Info *"}
  bsrsv2Info: {form: struct}
  bsrsv2Info_t: {type: "bsrsv2Info *"}
  csrgemm2Info: {cuda_removed: "12.0"}
  csrgemm2Info_t: {cuda_removed: "12.0"}
  csric02Info: {form: struct}
  csric02Info_t: {type: "csric02Info *"}
  csrilu02Info: {form: struct}
  csrilu02Info_t: {type: "csrilu02Info *"}
  csrsm2Info: {cuda_removed: "12.0"}
  csrsm2Info_t: {cuda_removed: "12.0"}
  csrsv2Info: {cuda_removed: "12.0"}
  csrsv2Info_t: {cuda_removed: "12.0"}
  csru2csrInfo: {form: struct}
  csru2csrInfo_t: {type: "csru2csrInfo *"}
  cusparseAction_t: {hip: hipsparseAction_t, form: enum}
  cusparseAlgMode_t: {unsupported: *hipsparse-generic, cuda_removed: "12.0"}
  cusparseColorAlg_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseColorInfo: {unsupported: *handle-type, form: struct}
  cusparseColorInfo_t: {hip: hipsparseColorInfo_t, type: "cusparseColorInfo *"}
  cusparseConstDnMatDescr_t: {hip: hipsparseConstDnMatDescr_t, type: "const cusparseDnMatDescr *", since: "6.0"}
  cusparseConstDnVecDescr_t: {hip: hipsparseConstDnVecDescr_t, type: "const cusparseDnVecDescr *", since: "6.0"}
  cusparseConstSpMatDescr_t: {hip: hipsparseConstSpMatDescr_t, type: "const cusparseSpMatDescr *", since: "6.0"}
  cusparseConstSpVecDescr_t: {hip: hipsparseConstSpVecDescr_t, type: "const cusparseSpVecDescr *", since: "6.0"}
  cusparseContext: {unsupported: *handle-type, form: struct}
  cusparseCsr2CscAlg_t: {hip: hipsparseCsr2CscAlg_t, form: enum}
  cusparseDenseToSparseAlg_t: {hip: hipsparseDenseToSparseAlg_t, form: enum}
  cusparseDiagType_t: {hip: hipsparseDiagType_t, form: enum}
  cusparseDirection_t: {hip: hipsparseDirection_t, form: enum}
  cusparseDnMatDescr: {unsupported: *handle-type, form: struct}
  cusparseDnMatDescr_t: {hip: hipsparseDnMatDescr_t, type: "cusparseDnMatDescr *"}
  cusparseDnVecDescr: {unsupported: *handle-type, form: struct}
  cusparseDnVecDescr_t: {hip: hipsparseDnVecDescr_t, type: "cusparseDnVecDescr *"}
  cusparseFillMode_t: {hip: hipsparseFillMode_t, form: enum}
  cusparseFormat_t: {hip: hipsparseFormat_t, form: enum}
  cusparseHandle_t: {hip: hipsparseHandle_t, type: "cusparseContext *"}
  cusparseHybMat: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseHybMat_t: {hip: hipsparseHybMat_t, cuda_removed: "11.0"}
  cusparseHybPartition_t: {hip: hipsparseHybPartition_t, cuda_removed: "11.0"}
  cusparseIndexBase_t: {hip: hipsparseIndexBase_t, form: enum}
  cusparseIndexType_t: {hip: hipsparseIndexType_t, form: enum}
  cusparseLoggerCallback_t: {unsupported: *set-rocsparse, type: "void (*)(int, const char *, const char *)"}
  cusparseMatDescr: {unsupported: *handle-type, form: struct}
  cusparseMatDescr_t: {hip: hipsparseMatDescr_t, type: "cusparseMatDescr *"}
  cusparseMatrixType_t: {hip: hipsparseMatrixType_t, form: enum}
  cusparseOperation_t: {hip: hipsparseOperation_t, form: enum}
  cusparseOrder_t: {hip: hipsparseOrder_t, form: enum}
  cusparsePointerMode_t: {hip: hipsparsePointerMode_t, form: enum}
  cusparseSDDMMAlg_t: {hip: hipsparseSDDMMAlg_t, form: enum}
  cusparseSideMode_t: {hip: hipsparseSideMode_t, cuda_removed: "11.5"}
  cusparseSolveAnalysisInfo: {unsupported: *handle-type, cuda_removed: "11.0"}
  cusparseSolveAnalysisInfo_t: {unsupported: *hipsparse-generic, cuda_removed: "11.0"}
  cusparseSolvePolicy_t: {hip: hipsparseSolvePolicy_t, form: enum}
  cusparseSparseToDenseAlg_t: {hip: hipsparseSparseToDenseAlg_t, form: enum}
  cusparseSpGEMMAlg_t: {hip: hipsparseSpGEMMAlg_t, form: enum}
  cusparseSpGEMMDescr: {hip: hipsparseSpGEMMDescr, form: struct}
  cusparseSpGEMMDescr_t: {hip: hipsparseSpGEMMDescr_t, type: "cusparseSpGEMMDescr *"}
  cusparseSpMatAttribute_t: {hip: hipsparseSpMatAttribute_t, form: enum}
  cusparseSpMatDescr: {unsupported: *handle-type, form: struct}
  cusparseSpMatDescr_t: {hip: hipsparseSpMatDescr_t, type: "cusparseSpMatDescr *"}
  cusparseSpMMAlg_t: {hip: hipsparseSpMMAlg_t, form: enum}
  cusparseSpMMOpAlg_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseSpMMOpPlan: {unsupported: *hipsparse-generic, form: struct}
  cusparseSpMMOpPlan_t: {unsupported: *hipsparse-generic, type: "cusparseSpMMOpPlan *"}
  cusparseSpMVAlg_t: {hip: hipsparseSpMVAlg_t, form: enum}
  cusparseSpSMAlg_t: {hip: hipsparseSpSMAlg_t, form: enum}
  cusparseSpSMDescr: {hip: hipsparseSpSMDescr, form: struct}
  cusparseSpSMDescr_t: {hip: hipsparseSpSMDescr_t, type: "cusparseSpSMDescr *"}
  cusparseSpSMUpdate_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseSpSVAlg_t: {hip: hipsparseSpSVAlg_t, form: enum}
  cusparseSpSVDescr: {hip: hipsparseSpSVDescr, form: struct}
  cusparseSpSVDescr_t: {hip: hipsparseSpSVDescr_t, type: "cusparseSpSVDescr *"}
  cusparseSpSVUpdate_t: {unsupported: *hipsparse-generic, form: enum}
  cusparseSpVecDescr: {unsupported: *handle-type, form: struct}
  cusparseSpVecDescr_t: {hip: hipsparseSpVecDescr_t, type: "cusparseSpVecDescr *"}
  cusparseStatus_t: {hip: hipsparseStatus_t, form: enum}
  pruneInfo: {form: struct}
  pruneInfo_t: {type: "pruneInfo *"}

constants:
  CUSPARSE_ALG0: {unsupported: &default-algorithm "use the default algorithm", type: int, cuda_removed: "11.0"}
  CUSPARSE_ALG1: {unsupported: *default-algorithm, type: int, cuda_removed: "11.0"}
  CUSPARSE_ALG_MERGE_PATH: {unsupported: *default-algorithm, type: int, cuda_removed: "12.0"}
  CUSPARSE_ALG_NAIVE: {unsupported: *default-algorithm, type: int, cuda_removed: "11.0"}
  CUSPARSE_COOMM_ALG1: {hip: HIPSPARSE_COOMM_ALG1, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_COOMM_ALG2: {hip: HIPSPARSE_COOMM_ALG2, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_COOMM_ALG3: {hip: HIPSPARSE_COOMM_ALG3, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_COOMV_ALG: {hip: HIPSPARSE_COOMV_ALG, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSR2CSC_ALG2: {hip: HIPSPARSE_CSR2CSC_ALG2, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSRMM_ALG1: {hip: HIPSPARSE_CSRMM_ALG1, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSRMV_ALG1: {hip: HIPSPARSE_CSRMV_ALG1, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_CSRMV_ALG2: {hip: HIPSPARSE_CSRMV_ALG2, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_FORMAT_COO_AOS: {hip: HIPSPARSE_FORMAT_COO_AOS, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_HYB_PARTITION_AUTO: {hip: HIPSPARSE_HYB_PARTITION_AUTO, type: int, cuda_removed: "11.0"}
  CUSPARSE_HYB_PARTITION_MAX: {hip: HIPSPARSE_HYB_PARTITION_MAX, type: int, cuda_removed: "11.0"}
  CUSPARSE_HYB_PARTITION_USER: {hip: HIPSPARSE_HYB_PARTITION_USER, type: int, cuda_removed: "11.0"}
  CUSPARSE_MM_ALG_DEFAULT: {hip: HIPSPARSE_MM_ALG_DEFAULT, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_MV_ALG_DEFAULT: {hip: HIPSPARSE_MV_ALG_DEFAULT, type: int, platforms: [amd], cuda_removed: "12.0"}
  CUSPARSE_SIDE_LEFT: {hip: HIPSPARSE_SIDE_LEFT, type: int, cuda_removed: "11.5"}
  CUSPARSE_SIDE_RIGHT: {hip: HIPSPARSE_SIDE_RIGHT, type: int, cuda_removed: "11.5"}
  CUSPARSE_SPMMA_ALG1: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2"}
  CUSPARSE_SPMMA_ALG2: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2"}
  CUSPARSE_SPMMA_ALG3: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2"}
  CUSPARSE_SPMMA_ALG4: {unsupported: *default-algorithm, type: int, cuda_removed: "11.2"}
  CUSPARSE_SPMMA_PREPROCESS: {unsupported: *hipsparse-generic, type: int, cuda_removed: "11.2"}
  CUSPARSE_VERSION: {unsupported: &library-version "AMD's library has version numbers of its own; test for the feature, or for HIP_VERSION", value: 12504}
  CUSPARSE_VER_BUILD: {unsupported: *library-version, value: 2}
  CUSPARSE_VER_MAJOR: {unsupported: *library-version, value: 12}
  CUSPARSE_VER_MINOR: {unsupported: *library-version, value: 5}
  CUSPARSE_VER_PATCH: {unsupported: *library-version, value: 4}
  CUSPARSE_ACTION_SYMBOLIC: {hip: HIPSPARSE_ACTION_SYMBOLIC, type: cusparseAction_t, value: 0}
  CUSPARSE_ACTION_NUMERIC: {hip: HIPSPARSE_ACTION_NUMERIC, type: cusparseAction_t, value: 1}
  CUSPARSE_COLOR_ALG0: {unsupported: *default-algorithm, type: cusparseColorAlg_t, value: 0}
  CUSPARSE_COLOR_ALG1: {unsupported: *default-algorithm, type: cusparseColorAlg_t, value: 1}
  CUSPARSE_CSR2CSC_ALG1: {hip: HIPSPARSE_CSR2CSC_ALG1, type: cusparseCsr2CscAlg_t, value: 1}
  CUSPARSE_CSR2CSC_ALG_DEFAULT: {hip: HIPSPARSE_CSR2CSC_ALG_DEFAULT, type: cusparseCsr2CscAlg_t, value: 1, hip_value: 0}
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: {hip: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT, type: cusparseDenseToSparseAlg_t, value: 0}
  CUSPARSE_DIAG_TYPE_NON_UNIT: {hip: HIPSPARSE_DIAG_TYPE_NON_UNIT, type: cusparseDiagType_t, value: 0}
  CUSPARSE_DIAG_TYPE_UNIT: {hip: HIPSPARSE_DIAG_TYPE_UNIT, type: cusparseDiagType_t, value: 1}
  CUSPARSE_DIRECTION_ROW: {hip: HIPSPARSE_DIRECTION_ROW, type: cusparseDirection_t, value: 0}
  CUSPARSE_DIRECTION_COLUMN: {hip: HIPSPARSE_DIRECTION_COLUMN, type: cusparseDirection_t, value: 1}
  CUSPARSE_FILL_MODE_LOWER: {hip: HIPSPARSE_FILL_MODE_LOWER, type: cusparseFillMode_t, value: 0}
  CUSPARSE_FILL_MODE_UPPER: {hip: HIPSPARSE_FILL_MODE_UPPER, type: cusparseFillMode_t, value: 1}
  CUSPARSE_FORMAT_CSR: {hip: HIPSPARSE_FORMAT_CSR, type: cusparseFormat_t, value: 1}
  CUSPARSE_FORMAT_CSC: {hip: HIPSPARSE_FORMAT_CSC, type: cusparseFormat_t, value: 2}
  CUSPARSE_FORMAT_COO: {hip: HIPSPARSE_FORMAT_COO, type: cusparseFormat_t, value: 3}
  CUSPARSE_FORMAT_BLOCKED_ELL: {hip: HIPSPARSE_FORMAT_BLOCKED_ELL, type: cusparseFormat_t, value: 5}
  CUSPARSE_FORMAT_BSR: {unsupported: *hipsparse-format, type: cusparseFormat_t, value: 6}
  CUSPARSE_FORMAT_SLICED_ELLPACK: {unsupported: *hipsparse-format, type: cusparseFormat_t, value: 7}
  CUSPARSE_INDEX_BASE_ZERO: {hip: HIPSPARSE_INDEX_BASE_ZERO, type: cusparseIndexBase_t, value: 0}
  CUSPARSE_INDEX_BASE_ONE: {hip: HIPSPARSE_INDEX_BASE_ONE, type: cusparseIndexBase_t, value: 1}
  CUSPARSE_INDEX_16U: {hip: HIPSPARSE_INDEX_16U, type: cusparseIndexType_t, value: 1}
  CUSPARSE_INDEX_32I: {hip: HIPSPARSE_INDEX_32I, type: cusparseIndexType_t, value: 2}
  CUSPARSE_INDEX_64I: {hip: HIPSPARSE_INDEX_64I, type: cusparseIndexType_t, value: 3}
  CUSPARSE_MATRIX_TYPE_GENERAL: {hip: HIPSPARSE_MATRIX_TYPE_GENERAL, type: cusparseMatrixType_t, value: 0}
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: {hip: HIPSPARSE_MATRIX_TYPE_SYMMETRIC, type: cusparseMatrixType_t, value: 1}
  CUSPARSE_MATRIX_TYPE_HERMITIAN: {hip: HIPSPARSE_MATRIX_TYPE_HERMITIAN, type: cusparseMatrixType_t, value: 2}
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: {hip: HIPSPARSE_MATRIX_TYPE_TRIANGULAR, type: cusparseMatrixType_t, value: 3}
  CUSPARSE_OPERATION_NON_TRANSPOSE: {hip: HIPSPARSE_OPERATION_NON_TRANSPOSE, type: cusparseOperation_t, value: 0}
  CUSPARSE_OPERATION_TRANSPOSE: {hip: HIPSPARSE_OPERATION_TRANSPOSE, type: cusparseOperation_t, value: 1}
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: {hip: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, type: cusparseOperation_t, value: 2}
  CUSPARSE_ORDER_COL: {hip: HIPSPARSE_ORDER_COL, type: cusparseOrder_t, value: 1}
  CUSPARSE_ORDER_ROW: {hip: HIPSPARSE_ORDER_ROW, type: cusparseOrder_t, value: 2, hip_value: 0}
  CUSPARSE_POINTER_MODE_HOST: {hip: HIPSPARSE_POINTER_MODE_HOST, type: cusparsePointerMode_t, value: 0}
  CUSPARSE_POINTER_MODE_DEVICE: {hip: HIPSPARSE_POINTER_MODE_DEVICE, type: cusparsePointerMode_t, value: 1}
  CUSPARSE_SDDMM_ALG_DEFAULT: {hip: HIPSPARSE_SDDMM_ALG_DEFAULT, type: cusparseSDDMMAlg_t, value: 0}
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: {hip: HIPSPARSE_SOLVE_POLICY_NO_LEVEL, type: cusparseSolvePolicy_t, value: 0}
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: {hip: HIPSPARSE_SOLVE_POLICY_USE_LEVEL, type: cusparseSolvePolicy_t, value: 1}
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: {hip: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, type: cusparseSparseToDenseAlg_t, value: 0}
  CUSPARSE_SPGEMM_DEFAULT: {hip: HIPSPARSE_SPGEMM_DEFAULT, type: cusparseSpGEMMAlg_t, value: 0}
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: {hip: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, type: cusparseSpGEMMAlg_t, value: 1, hip_value: 2}
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: {hip: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, type: cusparseSpGEMMAlg_t, value: 2, hip_value: 1}
  CUSPARSE_SPGEMM_ALG1: {hip: HIPSPARSE_SPGEMM_ALG1, type: cusparseSpGEMMAlg_t, value: 3}
  CUSPARSE_SPGEMM_ALG2: {hip: HIPSPARSE_SPGEMM_ALG2, type: cusparseSpGEMMAlg_t, value: 4}
  CUSPARSE_SPGEMM_ALG3: {hip: HIPSPARSE_SPGEMM_ALG3, type: cusparseSpGEMMAlg_t, value: 5}
  CUSPARSE_SPMAT_FILL_MODE: {hip: HIPSPARSE_SPMAT_FILL_MODE, type: cusparseSpMatAttribute_t, value: 0}
  CUSPARSE_SPMAT_DIAG_TYPE: {hip: HIPSPARSE_SPMAT_DIAG_TYPE, type: cusparseSpMatAttribute_t, value: 1}
  CUSPARSE_SPMM_ALG_DEFAULT: {hip: HIPSPARSE_SPMM_ALG_DEFAULT, type: cusparseSpMMAlg_t, value: 0, hip_value: 5}
  CUSPARSE_SPMM_COO_ALG1: {hip: HIPSPARSE_SPMM_COO_ALG1, type: cusparseSpMMAlg_t, value: 1, hip_value: 6}
  CUSPARSE_SPMM_COO_ALG2: {hip: HIPSPARSE_SPMM_COO_ALG2, type: cusparseSpMMAlg_t, value: 2, hip_value: 7}
  CUSPARSE_SPMM_COO_ALG3: {hip: HIPSPARSE_SPMM_COO_ALG3, type: cusparseSpMMAlg_t, value: 3, hip_value: 8}
  CUSPARSE_SPMM_CSR_ALG1: {hip: HIPSPARSE_SPMM_CSR_ALG1, type: cusparseSpMMAlg_t, value: 4, hip_value: 10}
  CUSPARSE_SPMM_COO_ALG4: {hip: HIPSPARSE_SPMM_COO_ALG4, type: cusparseSpMMAlg_t, value: 5, hip_value: 9}
  CUSPARSE_SPMM_CSR_ALG2: {hip: HIPSPARSE_SPMM_CSR_ALG2, type: cusparseSpMMAlg_t, value: 6, hip_value: 11}
  CUSPARSE_SPMM_CSR_ALG3: {hip: HIPSPARSE_SPMM_CSR_ALG3, type: cusparseSpMMAlg_t, value: 12, hip_value: 13}
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1: {hip: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, type: cusparseSpMMAlg_t, value: 13, hip_value: 12}
  CUSPARSE_SPMM_BSR_ALG1: {unsupported: *default-algorithm, type: cusparseSpMMAlg_t, value: 14}
  CUSPARSE_SPMM_OP_ALG_DEFAULT: {unsupported: *default-algorithm, type: cusparseSpMMOpAlg_t, value: 0}
  CUSPARSE_SPMV_ALG_DEFAULT: {hip: HIPSPARSE_SPMV_ALG_DEFAULT, type: cusparseSpMVAlg_t, value: 0, hip_value: 4}
  CUSPARSE_SPMV_COO_ALG1: {hip: HIPSPARSE_SPMV_COO_ALG1, type: cusparseSpMVAlg_t, value: 1, hip_value: 5}
  CUSPARSE_SPMV_CSR_ALG1: {hip: HIPSPARSE_SPMV_CSR_ALG1, type: cusparseSpMVAlg_t, value: 2, hip_value: 7}
  CUSPARSE_SPMV_CSR_ALG2: {hip: HIPSPARSE_SPMV_CSR_ALG2, type: cusparseSpMVAlg_t, value: 3, hip_value: 8}
  CUSPARSE_SPMV_COO_ALG2: {hip: HIPSPARSE_SPMV_COO_ALG2, type: cusparseSpMVAlg_t, value: 4, hip_value: 6}
  CUSPARSE_SPMV_SELL_ALG1: {unsupported: *default-algorithm, type: cusparseSpMVAlg_t, value: 5}
  CUSPARSE_SPMV_BSR_ALG1: {unsupported: *default-algorithm, type: cusparseSpMVAlg_t, value: 6}
  CUSPARSE_SPSM_ALG_DEFAULT: {hip: HIPSPARSE_SPSM_ALG_DEFAULT, type: cusparseSpSMAlg_t, value: 0}
  CUSPARSE_SPSM_UPDATE_GENERAL: {unsupported: *hipsparse-generic, type: cusparseSpSMUpdate_t, value: 0}
  CUSPARSE_SPSM_UPDATE_DIAGONAL: {unsupported: *hipsparse-generic, type: cusparseSpSMUpdate_t, value: 1}
  CUSPARSE_SPSV_ALG_DEFAULT: {hip: HIPSPARSE_SPSV_ALG_DEFAULT, type: cusparseSpSVAlg_t, value: 0}
  CUSPARSE_SPSV_UPDATE_GENERAL: {unsupported: *hipsparse-generic, type: cusparseSpSVUpdate_t, value: 0}
  CUSPARSE_SPSV_UPDATE_DIAGONAL: {unsupported: *hipsparse-generic, type: cusparseSpSVUpdate_t, value: 1}
  CUSPARSE_STATUS_SUCCESS: {hip: HIPSPARSE_STATUS_SUCCESS, type: cusparseStatus_t, value: 0}
  CUSPARSE_STATUS_NOT_INITIALIZED: {hip: HIPSPARSE_STATUS_NOT_INITIALIZED, type: cusparseStatus_t, value: 1}
  CUSPARSE_STATUS_ALLOC_FAILED: {hip: HIPSPARSE_STATUS_ALLOC_FAILED, type: cusparseStatus_t, value: 2}
  CUSPARSE_STATUS_INVALID_VALUE: {hip: HIPSPARSE_STATUS_INVALID_VALUE, type: cusparseStatus_t, value: 3}
  CUSPARSE_STATUS_ARCH_MISMATCH: {hip: HIPSPARSE_STATUS_ARCH_MISMATCH, type: cusparseStatus_t, value: 4}
  CUSPARSE_STATUS_MAPPING_ERROR: {hip: HIPSPARSE_STATUS_MAPPING_ERROR, type: cusparseStatus_t, value: 5}
  CUSPARSE_STATUS_EXECUTION_FAILED: {hip: HIPSPARSE_STATUS_EXECUTION_FAILED, type: cusparseStatus_t, value: 6}
  CUSPARSE_STATUS_INTERNAL_ERROR: {hip: HIPSPARSE_STATUS_INTERNAL_ERROR, type: cusparseStatus_t, value: 7}
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {hip: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, type: cusparseStatus_t, value: 8}
  CUSPARSE_STATUS_ZERO_PIVOT: {hip: HIPSPARSE_STATUS_ZERO_PIVOT, type: cusparseStatus_t, value: 9}
  CUSPARSE_STATUS_NOT_SUPPORTED: {hip: HIPSPARSE_STATUS_NOT_SUPPORTED, type: cusparseStatus_t, value: 10}
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: {hip: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES, type: cusparseStatus_t, value: 11}
