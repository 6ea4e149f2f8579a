// RUN: %check_port
// RUN: %check_port --prefix PLAIN --plain
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/launch_bounds.h"

template <int Rows, int Columns> struct Tile {
  static constexpr int threads = Rows * Columns;
};

__global__ void __launch_bounds__(256) one(int *v) { *v = 1; }
// CHECK: void __launch_bounds__(256) one(
__global__ void __launch_bounds__(Tile<8, 32>::threads, 2) two(int *v) { *v = 2; }
// PLAIN-FINDING: :[[@LINE-1]]:{{.*}} warning: the second argument counts blocks in CUDA, and waves on AMD [launch-bounds]
// CHECK: void CU2HIP_LAUNCH_BOUNDS(Tile<8, 32>::threads, 2) two(
// PLAIN: void __launch_bounds__(Tile<8, 32>::threads, 2) two(

#define KERNEL(threads) __global__ void __launch_bounds__(threads, 4)
// PLAIN-FINDING: :[[@LINE-1]]:{{.*}} warning: the second argument counts blocks
// CHECK: #define KERNEL(threads) __global__ void CU2HIP_LAUNCH_BOUNDS(threads, 4)
KERNEL(128) three(int *v) { *v = 3; }

#ifdef USE_CLUSTERS
__global__ void __launch_bounds__(256, 2, 4) four(int *v) { *v = 4; }
// PLAIN-FINDING: :[[@LINE-1]]:{{.*}} error: this code needs the support header 'launch_bounds.h', which --plain forbids [launch-bounds]
// CHECK: void CU2HIP_LAUNCH_BOUNDS(256, 2, 4) four(
#endif

#define THREADS 128
#define BOUNDS(threads) threads, 2
#define USUAL_BOUNDS BOUNDS(THREADS)
__global__ void __launch_bounds__(THREADS) five(int *v) { *v = 5; }
// CHECK: void __launch_bounds__(THREADS) five(
__global__ void __launch_bounds__(USUAL_BOUNDS) six(int *v) { *v = 6; }
// PLAIN-FINDING: :[[@LINE-1]]:{{.*}} warning: the second argument counts blocks
// CHECK: void CU2HIP_LAUNCH_BOUNDS(USUAL_BOUNDS) six(
