// NVTX's marks and ranges, for C and C++. On AMD they go to rocTX, which records only the message: link with -lroctx64.
#ifndef CU2HIP_NVTX_H
#define CU2HIP_NVTX_H

#include "platform.h"

#if !CU2HIP_FOR_AMD

// A second major version of NVTX cannot join one that another header has brought in.
#if !defined(NVTX_VERSION) || NVTX_VERSION >= 3
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCuda.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#endif

#else

#include <roctracer/roctx.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef roctx_range_id_t nvtxRangeId_t;
// Each handle points to a copy of its text.
typedef struct cu2hipDomainName *nvtxDomainHandle_t;
typedef struct cu2hipRegisteredText *nvtxStringHandle_t;

typedef enum { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII, NVTX_MESSAGE_TYPE_REGISTERED = 3 } nvtxMessageType_t;
typedef enum {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  NVTX_PAYLOAD_TYPE_INT32,
  NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef union {
  const char *ascii;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

static inline const char *cu2hipMessageOf(const nvtxEventAttributes_t *event) {
  const char *text = NULL;
  if (event->messageType == NVTX_MESSAGE_TYPE_ASCII) text = event->message.ascii;
  if (event->messageType == NVTX_MESSAGE_TYPE_REGISTERED) text = (const char *)event->message.registered;
  return text ? text : "";
}

static inline char *cu2hipCopyOf(const char *text) {
  char *copy = (char *)malloc(strlen(text) + 1);
  return copy ? strcpy(copy, text) : NULL;
}

// rocTX has no domains, so a domain's name goes before the message. The caller frees the result.
static inline char *cu2hipDomainLabel(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {
  const char *name = (const char *)domain, *message = cu2hipMessageOf(event);
  char *label = name ? (char *)malloc(strlen(name) + strlen(message) + sizeof ": ") : NULL;
  return label ? strcat(strcat(strcpy(label, name), ": "), message) : NULL;
}

static inline void nvtxMarkA(const char *message) { roctxMarkA(message); }
static inline int nvtxRangePushA(const char *message) { return roctxRangePushA(message); }
static inline int nvtxRangePop(void) { return roctxRangePop(); }
static inline nvtxRangeId_t nvtxRangeStartA(const char *message) { return roctxRangeStartA(message); }
static inline void nvtxRangeEnd(nvtxRangeId_t range) { roctxRangeStop(range); }

static inline void nvtxMarkEx(const nvtxEventAttributes_t *event) { roctxMarkA(cu2hipMessageOf(event)); }
static inline int nvtxRangePushEx(const nvtxEventAttributes_t *event) {
  return roctxRangePushA(cu2hipMessageOf(event));
}
static inline nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t *event) {
  return roctxRangeStartA(cu2hipMessageOf(event));
}

static inline nvtxDomainHandle_t nvtxDomainCreateA(const char *name) { return (nvtxDomainHandle_t)cu2hipCopyOf(name); }
static inline void nvtxDomainDestroy(nvtxDomainHandle_t domain) { free(domain); }

// The copy lasts until the program ends.
static inline nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char *text) {
  (void)domain;
  return (nvtxStringHandle_t)cu2hipCopyOf(text);
}

static inline void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {
  char *label = cu2hipDomainLabel(domain, event);
  roctxMarkA(label ? label : cu2hipMessageOf(event));
  free(label);
}

static inline int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {
  char *label = cu2hipDomainLabel(domain, event);
  const int depth = roctxRangePushA(label ? label : cu2hipMessageOf(event));
  free(label);
  return depth;
}

static inline nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *event) {
  char *label = cu2hipDomainLabel(domain, event);
  const nvtxRangeId_t range = roctxRangeStartA(label ? label : cu2hipMessageOf(event));
  free(label);
  return range;
}

static inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) {
  (void)domain;
  return roctxRangePop();
}

static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) {
  (void)domain;
  roctxRangeStop(range);
}

// rocTX has no names for threads, streams and the like. They only label a profile.
static inline void cu2hipLeaveUnnamed(int unused, ...) { (void)unused; }
#define CU2HIP_LEAVE_UNNAMED(...) cu2hipLeaveUnnamed(0, __VA_ARGS__)

#define nvtxNameOsThread CU2HIP_LEAVE_UNNAMED
#define nvtxNameOsThreadA CU2HIP_LEAVE_UNNAMED
#define nvtxNameOsThreadW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCategory CU2HIP_LEAVE_UNNAMED
#define nvtxNameCategoryA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCategoryW CU2HIP_LEAVE_UNNAMED
#define nvtxDomainNameCategory CU2HIP_LEAVE_UNNAMED
#define nvtxDomainNameCategoryA CU2HIP_LEAVE_UNNAMED
#define nvtxDomainNameCategoryW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaDevice CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaDeviceA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaDeviceW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaStream CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaStreamA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaStreamW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaEvent CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaEventA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCudaEventW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuDevice CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuDeviceA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuDeviceW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuContext CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuContextA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuContextW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuStream CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuStreamA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuStreamW CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuEvent CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuEventA CU2HIP_LEAVE_UNNAMED
#define nvtxNameCuEventW CU2HIP_LEAVE_UNNAMED
#define nvtxInitialize CU2HIP_LEAVE_UNNAMED

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA

#endif

#endif
