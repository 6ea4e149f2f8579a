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
