# yaml-language-server: $schema=schema.json
version: 1
library: nccl
title: NCCL
prefixes: {nccl: nccl}
returns: ncclResult_t
needs: [runtime, half]

headers:
  nccl.h: {hip: rccl/rccl.h, platforms: [amd], nvidia: nccl.h, defines: [NCCL_H_, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_H__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_H__, __CUDA_FP8_TYPES_EXIST__, __CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}

guards:
  NCCL_H_: {}

functions:
  ncclAllGather: {}
  ncclAllReduce: {}
  ncclBcast: {}
  ncclBroadcast: {}
  ncclCommAbort: {}
  ncclCommCount: {}
  ncclCommCuDevice: {}
  ncclCommDeregister: {since: "6.2"}
  ncclCommDestroy: {}
  ncclCommFinalize: {}
  ncclCommGetAsyncError: {}
  ncclCommInitAll: {}
  ncclCommInitRank: {}
  ncclCommInitRankConfig: {}
  ncclCommInitRankScalable: {since: "7.0"}
  ncclCommRegister: {since: "6.2"}
  ncclCommShrink: {since: "7.1"}
  ncclCommSplit: {since: "6.0"}
  ncclCommUserRank: {}
  ncclCommWindowDeregister: {since: "7.1"}
  ncclCommWindowRegister: {since: "7.1"}
  ncclGetErrorString: {type: "const char *"}
  ncclGetLastError: {type: "const char *"}
  ncclGetUniqueId: {}
  ncclGetVersion: {}
  ncclGroupEnd: {}
  ncclGroupSimulateEnd: {since: "6.4"}
  ncclGroupStart: {}
  ncclMemAlloc: {since: "6.2"}
  ncclMemFree: {since: "6.2"}
  ncclRecv: {}
  ncclRedOpCreatePreMulSum: {}
  ncclRedOpDestroy: {}
  ncclReduce: {}
  ncclReduceScatter: {}
  ncclResetDebugInit: {type: void, since: "7.0"}
  ncclSend: {}

types:
  ncclComm: {form: struct}
  ncclComm_t: {type: "ncclComm *"}
  ncclConfig_t: {type: ncclConfig_v22700}
  ncclConfig_v22700: {form: struct, since: "7.1"}
  ncclDataType_t: {form: enum}
  ncclRedOp_dummy_t: {form: enum}
  ncclRedOp_t: {form: enum}
  ncclResult_t: {form: enum}
  ncclScalarResidence_t: {form: enum}
  ncclSimInfo_t: {type: ncclSimInfo_v22200, since: "6.4"}
  ncclSimInfo_v22200: {form: struct, since: "6.4"}
  ncclUniqueId: {form: struct}
  ncclWindow: {form: struct, since: "7.1"}
  ncclWindow_t: {type: "ncclWindow *", since: "7.1"}

constants:
  NCCL_COMM_NULL: {value: 0}
  NCCL_CONFIG_UNDEF_INT: {value: -2147483648}
  NCCL_CONFIG_UNDEF_PTR: {value: 0}
  NCCL_CTA_POLICY_DEFAULT: {value: 0, since: "7.1"}
  NCCL_CTA_POLICY_EFFICIENCY: {value: 1, since: "7.1"}
  NCCL_MAJOR: {value: 2}
  NCCL_MINOR: {value: 27}
  NCCL_PATCH: {value: 3, hip_value: 7}
  NCCL_SHRINK_ABORT: {value: 1, since: "7.1"}
  NCCL_SHRINK_DEFAULT: {value: 0, since: "7.1"}
  NCCL_SPLIT_NOCOLOR: {value: -1, since: "6.0"}
  NCCL_UNDEF_FLOAT: {value: -1.0, since: "6.4"}
  NCCL_UNIQUE_ID_BYTES: {value: 128}
  NCCL_VERSION_CODE: {value: 22703, hip_value: 22707}
  NCCL_WIN_COLL_SYMMETRIC: {value: 1, since: "7.1"}
  NCCL_WIN_DEFAULT: {value: 0, since: "7.1"}
  ncclChar: {type: ncclDataType_t, value: 0}
  ncclInt8: {type: ncclDataType_t, value: 0}
  ncclUint8: {type: ncclDataType_t, value: 1}
  ncclInt: {type: ncclDataType_t, value: 2}
  ncclInt32: {type: ncclDataType_t, value: 2}
  ncclUint32: {type: ncclDataType_t, value: 3}
  ncclInt64: {type: ncclDataType_t, value: 4}
  ncclUint64: {type: ncclDataType_t, value: 5}
  ncclFloat16: {type: ncclDataType_t, value: 6}
  ncclHalf: {type: ncclDataType_t, value: 6}
  ncclFloat: {type: ncclDataType_t, value: 7}
  ncclFloat32: {type: ncclDataType_t, value: 7}
  ncclDouble: {type: ncclDataType_t, value: 8}
  ncclFloat64: {type: ncclDataType_t, value: 8}
  ncclBfloat16: {type: ncclDataType_t, value: 9}
  ncclFloat8e4m3: {type: ncclDataType_t, value: 10, since: "7.0", warning: "on gfx942 RCCL reduces this type in the FNUZ format, where the same byte means half the value; copies are right"}
  ncclFloat8e5m2: {type: ncclDataType_t, value: 11, since: "7.0", warning: "on gfx942 RCCL reduces this type in the FNUZ format, where the same byte means half the value; copies are right"}
  ncclNumTypes: {type: ncclDataType_t, value: 12}
  ncclNumOps_dummy: {type: ncclRedOp_dummy_t, value: 5}
  ncclSum: {type: ncclRedOp_t, value: 0}
  ncclProd: {type: ncclRedOp_t, value: 1}
  ncclMax: {type: ncclRedOp_t, value: 2}
  ncclMin: {type: ncclRedOp_t, value: 3}
  ncclAvg: {type: ncclRedOp_t, value: 4}
  ncclNumOps: {type: ncclRedOp_t, value: 5}
  ncclMaxRedOp: {type: ncclRedOp_t, value: 2147483647}
  ncclSuccess: {type: ncclResult_t, value: 0}
  ncclUnhandledCudaError: {type: ncclResult_t, value: 1}
  ncclSystemError: {type: ncclResult_t, value: 2}
  ncclInternalError: {type: ncclResult_t, value: 3}
  ncclInvalidArgument: {type: ncclResult_t, value: 4}
  ncclInvalidUsage: {type: ncclResult_t, value: 5}
  ncclRemoteError: {type: ncclResult_t, value: 6}
  ncclInProgress: {type: ncclResult_t, value: 7}
  ncclNumResults: {type: ncclResult_t, value: 8}
  ncclScalarDevice: {type: ncclScalarResidence_t, value: 0}
  ncclScalarHostImmediate: {type: ncclScalarResidence_t, value: 1}

macros:
  NCCL_CONFIG_INITIALIZER: {}
  NCCL_SIM_INFO_INITIALIZER: {since: "6.4"}
  NCCL_SUFFIX: {}
  NCCL_VERSION: {}

fields:
  ncclConfig_v22700.size: {type: size_t}
  ncclConfig_v22700.magic: {type: "unsigned int"}
  ncclConfig_v22700.version: {type: "unsigned int"}
  ncclConfig_v22700.blocking: {type: int}
  ncclConfig_v22700.cgaClusterSize: {type: int}
  ncclConfig_v22700.minCTAs: {type: int}
  ncclConfig_v22700.maxCTAs: {type: int}
  ncclConfig_v22700.netName: {type: "const char *"}
  ncclConfig_v22700.splitShare: {type: int}
  ncclConfig_v22700.trafficClass: {type: int, since: "7.0"}
  ncclConfig_v22700.commName: {type: "const char *", since: "7.1"}
  ncclConfig_v22700.collnetEnable: {type: int, since: "7.1"}
  ncclConfig_v22700.CTAPolicy: {type: int, since: "7.1"}
  ncclConfig_v22700.shrinkShare: {type: int, since: "7.1"}
  ncclConfig_v22700.nvlsCTAs: {type: int, since: "7.1"}
  ncclSimInfo_v22200.size: {type: size_t}
  ncclSimInfo_v22200.magic: {type: "unsigned int"}
  ncclSimInfo_v22200.version: {type: "unsigned int"}
  ncclSimInfo_v22200.estimatedTime: {type: float}
  ncclUniqueId.internal: {type: "char[128]"}
