// hipBLASLt, which exists only on AMD. On NVIDIA each call goes to cuBLASLt: link with -lcublasLt.
#ifndef CU2HIP_BLASLT_H
#define CU2HIP_BLASLT_H

#include "blas_level.h"
#include "platform.h"

// hipBLAS must take HIP's own data types, whichever header includes it first.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2 1
#endif
#ifndef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
#define ROCM_MATHLIBS_API_USE_HIP_COMPLEX 1
#endif
#include <hipblas/hipblas.h>

#if CU2HIP_FOR_AMD

#include "blaslt_descriptors.h"

#else

#include "blas_status.h"
#include "blaslt_names.h"

#include <cublasLt.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// hipBLAS numbers its operations and compute types differently from cuBLAS, on NVIDIA too.
// A value of the wrong size goes on as it is, for cuBLASLt to reject.
static inline const void *cu2hipLtOperationIn(const void *value, size_t size, int32_t *converted) {
  if (!value || size != sizeof *converted) return value;
  memcpy(converted, value, size);
  if (*converted >= HIPBLAS_OP_N) *converted -= HIPBLAS_OP_N;
  return converted;
}

static inline void cu2hipLtOperationOut(cublasStatus_t status, void *value, size_t size) {
  int32_t operation;
  if (status != CUBLAS_STATUS_SUCCESS || !value || size < sizeof operation) return;
  memcpy(&operation, value, sizeof operation);
  operation += HIPBLAS_OP_N;
  memcpy(value, &operation, sizeof operation);
}

#define hipblasLtCreate(...) cu2hipLtStatus(cublasLtCreate(__VA_ARGS__))
#define hipblasLtDestroy(...) cu2hipLtStatus(cublasLtDestroy(__VA_ARGS__))
#define hipblasLtMatmul(...) cu2hipLtStatus(cublasLtMatmul(__VA_ARGS__))
#define hipblasLtGetCudaVersion cublasLtGetVersion
#define hipblasLtMatmulPreferenceInit(...) cu2hipLtStatus(cublasLtMatmulPreferenceInit(__VA_ARGS__))
#define hipblasLtMatrixLayoutInit(...) cu2hipLtStatus(cublasLtMatrixLayoutInit(__VA_ARGS__))
#define hipblasLtMatrixTransformDescInit(...) cu2hipLtStatus(cublasLtMatrixTransformDescInit(__VA_ARGS__))
#define hipblasLtMatmulDescDestroy(...) cu2hipLtStatus(cublasLtMatmulDescDestroy(__VA_ARGS__))
#define hipblasLtMatmulPreferenceCreate(...) cu2hipLtStatus(cublasLtMatmulPreferenceCreate(__VA_ARGS__))
#define hipblasLtMatmulPreferenceDestroy(...) cu2hipLtStatus(cublasLtMatmulPreferenceDestroy(__VA_ARGS__))
#define hipblasLtMatmulPreferenceGetAttribute(...) cu2hipLtStatus(cublasLtMatmulPreferenceGetAttribute(__VA_ARGS__))
#define hipblasLtMatmulPreferenceSetAttribute(...) cu2hipLtStatus(cublasLtMatmulPreferenceSetAttribute(__VA_ARGS__))
#define hipblasLtMatrixLayoutCreate(...) cu2hipLtStatus(cublasLtMatrixLayoutCreate(__VA_ARGS__))
#define hipblasLtMatrixLayoutDestroy(...) cu2hipLtStatus(cublasLtMatrixLayoutDestroy(__VA_ARGS__))
#define hipblasLtMatrixLayoutGetAttribute(...) cu2hipLtStatus(cublasLtMatrixLayoutGetAttribute(__VA_ARGS__))
#define hipblasLtMatrixLayoutSetAttribute(...) cu2hipLtStatus(cublasLtMatrixLayoutSetAttribute(__VA_ARGS__))
#define hipblasLtMatrixTransform(...) cu2hipLtStatus(cublasLtMatrixTransform(__VA_ARGS__))
#define hipblasLtMatrixTransformDescCreate(...) cu2hipLtStatus(cublasLtMatrixTransformDescCreate(__VA_ARGS__))
#define hipblasLtMatrixTransformDescDestroy(...) cu2hipLtStatus(cublasLtMatrixTransformDescDestroy(__VA_ARGS__))

static inline hipblasStatus_t hipblasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t desc,
                                                              cublasLtMatmulDescAttributes_t attribute,
                                                              const void *value, size_t size) {
  int32_t operation;
  if (attribute == CUBLASLT_MATMUL_DESC_TRANSA || attribute == CUBLASLT_MATMUL_DESC_TRANSB)
    value = cu2hipLtOperationIn(value, size, &operation);
  return cu2hipLtStatus(cublasLtMatmulDescSetAttribute(desc, attribute, value, size));
}

