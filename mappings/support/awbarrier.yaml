version: 1
library: support-awbarrier
title: "The forerunner of cuda::barrier"
support: awbarrier.h
headers:
  cuda_awbarrier.h: {}
