version: 1
library: support-solver-property
title: cuSOLVER
support: solver_level.h
# It returns the hip library's status, so a program that has it keeps the hip names under --roc.
needs: [cusolver]
roc_prefix: rocsolver_
functions:
  cusolverGetProperty: hipsolverGetProperty
