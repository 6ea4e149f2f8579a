// The program's own names stay, also where no parse sees their declarations.
// RUN: %check_port
#include <cuda_runtime.h>
#include <not/installed.h>
// FINDING: :[[@LINE-1]]:{{.*}} warning: cannot find 'not/installed.h'

__global__ void builtIn(int *v) { *v = warpSize; }
// CHECK: { *v = cu2hip::warp_size; }

int underMissingHeader(img::Mat m) {
  img::Size warpSize(3, 4);
  img::Buffer cudaArray(m);
  return warpSize.width + cudaArray.rows;
  // CHECK: img::Size warpSize(3, 4);
  // CHECK-NEXT: img::Buffer cudaArray(m);
  // CHECK-NEXT: return warpSize.width + cudaArray.rows;
}

using cudaExtent = img::Vector<int, 3>;
// CHECK: using cudaExtent = img::Vector<int, 3>;

#ifdef WITH_TILES
int asParameter(int n, const int *warpSize) { return n / *warpSize; }
// CHECK: const int *warpSize) { return n / *warpSize; }
int inList(int n) {
  int rows = 4, warpSize = 16;
  // CHECK: int rows = 4, warpSize = 16;
  return n / (rows * warpSize);
  // CHECK-NEXT: return n / (rows * warpSize);
}
__device__ int afterThem(int n) { return n * warpSize; }
// CHECK: { return n * cu2hip::warp_size; }
void withPrefix() {
  dim3 cudaBlock(32), cudaGrid(4);
  std::vector<int> cudaSizes;
  builtIn<<<cudaGrid, cudaBlock>>>(cudaSizes.data());
  cudaTile.x = cudaTile.y;
}
#endif

int taken(void *p) {
  int hipSuccess = 7;
  return cudaFree(p) == cudaSuccess ? hipSuccess : 0;
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaSuccess' becomes 'hipSuccess', which the program declares for itself
}
bool notTaken(void *p) { return cudaFree(p) == cudaSuccess; }
