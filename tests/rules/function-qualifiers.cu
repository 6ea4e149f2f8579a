// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

#define BOTH __host__ __device__

struct Interval {
  float low, high;
  __host__ __device__ float width() const;
  BOTH float middle() const;
  __device__ float first() const;
  float last() const;
  // CHECK: __host__ __device__ float last() const;
  __device__ Interval() = default;
  // CHECK: __host__ __device__ Interval() = default;
  __device__ Interval(const Interval &) = default;
  // CHECK: {{^}}  __device__ Interval(const Interval &) = default;
  friend float area(const Interval &);
  // CHECK: __host__ __device__ friend float area(const Interval &);
};

float Interval::width() const { return high - low; }
// CHECK: {{^}}__host__ __device__ float Interval::width() const
float Interval::middle() const { return low + width() / 2; }
// CHECK: {{^}}BOTH float Interval::middle() const
float Interval::first() const { return low; }
// CHECK: {{^}}__device__ float Interval::first() const
__host__ __device__ float Interval::last() const { return high; }
// CHECK: {{^}}__host__ __device__ float Interval::last() const
__host__ __device__ float area(const Interval &range) { return range.width(); }

template <class T> __device__ T zero();
template <> int zero<int>() { return 0; }
// CHECK: template <> __device__ int zero<int>()

template <class T> __host__ __device__ T lane() { return T(); }
template <> __device__ int lane<int>() { return threadIdx.x; }
// CHECK: template <> __host__ inline __device__ int lane<int>()

template <class T> struct Box {
  __device__ T get() const;
};
template <class T> T Box<T>::get() const { return T(); }
// CHECK: template <class T> __device__ T Box<T>::get() const
template <> int Box<int>::get() const { return 1; }
// CHECK: template <> __device__ int Box<int>::get() const

template <class T> __device__ void clear(T *value) { *value = 0; }
template void clear<short>(short *);
// CHECK: template __device__ void clear<short>(short *);

namespace bits {
#ifndef __CUDA_ARCH__
inline int __float_as_int(float) { return 0; }
// CHECK: __host__ __device__ inline int __float_as_int(float)
#endif
__device__ int of(float value) { return __float_as_int(value); }
} // namespace bits

int onHost(int);
__host__ int onHost(int value) { return value; }
// CHECK: {{^}}int onHost(int);

__global__ void use(Interval *range, float *out) {
  const Interval copy = *range;
  *out = copy.middle() + copy.first() + copy.last() + area(copy) + zero<int>() + lane<int>() + Box<int>().get() +
         Box<float>().get();
}
float onHostToo() {
  Interval range;
  range.low = range.high = 0;
  return range.width();
}

#ifdef __CUDA_ARCH__
// CHECK: #if defined(__CUDA_ARCH__) || defined(__HIP__)
#define ANYWHERE __host__ __device__
#else
#define ANYWHERE
#endif

#if !defined(__CUDA_ARCH__)
#define INLINED inline
#define ROOT sqrt
#else
#define INLINED __host__ __device__ inline
#define ROOT sqrtf
#endif
// CHECK:      #ifdef __HIP__
// CHECK-NEXT: #undef INLINED
// CHECK-NEXT: #define INLINED __host__ __device__ inline
// CHECK-NEXT: #endif

ANYWHERE int one() { return 1; }
INLINED int two() { return 2; }
#if __CUDA_ARCH__ >= 200
// CHECK: #if __CUDA_ARCH__ >= 200 || defined(__HIP__)
__host__ __device__
#endif
int three() { return 3; }
__host__ __device__ int sum() { return one() + two(); }
// CHECK: int sum() { return one() + two(); }
__global__ void add(int *out) { *out = one() + two() + three() + sum(); }

template <class T> struct View {
  __device__ View(T *data) : data(data) {}
  // CHECK: __host__ __device__ View(T *data)
  T *data;
};
template <class T> View<T> viewOf(T *data) { return View<T>(data); }
View<int> integers(int *data) { return viewOf(data); }
