// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda.h>

template <class T, T none> struct Handle {
  T value = none;
};

Handle<CUdeviceptr, 0ULL> memory;
// CHECK: Handle<hipDeviceptr_t, hipDeviceptr_t{}> memory;
Handle<unsigned long long, 0ULL> number;
// CHECK: Handle<unsigned long long, 0ULL> number;
