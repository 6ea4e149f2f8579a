version: 1
library: support-random-property
title: cuRAND
support: random_level.h
# It returns the hip library's status, so a program that has it keeps the hip names under --roc.
needs: [curand]
roc_prefix: rocrand_
functions:
  curandGetProperty: hiprandGetProperty
