#include "arithmetic.cuh"

namespace power {

__device__ float dot(const float *a, int stride, const float *b, int count) {
  float sum = 0;
  for (int i = 0; i < count; ++i) sum = fmaf(a[i * stride], b[i], sum);
  return sum;
}

} // namespace power
