// The device attributes that HIP lacks. On AMD each is read from the device's properties, or is a feature that no AMD
// GPU has. hipDeviceGetAttribute takes them in the files that include this header.
#ifndef CU2HIP_DEVICE_ATTRIBUTES_H
#define CU2HIP_DEVICE_ATTRIBUTES_H

#include "platform.h"

#include <hip/hip_runtime_api.h>

// CUDA's number, moved to where HIP has none.
#define CU2HIP_FIRST_ATTRIBUTE (hipDeviceAttributeVendorSpecificBegin + 1000)
#define CU2HIP_ATTRIBUTE(number) ((hipDeviceAttribute_t)(CU2HIP_FIRST_ATTRIBUTE + (number)))

#define hipDeviceAttributeMaxTexture2DLayeredHeight CU2HIP_ATTRIBUTE(28)
#define hipDeviceAttributeMaxTexture2DLayeredLayers CU2HIP_ATTRIBUTE(29)
#define hipDeviceAttributeMaxTexture1DLayeredLayers CU2HIP_ATTRIBUTE(43)
#define hipDeviceAttributeMaxTexture2DGatherHeight CU2HIP_ATTRIBUTE(46)
#define hipDeviceAttributeMaxTexture3DHeightAlt CU2HIP_ATTRIBUTE(48)
#define hipDeviceAttributeMaxTexture3DDepthAlt CU2HIP_ATTRIBUTE(49)
#define hipDeviceAttributeMaxTextureCubemapLayeredLayers CU2HIP_ATTRIBUTE(54)
#define hipDeviceAttributeMaxSurface2DHeight CU2HIP_ATTRIBUTE(57)
#define hipDeviceAttributeMaxSurface3DHeight CU2HIP_ATTRIBUTE(59)
#define hipDeviceAttributeMaxSurface3DDepth CU2HIP_ATTRIBUTE(60)
#define hipDeviceAttributeMaxSurface1DLayeredLayers CU2HIP_ATTRIBUTE(62)
#define hipDeviceAttributeMaxSurface2DLayeredHeight CU2HIP_ATTRIBUTE(64)
#define hipDeviceAttributeMaxSurface2DLayeredLayers CU2HIP_ATTRIBUTE(65)
#define hipDeviceAttributeMaxSurfaceCubemapLayeredLayers CU2HIP_ATTRIBUTE(68)
#define hipDeviceAttributeMaxTexture2DLinearHeight CU2HIP_ATTRIBUTE(71)
#define hipDeviceAttributeMaxTexture2DLinearPitch CU2HIP_ATTRIBUTE(72)
#define hipDeviceAttributeMaxTexture2DMipmappedHeight CU2HIP_ATTRIBUTE(74)
#define hipDeviceAttributeCanFlushRemoteWrites CU2HIP_ATTRIBUTE(98)
#define hipDeviceAttributeHandleTypePosixFileDescriptorSupported CU2HIP_ATTRIBUTE(103)
#define hipDeviceAttributeHandleTypeWin32HandleSupported CU2HIP_ATTRIBUTE(104)
#define hipDeviceAttributeHandleTypeWin32KmtHandleSupported CU2HIP_ATTRIBUTE(105)
#define hipDeviceAttributeGenericCompressionSupported CU2HIP_ATTRIBUTE(107)
#define hipDeviceAttributeSparseCudaArraySupported CU2HIP_ATTRIBUTE(112)
#define hipDeviceAttributeHostRegisterReadOnlySupported CU2HIP_ATTRIBUTE(113)
#define hipDeviceAttributeTimelineSemaphoreInteropSupported CU2HIP_ATTRIBUTE(114)
#define hipDeviceAttributeGPUDirectRDMASupported CU2HIP_ATTRIBUTE(116)
#define hipDeviceAttributeGPUDirectRDMAFlushWritesOptions CU2HIP_ATTRIBUTE(117)
#define hipDeviceAttributeGPUDirectRDMAWritesOrdering CU2HIP_ATTRIBUTE(118)
#define hipDeviceAttributeClusterLaunch CU2HIP_ATTRIBUTE(120)
#define hipDeviceAttributeDeferredMappingCudaArraySupported CU2HIP_ATTRIBUTE(121)
#define hipDeviceAttributeIpcEventSupport CU2HIP_ATTRIBUTE(125)
#define hipDeviceAttributeMemSyncDomainCount CU2HIP_ATTRIBUTE(126)
#define hipDeviceAttributeTensorMapAccessSupported CU2HIP_ATTRIBUTE(127)
#define hipDeviceAttributeHandleTypeFabricSupported CU2HIP_ATTRIBUTE(128)
#define hipDeviceAttributeUnifiedFunctionPointers CU2HIP_ATTRIBUTE(129)
#define hipDeviceAttributeMulticastSupported CU2HIP_ATTRIBUTE(132)
#define hipDeviceAttributeMpsEnabled CU2HIP_ATTRIBUTE(133)

#if CU2HIP_FOR_AMD

