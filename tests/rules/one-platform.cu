// RUN: %check_port
#include <cuda.h>
#include <cudnn.h>

#define CLAMP(texture) cuTexRefSetFilterMode(texture, mode)
// FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hipTexRefSetFilterMode' only on AMD, so this file is now AMD-only [one-platform]
// CHECK: #define CLAMP(texture) hipTexRefSetFilterMode(

// A library that only AMD has gets one error.
void start() {
  cudnnHandle_t network;
  // FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'miopenHandle_t' only on AMD, so this file is now AMD-only [one-platform]
  cudnnCreate(&network);
  // CHECK: miopenCreate(&network);
  cuInit(0);
#ifdef TEXTURES
  auto bind = cuTexRefSetAddressMode;
  // FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hipTexRefSetAddressMode' only on AMD
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  auto kept = cuTexRefSetAddressMode;
  // CHECK: auto kept = cuTexRefSetAddressMode;
#endif
}
