// RUN: %check_port
#include <cuda.h>

CUdeviceptr advance(CUdeviceptr *cursors, int next) {
  cursors[next++] += 4;
  // FINDING: :[[@LINE-1]]:{{.*}} error: a device pointer is void * on AMD, and cannot be changed in place [device-pointer]
  return cursors[0]++;
  // FINDING: :[[@LINE-1]]:{{.*}} error: a device pointer is void * on AMD, and cannot be changed in place [device-pointer]
}
