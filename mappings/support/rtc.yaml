version: 1
library: support-rtc
title: NVRTC's options
support: rtc.h
functions:
  nvrtcCreateProgram: cu2hipCreateProgram
  nvrtcCompileProgram: cu2hipCompileProgram
