// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda.h>
#include <cuda_runtime.h>
#include <cublas_v2.h>

#define MAP(device, host) cudaHostGetDevicePointer(device, host, 0)
// CHECK: #define MAP(device, host) hipHostGetDevicePointer((void **)(device), host, 0)

void allocate(float **rows, void **raw, size_t *pitch, cudaStream_t stream) {
  float *p;
  cudaMallocPitch(&p, pitch, 64, 64);
  // CHECK: hipMallocPitch((void **)&p, pitch, 64, 64);
  cudaMallocAsync(rows + 1, 64, stream);
  // CHECK: hipMallocAsync((void **)(rows + 1), 64, stream);
  MAP(&p, *raw);
#ifdef _WIN32
  cudaMallocPitch(rows, pitch, 64, 64);
  // CHECK: hipMallocPitch((void **)rows, pitch, 64, 64);
#endif

  cudaMallocPitch(raw, pitch, 64, 64);
  // CHECK: hipMallocPitch(raw, pitch, 64, 64);
  cudaMallocPitch(reinterpret_cast<void **>(&p), pitch, 64, 64);
  // CHECK: hipMallocPitch(reinterpret_cast<void **>(&p), pitch, 64, 64);
}

void upload(CUdeviceptr to, const float *fixed, float *loose) {
  cuMemcpyHtoD(to, fixed, 4);
  // CHECK: hipMemcpyHtoD(to, (void *)fixed, 4);
  cuMemcpyHtoD(to, loose, 4);
  // CHECK: hipMemcpyHtoD(to, loose, 4);
}

void square(cublasHandle_t blas, int n, const __half *k, const __half *a, __half *c) {
  cublasHgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, k, a, n, a, n, k, c, n);
  // CHECK: n, (const hipblasHalf *)k, (const hipblasHalf *)a, n, (const hipblasHalf *)a, n, (const hipblasHalf *)k, (hipblasHalf *)c, n);
}

void size(CUfunction kernel, int *grid, int *block) {
  cuOccupancyMaxPotentialBlockSize(grid, block, kernel, nullptr, 0, 256);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: 'cuOccupancyMaxPotentialBlockSize' is not quite the same in HIP [api-caveat]
  // CHECK: hipModuleOccupancyMaxPotentialBlockSize(grid, block, kernel, 0, 256);
}
