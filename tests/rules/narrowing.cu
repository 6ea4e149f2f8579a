// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

struct Range {
  int first;
  float step;
};

#define FROM(first) Range{first, 1}

template <int Scale> int scaled(size_t count) {
  int sizes[] = {count, Scale};
  // CHECK: int sizes[] = {static_cast<int>(count), Scale};
  return sizes[0];
}

int narrow(size_t count, int rows, double step) {
  Range range = {count, step};
  // CHECK: Range range = {static_cast<int>(count), static_cast<float>(step)};
  dim3 grid{rows, 2};
  // CHECK: dim3 grid{static_cast<unsigned int>(rows), 2};
  range = FROM(count + 1);
  // CHECK: range = FROM(static_cast<int>(count + 1));
  return scaled<2>(grid.x) + scaled<3>(grid.y);
}

long keep(short few, int rows, float step) {
  Range range = {few, 0.5};
  // CHECK: Range range = {few, 0.5};
  long wide[] = {rows, 1u};
  // CHECK: long wide[] = {rows, 1u};
  dim3 grid(rows, 2);
  // CHECK: dim3 grid(rows, 2);
  uint2 pair = {rows, rows};
  // CHECK: uint2 pair = {rows, rows};
  return range.first + wide[0] + grid.x + pair.x;
}
