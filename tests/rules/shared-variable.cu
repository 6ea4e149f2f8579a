// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>
// CHECK: #include "cu2hip/raw_storage.h"

struct Tally {
  float sum;
  __host__ __device__ Tally() : sum(0) {}
};
struct Counter {
  int count = 0;
};
struct Holder {
  Tally tally;
};
struct Plain {
  float value;
  __device__ Plain() {}
};
struct HostMade {
  float value;
  HostMade() {}
};

template <class T> __device__ float firstOf() {
  __shared__ T values[2][4];
  // CHECK: __shared__ cu2hip::raw<T> values_storage[2][4]; auto &values = cu2hip::objects(values_storage);
  return sizeof values;
}

__global__ void add(float *out) {
  __shared__ Tally parts[32], total;
  // CHECK: __shared__ cu2hip::raw<Tally> parts_storage[32], total_storage; auto &parts = cu2hip::objects(parts_storage); auto &total = cu2hip::objects(total_storage);
  volatile __shared__ Counter counter;
  // CHECK: volatile __shared__ cu2hip::raw<Counter> counter_storage; auto &counter
  __shared__ Holder holder;
  // CHECK: __shared__ cu2hip::raw<Holder> holder_storage;
  __shared__ HostMade made;
  // CHECK: __shared__ cu2hip::raw<HostMade> made_storage;
  __shared__ Plain plain;
  // CHECK: __shared__ Plain plain;
  extern __shared__ Tally dynamic[];
  // CHECK: extern __shared__ Tally dynamic[];
  extern __shared__ float sized[32];
  // CHECK: {{^}}  __shared__ float sized[32];
  __device__ __shared__ float both;
  // CHECK: {{^}}  __shared__ float both;
  *out = parts[1].sum + total.sum + counter.count + holder.tally.sum + made.value + plain.value + dynamic[0].sum +
         sized[0] + both;
  out[1] = firstOf<Tally>() + firstOf<float>();
}
