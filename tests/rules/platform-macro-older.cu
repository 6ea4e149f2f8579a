// RUN: %check_port
#include <cublas_v2.h>

#if CUDART_VERSION >= 12000
// FINDING: :[[@LINE-1]]:5: warning: AMD takes the older code here; on NVIDIA, 'cublasLoggerConfigure' in the newer may not fit HIP's types [platform-macro]
// FINDING: :[[@LINE-2]]:5: note: AMD takes the older code here
// CHECK: #if (CU2HIP_CUDART_VERSION >= 12000 && !defined(__HIP_PLATFORM_AMD__))
const char *describe(cublasStatus_t status) { return status && cublasLoggerConfigure(1, 1, 0, nullptr) ? "failed" : "done"; }
#else
const char *describe(cublasStatus_t status) { return status ? "failed" : "done"; }
#endif
