version: 1
library: support-launch-config
title: Launches with attributes
support: launch_config.h
functions:
  cudaLaunchKernelEx: cu2hipLaunchKernelEx
  cudaLaunchKernelExC: {hip: cu2hipLaunchKernelExC, args: {1: kernel}}
  cudaGridDependencySynchronize: {}
  cudaTriggerProgrammaticLaunchCompletion: {}
types:
  cudaLaunchConfig_st: {}
  cudaLaunchConfig_t: {}
fields:
  cudaLaunchConfig_st.gridDim: {}
  cudaLaunchConfig_st.blockDim: {}
  cudaLaunchConfig_st.dynamicSmemBytes: {}
  cudaLaunchConfig_st.stream: {}
  cudaLaunchConfig_st.attrs: {}
  cudaLaunchConfig_st.numAttrs: {}
