// RUN: %check_port
#include <cuda_runtime.h>

void connect(cudaGraph_t graph, cudaGraphNode_t *nodes, const cudaGraphEdgeData *edges) {
  cudaGraphAddDependencies(graph, nodes, nodes + 1, edges, 1);
  // FINDING: :[[@LINE-1]]:{{.*}} error: this argument is new in CUDA 13, and 'hipGraphAddDependencies' does not take it [newer-signature]
  // CHECK: hipGraphAddDependencies(graph, nodes, nodes + 1, edges, 1);
}
