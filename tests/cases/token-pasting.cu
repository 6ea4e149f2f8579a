// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// API names are built by pasting tokens and never appear whole in the source.
// A port must make the pasted names come out as HIP names.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>

#define RT(name) cuda##name
// CHECK: #define RT(name) hip##name
#define COPY(to, from, n, way) cudaMemcpy(to, from, n, cudaMemcpy##way)
// CHECK: #define COPY(to, from, n, way) hipMemcpy(to, from, n, hipMemcpy##way)

int main() {
  int value = 7, *slot;
  if (RT(Malloc)(&slot, sizeof value) != RT(Success)) return 1;
  // CHECK: if (RT(Malloc)(&slot, sizeof value) != RT(Success)) return 1;
  if (COPY(slot, &value, sizeof value, HostToDevice) != RT(Success)) return 2;
  // CHECK: if (COPY(slot, &value, sizeof value, HostToDevice) != RT(Success)) return 2;
  return RT(Free)(slot) != RT(Success);
}
