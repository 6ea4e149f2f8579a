// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

struct Lock {
  __device__ Lock() : value{0} {}
  // CHECK: {{^}}  __host__ __device__ Lock() : value{0} {}
  int value;
};
struct Cursor {
  __device__ Cursor() : at{0} {}
  // CHECK: {{^}}  __device__ Cursor() : at{0} {}
  int at;
};
struct Sizes {
  Sizes() : bytes{0} {}
  int bytes;
};
struct Count {
  __device__ Count() : left{0} {}
  // CHECK: {{^}}  __host__ __device__ Count() : left{0} {}
  __device__ Count(int start) : left{start} {}
  // CHECK: {{^}}  __host__ __device__ Count(int start) : left{start} {}
  int left;
};
struct Stamp {
  __device__ Stamp();
  // CHECK: {{^}}  __host__ __device__ Stamp();
  int time;
};
inline __device__ Stamp::Stamp() { time = 0; }
// CHECK: {{^}}__host__ inline __device__ Stamp::Stamp() { time = 0; }
struct Queue : Stamp {
  Count count{4};
  Lock locks[2];
};
struct Pool {
  Sizes sizes;
  Queue queue;
};
struct Reader {
  Cursor cursor;
};

__global__ void start(int *at) { *at = Reader().cursor.at; }
int bytes() {
  Pool pool;
  return pool.sizes.bytes;
}
