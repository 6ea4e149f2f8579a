// RUN: %check_port
#include <cuda_runtime.h>

#ifdef __CUDA_ARCH__
typedef uint2 Word;
__device__ void operator+=(uint2 &sum, uint2 addend) { sum.y += addend.y + ((sum.x += addend.x) < addend.x); }
#else
typedef unsigned long long Word;
#endif

// The named function would not exist in the host's pass.
__device__ void add(Word &sum, Word addend) { sum += addend; }
// FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, this is ambiguous
// CHECK: { sum += addend; }
