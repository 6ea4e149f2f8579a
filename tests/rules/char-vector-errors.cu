// RUN: %check_port
__device__ int magnitude(signed char value);
__device__ int magnitude(short value);
__device__ void clear(signed char &value);

#define FIRST(Vector) __device__ int first(Vector v) { return magnitude(v.x); }
// CHECK: return magnitude(v.x);
FIRST(short2)
FIRST(char2)
// FINDING: :[[@LINE-1]]:1: warning: on AMD, a member of this vector is a plain char, {{.*}} [char-vector]

template <class Vector> __device__ int second(Vector v) { return magnitude(v.y); }
// FINDING: :[[@LINE-1]]:{{.*}} warning: on AMD, a member of this vector is a plain char, {{.*}} [char-vector]
// CHECK: return magnitude(v.y);

__global__ void measure(char2 pixel) {
  second(pixel);
  clear(pixel.x);
  // FINDING: :[[@LINE-1]]:15: error: on AMD, this member is a plain char, to which a signed char & cannot refer [char-vector]
}
