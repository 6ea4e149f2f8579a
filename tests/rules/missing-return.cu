// RUN: %check_port
#include <cstdlib>

__device__ int store(int *to) { *to = 1; }
// CHECK: __device__ int store(int *to) { *to = 1; return 0; }

__device__ bool storeIfEmpty(int *to) {
  if (*to) return true;
  *to = 1;
}
// CHECK:      {{^}}  *to = 1;
// CHECK-NEXT: {{^}}  return false;
// CHECK-NEXT: {{^}}}

template <class T> __device__ T put(T *to, T value) { *to = value; }
// CHECK: { *to = value; return {}; }

struct Cell {
  float value;
  __device__ float2 clear() { value = 0; }
  // CHECK: { value = 0; return {}; }
  __device__ Cell &operator+=(float more) { value += more; }
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this function returns no value, so Clang may drop its code and its callers' [missing-return]
};

__global__ void run(int *to, Cell *cell) {
  put(to, 1);
  put(&cell->value, 1.0f);
  [=]() -> int { *to = 2; }();
  // CHECK: -> int { *to = 2; return 0; }();
}

int launch(int *to) { run<<<1, 1>>>(to, nullptr); }
// CHECK: (to, nullptr); return 0; }

// Each of these leaves by every path.
// CHECK-NOT: return {{(0|false|[{].);}}
enum Side { left, right };
__device__ int signOf(Side side) {
  switch (side) {
  case left: return -1;
  case right: return 1;
  }
}
__device__ int wait(volatile int *flag) {
  while (true)
    if (*flag) return *flag;
}
int positive(int value) {
  if (value > 0) return value;
  abort();
}
int thrown(int value) {
  try {
    return positive(value);
  } catch (...) {
    throw;
  }
}
template <class T> __device__ int bytes(T) {
  if (sizeof(T) == 4) return 4;
}
__device__ int four() { return bytes(1); }
__device__ int lane() {
#ifdef __CUDA_ARCH__
  return threadIdx.x;
#endif
}
int main() {}

__device__ int early(int value) {
  if (value < 0) return;
  // CHECK: if (value < 0) return 0;
  return value;
}
