// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cstdio>
#include <cstring>

#define LOG(value) std::printf("%d", value)
// CHECK: #define LOG(value) ::printf("%d", value)

template <class T> __device__ void copy(T *to, const T *from) { std::memcpy(to, from, sizeof(T)); }
// CHECK: { ::memcpy(to, from, sizeof(T)); }

__global__ void show(int *values) {
  LOG(values[0]);
  copy(values, values + 1);
  std::memset(values, 0, 4);
  // CHECK: {{^}}  ::memset(values, 0, 4);
}

void onHost() { std::printf("host"); }
// CHECK: void onHost() { std::printf("host"); }
