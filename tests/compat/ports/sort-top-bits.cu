// A sort by the upper bits is ordered and stable, at a size at which rocPRIM would merge.
// REQUIRES: emulator
// RUN: %run_port
#include <algorithm>
#include <cub/device/device_radix_sort.cuh>
#include <vector>

int main() {
  const int count = 5000, firstBit = 20;
  unsigned *memory;
  cudaMallocManaged(&memory, 2 * count * sizeof *memory);
  for (int at = 0; at < count; ++at) memory[at] = (at + 1) * 0x9e3779b9u;
  std::vector<unsigned> expected(memory, memory + count);
  std::stable_sort(expected.begin(), expected.end(),
                   [](unsigned a, unsigned b) { return a >> firstBit > b >> firstBit; });

  cub::DoubleBuffer<unsigned> keys(memory, memory + count);
  void *scratch = nullptr;
  size_t bytes = 0;
  cub::DeviceRadixSort::SortKeysDescending(scratch, bytes, keys, count);
  cudaMalloc(&scratch, bytes);
  if (cub::DeviceRadixSort::SortKeysDescending(scratch, bytes, keys, count, firstBit) != cudaSuccess) return 2;
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  return !std::equal(expected.begin(), expected.end(), keys.Current());
}
