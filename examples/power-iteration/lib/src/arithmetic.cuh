#pragma once

namespace power {

// The sum of a[i * stride] * b[i].
__device__ float dot(const float *a, int stride, const float *b, int count);

} // namespace power
