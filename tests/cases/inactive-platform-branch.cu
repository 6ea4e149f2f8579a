// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// A port must accept a branch meant for another operating system, whose header is absent,
// and must still translate the API calls inside that branch.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
#ifdef _WIN32
#include <windows.h>
// CHECK: #include <windows.h>
static void rest(cudaStream_t s) {
// CHECK: static void rest(hipStream_t s) {
  while (cudaStreamQuery(s) == cudaErrorNotReady) Sleep(1);
  // CHECK: while (hipStreamQuery(s) == hipErrorNotReady) Sleep(1);
}
#else
#include <unistd.h>
static void rest(cudaStream_t s) {
// CHECK: static void rest(hipStream_t s) {
  while (cudaStreamQuery(s) == cudaErrorNotReady) usleep(1000);
  // CHECK: while (hipStreamQuery(s) == hipErrorNotReady) usleep(1000);
}
#endif

int main() {
  cudaStream_t s;
  // CHECK: hipStream_t s;
  if (cudaStreamCreate(&s) != cudaSuccess) return 1;
  // CHECK: if (hipStreamCreate(&s) != hipSuccess) return 1;
  rest(s);
  return cudaStreamDestroy(s) != cudaSuccess;
  // CHECK: return hipStreamDestroy(s) != hipSuccess;
}
