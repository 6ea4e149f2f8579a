// The names for memory shared with other processes and devices that HIP's NVIDIA back end lacks.
#ifndef CU2HIP_MEMORY_SHARING_H
#define CU2HIP_MEMORY_SHARING_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

// Macros serve C too, and cannot collide with a function or type that a later HIP declares.
#if !CU2HIP_FOR_AMD

#ifndef HIP_IPC_HANDLE_SIZE
#define HIP_IPC_HANDLE_SIZE CUDA_IPC_HANDLE_SIZE
#endif

#ifndef hipExternalMemoryDedicated
#define hipExternalMemoryDedicated cudaExternalMemoryDedicated
#endif

#ifndef hipPointerSetAttribute
#define hipPointerSetAttribute(...) hipCUResultTohipError(cuPointerSetAttribute(__VA_ARGS__))
#endif

#endif

#endif
