// RUN: %check_port
// RUN: sed '/REFUSED$/d' %s > %t.cu
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %t.cu %t %}
#include <cuda_runtime.h>

struct Policy {
  template <class> struct Rebind {};
};
template <class T> __device__ void rebind() { typename T::Rebind<int> other; }
// CHECK: typename T::template Rebind<int> other;

template <class T> struct Base {
  __device__ T get(T) const { return 1; }
};
template <class T> struct Derived : Base<T> {
  __device__ T twice() const { return 2 * get(T()); }
  // CHECK: return 2 * this->get(T());
};
__device__ int two() { return Derived<int>().twice(); }

namespace outer {
namespace inner {
template <class T> __device__ T pick(T first);
}
}
template <class T> __device__ T outer::inner::pick(T first, T) { return first; }
// CHECK:      namespace outer { namespace inner {
// CHECK-NEXT: template <class T> __device__ T pick(T first, T) { return first; }
// CHECK-NEXT: }}
__device__ int picked() { return outer::inner::pick(1, 2); }

__global__ void use(int *values, void *bytes, const void *more) {
  rebind<Policy>();
  values[0] = (unsigned)values & 15;
  // CHECK: values[0] = (unsigned)(unsigned long long)values & 15;
  values[1] = unsigned(values + 1);
  // CHECK: values[1] = unsigned((unsigned long long)(values + 1));
  if (values > 0) values[2] = 0 < values[3] < 2;
  // CHECK: if (values != 0) values[2] = (0 < values[3]) < 2;
  values[3] = *static_cast<int *>(bytes + 4) + *(const int *)(more - 4);
  // CHECK: *static_cast<int *>((void *)((char *)bytes + 4)) + *(const int *)((const void *)((const char *)more - 4));
  switch (values[4]) {
  case 0:
    int next = values[5];
    // CHECK: int next; next = values[5];
    values[4] = next;
    break;
  case 1:
    break;
  }
  bytes += 4; // REFUSED
  // FINDING: :[[@LINE-1]]:{{.*}} error: nvcc counts bytes with a pointer to void, and Clang does not [lax-syntax]
}

#ifdef __x86_64__
static inline unsigned long long __rdtsc() { return 0; }
#endif
// CHECK: #define __rdtsc own__rdtsc

template <class T> struct Histogram {};
void count(int first, int second);
template <int Bins> void neverInstantiated(int size) {
  Histogram<int>(size, 2, 3);
  // CHECK: Histogram<int>(cu2hip::once_instantiated<Bins>(size), 2, 3);
  count(size);
  // CHECK: count(cu2hip::once_instantiated<Bins>(size));
  count(size, size);
  // CHECK: count(size, size);
}

int sum(int count) {
  int parts[count] = {0};
  // CHECK: int parts[count]; __builtin_memset(parts, 0, sizeof parts);
  return parts[0];
}

template <class T> void scale(T, int);
template <class T> void scale(T, int = 1) {} // REFUSED
// FINDING: :[[@LINE-1]]:{{.*}} error: nvcc accepts this, and Clang does not: default arguments cannot
