// RUN: %check_port
// RUN: sed '/REFUSED$/d' %s > %t.cu
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %t.cu %t %}
#include <cuda_runtime.h>
#include <iostream>
#include <stdlib.h>

int lookUp(int key);
constexpr int twice(int value) { return 2 * value; }

__host__ __device__ int checked(int key, std::ostream &log) {
  if (key < 0) log << "no key " << key;
  // CHECK: if (key < 0) CU2HIP_HOST_CALL(log << "no key " << key);
  if (key < 0) exit(1);
  // CHECK: if (key < 0) CU2HIP_HOST_CALL(exit(1));
#ifndef __CUDA_ARCH__
  key = lookUp(key);
  // CHECK: key = lookUp(key);
#endif
  return key;
}

template <class T> __host__ __device__ T cached(T key) { return key ? key : lookUp(0); }
// CHECK: return key ? key : CU2HIP_HOST_CALL(lookUp(0));

// No kernel reaches this one, so Clang does not compile it for the device.
inline __host__ __device__ int unreached(int key) { return lookUp(key); }
// CHECK: { return lookUp(key); }

struct Table {
  int size() const;
};
template <class T> __host__ __device__ int sizeOf(const T &table) { return table.size(); }
// FINDING: :[[@LINE-1]]:{{.*}} error: this code is compiled for the device too, and 'size' is for the host alone [host-call]

__global__ void use(int *keys, Table table) {
  keys[0] = cached(keys[1]);
  keys[1] = sizeOf(table); // REFUSED
}
int onHost() { return unreached(twice(1)); }
