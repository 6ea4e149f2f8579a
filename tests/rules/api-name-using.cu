// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cub/cub.cuh>
using namespace cub;
// CHECK: using namespace hipcub;

// On NVIDIA, hipCUB's namespace shows both its own class and CUB's.
void sum(const float *in, float *out, int count) {
  size_t bytes = 0;
  DeviceReduce::Sum(nullptr, bytes, in, out, count);
  // CHECK: {{^}}  hipcub::DeviceReduce::Sum(nullptr, bytes, in, out, count);
  DoubleBuffer<float> buffers;
  // CHECK: {{^}}  DoubleBuffer<float> buffers;
}
