// CUB's macros and small functions that hipCUB lacks on a platform. They need neither library.
#ifndef CU2HIP_CUB_UTILITIES_H
#define CU2HIP_CUB_UTILITIES_H

#include "levels.h"
#include "platform.h"

#include <stdio.h>
#include <stdlib.h>

#define CU2HIP_CUB_MIN(first, second) ((second) < (first) ? (second) : (first))
#define CU2HIP_CUB_MAX(first, second) ((first) < (second) ? (second) : (first))
#define CU2HIP_CUB_QUOTIENT_FLOOR(value, divisor) ((value) / (divisor))
#define CU2HIP_CUB_QUOTIENT_CEILING(value, divisor) (((value) + (divisor) - 1) / (divisor))
#define CU2HIP_CUB_ROUND_DOWN_NEAREST(value, step) (CU2HIP_CUB_QUOTIENT_FLOOR(value, step) * (step))
#define CU2HIP_CUB_ROUND_UP_NEAREST(value, step) (CU2HIP_CUB_QUOTIENT_CEILING(value, step) * (step))
#define CU2HIP_CUB_ALIGN(bytes) __attribute__((aligned(bytes)))
#define CU2HIP_CUB_STATIC_ASSERT static_assert

#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
#define CU2HIP_CUB_LOG(format, ...)                                                                                    \
  printf("[block (%d,%d,%d), thread (%d,%d,%d)]: " format, (int)blockIdx.z, (int)blockIdx.y, (int)blockIdx.x,          \
         (int)threadIdx.z, (int)threadIdx.y, (int)threadIdx.x, __VA_ARGS__)
#else
#define CU2HIP_CUB_LOG(format, ...) printf(format, __VA_ARGS__)
#endif

// As in CUB, it prints only under CUB_STDERR, and a semicolon after it is optional.
#if defined(CUB_STDERR) || defined(HIPCUB_STDERR)
#define CU2HIP_CUB_PRINTS true
#else
#define CU2HIP_CUB_PRINTS false
#endif
#define CU2HIP_CUB_DEBUG_EXIT(...)                                                                                     \
  if (cu2hip::cub_fails((int)(__VA_ARGS__), CU2HIP_CUB_PRINTS, __FILE__, __LINE__)) {                                  \
    exit(1);                                                                                                           \
  }

#if CU2HIP_WITHOUT_HIP
#define CU2HIP_RUNTIME(name) cuda##name
#else
#include <hip/hip_runtime_api.h>
#define CU2HIP_RUNTIME(name) hip##name
#endif

namespace cu2hip {

// CUB also takes the runtime's last error, which is how it finds a launch that failed.
inline bool cub_fails(int given, bool prints, const char *file, int line) {
  const CU2HIP_RUNTIME(Error_t) last = CU2HIP_RUNTIME(GetLastError)();
  const CU2HIP_RUNTIME(Error_t) status = given != 0 ? (CU2HIP_RUNTIME(Error_t))given : last;
  if (status != 0 && prints)
    fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", (int)status, file, line, CU2HIP_RUNTIME(GetErrorString)(status));
  return status != 0;
}

inline int CurrentDevice() {
  int device = -1;
  return CU2HIP_RUNTIME(GetDevice)(&device) == 0 ? device : -1;
}

inline int DeviceCount() {
  int count = -1;
  return CU2HIP_RUNTIME(GetDeviceCount)(&count) == 0 ? count : -1;
}

// Makes a device the current one while it lives.
class SwitchDevice {
public:
  SwitchDevice(int device) : before(CurrentDevice()), isSwitched(device != before) {
    if (isSwitched) (void)CU2HIP_RUNTIME(SetDevice)(device);
  }
  ~SwitchDevice() {
    if (isSwitched) (void)CU2HIP_RUNTIME(SetDevice)(before);
  }

private:
  int before;
  bool isSwitched;
};

inline CU2HIP_RUNTIME(Error_t) SyncStream(CU2HIP_RUNTIME(Stream_t) stream) {
  return CU2HIP_RUNTIME(StreamSynchronize)(stream);
}

// On AMD it is the level that device code is compiled for.
inline CU2HIP_RUNTIME(Error_t) SmVersion(int &version, int device = CurrentDevice()) {
#if CU2HIP_WITHOUT_HIP
  cudaDeviceProp about;
#else
  hipDeviceProp_t about;
#endif
  const CU2HIP_RUNTIME(Error_t) status = CU2HIP_RUNTIME(GetDeviceProperties)(&about, device);
  if (status == 0) version = CU2HIP_MAJOR(about.major) * 100 + CU2HIP_MINOR(about.minor) * 10;
  return status;
}

#ifdef __NVCC__
template <class> __global__ void idle_kernel() {}
#endif

// The level that the program's kernels are compiled for.
template <class Kernels = void> CU2HIP_RUNTIME(Error_t) PtxVersion(int &version, int device = CurrentDevice()) {
#ifndef __NVCC__
  return SmVersion(version, device);
#else
  const SwitchDevice current(device);
  cudaFuncAttributes about;
  const cudaError_t status = cudaFuncGetAttributes(&about, (const void *)idle_kernel<Kernels>);
  if (status == 0) version = about.ptxVersion * 10;
  return (CU2HIP_RUNTIME(Error_t))status;
#endif
}

template <class Kernel>
CU2HIP_RUNTIME(Error_t)
MaxSmOccupancy(int &blocks, Kernel kernel, int threads, int sharedBytes = 0) {
  return CU2HIP_RUNTIME(OccupancyMaxActiveBlocksPerMultiprocessor)(&blocks, (const void *)kernel, threads, sharedBytes);
}

} // namespace cu2hip

#undef CU2HIP_RUNTIME

#endif
