// RUN: %check_port
#include <cuda_runtime.h>
#include <cufile.h>
// FINDING: :[[@LINE-1]]:{{.*}} error: this file uses cuFile, which has no counterpart in HIP [no-hip-library]
// CHECK: #include <cufile.h>

#define STOP() cuFileDriverClose()

// One error serves each library, and the rest of the file is ported.
void watch() {
  cuFileDriverOpen();
  // CHECK: cuFileDriverOpen();
  cudaDeviceSynchronize();
  // CHECK: hipDeviceSynchronize();
  STOP();
#ifdef DECODE
  nvjpegHandle_t decoder;
  // FINDING: :[[@LINE-1]]:{{.*}} error: this file uses nvJPEG, which has no counterpart in HIP [no-hip-library]
#endif
}

// This code is compiled only where something else includes NPP.
#ifdef NV_NPPIDEFS_H
// CHECK: #ifdef NV_NPPIDEFS_H
bool isFine(NppStatus status) { return status == NPP_SUCCESS; }
#endif

#ifdef __HIP_PLATFORM_NVIDIA__
#include <cupti.h>
#endif

int nppiOwnCount;
