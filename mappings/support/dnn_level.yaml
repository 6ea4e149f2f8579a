version: 1
library: support-dnn-level
title: "cuDNN's version"
support: dnn_level.h
constants:
  CUDNN_VERSION: CU2HIP_CUDNN_VERSION
  CUDNN_MAJOR: CU2HIP_CUDNN_MAJOR
  CUDNN_MINOR: CU2HIP_CUDNN_MINOR
  CUDNN_PATCHLEVEL: CU2HIP_CUDNN_PATCHLEVEL
