// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// nvcc gives host code global min and max for every arithmetic type. A port must accept
// these calls and must not let them narrow to int.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
// CHECK: #include "cu2hip/min_max.h"
#include <type_traits>

size_t chunk(size_t left, size_t room) {
  static_assert(std::is_same<decltype(min(left, room)), size_t>::value, "sizes were narrowed");
  // CHECK: static_assert(std::is_same<decltype(cu2hip::min(left, room)), size_t>::value, "sizes were narrowed");
  return min(left, room);
  // CHECK: return cu2hip::min(left, room);
}

float at_least(float v, float floor_value) {
  static_assert(std::is_same<decltype(max(v, floor_value)), float>::value, "fractions were dropped");
  // CHECK: static_assert(std::is_same<decltype(cu2hip::max(v, floor_value)), float>::value, "fractions were dropped");
  return max(v, floor_value);
  // CHECK: return cu2hip::max(v, floor_value);
}
