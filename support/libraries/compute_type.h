// cuBLAS takes a data type where the compute type belongs, and hipBLAS does not.
#ifndef CU2HIP_COMPUTE_TYPE_H
#define CU2HIP_COMPUTE_TYPE_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP

#define cu2hipComputeType(type) (type)

#else

#include "blas_types.h"

// hipBLAS refuses the compute type that any other data type gives.
static inline hipblasComputeType_t cu2hipComputeType(hipDataType type) {
  if (type == HIP_R_16F) return HIPBLAS_COMPUTE_16F;
  if (type == HIP_R_32F || type == HIP_C_32F) return HIPBLAS_COMPUTE_32F;
  if (type == HIP_R_64F || type == HIP_C_64F) return HIPBLAS_COMPUTE_64F;
  if (type == HIP_R_32I) return HIPBLAS_COMPUTE_32I;
  return (hipblasComputeType_t)(HIPBLAS_COMPUTE_32I_PEDANTIC + 1);
}

#endif

#endif
