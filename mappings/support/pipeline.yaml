version: 1
library: support-pipeline
title: "libcu++'s pipelines"
support: pipeline.h
headers:
  cuda/pipeline: {}
functions:
  cuda::make_pipeline: {}
  cuda::pipeline_consumer_wait_prior: {}
  cuda::pipeline_producer_commit: {}
types:
  cuda::pipeline: {}
  cuda::pipeline_role: {}
  cuda::pipeline_shared_state: {}
