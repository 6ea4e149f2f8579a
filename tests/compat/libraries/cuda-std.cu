// Both platforms have every cuda::std name of the table, and its functions serve device code.
// REQUIRES: sdk-amd, sdk-nvidia
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: %python %S/Inputs/every_name.py %root cuda_std >> %t/cuda-std.cu
// RUN: %amd --offload-arch=gfx942 --offload-device-only -c %t/cuda-std.cu -o %t/std.o
// RUN: %amd --offload-arch=gfx942 --offload-device-only -std=c++20 -c %t/cuda-std.cu -o %t/std.o
// RUN: %nvidia -ptx %t/cuda-std.cu -o %t/std.ptx
//
// The limits of a half are an error on AMD, not zero.
// RUN: not %amd --offload-arch=gfx942 --offload-device-only -fsyntax-only -DHALF %t/cuda-std.cu 2>&1 | FileCheck %s
// CHECK: error: incomplete type '{{.*}}numeric_limits<__half>'
#include <cuda/std/array>
#include <cuda/std/atomic>
#include <cuda/std/cmath>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

static_assert(cuda::std::is_same_v<cuda::std::make_signed_t<cuda::std::uint8_t>, cuda::std::int8_t>);
static_assert(cuda::std::numeric_limits<short>::max() == 32767);
#ifdef HALF
const int digits = cuda::std::numeric_limits<__half>::digits;
#endif

__global__ void containers(float *out, cuda::std::array<float, 3> in, cuda::std::atomic<int> *count) {
  cuda::std::array<float, 3> copy = in;
  for (float &value : copy) value *= cuda::std::numeric_limits<float>::epsilon();
#ifdef __clang__
  // CUDA 12.6 has no public header for these two.
  copy[1] = cuda::std::min(copy[1], cuda::std::max(in[0], in[1]));
#endif
  cuda::std::swap(copy[0], copy.back());
  cuda::std::pair<int, float> pair = cuda::std::make_pair(count->load(), copy[0]);
  auto all = cuda::std::tuple_cat(cuda::std::make_tuple(pair.first, pair.second), cuda::std::tuple<int>(2));
  auto [first, second, third] = cuda::std::move(all);
  cuda::std::get<0>(cuda::std::tie(first, third)) = cuda::std::get<0>(cuda::std::forward_as_tuple(third));
  out[0] = cuda::std::plus<float>()(cuda::std::get<1>(all), first + cuda::std::forward<float>(second));
#if __cplusplus >= 202002
  copy.fill(1);
  cuda::std::tie(first, second) = pair = cuda::std::make_pair(int(copy == in), 2.0f);
  out[1] = first;
#endif
}

template <class Real> __global__ void mathematics(Real *out, Real x) {
  *out = cuda::std::abs(x) + cuda::std::fabs(x) + cuda::std::sqrt(x) + cuda::std::cbrt(x) + cuda::std::exp(x) +
         cuda::std::exp2(x) + cuda::std::expm1(x) + cuda::std::log(x) + cuda::std::log2(x) + cuda::std::log10(x) +
         cuda::std::log1p(x) + cuda::std::pow(x, x) + cuda::std::sin(x) + cuda::std::cos(x) + cuda::std::tan(x) +
         cuda::std::asin(x) + cuda::std::acos(x) + cuda::std::atan(x) + cuda::std::atan2(x, x) + cuda::std::sinh(x) +
         cuda::std::cosh(x) + cuda::std::tanh(x) + cuda::std::hypot(x, x) + cuda::std::floor(x) + cuda::std::ceil(x) +
         cuda::std::trunc(x) + cuda::std::round(x) + cuda::std::fmod(x, x) + cuda::std::fmin(x, x) +
         cuda::std::fmax(x, x) + cuda::std::fma(x, x, x) + cuda::std::copysign(x, x) + cuda::std::isnan(x) +
         cuda::std::isinf(x) + cuda::std::isfinite(x) + cuda::std::signbit(x);
}
template __global__ void mathematics(float *, float);
template __global__ void mathematics(double *, double);
