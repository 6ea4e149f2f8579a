// C++ that includes Thrust goes to HIP's compiler on AMD.
// RUN: %check_port
#include <thrust/device_ptr.h>

typedef float real;
using namespace std;

real first(thrust::device_ptr<real> values) { return *values; }
// CHECK: ::real first(thrust::device_ptr<::real> values)
