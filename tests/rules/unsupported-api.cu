// RUN: %check_port
// RUN: %check_port --prefix PLAIN --plain
// RUN: not %cu2hip port %s 2>&1 >/dev/null | FileCheck %s --check-prefix ADVICE
#include <cuda_runtime.h>
#include <cuda_occupancy.h>
// FINDING: :[[@LINE-1]]:{{.*}} error: 'cuda_occupancy.h' has no counterpart in HIP [unsupported-api]
// PLAIN-FINDING: :[[@LINE-2]]:{{.*}} error: 'cuda_occupancy.h' has no counterpart in HIP [unsupported-api]
// CHECK: #include <cuda_occupancy.h>

#include <cudaTypedefs.h>
// CHECK: #if !defined(__HIP__) && !defined(__HIP_PLATFORM_AMD__) // Nothing here uses it.
// CHECK-NEXT: #include <cudaTypedefs.h>
// CHECK-NEXT: #endif

#define BRANCH(graph) cudaGraphConditionalHandleCreate(nullptr, graph)
// FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaGraphConditionalHandleCreate' has no counterpart in HIP [unsupported-api]
// PLAIN-FINDING: :[[@LINE-2]]:{{.*}} error: 'cudaGraphConditionalHandleCreate' has no counterpart in HIP [unsupported-api]
// CHECK: #define BRANCH(graph) hipCUDAErrorTohipError(cudaGraphConditionalHandleCreate(nullptr, graph))
// ADVICE: HIP graphs have no conditional nodes; decide on the host

struct Own {
  int cudaLaunchKernelEx;
};

void build(cudaGraph_t graph, Own own) {
  BRANCH(graph);
  own.cudaLaunchKernelEx = 0;
#ifdef _WIN32
  int attribute = cudaDevAttrNumaConfig;
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaDevAttrNumaConfig' has no counterpart in HIP [unsupported-api]
  // PLAIN-FINDING: :[[@LINE-2]]:{{.*}} error: 'cudaDevAttrNumaConfig' has no counterpart in HIP [unsupported-api]
#endif
#ifdef __HIP_PLATFORM_NVIDIA__
  cudaGraphConditionalHandleCreate(nullptr, graph);
#endif
}

__global__ void add(unsigned *v) { v[0] = __vadd4(v[1], v[2]); }
// PLAIN-FINDING: :[[@LINE-1]]:{{.*}} error: this code needs the support header 'simd.h', which --plain forbids [unsupported-api]
// CHECK: v[0] = __vadd4(v[1], v[2]);
