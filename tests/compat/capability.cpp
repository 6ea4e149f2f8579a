// On AMD the host is told the level that device code is compiled for, whatever the GPU reports.
// RUN: %cxx -D__HIP_PLATFORM_AMD__ -DEXPECTED=80 -I %flat_support %s -o %t && %t
// RUN: %cxx -D__HIP_PLATFORM_AMD__ -DCU2HIP_CUDA_ARCH=750 -DEXPECTED=75 -I %flat_support %s -o %t && %t
// RUN: %cxx -D__HIP_PLATFORM_NVIDIA__ -DEXPECTED=94 -I %flat_support %s -o %t && %t
#include "capability.h"

enum Attribute { Major = 9, Minor = 4 };

static int attribute(int *value, Attribute asked, int device) {
  if (device == 0) *value = asked;
  return device;
}

static int both(int *first, int *second, int device) {
  return attribute(first, Major, device) + attribute(second, Minor, device);
}

int main() {
  int first = 0, second = 0;
  if (CU2HIP_MAJOR(9) * 10 + CU2HIP_MINOR(4) != EXPECTED) return 1;
  if (cu2hip::query_major(attribute, &first, Major, 1) != 1 || first != 0) return 2;
  cu2hip::query_major(attribute, &first, Major, 0);
  cu2hip::query_minor(attribute, &second, Minor, 0);
  if (first * 10 + second != EXPECTED) return 3;
  first = second = 0;
  return cu2hip::query_capability(both, &first, &second, 0) != 0 || first * 10 + second != EXPECTED;
}
