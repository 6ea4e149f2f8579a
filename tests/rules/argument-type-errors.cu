// RUN: %check_port
#include <cuda.h>

size_t (*chooseSizer())(int);

void size(CUfunction kernel, int *grid, int *block) {
  cuOccupancyMaxPotentialBlockSize(grid, block, kernel, chooseSizer(), 0, 256);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: 'cuOccupancyMaxPotentialBlockSize' is not quite the same in HIP [api-caveat]
  // FINDING: :[[@LINE-2]]:{{.*}} error: HIP does not take this argument, and it may have side effects [argument-type]
  // CHECK: hipModuleOccupancyMaxPotentialBlockSize(grid, block, kernel, chooseSizer(), 0, 256);
}
