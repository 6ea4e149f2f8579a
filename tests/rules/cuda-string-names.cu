// Names that a program turns into strings, or compares with strings.
// RUN: %check_port
#include <cstring>
#include <cuda.h>
#include <cuda_runtime.h>
#include <dlfcn.h>

bool isOutOfMemory(cudaError_t status) { return !strcmp(cudaGetErrorName(status), "cudaErrorMemoryAllocation"); }
// FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD, the name of this status is 'hipErrorOutOfMemory' [cuda-string]
const char *describe() { return "cudaErrorMemoryAllocation"; }

#define LOAD(name) auto loaded_##name = (decltype(&name))dlsym(library, #name)
void start(void *library) {
  LOAD(cuInit);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this now looks up 'hipInit' by name
  loaded_cuInit(0);
  // CHECK: LOAD(hipInit);
  // CHECK-NEXT: loaded_hipInit(0);
}
