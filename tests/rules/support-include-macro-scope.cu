// A support header is not included inside a namespace that a macro has opened.
// RUN: %check_port
// CHECK: #include "cu2hip/warp.h"
// CHECK: #define BEGIN_LIBRARY
// CHECK-NOT: #include
#include <cuda_runtime.h>
#define BEGIN_LIBRARY namespace library {
#define END_LIBRARY }

BEGIN_LIBRARY
struct Tag {};
#ifdef WITH_SHUFFLES
__device__ int first(int value) { return __shfl_sync(~0u, value, 0); }
#endif
END_LIBRARY
