// On NVIDIA, gives the status of a call that stays CUDA the type that the rest of the program has for it.
#ifndef CU2HIP_CUDA_CALL_H
#define CU2HIP_CUDA_CALL_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP
#define CU2HIP_RUNTIME_CALL(call) call
#define CU2HIP_DRIVER_CALL(call) call
#else
#include <hip/hip_runtime_api.h>
#define CU2HIP_RUNTIME_CALL(call) hipCUDAErrorTohipError(call)
#define CU2HIP_DRIVER_CALL(call) hipCUResultTohipError(call)
#endif

#endif
