// RUN: %check_port
// RUN: %check_port --prefix OLD --hip-version 6.1
// RUN: %check_port --prefix MIDDLE --hip-version 6.2
// RUN: %check_port --prefix NEW --hip-version 7.0
#include <cuda_runtime.h>

#define LEGACY cudaStreamLegacy
// OLD-FINDING: :[[@LINE-1]]:{{.*}} error: 'hipStreamLegacy' needs HIP 6.2, but the port is for HIP 6.1 [hip-version]
// MIDDLE-FINDING: :[[@LINE-2]]:{{.*}} error: 'hipStreamLegacy' needs HIP 6.3 on NVIDIA, but the port is for HIP 6.2 [hip-version]
// OLD: #define LEGACY hipStreamLegacy

void run() {
  cudaStreamSynchronize(LEGACY);
#ifdef EXTENDED
  choose(cudaRoundZero);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipRoundZero' needs HIP 7.0, but the port is for HIP 6.4 [hip-version]
  // OLD-FINDING: :[[@LINE-2]]:{{.*}} error: 'hipRoundZero' needs HIP 7.0, but the port is for HIP 6.1 [hip-version]
  // MIDDLE-FINDING: :[[@LINE-3]]:{{.*}} error: 'hipRoundZero' needs HIP 7.0, but the port is for HIP 6.2 [hip-version]
  // NEW: choose(hipRoundZero);
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  cudaStreamSynchronize(cudaStreamLegacy);
#endif
}
