version: 1
library: support-cub-utilities
title: "CUB's utilities"
support: cub_utilities.h
functions:
  cub::CurrentDevice: cu2hip::CurrentDevice
  cub::DeviceCount: cu2hip::DeviceCount
  cub::DeviceCountUncached: cu2hip::DeviceCount
  cub::SyncStream: cu2hip::SyncStream
  cub::SmVersion: cu2hip::SmVersion
  cub::SmVersionUncached: cu2hip::SmVersion
  cub::PtxVersion: cu2hip::PtxVersion
  cub::PtxVersionUncached: cu2hip::PtxVersion
  cub::MaxSmOccupancy: cu2hip::MaxSmOccupancy
types:
  cub::SwitchDevice: cu2hip::SwitchDevice
macros:
  CUB_STDERR: {}
  CUB_MIN: CU2HIP_CUB_MIN
  CUB_MAX: CU2HIP_CUB_MAX
  CUB_QUOTIENT_FLOOR: CU2HIP_CUB_QUOTIENT_FLOOR
  CUB_QUOTIENT_CEILING: CU2HIP_CUB_QUOTIENT_CEILING
  CUB_ROUND_DOWN_NEAREST: CU2HIP_CUB_ROUND_DOWN_NEAREST
  CUB_ROUND_UP_NEAREST: CU2HIP_CUB_ROUND_UP_NEAREST
  CUB_ALIGN: CU2HIP_CUB_ALIGN
  CUB_STATIC_ASSERT: CU2HIP_CUB_STATIC_ASSERT
  _CubLog: CU2HIP_CUB_LOG
  CubDebugExit: CU2HIP_CUB_DEBUG_EXIT
