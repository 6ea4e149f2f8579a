// A field that NVIDIA's back end got later than AMD.
// RUN: %check_port --hip-version 5.7
// RUN: %check_port --prefix NEW
#include <cuda.h>

void aim(CUDA_MEMCPY2D &copy) { copy.dstMemoryType = CU_MEMORYTYPE_ARRAY; }
// FINDING: :[[@LINE-1]]:{{.*}} error: '{{.*}}dstMemoryType' needs HIP 6.0 on NVIDIA, but the port is for HIP 5.7
// NEW: copy.dstMemoryType = hipMemoryTypeArray;
