// An alias with the name of the library's template, under a using-directive, and a test of a later library's version.
// RUN: %check_port
#include <cub/cub.cuh>
using namespace cub;

#if CCCL_MAJOR_VERSION >= 3
#include <cuda/iterator>
#endif

template <int Items> __global__ void load(const float *from) {
  // CHECK: using BlockLoad = cu2hip::BlockLoad<float, 64, Items>;
  // CHECK-NEXT: __shared__ typename BlockLoad::TempStorage storage;
  // CHECK: {{^ *}}BlockLoad(storage).Load(from, items);
  using BlockLoad = cub::BlockLoad<float, 64, Items>;
  __shared__ typename BlockLoad::TempStorage storage;
  float items[Items];
  BlockLoad(storage).Load(from, items);
}
