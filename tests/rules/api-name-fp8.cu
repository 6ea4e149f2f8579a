// HIP's _fnuz types are another format, in which the same byte means half the value.
// RUN: %check_port
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx90a -fsyntax-only %t.once/api-name-fp8.cu %}
#include <cuda_fp8.h>
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'cuda_fp8.h' is not quite the same in HIP [api-caveat]

__global__ void widen(const __nv_fp8_e4m3 *weight, const __nv_fp8_e5m2 *gradient, float *out) {
  // CHECK: widen(const __hip_fp8_e4m3 *weight, const __hip_fp8_e5m2 *gradient, float *out) {
  *out = float(*weight) * float(*gradient);
}
