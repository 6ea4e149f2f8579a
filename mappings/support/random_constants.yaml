version: 1
library: support-random-constants
title: "cuRAND's constants"
support: random_constants.h
constants:
  CURAND_2PI: {}
  CURAND_2PI_DOUBLE: {}
  CURAND_2POW32: {}
  CURAND_2POW32_DOUBLE: {}
  CURAND_2POW32_INV: {}
  CURAND_2POW32_INV_2PI: {}
  CURAND_2POW32_INV_DOUBLE: {}
  CURAND_2POW53_INV_2PI_DOUBLE: {}
  CURAND_2POW53_INV_DOUBLE: {}
  CURAND_PI_DOUBLE: {}
