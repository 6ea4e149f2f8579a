// A handle for hipBLASLt, where CUDA casts cuBLAS's handle to cuBLASLt's. On AMD the two are unrelated.
#ifndef CU2HIP_BLASLT_HANDLE_H
#define CU2HIP_BLASLT_HANDLE_H

#include "platform.h"

#if !CU2HIP_WITHOUT_HIP
#include "blaslt.h"
#endif

#if CU2HIP_FOR_AMD

// A handle belongs to one device, and holds memory that threads must not share. It is kept until the program ends.
// Null if it cannot be created, which hipBLASLt's functions report.
static inline hipblasLtHandle_t cu2hipLtHandle(const void *blas) {
  enum { most_devices = 128 };
  static __thread hipblasLtHandle_t handles[most_devices];
  int device;
  if (!blas || hipGetDevice(&device) != hipSuccess || device >= most_devices) return 0;
  if (!handles[device] && hipblasLtCreate(&handles[device]) != HIPBLAS_STATUS_SUCCESS) handles[device] = 0;
  return handles[device];
}

#else

#define cu2hipLtHandle(blas) (blas)

#endif

#endif
