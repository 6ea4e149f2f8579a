// The largest textures and surfaces. HIP reports 0 for those that a GPU lacks, and software has them all. So on AMD,
// hipGetDeviceProperties gives at least the limits of compute capability 8.0 in the files that include this header.
#ifndef CU2HIP_TEXTURE_LIMITS_H
#define CU2HIP_TEXTURE_LIMITS_H

#include "platform.h"

#if CU2HIP_FOR_AMD

#include <hip/hip_runtime_api.h>

static inline void cu2hipRaiseLimits(int *limits, int first, int second, int third) {
  if (limits[0] < first) limits[0] = first;
  if (second && limits[1] < second) limits[1] = second;
  if (third && limits[2] < third) limits[2] = third;
}

static inline hipError_t cu2hipGetDeviceProperties(hipDeviceProp_t *about, int device) {
  const hipError_t status = hipGetDeviceProperties(about, device);
  if (status != hipSuccess) return status;
  cu2hipRaiseLimits(&about->maxTexture1D, 131072, 0, 0);
  cu2hipRaiseLimits(&about->maxTexture1DLinear, 1 << 28, 0, 0);
  cu2hipRaiseLimits(about->maxTexture2D, 131072, 65536, 0);
  cu2hipRaiseLimits(about->maxTexture3D, 16384, 16384, 16384);
#if HIP_VERSION_MAJOR >= 6
  about->maxTexture1DMipmap = 32768;
  cu2hipRaiseLimits(about->maxTexture2DMipmap, 32768, 32768, 0);
  cu2hipRaiseLimits(about->maxTexture2DLinear, 131072, 65000, 2097120);
  cu2hipRaiseLimits(about->maxTexture2DGather, 32768, 32768, 0);
  cu2hipRaiseLimits(about->maxTexture3DAlt, 8192, 8192, 32768);
  cu2hipRaiseLimits(&about->maxTextureCubemap, 32768, 0, 0);
  cu2hipRaiseLimits(about->maxTexture1DLayered, 32768, 2048, 0);
  cu2hipRaiseLimits(about->maxTexture2DLayered, 32768, 32768, 2048);
  cu2hipRaiseLimits(about->maxTextureCubemapLayered, 32768, 2046, 0);
  cu2hipRaiseLimits(&about->maxSurface1D, 32768, 0, 0);
  cu2hipRaiseLimits(about->maxSurface2D, 131072, 65536, 0);
  cu2hipRaiseLimits(about->maxSurface3D, 16384, 16384, 16384);
  cu2hipRaiseLimits(about->maxSurface1DLayered, 32768, 2048, 0);
  cu2hipRaiseLimits(about->maxSurface2DLayered, 32768, 32768, 2048);
  cu2hipRaiseLimits(&about->maxSurfaceCubemap, 32768, 0, 0);
  cu2hipRaiseLimits(about->maxSurfaceCubemapLayered, 32768, 2046, 0);
#endif
  return hipSuccess;
}

static inline hipError_t cu2hipDeviceGetTexture1DLinearMaxWidth(size_t *texels, const hipChannelFormatDesc *format,
                                                                int device) {
  hipDeviceProp_t about;
  // HIP refuses the null pointer, and records that.
  const hipError_t status = hipGetDeviceProperties(texels && format ? &about : NULL, device);
  if (texels) *texels = (size_t)1 << 28;
  return status;
}

#undef hipGetDeviceProperties
#define hipGetDeviceProperties cu2hipGetDeviceProperties

#else

#include "cuda_call.h"

#define cu2hipDeviceGetTexture1DLinearMaxWidth(...)                                                                    \
  CU2HIP_RUNTIME_CALL(cudaDeviceGetTexture1DLinearMaxWidth(__VA_ARGS__))

#endif

#endif
