// A host call whose types no parse shows is reported.
// RUN: %check_port
#include <cuda_runtime.h>
#include <not/installed.h>
// FINDING: :[[@LINE-1]]:{{.*}} warning: cannot find 'not/installed.h'

float widest(Image image) { return max(image.width, image.height); }
// FINDING: :[[@LINE-1]]:{{.*}} warning: cannot tell the types in this call, and on AMD the host's 'max' cuts all to int

#define ON_DEVICE __device__
#ifdef WITH_LIMITS
float least(float a, float b) { return min(a, b) + std::max(a, b); }
// FINDING: :[[@LINE-1]]:{{.*}} warning: cannot tell the types in this call, and on AMD the host's 'min'
ON_DEVICE float onDevice(float a, float b) { return min(a, b); }
#endif
