#include "row_statistics.h"

#include <torch/library.h>

TORCH_LIBRARY(row_statistics, library) { library.def("compute(Tensor matrix) -> (Tensor, Tensor)"); }

TORCH_LIBRARY_IMPL(row_statistics, CUDA, library) { library.impl("compute", row_statistics); }
