// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#define UNROLL #pragma unroll
// CHECK: #define UNROLL _Pragma("unroll")
#define NO_UNROLL # pragma \
  unroll (1) // Stays.
// CHECK: #define NO_UNROLL _Pragma("unroll (1)") // Stays.
#define REMIND #pragma message("a\tb")
// CHECK: #define REMIND _Pragma("message(\"a\\tb\")")
#define QUOTE(pragma) #pragma
// CHECK: #define QUOTE(pragma) #pragma

__global__ void fill(int *out, double value) {
  UNROLL
  for (int i = 0; i < 4; ++i) out[i] = 0;
  NO_UNROLL
  for (int i = 0; i < 4; ++i) out[i] += value;
}
