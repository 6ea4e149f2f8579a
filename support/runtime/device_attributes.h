// The device attributes that HIP lacks. On AMD each is read from the device's properties, or is a feature that no AMD
// GPU has. hipDeviceGetAttribute takes them in the files that include this header.
#ifndef CU2HIP_DEVICE_ATTRIBUTES_H
#define CU2HIP_DEVICE_ATTRIBUTES_H

#include "texture_limits.h"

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

#define CU2HIP_LIMIT(name, field)                                                                                      \
  case hipDeviceAttributeMax##name:                                                                                    \
    return &about->field;

// Null if the attribute is no limit of textures or surfaces.
static inline const int *cu2hipTextureLimit(hipDeviceProp_t *about, int attribute) {
  switch (attribute) {
    CU2HIP_LIMIT(Surface1D, maxSurface1D)
    CU2HIP_LIMIT(Surface1DLayered, maxSurface1DLayered[0])
    CU2HIP_LIMIT(Surface1DLayeredLayers, maxSurface1DLayered[1])
    CU2HIP_LIMIT(Surface2D, maxSurface2D[0])
    CU2HIP_LIMIT(Surface2DHeight, maxSurface2D[1])
    CU2HIP_LIMIT(Surface2DLayered, maxSurface2DLayered[0])
    CU2HIP_LIMIT(Surface2DLayeredHeight, maxSurface2DLayered[1])
    CU2HIP_LIMIT(Surface2DLayeredLayers, maxSurface2DLayered[2])
    CU2HIP_LIMIT(Surface3D, maxSurface3D[0])
    CU2HIP_LIMIT(Surface3DDepth, maxSurface3D[2])
    CU2HIP_LIMIT(Surface3DHeight, maxSurface3D[1])
    CU2HIP_LIMIT(SurfaceCubemap, maxSurfaceCubemap)
    CU2HIP_LIMIT(SurfaceCubemapLayered, maxSurfaceCubemapLayered[0])
    CU2HIP_LIMIT(SurfaceCubemapLayeredLayers, maxSurfaceCubemapLayered[1])
    CU2HIP_LIMIT(Texture1DLayered, maxTexture1DLayered[0])
    CU2HIP_LIMIT(Texture1DLayeredLayers, maxTexture1DLayered[1])
    CU2HIP_LIMIT(Texture1DLinear, maxTexture1DLinear)
    CU2HIP_LIMIT(Texture1DMipmap, maxTexture1DMipmap)
    CU2HIP_LIMIT(Texture1DWidth, maxTexture1D)
    CU2HIP_LIMIT(Texture2DGather, maxTexture2DGather[0])
    CU2HIP_LIMIT(Texture2DGatherHeight, maxTexture2DGather[1])
    CU2HIP_LIMIT(Texture2DHeight, maxTexture2D[1])
    CU2HIP_LIMIT(Texture2DLayered, maxTexture2DLayered[0])
    CU2HIP_LIMIT(Texture2DLayeredHeight, maxTexture2DLayered[1])
    CU2HIP_LIMIT(Texture2DLayeredLayers, maxTexture2DLayered[2])
    CU2HIP_LIMIT(Texture2DLinear, maxTexture2DLinear[0])
    CU2HIP_LIMIT(Texture2DLinearHeight, maxTexture2DLinear[1])
    CU2HIP_LIMIT(Texture2DLinearPitch, maxTexture2DLinear[2])
    CU2HIP_LIMIT(Texture2DMipmap, maxTexture2DMipmap[0])
    CU2HIP_LIMIT(Texture2DMipmappedHeight, maxTexture2DMipmap[1])
    CU2HIP_LIMIT(Texture2DWidth, maxTexture2D[0])
    CU2HIP_LIMIT(Texture3DAlt, maxTexture3DAlt[0])
    CU2HIP_LIMIT(Texture3DDepth, maxTexture3D[2])
    CU2HIP_LIMIT(Texture3DDepthAlt, maxTexture3DAlt[2])
    CU2HIP_LIMIT(Texture3DHeight, maxTexture3D[1])
    CU2HIP_LIMIT(Texture3DHeightAlt, maxTexture3DAlt[1])
    CU2HIP_LIMIT(Texture3DWidth, maxTexture3D[0])
    CU2HIP_LIMIT(TextureCubemap, maxTextureCubemap)
    CU2HIP_LIMIT(TextureCubemapLayered, maxTextureCubemapLayered[0])
    CU2HIP_LIMIT(TextureCubemapLayeredLayers, maxTextureCubemapLayered[1])
  default:
    return NULL;
  }
}
#undef CU2HIP_LIMIT

static inline hipError_t cu2hipDeriveAttribute(int *value, int attribute, int device) {
  hipDeviceProp_t about;
  const hipError_t status = value ? hipGetDeviceProperties(&about, device) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  if (cu2hipTextureLimit(&about, attribute)) return *value = *cu2hipTextureLimit(&about, attribute), status;
  switch (attribute) {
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
#if CU2HIP_FOR_AMD
  hipDeviceProp_t unread;
  if (cu2hipTextureLimit(&unread, attribute)) return cu2hipDeriveAttribute(value, attribute, device);
#endif
  return (int)attribute < CU2HIP_FIRST_ATTRIBUTE ? hipDeviceGetAttribute(value, attribute, device)
                                                 : cu2hipDeriveAttribute(value, attribute, device);
}

#define hipDeviceGetAttribute cu2hipDeviceGetAttribute

#endif
