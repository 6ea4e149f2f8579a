// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

struct Body {
  int id;
  double4 position;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: double4 is aligned to 32 bytes on AMD and to 16 in CUDA, so this struct's layout differs [vector-alignment]
  // CHECK: double4 position;
};

template <typename T> struct Tagged {
  T value;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: longlong4 is aligned to 32 bytes on AMD {{.*}} [vector-alignment]
  char tag;
};
Tagged<longlong4> wide;
Tagged<float4> narrow;

struct SameLayout {
  double4 position, velocity[2];
  double2 range, limits;
};

#define LOAD(p) (*(const double4 *)(p))
// FINDING: :[[@LINE-1]]:{{.*}} warning: double4 needs an address that is a multiple of 32 on AMD, and of 16 in CUDA [vector-alignment]

__global__ void gather(double4 *out, const double *in, void *allocation) {
  out[0] = *reinterpret_cast<const double4 *>(in + 2);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: double4 needs an address that is a multiple of 32 on AMD, and of 16 in CUDA [vector-alignment]
  out[1] = LOAD(&in[6]);
  out[2] = *(double4 *)allocation;
  out[3] = *(const double4 *)(out + 1);
  out[4].x = ((const double2 *)(in + 2))->x;
}
