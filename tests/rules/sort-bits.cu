// RUN: %check_port
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 --offload-host-only -std=c++17 -w -fsyntax-only %t.once/sort-bits.cu %}
#include <cub/device/device_radix_sort.cuh>
// CHECK: #include "cu2hip/radix_sort.h"

void upperHalf(void *scratch, size_t &bytes, const long *in, long *out, int count) {
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, in, out, count);
  cub::DeviceRadixSort::SortKeys(scratch, bytes, in, out, count, 32, 64);
  // CHECK: cu2hip::AnyBits<hipcub::DeviceRadixSort>::SortKeys(nullptr,
  // CHECK: cu2hip::AnyBits<hipcub::DeviceRadixSort>::SortKeys(scratch,
}

void fromBit(size_t &bytes, cub::DoubleBuffer<long> &keys, cub::DoubleBuffer<long> &values, int count, int bit) {
  cub::DeviceRadixSort::SortPairsDescending(nullptr, bytes, keys, values, count, bit);
  // CHECK: cu2hip::AnyBits<hipcub::DeviceRadixSort>::SortPairsDescending(
}

// CHECK-NOT: AnyBits
void fromZero(size_t &bytes, const long *in, long *out, cub::DoubleBuffer<long> &keys, int count, int bit) {
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, in, out, count);
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, in, out, count, 0, bit);
  cub::DeviceRadixSort::SortKeys(nullptr, bytes, keys, count, 0, bit);
}
