version: 1
library: support-thread-pipeline
title: "libcu++'s pipeline for one thread"
support: thread_pipeline.h
headers:
  cuda/pipeline: {}
functions:
  cuda::make_pipeline: {}
  cuda::memcpy_async: {}
  cuda::pipeline_consumer_wait_prior: {}
types:
  cuda::aligned_size_t: {}
  cuda::pipeline: {}
