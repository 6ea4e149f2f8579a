// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cstdio>
#include <cuda.h>
#include <cuda_runtime.h>

bool failed(cudaError_t status) { return status != cudaSuccess; }
// CHECK: bool failed(hipError_t status) { return status != hipSuccess; }
bool failed(CUresult status) { return status != CUDA_SUCCESS; }
// CHECK-NOT: bool failed(

void show(cudaError_t status) { printf("runtime: %d\n", status); }
// CHECK: void show(hipError_t status)
void show(CUresult status) { printf("driver: %d\n", status); }
// CHECK: void show_driver(hipError_t status)
void show(int number) { printf("%d\n", number); }
// CHECK: void show(int number) { printf("%d\n", number); }

template <typename T> struct IsStatus { static const bool value = false; };
template <> struct IsStatus<cudaError_t> { static const bool value = true; };
// CHECK: template <> struct IsStatus<hipError_t>
template <> struct IsStatus<CUresult> { static const bool value = true; };
// CHECK-NOT: struct IsStatus

#define SHOW(call) show(call)
// FINDING: :[[@LINE-1]]:{{.*}} warning: this call used two overloads whose types are the same in HIP, and no longer reaches the one now named 'show_driver' [merged-overload]
// CHECK: #define SHOW(call) show(call)

template <typename Status> void showTwice(Status status) {
  show(status);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this call used two overloads whose types are the same in HIP, {{.*}} [merged-overload]
  // CHECK: show(status);
}

bool start() {
  show(cuInit(0));
  // CHECK: show_driver(hipInit(0));
  ::show(cuInit(0));
  // CHECK: ::show_driver(hipInit(0));
  show(cudaSetDevice(0));
  // CHECK: show(hipSetDevice(0));
  SHOW(cuInit(0));
  SHOW(cudaSetDevice(0));
  showTwice(CUDA_SUCCESS);
  showTwice(cudaSuccess);
  return failed(cuInit(0)) || failed(cudaSetDevice(0));
  // CHECK: return failed(hipInit(0)) || failed(hipSetDevice(0));
}
