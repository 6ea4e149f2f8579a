version: 1
library: support-sparse-property
title: cuSPARSE
support: sparse_level.h
# It returns the hip library's status, so a program that has it keeps the hip names under --roc.
needs: [cusparse]
roc_prefix: rocsparse_
functions:
  cusparseGetProperty: hipsparseGetProperty
