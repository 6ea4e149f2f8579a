// RUN: %check_port
#include <cuda.h>
#include <cutensor.h>

#define PASS(value) cudaSetupArgument(&value, 4, 0)
// FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hipSetupArgument' only on AMD, so this file is now AMD-only [one-platform]
// CHECK: #define PASS(value) hipSetupArgument(

// A library that only AMD has gets one error.
void start() {
  cutensorHandle_t network;
  // FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hiptensorHandle_t' only on AMD, so this file is now AMD-only [one-platform]
  cutensorStatus_t status;
  // CHECK: hiptensorStatus_t status;
  cuInit(0);
#ifdef OLD_LAUNCH
  auto start = cudaConfigureCall;
  // FINDING: :[[@LINE-1]]:{{.*}} error: HIP has 'hipConfigureCall' only on AMD
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  auto kept = cudaConfigureCall;
  // CHECK: auto kept = cudaConfigureCall;
#endif
}
