# yaml-language-server: $schema=../schema.json
# api-name: a framework's names that follow the hardware's warp width, which is 64 on some AMD GPUs.
version: 1
library: rule-frameworks
constants:
  C10_WARP_SIZE: {topics: [hardware-warp]}
functions:
  WARP_BALLOT: {topics: [hardware-warp]}
  WARP_SHFL: {topics: [hardware-warp]}
  WARP_SHFL_DOWN: {topics: [hardware-warp]}
  WARP_SHFL_UP: {topics: [hardware-warp]}
  WARP_SHFL_XOR: {topics: [hardware-warp]}
  at::cuda::warp_size: {topics: [hardware-warp]}
  # pytorch-math: in .cu and .cuh files, PyTorch on ROCm removes the `std` from calls of these.
  std::ceil: {topics: [pytorch-rewrites]}
  std::exp: {topics: [pytorch-rewrites]}
  std::fabs: {topics: [pytorch-rewrites]}
  std::floor: {topics: [pytorch-rewrites]}
  std::fmod: {topics: [pytorch-rewrites]}
  std::frexp: {topics: [pytorch-rewrites]}
  std::log: {topics: [pytorch-rewrites]}
  std::max: {topics: [pytorch-rewrites]}
  std::min: {topics: [pytorch-rewrites]}
  std::pow: {topics: [pytorch-rewrites]}
  std::remainder: {topics: [pytorch-rewrites]}
