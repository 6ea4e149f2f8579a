// RUN: %check_port
// RUN: %cu2hip check %t.once 2>&1 | grep "0 errors, 1 warning"
// RUN: %if sdk-amd && sdk-nvidia %{ AMD_GPUS=gfx90a,gfx1100 %check_builds %s %t %}
#include <cuda_runtime.h>

struct Sampler {
  __device__ float tex2D(float x) const { return x; }
};

// The handle alone compiles everywhere, and so does a member of the same name.
__device__ float own(cudaTextureObject_t, Sampler sampler) { return sampler.tex2D(0); }

#define SAMPLE(image, x) tex2D<float>(image, x, 0)
// FINDING: :[[@LINE-1]]:{{.*}} error: this file uses textures or surfaces, which do not compile for gfx940 and later data-centre GPUs [texture-function]
// CHECK: #define SAMPLE(image, x) tex2D<float>(image, x, 0)

// One error serves the file.
__global__ void blur(cudaTextureObject_t image, float *out) {
  out[0] = SAMPLE(image, 1) + tex1Dfetch<float>(image, 0);
#ifdef VOLUMES
  out[1] = tex3D<float>(image, 0, 0, 0);
#endif
}
