// hipBLAS's mixed-precision products with the arguments that they take from ROCm 6.0 on: HIP's data types, and a
// compute type. Before that, hipBLAS has data types of its own, and takes one of them as the compute type.
#ifndef CU2HIP_BLAS_TYPES_H
#define CU2HIP_BLAS_TYPES_H

// A later hipBLAS must take HIP's own data types, whichever header includes it first.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2 1
#endif
#ifndef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
#define ROCM_MATHLIBS_API_USE_HIP_COMPLEX 1
#endif
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <hipblas/hipblas.h>

#if hipblasVersionMajor < 2

// HIP's data types are CUDA's there, and the back end does not include their header.
#if defined(__HIP_PLATFORM_NVIDIA__) || defined(__HIP_PLATFORM_NVCC__)
#include <library_types.h>
#endif

// The fast and pedantic forms compute in the plain type, which each of them allows.
enum hipblasComputeType_t {
  HIPBLAS_COMPUTE_16F,
  HIPBLAS_COMPUTE_16F_PEDANTIC,
  HIPBLAS_COMPUTE_32F,
  HIPBLAS_COMPUTE_32F_PEDANTIC,
  HIPBLAS_COMPUTE_32F_FAST_16F,
  HIPBLAS_COMPUTE_32F_FAST_16BF,
  HIPBLAS_COMPUTE_32F_FAST_TF32,
  HIPBLAS_COMPUTE_64F,
  HIPBLAS_COMPUTE_64F_PEDANTIC,
  HIPBLAS_COMPUTE_32I,
  HIPBLAS_COMPUTE_32I_PEDANTIC
};

extern "C++" {
namespace cu2hip {
namespace blas {

inline hipblasDatatype_t data_type(hipDataType type) {
  switch (type) {
  case HIP_R_16F:
    return HIPBLAS_R_16F;
  case HIP_R_16BF:
    return HIPBLAS_R_16B;
  case HIP_R_32F:
    return HIPBLAS_R_32F;
  case HIP_R_64F:
    return HIPBLAS_R_64F;
  case HIP_C_32F:
    return HIPBLAS_C_32F;
  case HIP_C_64F:
    return HIPBLAS_C_64F;
  case HIP_R_8I:
    return HIPBLAS_R_8I;
  case HIP_C_8I:
    return HIPBLAS_C_8I;
  case HIP_R_32I:
    return HIPBLAS_R_32I;
  default:
    return HIPBLAS_DATATYPE_INVALID;
  }
}

// The type of alpha and beta, which are complex where the result is.
inline hipblasDatatype_t compute_type(hipblasComputeType_t type, hipDataType result) {
  const bool isComplex = result == HIP_C_32F || result == HIP_C_64F;
  if (type < HIPBLAS_COMPUTE_32F) return HIPBLAS_R_16F;
  if (type < HIPBLAS_COMPUTE_64F) return isComplex ? HIPBLAS_C_32F : HIPBLAS_R_32F;
  if (type < HIPBLAS_COMPUTE_32I) return isComplex ? HIPBLAS_C_64F : HIPBLAS_R_64F;
  return HIPBLAS_R_32I;
}

} // namespace blas
} // namespace cu2hip

inline hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                     int m, int n, int k, const void *alpha, const void *a, hipDataType aType, int lda,
                                     const void *b, hipDataType bType, int ldb, const void *beta, void *c,
                                     hipDataType cType, int ldc, hipblasComputeType_t compute, hipblasGemmAlgo_t algo) {
  using namespace cu2hip::blas;
  return hipblasGemmEx(handle, transA, transB, m, n, k, alpha, a, data_type(aType), lda, b, data_type(bType), ldb, beta,
                       c, data_type(cType), ldc, compute_type(compute, cType), algo);
}

inline hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                            hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                            const void **a, hipDataType aType, int lda, const void **b,
                                            hipDataType bType, int ldb, const void *beta, void **c, hipDataType cType,
                                            int ldc, int count, hipblasComputeType_t compute, hipblasGemmAlgo_t algo) {
  using namespace cu2hip::blas;
  return hipblasGemmBatchedEx(handle, transA, transB, m, n, k, alpha, a, data_type(aType), lda, b, data_type(bType),
                              ldb, beta, c, data_type(cType), ldc, count, compute_type(compute, cType), algo);
}

inline hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                                   hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                                   const void *a, hipDataType aType, int lda, hipblasStride strideA,
                                                   const void *b, hipDataType bType, int ldb, hipblasStride strideB,
                                                   const void *beta, void *c, hipDataType cType, int ldc,
                                                   hipblasStride strideC, int count, hipblasComputeType_t compute,
                                                   hipblasGemmAlgo_t algo) {
  using namespace cu2hip::blas;
  return hipblasGemmStridedBatchedEx(handle, transA, transB, m, n, k, alpha, a, data_type(aType), lda, strideA, b,
                                     data_type(bType), ldb, strideB, beta, c, data_type(cType), ldc, strideC, count,
                                     compute_type(compute, cType), algo);
}
}

#endif

#endif
