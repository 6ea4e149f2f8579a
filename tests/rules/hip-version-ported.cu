// Code that is already ported is held to the version too.
// RUN: %check_port --hip-version 5.7
#include <hip/hip_runtime.h>

int build(hipGraphExec_t *out, hipGraph_t graph) { return hipGraphInstantiateWithParams(out, graph, nullptr); }
// FINDING: :[[@LINE-1]]:{{.*}} error: 'hipGraphInstantiateWithParams' needs HIP {{6.*}}, but the port is for HIP 5.7

#if HIP_VERSION >= 60200000
int guarded(hipGraphExec_t *out, hipGraph_t graph) { return hipGraphInstantiateWithParams(out, graph, nullptr); }
#endif
