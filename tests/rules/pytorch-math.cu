// RUN: %check_port --keep-cuda
// RUN: %check_port --prefix PLAIN
// RUN: rm -rf %t.in && mkdir %t.in && cp %s %t.in && echo '#include <torch/extension.h>' > %t.in/bind.cpp
// RUN: rm -rf %t.out && %cu2hip port %t.in -o %t.out && grep '^long chunk.*(std::min)(' %t.out/pytorch-math.cu
#include <algorithm>
#include <cmath>
#include <limits>

long chunk(long count, long limit) { return std::min(count, limit); }
// CHECK: { return (std::min)(count, limit); }
// PLAIN: { return std::min(count, limit); }

#define LARGER(a, b) ::std::max(a, b)
// CHECK: #define LARGER(a, b) (::std::max)(a, b)

__device__ float decay(float x) { return std::exp(-x) + std::pow(x, 2.0f); }
// CHECK: { return (std::exp)(-x) + (std::pow)(x, 2.0f); }

// PyTorch leaves these alone.
float others(float x) { return std::min<float>(x, std::numeric_limits<float>::max()) + std::sqrt(x) + std::log2(x); }
// CHECK: { return std::min<float>(x, std::numeric_limits<float>::max()) + std::sqrt(x) + std::log2(x); }
