// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
struct Pool {
  template <bool waits, int step = 1> __device__ bool take(int &) { return waits; }
  template <int step> static __device__ int next(int at) { return at + step; }
  int size;
};

template <class Source> __device__ int draw(Source *pool, int index) {
  if (!pool->take<false>(index)) pool->take<true, 2>(index);
  // CHECK: if (!pool->template take<false>(index)) pool->template take<true, 2>(index);
  return Source::next<2>(index) + max(pool->size < index, index > (3));
  // CHECK: return Source::template next<2>(index) + {{.*}}max(pool->size < index, index > (3));
}

__global__ void kernel(Pool *pool) { draw(pool, 0); }

struct Times {};
template <class Value> void measure(Value, Times &times = Times()) {}
// CHECK: Times &times = const_cast<Times &>(static_cast<const Times &>(Times())))

// What such a function calls is still instantiated.
struct Tally {
  __device__ Tally() : sum(0) {}
  int sum;
};
template <class T> struct Scan {
  struct Storage {};
};
template <class T> __global__ void count(int *size) {
  __shared__ T parts[4];
  // CHECK: __shared__ cu2hip::raw<T> parts_storage[4];
  parts[0].sum = 0;
  *size = sizeof(Scan<T>::Storage);
  // CHECK: sizeof(typename Scan<T>::Storage);
}
namespace timed {
template <class T> void start(int *size, Times &times = Times());
}
template <class T> void timed::start(int *size, Times &) { count<T><<<1, 1>>>(size); }
void run(int *size, Times &times) { timed::start<Tally>(size, times); }
