version: 1
library: support-async-copy
title: "Asynchronous copies to shared memory"
support: async_copy.h
headers:
  cuda_pipeline_primitives.h: {}
functions:
  __pipeline_memcpy_async: {}
  __pipeline_commit: {}
  __pipeline_wait_prior: {}
  __pipeline_arrive_on: {}
