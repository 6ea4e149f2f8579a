// RUN: %check_port
// RUN: %if emulator %{ %run_port %}
// RUN: %if sdk-nvidia %{ %nvidia -c %t.once/platform-macro-matrix.cu -o %t.o %}

// Where AMD's level would lead to a placeholder instead of matrix code, AMD passes the test.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 890
// FINDING: :[[@LINE-1]]:{{.*}} note: AMD takes the newer code here
// CHECK: #if defined(CU2HIP_CUDA_ARCH) && (CU2HIP_CUDA_ARCH >= 890 || (defined(__HIP_PLATFORM_AMD__) && CU2HIP_CUDA_ARCH))
#define HAVE_FP8
#endif

__device__ void multiply(float (&d)[4], unsigned x) {
#ifdef HAVE_FP8
  asm("mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %4, %4, %4}, {%4, %4}, {%0, %1, %2, %3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(x));
#else
  __trap();
#endif
}

#define STORE(row, x) asm volatile("stmatrix.sync.aligned.m8n8.x1.b16 [%0], {%1};" ::"l"(row), "r"(x) : "memory")

__global__ void both(float *sum, unsigned *stored) {
#if __CUDA_ARCH__ < 900
  // FINDING: :[[@LINE-1]]:{{.*}} note: AMD takes the newer code here
  // CHECK: #if (CU2HIP_CUDA_ARCH < 900 && !(defined(__HIP_PLATFORM_AMD__) && CU2HIP_CUDA_ARCH))
  (void)sum;
#else
  __shared__ __align__(16) unsigned rows[8][4];
  float d[4] = {};
  multiply(d, 0x38383838);
  STORE(rows[threadIdx.x % 8], threadIdx.x);
  if (threadIdx.x == 0) *sum = d[0], *stored = rows[5][1];
#endif
}

// These stay: older code that does the work, and newer code that cannot be ported.
__device__ void store(unsigned (*rows)[4], unsigned x) {
#if __CUDA_ARCH__ >= 900
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #if CU2HIP_CUDA_ARCH >= 900{{$}}
  STORE(rows[threadIdx.x % 8], x);
#else
  rows[threadIdx.x / 4][threadIdx.x % 4] = x;
#endif
#if __CUDA_ARCH__ >= 900
  // FINDING: :[[@LINE-1]]:{{.*}} note: '__CUDA_ARCH__' does not exist on AMD
  // CHECK: #if CU2HIP_CUDA_ARCH >= 900{{$}}
  STORE(rows[threadIdx.x % 8], x);
  asm volatile("wgmma.fence.sync.aligned;");
#endif
}

int main() {
  float *sum;
  unsigned *stored;
  if (cudaMallocManaged(&sum, 4) != cudaSuccess || cudaMallocManaged(&stored, 4) != cudaSuccess) return 2;
  both<<<1, 32>>>(sum, stored);
  return cudaDeviceSynchronize() != cudaSuccess || *sum != 32 || *stored != 21;
}
