// Arithmetic that x86 does differently, and AMD's operations that the device library is built on.
//
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx942 -fgpu-flush-denormals-to-zero %s -o %t && %t
#include "expect.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <climits>
#include <cmath>

template <class Function> __global__ void apply(Function function, const volatile double *input, double *output) {
  *output = function(*input);
}

template <class Function> double computed(double input, Function function) {
  static double *const values = managed<double>(2);
  values[0] = input;
  apply<<<1, 1>>>(function, values, values + 1);
  OK(hipDeviceSynchronize());
  return values[1];
}

#define ON_DEVICE(input, expression) computed(input, [] __device__(double x) -> double { return expression; })

bool isNear(double actual, double expected, double tolerance) {
  return std::fabs(actual - expected) <= tolerance * std::fabs(expected);
}

int main() {
  EXPECT(ON_DEVICE(3e9, static_cast<int>(x)) == INT_MAX && ON_DEVICE(-5, static_cast<unsigned>(x)) == 0);
  // The quotients are undefined, but a GPU does not trap.
  EXPECT(std::isfinite(ON_DEVICE(0, 7 / static_cast<int>(x))) && std::isfinite(ON_DEVICE(-1, INT_MIN / static_cast<int>(x))));
  EXPECT(ON_DEVICE(1e-20, static_cast<float>(x) * static_cast<float>(x)) == 0 && ON_DEVICE(1e-160, x * x) > 0);

  for (const double angle : {0.5, 1e10, 1e22, 1e300}) EXPECT(isNear(ON_DEVICE(angle, sin(x)), std::sin(angle), 1e-15));
  EXPECT(isNear(ON_DEVICE(2, __sinf(x)), std::sin(2), 1e-6) && isNear(ON_DEVICE(2, powf(x, 0.3F)), std::pow(2, 0.3), 1e-6));
  EXPECT(isNear(ON_DEVICE(7, rsqrt(x)), 1 / std::sqrt(7), 1e-15) && isNear(ON_DEVICE(7, log(x)), std::log(7), 1e-15));
  EXPECT(ON_DEVICE(1.00390625, __bfloat162float(__float2bfloat16(x))) == 1);
  EXPECT(ON_DEVICE(4, __half2float(hrcp(__float2half(x)))) == 0.25);

  // gfx942's FP8 has a bias of 8, and a NaN in the place of the negative zero.
  EXPECT(ON_DEVICE(1, __builtin_amdgcn_cvt_pk_fp8_f32(x, -240, 0, false)) == 0xff40);
  EXPECT(ON_DEVICE(1.0625, __builtin_amdgcn_cvt_pk_fp8_f32(x, 1000, 0, false)) == 0x8040);
  EXPECT(ON_DEVICE(0x0100, __builtin_amdgcn_cvt_f32_fp8(x, 1)) == 0x1p-10);
  EXPECT(ON_DEVICE(0x7f, __builtin_amdgcn_cvt_f32_bf8(x, 0)) == 57344);

  EXPECT(ON_DEVICE(0xff02, __builtin_amdgcn_sdot4(x, 0x0305, 100, false)) == 107);
  EXPECT(ON_DEVICE(0xf0, __builtin_amdgcn_sbfe(x, 3, 4) + 0U) == 0xfffffffe);
  EXPECT(ON_DEVICE(0x8001, __builtin_amdgcn_perm(0x77, x, 0x0c080400)) == 0x00ff7701);
}
