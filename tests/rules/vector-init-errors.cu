// RUN: %check_port
#include <cuda_runtime.h>

template <typename Vector> Vector unitX() {
  Vector value{1.f};
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, a float4 cannot be initialised in this way [vector-init]
  return value;
}

float sum(float2 pair) {
  auto [x, y] = pair;
  // FINDING: :[[@LINE-1]]:{{.*}} error: on AMD, a float2 cannot be taken apart by a structured binding [vector-init]
  return x + y + unitX<float4>().x;
}
