// What would go wrong on the GPU goes wrong here, with a message that names the place.
//
// RUN: %hipcc -w -I%S/Inputs %s -o %t
// RUN: for case in past before freed host null variable shared dynamic copy assert stack; do \
// RUN:   not --crash %t $case 2>&1 | FileCheck %s --check-prefix=$case || exit 1; \
// RUN: done
// RUN: for case in texture matrix; do \
// RUN:   (%t $case 2>&1 || echo "status $?") | FileCheck %s --check-prefixes=$case,LACKS || exit 1; \
// RUN: done
// RUN: %t limits 2>&1 | FileCheck %s --check-prefix=limits
// RUN: %t fresh && %t unawaited
// RUN: env CU2HIP_SLACK=16 %t past && env CU2HIP_SLACK=16 %t shared
// RUN: not env CU2HIP_SLACK=some %t past 2>&1 | grep -F "CU2HIP_SLACK is 'some', which is not a number"
#include "expect.h"

#include <cassert>
#include <string>
#include <vector>

// past: faults.hip:[[@LINE+5]]: thread (10,0,0) of block (0,0,0) of kernel 'fill(int*)' writes 4 bytes at byte 40 of a device allocation, which has 40 bytes
// before: thread (0,0,0) {{.*}} writes 4 bytes 4 bytes before a device allocation
// freed: writes 4 bytes in a device allocation that has been freed
// host: which the GPU cannot reach: it is a host pointer
// null: through a null pointer
__global__ void fill(int *values) { values[threadIdx.x] = 1; }

// variable: reads 4 bytes at byte 64 of the variable 'table', which has 64 bytes
__device__ int table[16];
__global__ void readTable(int *out) { *out = table[threadIdx.x]; }

// shared: at byte 32 of the shared variable 'useShared(int*, int)::first', which has 32 bytes
// dynamic: at byte 32 of dynamic shared memory, which has 32 bytes
__global__ void useShared(int *out, int index) {
  __shared__ int first[8], second[8];
  extern __shared__ int dynamic[];
  first[index] = second[index % 8] = dynamic[threadIdx.x] = 1;
  __syncthreads();
  *out = first[threadIdx.x % 8] + second[threadIdx.x % 8];
}

// copy: writes 400 bytes at byte 0 of a device allocation, which has 40 bytes
__global__ void clear(char *to, size_t bytes) { __builtin_memset(to, 0, bytes); }

// assert: Device-side assertion `threadIdx.x != 3' failed
// assert: faults.hip:[[@LINE+1]]: thread (3,0,0) {{.*}} traps
__global__ void check() { assert(threadIdx.x != 3); }

// stack: overflows its stack
__device__ __noinline__ int descend(volatile int *depth) { return ++*depth + descend(depth) * *depth; }
__global__ void recurse(int *depth) { *depth = descend(depth); }

// texture: the emulator lacks hipMemMapArrayAsync
// matrix: the emulator lacks the GPU's operation 'mfma.f64.4x4x4f64', which {{.*}}faults.hip:[[@LINE+2]] uses
// LACKS: status 125
__global__ void multiply(double *sum) { *sum = __builtin_amdgcn_mfma_f64_4x4x4f64(1, 2, *sum, 0, 0, 0); }

__global__ void readFreshShared(int *out) {
  extern __shared__ int dynamic[];
  out[blockIdx.x] = dynamic[0];
  dynamic[0] = 0;
}

__global__ __launch_bounds__(64) void bounded() {}

// limits:      a block has 1025 threads, and the limit is 1024
// limits-NEXT: its grid or its block is empty
// limits-NEXT: the grid has 4194304 blocks in x, and the limit for such blocks is 4194303
// limits-NEXT: the kernel's launch bounds allow 64
// limits-NEXT: a block needs 65537 bytes of shared memory, and gfx942 has 65536
// limits-NEXT: it has 1000 blocks, and gfx942 holds 608 at a time
// limits-NEXT: a copy or a fill of 44 bytes is refused: it starts at byte 0 of a device allocation, which has 40 bytes
// limits-NEXT: an array or a texture is refused: gfx942 has no texture unit
void tryLimits(int *ten) {
  const auto launch = [&](dim3 grid, dim3 block) {
    fill<<<grid, block>>>(ten);
    return hipGetLastError();
  };
  EXPECT(launch(1, 1025) == hipErrorInvalidConfiguration && launch(0, 1) == hipErrorInvalidConfiguration);
  EXPECT(launch(1 << 22, 1024) == hipErrorInvalidConfiguration);
  bounded<<<1, 65>>>();
  EXPECT(hipGetLastError() == hipErrorLaunchFailure);
  useShared<<<1, 1, 65536 - 63>>>(ten, 0);
  EXPECT(hipGetLastError() == hipErrorInvalidValue);
  void *arguments[] = {&ten};
  EXPECT(hipLaunchCooperativeKernel(fill, 1000, 1024, arguments, 0, 0) == hipErrorCooperativeLaunchTooLarge);
  EXPECT(hipMemset(ten, 0, 44) == hipErrorInvalidValue);
  hipArray_t array;
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  EXPECT(hipMallocArray(&array, &format, 8, 8) == hipErrorNotSupported);
  void *huge;
  EXPECT(hipMalloc(&huge, size_t{1} << 46) == hipErrorOutOfMemory && hipFree(ten + 1) == hipErrorInvalidValue);
}

int main(int, char **argv) {
  const std::string name = argv[1];
  int *ten = onDevice<int>(10), *visible = managed<int>(16);
  std::vector<int> onHost(4096);
  if (name == "past") fill<<<1, 11>>>(ten);
  if (name == "before") fill<<<1, 1>>>(ten - 1);
  if (name == "freed") {
    OK(hipFree(ten));
    fill<<<1, 1>>>(ten);
  }
  if (name == "host") fill<<<1, 1>>>(onHost.data() + 2048);
  if (name == "null") fill<<<1, 1>>>(nullptr);
  if (name == "variable") readTable<<<1, 17>>>(ten);
  if (name == "shared") useShared<<<1, 8, 32>>>(ten, 8);
  if (name == "dynamic") useShared<<<1, 9, 32>>>(ten, 0);
  if (name == "copy") clear<<<1, 1>>>(reinterpret_cast<char *>(ten), 400);
  if (name == "assert") check<<<1, 8>>>();
  if (name == "stack") recurse<<<1, 1>>>(visible);
  if (name == "matrix") multiply<<<1, 64>>>(reinterpret_cast<double *>(visible));
  if (name == "texture") (void)hipMemMapArrayAsync(nullptr, 0, nullptr);
  if (name == "limits") tryLimits(ten);
  if (name == "fresh") {
    readFreshShared<<<8, 1, 4>>>(visible);
    EXPECT(fetched(ten) != 0);
    for (int block = 0; block < 8; ++block) EXPECT(visible[block] != 0);
  }
  if (name == "unawaited") {
    // The host may be held up between the launch and the read, but not every time.
    bool sawOldValue = false;
    for (int attempt = 0; attempt < 100 && !sawOldValue; ++attempt) {
      *visible = 0;
      fill<<<1, 1>>>(visible);
      sawOldValue = *visible == 0;
      OK(hipDeviceSynchronize());
    }
    EXPECT(sawOldValue && *visible == 1);
  }
  OK(hipDeviceSynchronize());
}
