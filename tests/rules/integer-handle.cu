// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
#include <cufft.h>

#define NO_PLAN -1

struct Spectrum {
  cufftHandle plan = -1, inverse, unset = 0;
  // CHECK: hipfftHandle plan = (hipfftHandle)-1, inverse, unset = 0;
  Spectrum() : inverse(NO_PLAN) {}
  // CHECK: Spectrum() : inverse((hipfftHandle)NO_PLAN) {}
  bool isReady() const { return plan != -1 && inverse >= 0 && unset != 0 && plan != inverse; }
  // CHECK: return plan != (hipfftHandle)-1 && (long long)inverse >= 0 && unset != 0 && plan != inverse;
  void reset(int marker) { plan = marker; }
  // CHECK: plan = (hipfftHandle)(long long)marker;
};

cufftHandle noPlan() { return -1; }
// CHECK: return (hipfftHandle)-1;

// A texture and a surface are one type in CUDA, and two on AMD.
void keep(cudaTextureObject_t);
void mix(cudaSurfaceObject_t image, const cudaResourceDesc &resource, const cudaTextureDesc &sampling) {
  cudaCreateTextureObject(&image, &resource, &sampling, nullptr);
  // CHECK: hipCreateTextureObject((hipTextureObject_t *)&image, &resource,
  keep(image);
  // CHECK: keep((hipTextureObject_t)image);
  cudaDestroySurfaceObject(image);
  // CHECK: hipDestroySurfaceObject(image);
}
