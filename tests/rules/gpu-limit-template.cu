// In a template, an initialiser in parentheses has no type yet.
// RUN: %check_port
__global__ void kernel() {}

template <class Size> void start(Size count) {
  dim3 grid(count.x, count.y);
  Size threads(count.z);
  kernel<<<grid, threads * 2>>>();
  // CHECK: kernel<<<grid, threads * 2>>>();
}
