version: 1
library: support-experimental-pipeline
title: "The forerunner of cuda::pipeline"
support: experimental_pipeline.h
headers:
  cuda_pipeline.h: {}
namespaces:
  nvcuda::experimental: {}
