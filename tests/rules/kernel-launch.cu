// RUN: %check_port
// RUN: %check_port --prefix MACRO --launch-style=macro
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t -- --launch-style=macro %}
#include <cuda_runtime.h>

__global__ void tick() {}
__global__ void clear(int *v) { v[threadIdx.x] = 0; }
template <typename T, int N> __global__ void fill(T *v) { v[threadIdx.x] = N; }
template <int A, int B> constexpr int product = A * B;
namespace ops {
template <typename T> __global__ void bump(T *v) { ++*v; }
} // namespace ops

#define LAUNCH(kernel, ...) kernel<<<1, 32>>>(__VA_ARGS__)
// CHECK: #define LAUNCH(kernel, ...) kernel<<<1, 32>>>(__VA_ARGS__)
// MACRO: #define LAUNCH(kernel, ...) hipLaunchKernelGGL(HIP_KERNEL_NAME(kernel), 1, 32, 0, 0, ##__VA_ARGS__)
#define SHAPE 4, 64

void run(int *v, int n, cudaStream_t stream) {
  tick<<<1, 1>>>();
  // CHECK: tick<<<1, 1>>>();
  // MACRO: hipLaunchKernelGGL(tick, 1, 1, 0, 0);
  clear<<<n >> 5, dim3(32, 1), 128>>>(v);
  // MACRO: hipLaunchKernelGGL(clear, n >> 5, dim3(32, 1), 128, 0, v);
  fill<int, 4><<<1, 32, 0, stream>>>(v);
  // CHECK: fill<int, 4><<<1, 32, 0, stream>>>(v);
  // MACRO: hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<int, 4>), 1, 32, 0, stream, v);
  clear<<<product<2, 3>, 32>>>(v);
  // MACRO: hipLaunchKernelGGL(clear, (product<2, 3>), 32, 0, 0, v);
  if (n > 1) ops::bump<<<1, 1>>>(v);
  // MACRO: if (n > 1) hipLaunchKernelGGL(ops::bump, 1, 1, 0, 0, v);
  clear << <n, 32>> >(v);
  // CHECK: clear <<<n, 32>>>(v);
  // MACRO: hipLaunchKernelGGL(clear, n, 32, 0, 0, v);
  clear<<<{2, 2}, 32>>>(v);
  // CHECK: clear<<<dim3{2, 2}, 32>>>(v);
  // MACRO: hipLaunchKernelGGL(clear, (dim3{2, 2}), 32, 0, 0, v);
  clear<<<1, 32, 0, {}>>>(v);
  // CHECK: clear<<<1, 32, 0, 0>>>(v);
  // MACRO: hipLaunchKernelGGL(clear, 1, 32, 0, 0, v);
  LAUNCH(clear, v);
  LAUNCH(tick);
  // MACRO: LAUNCH(tick);

  clear<<<SHAPE>>>(v);
  // MACRO-FINDING: :[[@LINE-1]]:{{.*}} note: this launch keeps its <<< >>>, since the macro cannot stand in its place [kernel-launch]
  // MACRO: clear<<<SHAPE>>>(v);
  n ? tick<<<1, 1>>>() : void();
  // MACRO-FINDING: :[[@LINE-1]]:{{.*}} note: this launch keeps its <<< >>>
  // MACRO: n ? tick<<<1, 1>>>() : void();

#ifdef _WIN32
  fill<int, 8> << < 1, 32 >> > (v);
  // CHECK: fill<int, 8> <<< 1, 32 >>> (v);
  // MACRO: hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<int, 8>), 1, 32 {{ ?}}, 0, 0, v);
#endif
}

const char *text = "tick<< <1, 1>> >();";
// CHECK: const char *text = "tick<< <1, 1>> >();";
// MACRO: const char *text = "tick<< <1, 1>> >();";
