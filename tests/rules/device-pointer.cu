// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda.h>
// CHECK: #include "cu2hip/device_pointer.h"
#include <cstddef>

#define AT(base, offset) ((base) + (offset))
// CHECK: #define AT(base, offset) (cu2hip::address((base)) + (offset))

struct Buffer {
  explicit Buffer(unsigned long long address) : start(address) {}
  // CHECK: explicit Buffer(unsigned long long address) : start(cu2hip::device_pointer(address)) {}
  CUdeviceptr start;
};

template <typename T> CUdeviceptr element(CUdeviceptr base, size_t index) {
  return base + index * sizeof(T);
  // CHECK: return cu2hip::device_pointer(cu2hip::address(base) + index * sizeof(T));
}

size_t clear(CUdeviceptr base, size_t size, const float *constant) {
  CUdeviceptr end = base + size;
  // CHECK: hipDeviceptr_t end = cu2hip::device_pointer(cu2hip::address(base) + size);
  cuMemsetD8(base + 16, 0, 16);
  // CHECK: hipMemsetD8(cu2hip::device_pointer(cu2hip::address(base) + 16), 0, 16);
  cuMemsetD8(AT(base, 32), 0, 16);
  // CHECK: hipMemsetD8(cu2hip::device_pointer(AT(base, 32)), 0, 16);
  base += size / 2;
  // CHECK: base = cu2hip::device_pointer(cu2hip::address(base) + (size / 2));
  ++base;
  // CHECK: (base = cu2hip::device_pointer(cu2hip::address(base) + 1));
  unsigned low = (unsigned)base;
  // CHECK: unsigned low = (unsigned)cu2hip::address(base);
  Buffer buffer(base);
  // CHECK: Buffer buffer(cu2hip::address(base));
  cuMemsetD8(reinterpret_cast<CUdeviceptr>(constant), 0, low);
  // CHECK: hipMemsetD8(reinterpret_cast<hipDeviceptr_t>(cu2hip::device_pointer(constant)), 0, low);
  return end - element<float>(base, 1);
  // CHECK: return cu2hip::address(end) - cu2hip::address(element<float>(base, 1));
}

struct Mapping {
  CUdeviceptr start;
  unsigned long long key;
};

Mapping secondHalf(CUdeviceptr base) {
  CUdeviceptr halves[3] = {base, base + 8};
  // CHECK: hipDeviceptr_t halves[3] = {base, cu2hip::device_pointer(cu2hip::address(base) + 8)};
  return {halves[1] + 8, base};
  // CHECK: return {cu2hip::device_pointer(cu2hip::address(halves[1]) + 8), cu2hip::address(base)};
}

float *plainUses(CUdeviceptr other, float *host) {
  CUdeviceptr memory = 0;
  // CHECK: hipDeviceptr_t memory = 0;
  cuMemAlloc(&memory, 64);
  // CHECK: hipMalloc(
  if (!memory || memory == other || memory != 0) memory = other;
  // CHECK: if (!memory || memory == other || memory != 0) memory = other;
  memory = (CUdeviceptr)host;
  // CHECK: memory = (hipDeviceptr_t)host;
  return (float *)memory;
  // CHECK: return (float *)memory;
}
