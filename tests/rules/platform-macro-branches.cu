// Which branch AMD takes where the newest cannot be ported.
// RUN: %check_port
#include <cuda_runtime.h>

#define NOT_HERE __trap()
#define UNUSED(x) (void)(x)

// The newer branch can be ported, so the placeholder is not taken.
__device__ unsigned lane() {
#if __CUDA_ARCH__ >= 700
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #if CU2HIP_CUDA_ARCH >= 700
  unsigned id;
  asm("mov.u32 %0, %%laneid;" : "=r"(id));
  return id;
#else
  return 0;
#endif
}

// AMD passes one branch for its level and one for its PTX, and takes the next.
__device__ unsigned load(unsigned *tile) {
  unsigned v;
#if __CUDA_ARCH__ >= 900
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #if CU2HIP_CUDA_ARCH >= 900
  asm("stmatrix.sync.aligned.m8n8.x1.b16 [%1], {%0};" : "=r"(v) : "l"(tile));
#elif 750 <= __CUDA_ARCH__
  // FINDING: :[[@LINE-1]]:{{.*}} note: AMD takes the older code here
  // CHECK: #elif (750 <= CU2HIP_CUDA_ARCH && !defined(__HIP_PLATFORM_AMD__))
  asm("mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %0}, {%0, %0}, {%0, %0}, {%0, %0}, %0, 0;" : "+r"(v));
#elif __CUDA_ARCH__ >= 350
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #elif CU2HIP_CUDA_ARCH >= 350
  v = tile[threadIdx.x];
#else
  NOT_HERE;
#endif
  return v;
}

// No older code does the work, so the error stays where it is.
__device__ unsigned without_fallback(unsigned *tile) {
  unsigned v;
#if __CUDA_ARCH__ >= 750
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #if CU2HIP_CUDA_ARCH >= 750
  asm("mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %0}, {%0, %0}, {%0, %0}, {%0, %0}, %0, 0;" : "+r"(v));
  // FINDING: :[[@LINE-1]]:{{.*}} error: {{.*}} [inline-ptx]
#else
  UNUSED(tile);
  printf("needs Turing\n");
  v = 0;
#endif
  return v;
}

// Handing back the input may be the work, or a placeholder.
__device__ unsigned transposed(unsigned v) {
#if !(__CUDA_ARCH__ < 750)
  // FINDING: :[[@LINE-1]]:{{.*}} warning: AMD takes the older code here, which may not do all the work of the newer
  // FINDING: :[[@LINE-2]]:{{.*}} note: AMD takes the older code here
  // CHECK: #if !((CU2HIP_CUDA_ARCH < 750 || defined(__HIP_PLATFORM_AMD__)))
  asm("mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %0}, {%0, %0}, {%0, %0}, {%0, %0}, %0, 0;" : "+r"(v));
  return v + 1;
#else
  return v;
#endif
}

// The level that AMD claims leads to a placeholder.
__device__ float newest(float x) {
#if __CUDA_ARCH__ >= 900
  // FINDING: :[[@LINE-1]]:{{.*}} warning: AMD does not take this branch, and what it takes does not do the same work
  // FINDING: :[[@LINE-2]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  return x * 2;
#else
  return 0;
#endif
}

// No target takes these.
#define WITH_CLUSTERS 0
#if 0
void never() { cudaProfilerInitialize(0, 0, 0); }
#elif WITH_CLUSTERS
__device__ void off() { asm("barrier.cluster.arrive;"); }
#endif

// A build may set this one.
#ifndef WITH_BULK
#define WITH_BULK 0
#endif
#if WITH_BULK
__device__ void maybe() { asm("barrier.cluster.arrive;"); }
// FINDING: :[[@LINE-1]]:{{.*}} error: {{.*}} [inline-ptx]
#endif

// The host's pass must take the older code too.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
// FINDING: :[[@LINE-1]]:{{.*}} note: AMD takes the older code here
// CHECK: #if ((!defined(CU2HIP_CUDA_ARCH) || CU2HIP_CUDA_ARCH >= 700) && !defined(__HIP_PLATFORM_AMD__))
__device__ void swap(unsigned *v) { asm("mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %0}, {%0, %0}, {%0, %0}, {%0, %0}, %0, 0;" : "+r"(v[0])); }
#else
__device__ void swap(unsigned *v) { v[0] = v[threadIdx.x % 8]; }
#endif

#if CUDART_VERSION < 12030
// FINDING: :[[@LINE-1]]:{{.*}} note: 'CUDART_VERSION' does not exist on AMD
#error "This needs CUDA 12.3."
// FINDING: :[[@LINE-1]]:{{.*}} error: AMD's build stops at this #error
#endif
