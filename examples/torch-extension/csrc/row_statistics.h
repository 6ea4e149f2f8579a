#pragma once

#include <ATen/core/Tensor.h>

#include <tuple>

// For each row of a matrix, the sum of its values and the number of those above zero.
std::tuple<at::Tensor, at::Tensor> row_statistics(const at::Tensor &matrix);
