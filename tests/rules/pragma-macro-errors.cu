// RUN: %check_port
#define depth 4
#define UNROLL_DEEP #pragma unroll depth
// FINDING: :[[@LINE-1]]:21: error: only nvcc takes a #pragma inside a macro [pragma-macro]
// CHECK: #define UNROLL_DEEP #pragma unroll depth
#define UNROLL_AS_BUILT #pragma unroll FACTOR
// FINDING: :[[@LINE-1]]:25: error: only nvcc takes a #pragma inside a macro [pragma-macro]
