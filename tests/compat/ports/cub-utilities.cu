// CUB's macros and libcu++'s function objects give what they give in CUDA.
// REQUIRES: emulator
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: not %run %t/cub-utilities.cu --gpu gfx942 2>&1 | FileCheck %s --implicit-check-not survived
#define CUB_STDERR
#include <cub/util_debug.cuh>
#include <cub/util_device.cuh>
#include <cuda/functional>
#include <curand.h>

static_assert(CUB_MIN(2, 3) == 2 && CUB_MAX(2, 3) == 3 && CUB_ROUND_UP_NEAREST(5, 4) == 8, "");
static_assert(CUB_VERSION == 200001 && CUB_MAJOR_VERSION == 2 && CUB_SUBMINOR_VERSION == 1, "");
static_assert(cuda::ceil_div(7, 2) == 4 && cuda::round_up(0xffffffffu, 1u) == 0xffffffffu, "");
static_assert(cuda::maximum<>{}(1, 2.5) == 2.5 && cuda::minimum<int>{}(1, 2) == 1, "");
static_assert(CURAND_2POW32_INV == 2.3283064e-10f && CURAND_2PI == 6.2831855f, "");

__global__ void report() { _CubLog("%d\n", cuda::proclaim_return_type<int>([] __device__ { return 7; })()); }

int main() {
  const cub::SwitchDevice first(0);
  int version = 0;
  if (curandGetProperty(MINOR_VERSION, &version) != CURAND_STATUS_SUCCESS || version != CURAND_VER_MINOR) return 0;
  CubDebugExit(cub::SmVersion(version));
  int compiledFor = 0;
  CubDebugExit(cub::PtxVersion(compiledFor));
  if (compiledFor < 500 || compiledFor > version) return 1;
  report<<<1, 1>>>();
  CubDebugExit(cub::SyncStream(0))
  printf("level %d on device %d\n", version, cub::CurrentDevice());
  fflush(stdout);
  // CHECK: [block (0,0,0), thread (0,0,0)]: 7
  // CHECK: level 800 on device 0
  CubDebugExit(cudaSetDevice(99));
  // CHECK: error 101 [{{.*}}cub-utilities.cu, {{[0-9]+}}]: invalid device
  puts("survived");
}
