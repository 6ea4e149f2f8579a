// The constants of --roc agree in meaning, where their places in the two lists do not.
// RUN: rm -rf %t && %cu2hip port %s -o %t --roc
// RUN: grep -v '^ *//' %t/roc-constants.cu | FileCheck %s
#include <cublas_v2.h>
#include <cusparse.h>

cublasStatus_t statuses[] = {CUBLAS_STATUS_ALLOC_FAILED, CUBLAS_STATUS_NOT_SUPPORTED, CUBLAS_STATUS_EXECUTION_FAILED};
// CHECK: {rocblas_status_memory_error, rocblas_status_not_implemented, rocblas_status_internal_error}
cusparseOrder_t orders[] = {CUSPARSE_ORDER_COL, CUSPARSE_ORDER_ROW};
// CHECK: {rocsparse_order_column, rocsparse_order_row}

// These give the same bits in every run.
int repeatable[] = {CUSPARSE_SPMV_COO_ALG2, CUSPARSE_SPMM_COO_ALG2, CUSPARSE_SPMM_CSR_ALG3};
// CHECK: {rocsparse_spmv_alg_coo, rocsparse_spmm_alg_coo_segmented, rocsparse_spmm_alg_csr_row_split}
