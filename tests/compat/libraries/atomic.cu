// cuda::atomic and its family. The AMD code runs on the host, and its device code has the right scopes. The same checks
// pass with CUDA's own libcu++.
// REQUIRES: sdk-amd, sdk-amd57, sdk-nvidia
// RUN: rm -rf %t && %cu2hip port %s -o %t 2>&1 | FileCheck %s --check-prefix FINDING --implicit-check-not error:
// FINDING: {{^ *}}= threads of one wave do not progress independently
// RUN: %python %S/Inputs/every_name.py %root atomic >> %t/atomic.cu
// RUN: %cxx -x c++ -std=c++11 -O1 -pthread -Wall -Wextra -Werror -D__HIP_PLATFORM_AMD__ -isystem %sdk/amd-6.4/include \
// RUN:   %t/atomic.cu -o %t/ours && %t/ours
// RUN: %cxx -x c++ -std=c++17 -pthread -w -D__HIP_PLATFORM_NVIDIA__ -isystem %sdk/nvidia/include \
// RUN:   -isystem %sdk/cuda/targets/*/include %t/atomic.cu -latomic -o %t/cudas && %t/cudas
// RUN: %amd --offload-arch=gfx942 --offload-device-only -O1 -S -emit-llvm %t/atomic.cu -o - | FileCheck %s
// RUN: %amd --offload-arch=gfx1100 -std=c++20 -O0 -Wall -Wextra -Werror -c %t/atomic.cu -o %t/atomic.o
// RUN: %amd57 --offload-arch=gfx90a --offload-device-only -O1 -c %t/atomic.cu -o %t/atomic.o
// RUN: %nvidia -ptx %t/atomic.cu -o %t/atomic.ptx
#include <cuda/atomic>
#include <cuda/std/atomic>
#include <cuda_runtime.h>

#include <assert.h>
#include <limits.h>

struct Pair {
  short low, high;
};

template <class Value> __host__ __device__ void checkNumbers() {
  cuda::atomic<Value, cuda::thread_scope_device> cell(5);
  assert(cell.fetch_add(3) == 5 && cell.fetch_sub(2, cuda::memory_order_relaxed) == 8 && cell.load() == 6);
  assert(cell.fetch_min(9) == 6 && cell.fetch_min(2) == 6 && cell.fetch_max(1) == 2 && cell.fetch_max(7) == 2);
  assert((cell += 4) == 11 && (cell -= 1) == 10 && cell.exchange(3) == 10 && (cell = 4) == 4);
  Value expected = 1;
  assert(!cell.compare_exchange_strong(expected, 9, cuda::memory_order_release) && expected == 4 && cell == 4);
  assert(cell.compare_exchange_strong(expected, 9, cuda::memory_order_acq_rel) && expected == 4 && cell == 9);
}

template <class Value> __host__ __device__ void checkIntegers() {
  checkNumbers<Value>();
  alignas(8) Value plain = 12;
  const cuda::atomic_ref<Value> cell(plain);
  assert(cell.fetch_and(6) == 12 && cell.fetch_or(5) == 4 && cell.fetch_xor(3) == 5 && plain == 6);
  assert((cell &= 3) == 2 && (cell |= 10) == 10 && (cell ^= 3) == 9);
  assert(cell++ == 9 && ++cell == 11 && cell-- == 11 && --cell == 9 && plain == 9);
}

__host__ __device__ void checkOtherTypes() {
  int values[4] = {};
  cuda::std::atomic<int *> pointer(values);
  assert(pointer.fetch_add(3) == values && --pointer == values + 2 && (pointer -= 2) == values);
  cuda::std::atomic_int number(INT_MIN);
  assert(number.fetch_sub(1) == INT_MIN && number == INT_MAX && (number = -3) == -3);
  cuda::atomic<int> negative(-3);
  assert(negative.fetch_max(2) == -3 && negative.fetch_min(-4) == 2 && negative == -4);
  cuda::std::atomic_bool flag(false);
  assert(!flag.exchange(true) && flag);
  volatile cuda::atomic<int> shaky(1);
  shaky = 2;
  assert(shaky.fetch_add(1) == 2 && ++shaky == 4 && shaky.exchange(7) == 4 && shaky.load() == 7 && shaky == 7);
  cuda::atomic<Pair> pair(Pair{1, 2});
  assert(pair.exchange(Pair{3, 4}).high == 2 && pair.load().low == 3);
}

__host__ __device__ void checkAll() {
  checkNumbers<unsigned char>();
  checkNumbers<short>();
  checkIntegers<int>();
  checkIntegers<unsigned long long>();
  checkNumbers<float>();
  checkNumbers<double>();
  checkOtherTypes();
}

#if defined(__CUDACC__) || defined(__HIP__)
// CHECK-LABEL: define {{.*}} @scopes(
// CHECK: store atomic i32 0, {{.*}} syncscope("workgroup{{(-one-as)?}}") monotonic
// CHECK: atomicrmw max {{.*}} syncscope("agent") seq_cst
// CHECK: fence syncscope("agent") seq_cst
// CHECK: atomicrmw add {{.*}}, i32 1 seq_cst
extern "C" __global__ void scopes(int *device, cuda::std::atomic<unsigned> *system) {
  __shared__ cuda::atomic<int, cuda::thread_scope_block> block;
  block.store(0, cuda::memory_order_relaxed);
  cuda::atomic_ref<int, cuda::thread_scope_device>(*device).fetch_max(block, cuda::std::memory_order_acquire);
  cuda::atomic_thread_fence(cuda::memory_order_release, cuda::thread_scope_device);
  ++*system;
  system->wait(0);
}

__global__ void everything() { checkAll(); }
#else
#include <thread>

int main() {
  checkAll();
  cuda::atomic<int> count(0), started(0);
  cuda::atomic<float> sum(0);
  std::thread threads[4];
  for (std::thread &thread : threads)
    thread = std::thread([&] {
      started.wait(0);
      for (int i = 0; i < 100000; ++i) ++count, sum.fetch_add(1);
    });
  started = 1;
  started.notify_all();
  for (std::thread &thread : threads) thread.join();
  assert(count == 400000 && sum == 400000);
}
#endif
