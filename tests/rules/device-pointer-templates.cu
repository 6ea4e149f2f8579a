// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

using Blocks = std::vector<CUdeviceptr>;
struct Pool {
  Blocks blocks;
  std::map<CUdeviceptr, size_t> sizes;
};

template <class T> T roundUp(T value, size_t step) { return (value + step - 1) / step * step; }
template <class T> bool isSame(T a, T b) { return a == b; }

size_t use(Pool &pool, CUdeviceptr base, std::vector<unsigned long long> &numbers) {
  size_t total = pool.blocks[1] - pool.blocks.front();
  // CHECK: total = cu2hip::address(pool.blocks[1]) - cu2hip::address(pool.blocks.front());
  pool.blocks.push_back(base + 4);
  // CHECK: push_back(cu2hip::device_pointer(cu2hip::address(base) + 4));
  pool.blocks.push_back(base);
  // CHECK: push_back(base);
  pool.blocks[0] = total;
  // CHECK: pool.blocks[0] = cu2hip::device_pointer(total);
  CUdeviceptr copy = pool.blocks.back();
  // CHECK: copy = pool.blocks.back();
  for (auto block : pool.blocks) cuMemsetD8(block + 1, 0, pool.blocks.size() + 1);
  // CHECK: hipMemsetD8(cu2hip::device_pointer(cu2hip::address(block) + 1), 0, pool.blocks.size() + 1);
  for (const auto &[start, size] : pool.sizes) total += start + size;
  // CHECK: total += cu2hip::address(start) + size;
  const auto found = pool.sizes.find(copy + 8);
  // CHECK: find(cu2hip::device_pointer(cu2hip::address(copy) + 8));
  total += found->first + found->second;
  // CHECK: total += cu2hip::address(found->first) + found->second;
  Blocks listed = {base, base + 2};
  // CHECK: listed = {base, cu2hip::device_pointer(cu2hip::address(base) + 2)};
  std::array<CUdeviceptr, 2> fixed = {{base, base + 3}};
  // CHECK: fixed = {{[{][{]}}base, cu2hip::device_pointer(cu2hip::address(base) + 3)}};
  total += std::max(base, copy) - *fixed.begin();
  // CHECK: total += cu2hip::address(std::max(base, copy)) - cu2hip::address(*fixed.begin());
  copy = roundUp(base, 256);
  // CHECK: copy = cu2hip::device_pointer(roundUp(cu2hip::address(base), 256));
  numbers.push_back(numbers[0] + isSame(base, copy));
  // CHECK: numbers.push_back(numbers[0] + isSame(base, copy));
  return total;
}
