version: 1
library: support-legacy-launch
title: "The driver's old launch"
support: legacy_launch.h
functions:
  cuFuncSetBlockShape: cu2hipFuncSetBlockShape
  cuFuncSetSharedSize: cu2hipFuncSetSharedSize
  cuParamSetSize: cu2hipParamSetSize
  cuParamSetv: cu2hipParamSetv
  cuParamSeti: cu2hipParamSeti
  cuParamSetf: cu2hipParamSetf
  cuLaunchGridAsync: cu2hipLaunchGridAsync
  cuLaunchGrid: cu2hipLaunchGrid
  cuLaunch: cu2hipLaunch
