// RUN: %check_port
// RUN: %check_port --prefix PLAIN --plain
#include <cuda_runtime.h>

int compiler = __NVCC__;
// FINDING: :[[@LINE-1]]:{{.*}} error: '__NVCC__' is not defined on AMD [platform-macro]
// PLAIN-FINDING: :[[@LINE-2]]:{{.*}} error: '__NVCC__' is not defined on AMD [platform-macro]
// CHECK: int compiler = __NVCC__;

#ifdef __CUDA_ARCH__
// PLAIN: #if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#endif

#if CUDART_VERSION >= 11020
// FINDING: :[[@LINE-1]]:{{.*}} note: 'CUDART_VERSION' does not exist on AMD
// PLAIN-FINDING: :[[@LINE-2]]:{{.*}} error: this code needs the support header 'levels.h', which --plain forbids [platform-macro]
// PLAIN: #if CUDART_VERSION >= 11020
#endif
