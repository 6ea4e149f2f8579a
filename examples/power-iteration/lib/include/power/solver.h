#pragma once

#include <vector>

namespace power {

// `matrix` is square, and stored by columns.
float largestEigenvalue(const std::vector<float> &matrix, int size, int iterations);

} // namespace power
