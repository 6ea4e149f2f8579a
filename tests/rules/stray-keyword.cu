// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

#define SWAP(a, b) { register int kept = a; a = b; b = kept; }
// CHECK: #define SWAP(a, b) { int kept = a;

struct Tile {
  template <int Index = 0> __device__ int get() const { return Index; }
};

template <class T> __device__ int both(T tile) { return tile.template get() + tile.template get<1>(); }
// CHECK: return tile.get() + tile.template get<1>();

__global__ void use(int *values) {
  register unsigned first = both(Tile());
  // CHECK: {{^}}  unsigned first
  SWAP(values[first], values[1]);
}

#ifdef BOUND
void bound() { register long counter asm("r12"); }
// CHECK: register long counter asm("r12");
#endif

__global__ void move(const float4 __restrict__ *from, __restrict__ Tile *tile, float4 *const __restrict__ to) {}
// CHECK: move(const float4 *from, Tile *tile, float4 *const __restrict__ to)
