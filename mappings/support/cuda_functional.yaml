version: 1
library: support-cuda-functional
title: "libcu++'s function objects"
support: cuda_functional.h
headers:
  cuda/functional: {}
  cuda/cmath: {}
functions:
  cuda::ceil_div: {}
  cuda::round_up: {}
  cuda::round_down: {}
  cuda::proclaim_return_type: {}
types:
  cuda::maximum: {}
  cuda::minimum: {}
