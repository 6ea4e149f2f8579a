// What the handle of an array points to on AMD where HIP cannot make the array: plain device memory, and its shape.
#ifndef CU2HIP_SOFTWARE_ARRAY_H
#define CU2HIP_SOFTWARE_ARRAY_H

#include "software_image.h"

#if CU2HIP_FOR_AMD

#include <string.h>

#ifdef __cplusplus
#define CU2HIP_DEFAULT(value) = value
#else
#define CU2HIP_DEFAULT(value)
#endif

// Rows, and then slices, layers or faces, follow each other with no gap.
typedef struct cu2hipArray {
  char *memory; // Null where this only describes an array of HIP's.
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  unsigned levelCount; // A mipmapped array is so many of these in a row. The others have 0.
} cu2hipArray;

// Null for an array of HIP's.
static inline const cu2hipArray *cu2hipSoftwareArray(const void *handle) {
  return CU2HIP_IS_SOFTWARE(handle) ? CU2HIP_SOFTWARE_OBJECT(const cu2hipArray, handle) : NULL;
}

static inline size_t cu2hipAtLeastOne(size_t size) { return size ? size : 1; }

static inline int cu2hipChannelCount(const hipChannelFormatDesc *format) {
  return (format->x > 0) + (format->y > 0) + (format->z > 0) + (format->w > 0);
}

static inline size_t cu2hipTexelBytes(const hipChannelFormatDesc *format) {
  return (size_t)(format->x + format->y + format->z + format->w) / 8;
}

static inline size_t cu2hipRowBytes(const cu2hipArray *array) {
  return array->extent.width * cu2hipTexelBytes(&array->format);
}

static inline hipChannelFormatDesc cu2hipFormat(unsigned channels, int bits, hipChannelFormatKind kind) {
  hipChannelFormatDesc format;
  format.x = channels >= 1 && channels <= 4 ? bits : 0, format.y = channels > 1 ? bits : 0;
  format.z = channels > 2 ? bits : 0, format.w = channels > 3 ? bits : 0;
  format.f = kind;
  return format;
}

static inline int cu2hipIsFormat(const hipChannelFormatDesc *format) {
  const int bits = format->x;
  const int isInteger = format->f == hipChannelFormatKindSigned || format->f == hipChannelFormatKindUnsigned;
  if (!isInteger && format->f != hipChannelFormatKindFloat) return 0;
  if (bits != 32 && bits != 16 && !(bits == 8 && isInteger)) return 0;
  return format->z == format->w && (format->y == bits ? format->z == bits || !format->z : !format->y && !format->z);
}

// Fails as a call of HIP's does, so that hipGetLastError has the status too.
static inline hipError_t cu2hipInvalidValue(void) { return hipGetDevice(NULL); }

// For a call of HIP's that has a fallback: its failure must not reach hipGetLastError. `earlier` is what
// hipPeekAtLastError gave before it.
static inline int cu2hipSucceeded(hipError_t status, hipError_t earlier) {
  if (status != hipSuccess && earlier == hipSuccess) (void)hipGetLastError();
  return status == hipSuccess;
}

// HIP ends a stream's capture at calls that CUDA allows then. Between these two, it does not.
static inline enum hipStreamCaptureMode cu2hipSpareCaptures(void) {
  enum hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  return mode;
}

static inline hipError_t cu2hipRestoreCaptures(enum hipStreamCaptureMode mode, hipError_t status) {
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  return status;
}

// For an array of either kind.
static inline hipError_t cu2hipDescribeArray(cu2hipArray *about, hipArray_const_t array) {
  enum hipStreamCaptureMode mode;
  if (cu2hipSoftwareArray(array)) return *about = *cu2hipSoftwareArray(array), hipSuccess;
  memset(about, 0, sizeof *about);
  mode = cu2hipSpareCaptures();
  return cu2hipRestoreCaptures(mode, hipArrayGetInfo(&about->format, &about->extent, &about->flags, (hipArray_t)array));
}

// Where a box starts in the array's memory, or null if it leaves the array. `x` and `width` count bytes.
static inline char *cu2hipBoxIn(const cu2hipArray *array, size_t x, size_t y, size_t z, size_t width, size_t height,
                                size_t depth) {
  const size_t pitch = cu2hipRowBytes(array), rows = cu2hipAtLeastOne(array->extent.height);
  const size_t slices = cu2hipAtLeastOne(array->extent.depth);
  if (x > pitch || width > pitch - x || y > rows || height > rows - y || z > slices || depth > slices - z) return NULL;
  return array->memory + (z * rows + y) * pitch + x;
}

#endif

#endif
