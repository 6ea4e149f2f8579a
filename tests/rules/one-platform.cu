// RUN: %check_port
#include <cuda.h>
#include <cutensor.h>

#define CLAMP(texture) cuTexRefSetFilterMode(texture, mode)
// FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hipTexRefSetFilterMode' only on AMD, so this file is now AMD-only [one-platform]
// CHECK: #define CLAMP(texture) hipTexRefSetFilterMode(

// A library that only AMD has gets one error.
void start() {
  cutensorHandle_t network;
  // FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hiptensorHandle_t' only on AMD, so this file is now AMD-only [one-platform]
  cutensorStatus_t status;
  // CHECK: hiptensorStatus_t status;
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