static inline hipError_t cu2hipDeriveAttribute(int *value, int attribute, int device) {
  hipDeviceProp_t about;
  const hipError_t status = value ? hipGetDeviceProperties(&about, device) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  switch (attribute) {
  case hipDeviceAttributeMaxTexture2DLayeredHeight:
    return *value = about.maxTexture2DLayered[1], status;
  case hipDeviceAttributeMaxTexture2DLayeredLayers:
    return *value = about.maxTexture2DLayered[2], status;
  case hipDeviceAttributeMaxTexture1DLayeredLayers:
    return *value = about.maxTexture1DLayered[1], status;
  case hipDeviceAttributeMaxTexture2DGatherHeight:
    return *value = about.maxTexture2DGather[1], status;
  case hipDeviceAttributeMaxTexture3DHeightAlt:
    return *value = about.maxTexture3DAlt[1], status;
  case hipDeviceAttributeMaxTexture3DDepthAlt:
    return *value = about.maxTexture3DAlt[2], status;
  case hipDeviceAttributeMaxTextureCubemapLayeredLayers:
    return *value = about.maxTextureCubemapLayered[1], status;
  case hipDeviceAttributeMaxSurface2DHeight:
    return *value = about.maxSurface2D[1], status;
  case hipDeviceAttributeMaxSurface3DHeight:
    return *value = about.maxSurface3D[1], status;
  case hipDeviceAttributeMaxSurface3DDepth:
    return *value = about.maxSurface3D[2], status;
  case hipDeviceAttributeMaxSurface1DLayeredLayers:
    return *value = about.maxSurface1DLayered[1], status;
  case hipDeviceAttributeMaxSurface2DLayeredHeight:
    return *value = about.maxSurface2DLayered[1], status;
  case hipDeviceAttributeMaxSurface2DLayeredLayers:
    return *value = about.maxSurface2DLayered[2], status;
  case hipDeviceAttributeMaxSurfaceCubemapLayeredLayers:
    return *value = about.maxSurfaceCubemapLayered[1], status;
  case hipDeviceAttributeMaxTexture2DLinearHeight:
    return *value = about.maxTexture2DLinear[1], status;
  case hipDeviceAttributeMaxTexture2DLinearPitch:
    return *value = about.maxTexture2DLinear[2], status;
  case hipDeviceAttributeMaxTexture2DMipmappedHeight:
    return *value = about.maxTexture2DMipmap[1], status;
  case hipDeviceAttributeHandleTypePosixFileDescriptorSupported:
    return *value = (about.memoryPoolSupportedHandleTypes & hipMemHandleTypePosixFileDescriptor) != 0, status;
  case hipDeviceAttributeHandleTypeWin32HandleSupported:
    return *value = (about.memoryPoolSupportedHandleTypes & hipMemHandleTypeWin32) != 0, status;
  case hipDeviceAttributeHandleTypeWin32KmtHandleSupported:
    return *value = (about.memoryPoolSupportedHandleTypes & hipMemHandleTypeWin32Kmt) != 0, status;
  case hipDeviceAttributeSparseCudaArraySupported:
    return *value = about.sparseHipArraySupported, status;
  case hipDeviceAttributeHostRegisterReadOnlySupported:
    return *value = about.hostRegisterReadOnlySupported, status;
  case hipDeviceAttributeTimelineSemaphoreInteropSupported:
    return *value = about.timelineSemaphoreInteropSupported, status;
  case hipDeviceAttributeGPUDirectRDMASupported:
    return *value = about.gpuDirectRDMASupported, status;
  case hipDeviceAttributeGPUDirectRDMAFlushWritesOptions:
    return *value = (int)about.gpuDirectRDMAFlushWritesOptions, status;
  case hipDeviceAttributeGPUDirectRDMAWritesOrdering:
    return *value = about.gpuDirectRDMAWritesOrdering, status;
  case hipDeviceAttributeDeferredMappingCudaArraySupported:
    return *value = about.deferredMappingHipArraySupported, status;
  case hipDeviceAttributeIpcEventSupport:
    return *value = about.ipcEventSupported, status;
  case hipDeviceAttributeMemSyncDomainCount:
    return *value = 1, status;
  case hipDeviceAttributeUnifiedFunctionPointers:
    return *value = about.unifiedFunctionPointers, status;
  case hipDeviceAttributeCanFlushRemoteWrites:
  case hipDeviceAttributeGenericCompressionSupported:
  case hipDeviceAttributeClusterLaunch:
  case hipDeviceAttributeTensorMapAccessSupported:
  case hipDeviceAttributeHandleTypeFabricSupported:
  case hipDeviceAttributeMulticastSupported:
  case hipDeviceAttributeMpsEnabled:
    return *value = 0, status;
  default:
    return hipErrorInvalidValue;
  }
}

#else

// The runtime passes on the numbers that only the driver names.
static inline hipError_t cu2hipDeriveAttribute(int *value, int attribute, int device) {
  const enum cudaDeviceAttr own = (enum cudaDeviceAttr)(attribute - CU2HIP_FIRST_ATTRIBUTE);
  return hipCUDAErrorTohipError(cudaDeviceGetAttribute(value, own, device));
}

#endif

static inline hipError_t cu2hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  return (int)attribute < CU2HIP_FIRST_ATTRIBUTE ? hipDeviceGetAttribute(value, attribute, device)
                                                 : cu2hipDeriveAttribute(value, attribute, device);
}

#define hipDeviceGetAttribute cu2hipDeviceGetAttribute

#endif
