version: 1
library: optional-driver-textures
title: The driver API's arrays, textures and surfaces
support: driver_textures.h
functions:
  cuArrayCreate: cu2hipArrayCreate
  cuArrayCreate_v2: cu2hipArrayCreate
  cuArray3DCreate: cu2hipArray3DCreate
  cuArray3DCreate_v2: cu2hipArray3DCreate
  cuArrayDestroy: cu2hipArrayDestroy
  cuArrayGetDescriptor: cu2hipArrayGetDescriptor
  cuArrayGetDescriptor_v2: cu2hipArrayGetDescriptor
  cuArray3DGetDescriptor: cu2hipArray3DGetDescriptor
  cuArray3DGetDescriptor_v2: cu2hipArray3DGetDescriptor
  cuMipmappedArrayCreate: cu2hipMipmappedArrayCreate
  cuMipmappedArrayGetLevel: cu2hipMipmappedArrayGetLevel
  cuMipmappedArrayDestroy: cu2hipMipmappedArrayDestroy
  cuTexObjectCreate: cu2hipTexObjectCreate
  cuTexObjectDestroy: cu2hipTexObjectDestroy
  cuTexObjectGetResourceDesc: cu2hipTexObjectGetResourceDesc
  cuTexObjectGetTextureDesc: cu2hipTexObjectGetTextureDesc
  cuTexObjectGetResourceViewDesc: cu2hipTexObjectGetResourceViewDesc
  cuSurfObjectCreate: cu2hipSurfObjectCreate
  cuSurfObjectDestroy: cu2hipSurfObjectDestroy
  cuSurfObjectGetResourceDesc: cu2hipSurfObjectGetResourceDesc
types:
  CUarray_cubemap_face: {}
  CUarray_cubemap_face_enum: {}
constants:
  CU_CUBEMAP_FACE_POSITIVE_X: {}
  CU_CUBEMAP_FACE_NEGATIVE_X: {}
  CU_CUBEMAP_FACE_POSITIVE_Y: {}
  CU_CUBEMAP_FACE_NEGATIVE_Y: {}
  CU_CUBEMAP_FACE_POSITIVE_Z: {}
  CU_CUBEMAP_FACE_NEGATIVE_Z: {}
