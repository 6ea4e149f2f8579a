// The AMD code of host_math.h against CUDA's own host functions, which are less exact, and against known values.
// REQUIRES: sdk-amd, sdk-nvidia
// RUN: %amd --offload-arch=gfx942 --offload-host-only -std=c++11 -Wall -Wextra -Werror -I %flat_support -c %s -o %t.ours.o
// RUN: %nvidia -c %s -o %t.cudas.o
// RUN: %cxx %t.ours.o %t.cudas.o -L %sdk/cuda/targets/*/lib -lcudart_static -o %t && %t
#include <initializer_list>
#include <stdio.h>

#define EACH(APPLY)                                                                                                    \
  APPLY(rsqrt) APPLY(rcbrt) APPLY(sinpi) APPLY(cospi) APPLY(erfcx) APPLY(erfinv) APPLY(erfcinv) APPLY(normcdf)         \
  APPLY(normcdfinv)

#ifdef __NVCC__

#define DEFINE(name)                                                                                                   \
  double cuda_##name(double x) { return name(x); }
EACH(DEFINE)

#else

#include "host_math.h"

static int failures = 0;

static void expect(const char *name, double x, double ours, double right, double tolerance) {
  if (ours == right || (isnan(ours) && isnan(right)) || fabs(ours - right) <= tolerance * fmin(fabs(right), fabs(ours))) return;
  printf("%s(%a) is %.17g, not %.17g\n", name, x, ours, right);
  ++failures;
}

#define DECLARE(name) double cuda_##name(double);
EACH(DECLARE)

static void compare(double x) {
#define COMPARE(name)                                                                                                  \
  expect(#name, x, name(x), cuda_##name(x), 1e-11);                                                                    \
  expect(#name "f", x, name##f((float)x), (float)cuda_##name((float)x), 2e-7);
  EACH(COMPARE)
}

int main() {
  for (int step = -25 * 256; step <= 30 * 256; ++step) compare(step / 256.0);
  for (const double x : {1e-300, 1e-30, 1e-5, 1 - 1e-12, 1e6, 1e30, HUGE_VAL, (double)NAN}) compare(x);
  expect("normcdfinv", 0.975, normcdfinv(0.975), 1.959963984540054, 1e-15);
  expect("erfinv", 0.5, erfinv(0.5), 0.4769362762044699, 3e-16);
  float sine, cosine;
  sincospif(2.5f, &sine, &cosine);
  return failures > 0 || sine != 1 || cosine != 0;
}

#endif
