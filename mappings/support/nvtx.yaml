version: 1
library: support-nvtx
title: NVTX
support: nvtx.h
headers:
  nvToolsExt.h: {}
  nvToolsExtCuda.h: {}
  nvToolsExtCudaRt.h: {}
  nvtx3/nvToolsExt.h: {}
  nvtx3/nvToolsExtCuda.h: {}
  nvtx3/nvToolsExtCudaRt.h: {}
functions:
  nvtxMark: {}
  nvtxMarkA: {}
  nvtxMarkEx: {}
  nvtxRangePush: {}
  nvtxRangePushA: {}
  nvtxRangePushEx: {}
  nvtxRangePop: {}
  nvtxRangeStart: {}
  nvtxRangeStartA: {}
  nvtxRangeStartEx: {}
  nvtxRangeEnd: {}
  nvtxDomainCreate: {}
  nvtxDomainCreateA: {}
  nvtxDomainDestroy: {}
  nvtxDomainRegisterString: {}
  nvtxDomainRegisterStringA: {}
  nvtxDomainMarkEx: {}
  nvtxDomainRangeStartEx: {}
  nvtxDomainRangeEnd: {}
  nvtxDomainRangePop: {}
  nvtxDomainRangePushEx: {warning: "rocTX has one stack for all domains, so ranges of different domains must nest"}
  nvtxNameOsThread: {}
  nvtxNameOsThreadA: {}
  nvtxNameOsThreadW: {}
  nvtxNameCategory: {}
  nvtxNameCategoryA: {}
  nvtxNameCategoryW: {}
  nvtxDomainNameCategory: {}
  nvtxDomainNameCategoryA: {}
  nvtxDomainNameCategoryW: {}
  nvtxNameCudaDevice: {}
  nvtxNameCudaDeviceA: {}
  nvtxNameCudaDeviceW: {}
  nvtxNameCudaStream: {}
  nvtxNameCudaStreamA: {}
  nvtxNameCudaStreamW: {}
  nvtxNameCudaEvent: {}
  nvtxNameCudaEventA: {}
  nvtxNameCudaEventW: {}
  nvtxNameCuDevice: {}
  nvtxNameCuDeviceA: {}
  nvtxNameCuDeviceW: {}
  nvtxNameCuContext: {}
  nvtxNameCuContextA: {}
  nvtxNameCuContextW: {}
  nvtxNameCuStream: {}
  nvtxNameCuStreamA: {}
  nvtxNameCuStreamW: {}
  nvtxNameCuEvent: {}
  nvtxNameCuEventA: {}
  nvtxNameCuEventW: {}
  nvtxInitialize: {}
types:
  nvtxRangeId_t: {}
  nvtxDomainHandle_t: {}
  nvtxStringHandle_t: {}
  nvtxEventAttributes_v2: {}
  nvtxEventAttributes_t: {note: "rocTX records the message, but no colour, category or payload"}
  nvtxColorType_t: {tagless: true}
  nvtxMessageType_t: {tagless: true}
  nvtxPayloadType_t: {tagless: true}
  nvtxMessageValue_t: {tagless: true}
constants:
  NVTX_VERSION: {}
  NVTX_COLOR_UNKNOWN: {}
  NVTX_COLOR_ARGB: {}
  NVTX_MESSAGE_UNKNOWN: {}
  NVTX_MESSAGE_TYPE_ASCII: {}
  NVTX_MESSAGE_TYPE_REGISTERED: {}
  NVTX_PAYLOAD_UNKNOWN: {}
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: {}
  NVTX_PAYLOAD_TYPE_INT64: {}
  NVTX_PAYLOAD_TYPE_DOUBLE: {}
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: {}
  NVTX_PAYLOAD_TYPE_INT32: {}
  NVTX_PAYLOAD_TYPE_FLOAT: {}
macros:
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: {}
