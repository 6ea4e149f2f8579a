// A definition whose types come from a header that was not found is no second overload.
// RUN: %check_port
#include <cuda_runtime.h>
#include <geometry/points.h>
// FINDING: :[[@LINE-1]]:{{.*}} [missing-header]

struct Map {
  void fill(cudaStream_t stream, const std::vector<geometry::Point> &points);
};
void Map::fill(cudaStream_t stream, const std::vector<geometry::Point> &points) {}
// CHECK: void Map::fill(hipStream_t stream,
