// Makes every __device__ function that follows callable on the host too, so that the headers' AMD code really runs.
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#undef __device__
#define __device__ __attribute__((host, device))
