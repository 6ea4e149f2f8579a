// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
__device__ int magnitude(signed char value) { return value; }
__device__ int magnitude(short value) { return value; }
__device__ int single(signed char value) { return value; }
__device__ int either(signed char value) { return value; }
__device__ int either(char value) { return value; }
template <class T> __device__ int any(T value) { return value; }

__global__ void measure(const char2 *pixels, short2 wide, int *out) {
  out[0] = magnitude(pixels->x) + magnitude(pixels[1].y) + magnitude(wide.x);
  // CHECK: magnitude(static_cast<signed char>(pixels->x)) + magnitude(static_cast<signed char>(pixels[1].y)) + magnitude(wide.x);
  out[1] = single(pixels->x) + either(pixels->x) + any(pixels->x);
  // CHECK: single(pixels->x) + either(pixels->x) + any(pixels->x);
}
