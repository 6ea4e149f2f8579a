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
#define HAVE_WINDOWS 0
#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 27, 0)
#undef HAVE_WINDOWS
#define HAVE_WINDOWS 1
ncclWindow_t window;
#endif
#if HAVE_WINDOWS
int flags = NCCL_WIN_DEFAULT;
#endif

#define ALWAYS 1
#if ALWAYS
int untested = NCCL_WIN_DEFAULT;
// FINDING: :[[@LINE-1]]:{{.*}} error: 'NCCL_WIN_DEFAULT' needs HIP 7.1, but the port is for HIP 6.4
#endif
