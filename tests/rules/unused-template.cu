// RUN: %check_port
// RUN: rm -rf %t.tree && mkdir %t.tree && cp %s %t.tree/main.cu
// RUN: printf 'main.o: main.cu\n\tnvcc -DWIDTH=4 -fsyntax-only -c main.cu\n' > %t.tree/Makefile
// RUN: printf 'project(p CUDA)\nadd_library(p main.cu)\n' > %t.tree/CMakeLists.txt
// RUN: rm -rf %t.out && %cu2hip port %t.tree -o %t.out
// RUN: grep -e -fdelayed-template-parsing %t.out/cu2hip/hip.mk
// RUN: grep -e -fdelayed-template-parsing %t.out/cu2hip/flags.cmake
// RUN: not %amd -fsyntax-only -DWIDTH=4 %t.out/main.cu
// RUN: %amd -fsyntax-only -DWIDTH=4 -fdelayed-template-parsing %t.out/main.cu
// RUN: sed -i '/mistake$/d' %t.tree/main.cu && %cu2hip port %t.tree --in-place
// RUN: not grep -r -e -fdelayed-template-parsing %t.tree/cu2hip

struct Pair {
  int low, high;
};

template <int limbs> struct Number {
  // FINDING: [[@LINE+1]]:{{[0-9]+}}: warning: Clang checks this template though nothing instantiates it: use of undeclared identifier 'count'
  __device__ static int top(const int *x) { return x[count - 1] + x[other]; } // mistake
  // FINDING: [[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} no member named 'middle' in 'Pair'
  __device__ static int centre(Pair pair) { return pair.middle; } // mistake
  __device__ static int bottom(const int *x) { return x[0]; }
  // The build defines this macro.
  __device__ static int last(const int *x) { return x[WIDTH - 1]; }
};

__global__ void kernel(int *x) { *x = Number<4>::bottom(x); }
// CHECK: __global__ void kernel
