// HIP's types of these formats do not compile for gfx942, so CUDA's stay, and a support header supplies them.
// RUN: %check_port
#include <cuda_fp8.h>
// CHECK: #include "cu2hip/float8.h"

__global__ void widen(const __nv_fp8_e4m3 *weight, const __nv_fp8_e5m2 *gradient, float *out) {
  // CHECK: widen(const __nv_fp8_e4m3 *weight, const __nv_fp8_e5m2 *gradient, float *out) {
  *out = float(*weight) * float(*gradient);
}
