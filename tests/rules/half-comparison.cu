// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The ported comparisons run on the host with AMD's headers. HIP's own operators fail the same checks.
// DEFINE: %{run} = %amd --offload-arch=gfx942 --offload-host-only -w -c %t.run/half-comparison.cu -o %t.o && %cxx %t.o -o %t.exe
// RUN: %if sdk-amd %{ rm -rf %t.run && %cu2hip port %s -o %t.run && %{run} && %t.exe %}
// RUN: %if sdk-amd %{ rm -rf %t.run && %cu2hip port %s -o %t.run --disable half-comparison && %{run} && not %t.exe %}
#include <cuda_bf16.h>
#include <cuda_fp16.h>
// CHECK: #include "cu2hip/half_comparison.h"

bool atMost(half a, half b) { return a <= b; }
// CHECK: { return __hle(a, b); }
bool atLeast(half2 a, half2 b) { return a >= b; }
// CHECK: { return __hbge2(a, b); }
bool differ(half2 a, half2 b) { return a != b; }
// CHECK: { return cu2hip::hbneu2(a, b); }
bool below(nv_bfloat162 a, nv_bfloat162 b) { return a < b; }
// CHECK: { return __hblt2(a, b); }

bool alike(half a, half b, half2 c, nv_bfloat16 d) { return a < b && a != b && c < c && c == c && d <= d; }
// CHECK: { return a < b && a != b && c < c && c == c && d <= d; }

template <class T> bool ordered(T a, T b) { return a <= b; }
// FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD, '<=' on __half gives other results for a NaN [half-comparison]
// CHECK: { return a <= b; }
bool both(half a, float b) { return ordered(a, a) && ordered(b, b); }

int main() {
  const half one = __float2half(1), two = __float2half(2), nan = __float2half(NAN);
  const nv_bfloat162 low = __float22bfloat162_rn(make_float2(1, 9)), high = __float22bfloat162_rn(make_float2(2, 3));
  return atMost(nan, one) || !atMost(one, two) || atLeast(half2(two, one), half2(one, two)) ||
         differ(half2(one, one), half2(one, two)) || !differ(half2(one, nan), half2(two, nan)) || below(low, high);
}