static inline hipblasStatus_t hipblasLtMatmulDescGetAttribute(cublasLtMatmulDesc_t desc,
                                                              cublasLtMatmulDescAttributes_t attribute, void *value,
                                                              size_t size, size_t *written) {
  const cublasStatus_t status = cublasLtMatmulDescGetAttribute(desc, attribute, value, size, written);
  if (attribute == CUBLASLT_MATMUL_DESC_TRANSA || attribute == CUBLASLT_MATMUL_DESC_TRANSB)
    cu2hipLtOperationOut(status, value, size);
  return cu2hipLtStatus(status);
}

static inline hipblasStatus_t
hipblasLtMatrixTransformDescSetAttribute(cublasLtMatrixTransformDesc_t desc,
                                         cublasLtMatrixTransformDescAttributes_t attribute, const void *value,
                                         size_t size) {
  int32_t operation;
  if (attribute == CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA || attribute == CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB)
    value = cu2hipLtOperationIn(value, size, &operation);
  return cu2hipLtStatus(cublasLtMatrixTransformDescSetAttribute(desc, attribute, value, size));
}

static inline hipblasStatus_t
hipblasLtMatrixTransformDescGetAttribute(cublasLtMatrixTransformDesc_t desc,
                                         cublasLtMatrixTransformDescAttributes_t attribute, void *value, size_t size,
                                         size_t *written) {
  const cublasStatus_t status = cublasLtMatrixTransformDescGetAttribute(desc, attribute, value, size, written);
  if (attribute == CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA || attribute == CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB)
    cu2hipLtOperationOut(status, value, size);
  return cu2hipLtStatus(status);
}

// Compute types came with HIP 6.0.
#if hipblasVersionMajor >= 2
// One that hipBLAS does not have becomes one that cuBLASLt rejects.
static inline cublasComputeType_t cu2hipLtComputeType(hipblasComputeType_t compute) {
  switch (compute) {
  case HIPBLAS_COMPUTE_16F:
    return CUBLAS_COMPUTE_16F;
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
    return CUBLAS_COMPUTE_16F_PEDANTIC;
  case HIPBLAS_COMPUTE_32F:
    return CUBLAS_COMPUTE_32F;
  case HIPBLAS_COMPUTE_32F_PEDANTIC:
    return CUBLAS_COMPUTE_32F_PEDANTIC;
  case HIPBLAS_COMPUTE_32F_FAST_16F:
    return CUBLAS_COMPUTE_32F_FAST_16F;
  case HIPBLAS_COMPUTE_32F_FAST_16BF:
    return CUBLAS_COMPUTE_32F_FAST_16BF;
  case HIPBLAS_COMPUTE_32F_FAST_TF32:
    return CUBLAS_COMPUTE_32F_FAST_TF32;
  case HIPBLAS_COMPUTE_64F:
    return CUBLAS_COMPUTE_64F;
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
    return CUBLAS_COMPUTE_64F_PEDANTIC;
  case HIPBLAS_COMPUTE_32I:
    return CUBLAS_COMPUTE_32I;
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return CUBLAS_COMPUTE_32I_PEDANTIC;
  default:
    return (cublasComputeType_t)0;
  }
}

static inline hipblasStatus_t hipblasLtMatmulDescCreate(cublasLtMatmulDesc_t *desc, hipblasComputeType_t compute,
                                                        cudaDataType_t scale) {
  return cu2hipLtStatus(cublasLtMatmulDescCreate(desc, cu2hipLtComputeType(compute), scale));
}

#define hipblasLtMatmulDescInit(desc, compute, scale)                                                                  \
  cu2hipLtStatus(cublasLtMatmulDescInit(desc, cu2hipLtComputeType(compute), scale))
#endif

typedef struct {
  cublasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  hipblasStatus_t state;
  float wavesCount;
  int reserved[4];
} hipblasLtMatmulHeuristicResult_t;

static inline hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle, cublasLtMatmulDesc_t desc,
                                                              cublasLtMatrixLayout_t a, cublasLtMatrixLayout_t b,
                                                              cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
                                                              cublasLtMatmulPreference_t preference, int wanted,
                                                              hipblasLtMatmulHeuristicResult_t results[], int *found) {
  cublasLtMatmulHeuristicResult_t *own;
  cublasStatus_t status;
  int i;
  if (wanted <= 0 || !results) return HIPBLAS_STATUS_INVALID_VALUE;
  own = (cublasLtMatmulHeuristicResult_t *)calloc((size_t)wanted, sizeof *own);
  if (!own) return HIPBLAS_STATUS_ALLOC_FAILED;
  status = cublasLtMatmulAlgoGetHeuristic(handle, desc, a, b, c, d, preference, wanted, own, found);
  for (i = 0; status == CUBLAS_STATUS_SUCCESS && i < wanted; ++i) {
    results[i].algo = own[i].algo;
    results[i].workspaceSize = own[i].workspaceSize;
    results[i].state = cu2hipLtStatus(own[i].state);
    results[i].wavesCount = own[i].wavesCount;
  }
  free(own);
  return cu2hipLtStatus(status);
}

#endif

#endif
