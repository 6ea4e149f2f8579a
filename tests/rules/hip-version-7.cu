// The names that HIP 7 added, and those that it dropped.
// RUN: %check_port --prefix NEW --hip-version 7.2
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 --offload-host-only -fsyntax-only -w %t.once/hip-version-7.cu %}
// RUN: %check_port --prefix NEW --hip-version 8.1
// RUN: %check_port --prefix MIDDLE --hip-version 7.1
// RUN: %check_port
#include <cub/iterator/tex_ref_input_iterator.cuh>
#include <cublas_v2.h>
#include <cuda.h>
#include <nccl.h>

cub::TexRefInputIterator<float, __LINE__> cached;
// CHECK: cu2hip::TexRefInputIterator<float, __LINE__> cached;

const char *describe(cublasStatus_t status) { return cublasGetStatusString(status); }
// CHECK: return hipblasStatusToString(status);

void inspect(CUmodule module, unsigned *count) {
  cuModuleGetFunctionCount(count, module);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipModuleGetFunctionCount' needs HIP 7.1, but the port is for HIP 6.4
  // NEW: hipModuleGetFunctionCount(count, module);
  cuLibraryUnload(nullptr);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'hipLibraryUnload' needs HIP 7.2, but the port is for HIP 6.4
  // MIDDLE-FINDING: :[[@LINE-2]]:{{.*}} error: 'hipLibraryUnload' needs HIP 7.2, but the port is for HIP 7.1
  // NEW: hipLibraryUnload(nullptr);
}

// RCCL has NCCL's version numbers, so these two build with any release.
#define HAVE_FP8 0
#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 24, 0)
#undef HAVE_FP8
#define HAVE_FP8 1
ncclDataType_t wide = ncclFloat8e5m2;
#endif
#if HAVE_FP8
ncclDataType_t fine = ncclFloat8e4m3;
#endif

#define ALWAYS 1
#if ALWAYS
ncclDataType_t untested = ncclFloat8e4m3;
// FINDING: :[[@LINE-1]]:{{.*}} error: 'ncclFloat8e4m3' needs HIP 7.0, but the port is for HIP 6.4
#endif
