# yaml-language-server: $schema=schema.json
version: 1
library: cupti
title: CUPTI
prefixes: {cupti: "", CUpti: "", CUpti_: "", CUPTI_: "", NVPW_: "", NVPA_: ""}
alternative: "use ROCprofiler-SDK"
proof: none

headers:
  cupti.h: {}
  cupti_activity.h: {}
  cupti_callbacks.h: {}
  cupti_checkpoint.h: {}
  cupti_driver_cbid.h: {}
  cupti_events.h: {}
  cupti_metrics.h: {}
  cupti_nvtx_cbid.h: {}
  cupti_pcsampling.h: {}
  cupti_pcsampling_util.h: {}
  cupti_pmsampling.h: {}
  cupti_profiler_host.h: {}
  cupti_profiler_target.h: {}
  cupti_range_profiler.h: {}
  cupti_result.h: {}
  cupti_runtime_cbid.h: {}
  cupti_sass_metrics.h: {}
  cupti_target.h: {}
  cupti_version.h: {}
  nvperf_host.h: {}
  nvperf_cuda_host.h: {}
  nvperf_target.h: {}
