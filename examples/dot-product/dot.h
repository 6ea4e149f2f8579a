#pragma once

#include <vector>

// The sum of scale * a[i] * b[i], computed on the GPU. The vectors have the same size.
float scaledDot(const std::vector<float> &a, const std::vector<float> &b, float scale);
