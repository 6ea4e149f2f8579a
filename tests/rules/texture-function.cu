// RUN: %check_port
// RUN: rm -rf %t.plain && %cu2hip port %s -o %t.plain --plain --disable one-platform,unsupported-api 2>&1 | FileCheck %s --check-prefix=PLAIN
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942,gfx1100 -fsyntax-only %t.once/texture-function.cu %}
#include <cuda_runtime.h>

struct Sampler {
  __device__ float tex2D(float x) const { return x; }
};

// The handle alone compiles everywhere, and so does a member of the same name.
__device__ float own(cudaTextureObject_t, Sampler sampler) { return sampler.tex2D(0); }
// CHECK: return sampler.tex2D(0);

#define SAMPLE(image, x) tex2D<float>(image, x, 0)
// PLAIN: :[[@LINE-1]]:{{.*}} error: this file uses textures or surfaces, which do not compile for gfx940 and later data-centre GPUs [texture-function]
// CHECK: #define SAMPLE(image, x) cu2hip::tex2D<float>(image, x, 0)

// One error serves the file.
// PLAIN-NOT: [texture-function]
__global__ void blur(cudaTextureObject_t image, float *out) { out[0] = SAMPLE(image, 1) + tex1Dfetch<float>(image, 0); }

texture<float> visible;
// CHECK: {{^}}texture<float> visible;{{$}}
static texture<float, 2> left, right(1);
// CHECK-NEXT: right(1); CU2HIP_STATIC_REFERENCE(left); CU2HIP_STATIC_REFERENCE(right);{{$}}
namespace outer {
namespace {
surface<void, 2> canvas;
// CHECK: {{^}}surface<void, 2> canvas; CU2HIP_STATIC_REFERENCE(canvas);{{$}}
}
} // namespace outer

struct Holder {
  static texture<int> member;
  // CHECK: {{^}}  static texture<int> member;{{$}}
};
static void clear(texture<float> which, int);
// CHECK: {{^}}static void clear(texture<float> which, int);{{$}}

typedef texture<int2> Pairs;
static Pairs pairs;
// CHECK: {{^}}static Pairs pairs; CU2HIP_STATIC_REFERENCE(pairs);{{$}}

#define DECLARE(name) static texture<float> name##Texture
// CHECK: {{^}}#define DECLARE(name) static texture<float> name##Texture; CU2HIP_STATIC_REFERENCE(name##Texture){{$}}
DECLARE(depth);

#ifdef VOLUMES
static texture<float, 3> volume;
// CHECK: {{^}}static texture<float, 3> volume; CU2HIP_STATIC_REFERENCE(volume);{{$}}
#endif
