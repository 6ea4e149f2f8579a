// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

typedef double real;
struct complex {
  real x, y;
  complex conjugate() const;
  // CHECK: {{^}}  real x, y;
  // CHECK: {{^}}  complex conjugate() const;
};
int count;
float norm(float value) { return value; }

using namespace std;

real lengthOf(const complex &value) { return real(value.x) + norm(1.f) + count; }
// CHECK: ::real lengthOf(const ::complex &value) { return ::real(value.x) + norm(1.f) + ::count; }
int shadowed(int count) { return count; }
// CHECK: int shadowed(int count) { return count; }
