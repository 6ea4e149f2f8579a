# yaml-language-server: $schema=schema.json
version: 1
library: graphics
title: "Graphics interoperability"
returns: cudaError_t
needs: [runtime, driver]

headers:
  cuda_gl_interop.h: {hip: hip/hip_gl_interop.h, after: [hip/hip_runtime.h], defines: [__CUDA_GL_INTEROP_H__, __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  cudaGL.h: {hip: hip/hip_gl_interop.h, after: [hip/hip_runtime.h], defines: [CUDAGL_H, __cuda_cuda_h__]}
  cudaEGL.h: {unsupported: &share-resources "HIP does not share resources with EGL or VDPAU; export the buffer and open it with hipImportExternalMemory", defines: [__cuda_cuda_h__]}
  cudaVDPAU.h: {unsupported: *share-resources}
  cuda_egl_interop.h: {unsupported: *share-resources, defines: [__CUDA_RUNTIME_API_H__, __CUDA_RUNTIME_H__, __DRIVER_TYPES_H__, __LIBRARY_TYPES_H__, __VECTOR_FUNCTIONS_H__, __VECTOR_TYPES_H__]}
  cuda_vdpau_interop.h: {unsupported: *share-resources, defines: [__CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __VECTOR_TYPES_H__]}
  cudaGLTypedefs.h: {unsupported: &declare-function "declare each function pointer with decltype, from the HIP function itself", defines: [CUDAGL_H, __cuda_cuda_h__]}
  cudaEGLTypedefs.h: {unsupported: *declare-function, defines: [__cuda_cuda_h__]}
  cudaVDPAUTypedefs.h: {unsupported: *declare-function}
  cudaD3D9.h: {unsupported: &share-resources-direct3d "HIP does not share resources with Direct3D; export the resource and open it with hipImportExternalMemory", proof: none}
  cuda_d3d9_interop.h: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10.h: {unsupported: *share-resources-direct3d, proof: none}
  cuda_d3d10_interop.h: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D11.h: {unsupported: *share-resources-direct3d, proof: none}
  cuda_d3d11_interop.h: {unsupported: *share-resources-direct3d, proof: none}

guards:
  __CUDA_GL_INTEROP_H__: HIP_GL_INTEROP_H
  CUDAGL_H: HIP_GL_INTEROP_H

functions:
  cuD3D10CtxCreate: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10CtxCreateOnDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10GetDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10GetDevices: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10GetDirect3DDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10MapResources: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10RegisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10ResourceGetMappedArray: {unsupported: &textures-lack "HIP textures lack this; use a texture or surface object with a plain integer or float channel format", type: CUresult, proof: none}
  cuD3D10ResourceGetMappedPitch: {unsupported: &counterpart-remove "HIP has no counterpart; remove it, or keep it under #ifdef __HIP_PLATFORM_NVIDIA__", type: CUresult, proof: none}
  cuD3D10ResourceGetMappedPointer: {unsupported: &memory-feature "HIP lacks this memory feature; use plain device, pinned or managed memory", type: CUresult, proof: none}
  cuD3D10ResourceGetMappedSize: {unsupported: *counterpart-remove, type: CUresult, proof: none}
  cuD3D10ResourceGetSurfaceDimensions: {unsupported: *textures-lack, type: CUresult, proof: none}
  cuD3D10ResourceSetMapFlags: {unsupported: *counterpart-remove, type: CUresult, proof: none}
  cuD3D10UnmapResources: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D10UnregisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D11CtxCreate: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D11CtxCreateOnDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D11GetDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D11GetDevices: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D11GetDirect3DDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9CtxCreate: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9CtxCreateOnDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9GetDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9GetDevices: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9GetDirect3DDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9MapResources: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9RegisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9ResourceGetMappedArray: {unsupported: *textures-lack, type: CUresult, proof: none}
  cuD3D9ResourceGetMappedPitch: {unsupported: *counterpart-remove, type: CUresult, proof: none}
  cuD3D9ResourceGetMappedPointer: {unsupported: *memory-feature, type: CUresult, proof: none}
  cuD3D9ResourceGetMappedSize: {unsupported: *counterpart-remove, type: CUresult, proof: none}
  cuD3D9ResourceGetSurfaceDimensions: {unsupported: *textures-lack, type: CUresult, proof: none}
  cuD3D9ResourceSetMapFlags: {unsupported: *counterpart-remove, type: CUresult, proof: none}
  cuD3D9UnmapResources: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuD3D9UnregisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cudaD3D10GetDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10GetDevices: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10GetDirect3DDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10MapResources: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10RegisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10ResourceGetMappedArray: {unsupported: *textures-lack, proof: none}
  cudaD3D10ResourceGetMappedPitch: {unsupported: *counterpart-remove, proof: none}
  cudaD3D10ResourceGetMappedPointer: {unsupported: *memory-feature, proof: none}
  cudaD3D10ResourceGetMappedSize: {unsupported: *counterpart-remove, proof: none}
  cudaD3D10ResourceGetSurfaceDimensions: {unsupported: *textures-lack, proof: none}
  cudaD3D10ResourceSetMapFlags: {unsupported: *counterpart-remove, proof: none}
  cudaD3D10SetDirect3DDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10UnmapResources: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10UnregisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D11GetDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D11GetDevices: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D11GetDirect3DDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D11SetDirect3DDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9GetDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9GetDevices: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9GetDirect3DDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9MapResources: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9RegisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9ResourceGetMappedArray: {unsupported: *textures-lack, proof: none}
  cudaD3D9ResourceGetMappedPitch: {unsupported: *counterpart-remove, proof: none}
  cudaD3D9ResourceGetMappedPointer: {unsupported: *memory-feature, proof: none}
  cudaD3D9ResourceGetMappedSize: {unsupported: *counterpart-remove, proof: none}
  cudaD3D9ResourceGetSurfaceDimensions: {unsupported: *textures-lack, proof: none}
  cudaD3D9ResourceSetMapFlags: {unsupported: *counterpart-remove, proof: none}
  cudaD3D9SetDirect3DDevice: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9UnmapResources: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9UnregisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaEGLStreamConsumerAcquireFrame: {unsupported: *share-resources}
  cudaEGLStreamConsumerConnect: {unsupported: *share-resources}
  cudaEGLStreamConsumerConnectWithFlags: {unsupported: *share-resources}
  cudaEGLStreamConsumerDisconnect: {unsupported: *share-resources}
  cudaEGLStreamConsumerReleaseFrame: {unsupported: *share-resources}
  cudaEGLStreamProducerConnect: {unsupported: *share-resources}
  cudaEGLStreamProducerDisconnect: {unsupported: *share-resources}
  cudaEGLStreamProducerPresentFrame: {unsupported: *share-resources}
  cudaEGLStreamProducerReturnFrame: {unsupported: *share-resources}
  cudaEventCreateFromEGLSync: {unsupported: *share-resources}
  cudaGLGetDevices: hipGLGetDevices
  cudaGLMapBufferObject: {unsupported: &register-object "register the object with hipGraphicsGLRegisterBuffer or hipGraphicsGLRegisterImage, and map it with hipGraphicsMapResources"}
  cudaGLMapBufferObjectAsync: {unsupported: *register-object}
  cudaGLRegisterBufferObject: {unsupported: *register-object}
  cudaGLSetBufferObjectMapFlags: {unsupported: *register-object}
  cudaGLSetGLDevice: {unsupported: *register-object}
  cudaGLUnmapBufferObject: {unsupported: *register-object}
  cudaGLUnmapBufferObjectAsync: {unsupported: *register-object}
  cudaGLUnregisterBufferObject: {unsupported: *register-object}
  cudaGraphicsD3D10RegisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaGraphicsD3D11RegisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaGraphicsD3D9RegisterResource: {unsupported: *share-resources-direct3d, proof: none}
  cudaGraphicsEGLRegisterImage: {unsupported: *share-resources}
  cudaGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
  cudaGraphicsGLRegisterImage: hipGraphicsGLRegisterImage
  cudaGraphicsResourceGetMappedEglFrame: {unsupported: *share-resources}
  cudaGraphicsVDPAURegisterOutputSurface: {unsupported: *share-resources}
  cudaGraphicsVDPAURegisterVideoSurface: {unsupported: *share-resources}
  cudaVDPAUGetDevice: {unsupported: *share-resources}
  cudaVDPAUSetVDPAUDevice: {unsupported: *share-resources}
  cudaWGLGetDevice: {unsupported: *share-resources-direct3d, proof: none}
  cuEGLStreamConsumerAcquireFrame: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamConsumerConnect: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamConsumerConnectWithFlags: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamConsumerDisconnect: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamConsumerReleaseFrame: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamProducerConnect: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamProducerDisconnect: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamProducerPresentFrame: {unsupported: *share-resources, type: CUresult}
  cuEGLStreamProducerReturnFrame: {unsupported: *share-resources, type: CUresult}
  cuEventCreateFromEGLSync: {unsupported: *share-resources, type: CUresult}
  cuGLCtxCreate: {unsupported: *register-object, type: CUresult}
  cuGLCtxCreate_v2: {unsupported: *register-object, type: CUresult}
  cuGLGetDevices: {hip: hipGLGetDevices, type: CUresult}
  cuGLGetDevices_v2: {hip: hipGLGetDevices, type: CUresult}
  cuGLInit: {unsupported: *register-object, type: CUresult}
  cuGLMapBufferObject: {unsupported: *register-object, type: CUresult}
  cuGLMapBufferObject_v2: {unsupported: *register-object, type: CUresult}
  cuGLMapBufferObjectAsync: {unsupported: *register-object, type: CUresult}
  cuGLMapBufferObjectAsync_v2: {unsupported: *register-object, type: CUresult}
  cuGLRegisterBufferObject: {unsupported: *register-object, type: CUresult}
  cuGLSetBufferObjectMapFlags: {unsupported: *register-object, type: CUresult}
  cuGLUnmapBufferObject: {unsupported: *register-object, type: CUresult}
  cuGLUnmapBufferObjectAsync: {unsupported: *register-object, type: CUresult}
  cuGLUnregisterBufferObject: {unsupported: *register-object, type: CUresult}
  cuGraphicsD3D10RegisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuGraphicsD3D11RegisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuGraphicsD3D9RegisterResource: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}
  cuGraphicsEGLRegisterImage: {unsupported: *share-resources, type: CUresult}
  cuGraphicsGLRegisterBuffer: {hip: hipGraphicsGLRegisterBuffer, type: CUresult}
  cuGraphicsGLRegisterImage: {hip: hipGraphicsGLRegisterImage, type: CUresult}
  cuGraphicsResourceGetMappedEglFrame: {unsupported: *share-resources, type: CUresult}
  cuGraphicsVDPAURegisterOutputSurface: {unsupported: *share-resources, type: CUresult}
  cuGraphicsVDPAURegisterVideoSurface: {unsupported: *share-resources, type: CUresult}
  cuVDPAUCtxCreate: {unsupported: *share-resources, type: CUresult}
  cuVDPAUCtxCreate_v2: {unsupported: *share-resources, type: CUresult}
  cuVDPAUGetDevice: {unsupported: *share-resources, type: CUresult}
  cuWGLGetDevice: {unsupported: *share-resources-direct3d, type: CUresult, proof: none}

types:
  CUd3d10DeviceList: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d10DeviceList_enum: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d10map_flags: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d10map_flags_enum: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d10register_flags: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d10register_flags_enum: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d11DeviceList: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d11DeviceList_enum: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d9DeviceList: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d9DeviceList_enum: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d9map_flags: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d9map_flags_enum: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d9register_flags: {unsupported: *share-resources-direct3d, proof: none}
  CUd3d9register_flags_enum: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10DeviceList: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10MapFlags: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D10RegisterFlags: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D11DeviceList: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9DeviceList: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9MapFlags: {unsupported: *share-resources-direct3d, proof: none}
  cudaD3D9RegisterFlags: {unsupported: *share-resources-direct3d, proof: none}
  cudaEglColorFormat: {unsupported: *share-resources, type: cudaEglColorFormat_enum}
  cudaEglColorFormat_enum: {unsupported: *share-resources, form: enum}
  cudaEglFrame: {unsupported: *share-resources, type: cudaEglFrame_st}
  cudaEglFrame_st: {unsupported: *share-resources, form: struct}
  cudaEglFrameType: {unsupported: *share-resources, type: cudaEglFrameType_enum}
  cudaEglFrameType_enum: {unsupported: *share-resources, form: enum}
  cudaEglPlaneDesc: {unsupported: *share-resources, type: cudaEglPlaneDesc_st}
  cudaEglPlaneDesc_st: {unsupported: *share-resources, form: struct}
  cudaEglResourceLocationFlags: {unsupported: *share-resources, type: cudaEglResourceLocationFlags_enum}
  cudaEglResourceLocationFlags_enum: {unsupported: *share-resources, form: enum}
  cudaEglStreamConnection: {unsupported: *share-resources, type: "CUeglStreamConnection_st *"}
  cudaGLDeviceList: {hip: hipGLDeviceList, form: enum, tagless: true}
  cudaGLMapFlags: {unsupported: *register-object, form: enum}
  CUeglColorFormat: {unsupported: *share-resources, type: CUeglColorFormat_enum}
  CUeglColorFormat_enum: {unsupported: *share-resources, form: enum}
  CUeglFrame: {unsupported: *share-resources, type: CUeglFrame_v1}
  CUeglFrame_st: {unsupported: *share-resources, form: struct}
  CUeglFrame_v1: {unsupported: *share-resources, type: CUeglFrame_st}
  CUeglFrameType: {unsupported: *share-resources, type: CUeglFrameType_enum}
  CUeglFrameType_enum: {unsupported: *share-resources, form: enum}
  CUeglResourceLocationFlags: {unsupported: *share-resources, type: CUeglResourceLocationFlags_enum}
  CUeglResourceLocationFlags_enum: {unsupported: *share-resources, form: enum}
  CUeglStreamConnection: {unsupported: *share-resources, type: "CUeglStreamConnection_st *"}
  CUeglStreamConnection_st: {unsupported: *share-resources, form: struct}
  CUGLDeviceList: {hip: hipGLDeviceList, type: CUGLDeviceList_enum}
  CUGLDeviceList_enum: {hip: hipGLDeviceList, form: enum, tagless: true}
  CUGLmap_flags: {unsupported: *register-object, type: CUGLmap_flags_enum}
  CUGLmap_flags_enum: {unsupported: *register-object, form: enum}

constants:
  CUDA_EGL_INFINITE_TIMEOUT: {unsupported: *share-resources, value: 4294967295}
  CUDA_EGL_MAX_PLANES: {unsupported: *share-resources, value: 3}
  CU_D3D10_DEVICE_LIST_ALL: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_DEVICE_LIST_CURRENT_FRAME: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_DEVICE_LIST_NEXT_FRAME: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_MAPRESOURCE_FLAGS_NONE: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_MAPRESOURCE_FLAGS_READONLY: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_MAPRESOURCE_FLAGS_WRITEDISCARD: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_REGISTER_FLAGS_ARRAY: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D10_REGISTER_FLAGS_NONE: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D11_DEVICE_LIST_ALL: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D11_DEVICE_LIST_CURRENT_FRAME: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D11_DEVICE_LIST_NEXT_FRAME: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_DEVICE_LIST_ALL: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_DEVICE_LIST_CURRENT_FRAME: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_DEVICE_LIST_NEXT_FRAME: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_MAPRESOURCE_FLAGS_NONE: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_MAPRESOURCE_FLAGS_READONLY: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_MAPRESOURCE_FLAGS_WRITEDISCARD: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_REGISTER_FLAGS_ARRAY: {unsupported: *share-resources-direct3d, type: int, proof: none}
  CU_D3D9_REGISTER_FLAGS_NONE: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10DeviceListAll: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10DeviceListCurrentFrame: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10DeviceListNextFrame: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10MapFlagsNone: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10MapFlagsReadOnly: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10MapFlagsWriteDiscard: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10RegisterFlagsArray: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D10RegisterFlagsNone: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D11DeviceListAll: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D11DeviceListCurrentFrame: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D11DeviceListNextFrame: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9DeviceListAll: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9DeviceListCurrentFrame: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9DeviceListNextFrame: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9MapFlagsNone: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9MapFlagsReadOnly: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9MapFlagsWriteDiscard: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9RegisterFlagsArray: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaD3D9RegisterFlagsNone: {unsupported: *share-resources-direct3d, type: int, proof: none}
  cudaEglColorFormatBGR: {unsupported: *share-resources, type: int, proof: none}
  cudaEglColorFormatRGB: {unsupported: *share-resources, type: int, proof: none}
  cudaEglColorFormatYUV_ER: {unsupported: *share-resources, type: int, proof: none}
  cudaEglColorFormatYUV420Planar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 0}
  cudaEglColorFormatYUV420SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 1}
  cudaEglColorFormatYUV422Planar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 2}
  cudaEglColorFormatYUV422SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 3}
  cudaEglColorFormatARGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 6}
  cudaEglColorFormatRGBA: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 7}
  cudaEglColorFormatL: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 8}
  cudaEglColorFormatR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 9}
  cudaEglColorFormatYUV444Planar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 10}
  cudaEglColorFormatYUV444SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 11}
  cudaEglColorFormatYUYV422: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 12}
  cudaEglColorFormatUYVY422: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 13}
  cudaEglColorFormatABGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 14}
  cudaEglColorFormatBGRA: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 15}
  cudaEglColorFormatA: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 16}
  cudaEglColorFormatRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 17}
  cudaEglColorFormatAYUV: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 18}
  cudaEglColorFormatYVU444SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 19}
  cudaEglColorFormatYVU422SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 20}
  cudaEglColorFormatYVU420SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 21}
  cudaEglColorFormatY10V10U10_444SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 22}
  cudaEglColorFormatY10V10U10_420SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 23}
  cudaEglColorFormatY12V12U12_444SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 24}
  cudaEglColorFormatY12V12U12_420SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 25}
  cudaEglColorFormatVYUY_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 26}
  cudaEglColorFormatUYVY_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 27}
  cudaEglColorFormatYUYV_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 28}
  cudaEglColorFormatYVYU_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 29}
  cudaEglColorFormatYUVA_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 31}
  cudaEglColorFormatAYUV_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 32}
  cudaEglColorFormatYUV444Planar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 33}
  cudaEglColorFormatYUV422Planar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 34}
  cudaEglColorFormatYUV420Planar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 35}
  cudaEglColorFormatYUV444SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 36}
  cudaEglColorFormatYUV422SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 37}
  cudaEglColorFormatYUV420SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 38}
  cudaEglColorFormatYVU444Planar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 39}
  cudaEglColorFormatYVU422Planar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 40}
  cudaEglColorFormatYVU420Planar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 41}
  cudaEglColorFormatYVU444SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 42}
  cudaEglColorFormatYVU422SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 43}
  cudaEglColorFormatYVU420SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 44}
  cudaEglColorFormatBayerRGGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 45}
  cudaEglColorFormatBayerBGGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 46}
  cudaEglColorFormatBayerGRBG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 47}
  cudaEglColorFormatBayerGBRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 48}
  cudaEglColorFormatBayer10RGGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 49}
  cudaEglColorFormatBayer10BGGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 50}
  cudaEglColorFormatBayer10GRBG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 51}
  cudaEglColorFormatBayer10GBRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 52}
  cudaEglColorFormatBayer12RGGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 53}
  cudaEglColorFormatBayer12BGGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 54}
  cudaEglColorFormatBayer12GRBG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 55}
  cudaEglColorFormatBayer12GBRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 56}
  cudaEglColorFormatBayer14RGGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 57}
  cudaEglColorFormatBayer14BGGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 58}
  cudaEglColorFormatBayer14GRBG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 59}
  cudaEglColorFormatBayer14GBRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 60}
  cudaEglColorFormatBayer20RGGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 61}
  cudaEglColorFormatBayer20BGGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 62}
  cudaEglColorFormatBayer20GRBG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 63}
  cudaEglColorFormatBayer20GBRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 64}
  cudaEglColorFormatYVU444Planar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 65}
  cudaEglColorFormatYVU422Planar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 66}
  cudaEglColorFormatYVU420Planar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 67}
  cudaEglColorFormatBayerIspRGGB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 68}
  cudaEglColorFormatBayerIspBGGR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 69}
  cudaEglColorFormatBayerIspGRBG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 70}
  cudaEglColorFormatBayerIspGBRG: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 71}
  cudaEglColorFormatBayerBCCR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 72}
  cudaEglColorFormatBayerRCCB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 73}
  cudaEglColorFormatBayerCRBC: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 74}
  cudaEglColorFormatBayerCBRC: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 75}
  cudaEglColorFormatBayer10CCCC: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 76}
  cudaEglColorFormatBayer12BCCR: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 77}
  cudaEglColorFormatBayer12RCCB: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 78}
  cudaEglColorFormatBayer12CRBC: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 79}
  cudaEglColorFormatBayer12CBRC: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 80}
  cudaEglColorFormatBayer12CCCC: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 81}
  cudaEglColorFormatY: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 82}
  cudaEglColorFormatYUV420SemiPlanar_2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 83}
  cudaEglColorFormatYVU420SemiPlanar_2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 84}
  cudaEglColorFormatYUV420Planar_2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 85}
  cudaEglColorFormatYVU420Planar_2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 86}
  cudaEglColorFormatYUV420SemiPlanar_709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 87}
  cudaEglColorFormatYVU420SemiPlanar_709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 88}
  cudaEglColorFormatYUV420Planar_709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 89}
  cudaEglColorFormatYVU420Planar_709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 90}
  cudaEglColorFormatY10V10U10_420SemiPlanar_709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 91}
  cudaEglColorFormatY10V10U10_420SemiPlanar_2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 92}
  cudaEglColorFormatY10V10U10_422SemiPlanar_2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 93}
  cudaEglColorFormatY10V10U10_422SemiPlanar: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 94}
  cudaEglColorFormatY10V10U10_422SemiPlanar_709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 95}
  cudaEglColorFormatY_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 96}
  cudaEglColorFormatY_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 97}
  cudaEglColorFormatY10_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 98}
  cudaEglColorFormatY10_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 99}
  cudaEglColorFormatY12_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 100}
  cudaEglColorFormatY12_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 101}
  cudaEglColorFormatYUVA: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 102}
  cudaEglColorFormatYVYU: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 104}
  cudaEglColorFormatVYUY: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 105}
  cudaEglColorFormatY10V10U10_420SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 106}
  cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 107}
  cudaEglColorFormatY10V10U10_444SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 108}
  cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 109}
  cudaEglColorFormatY12V12U12_420SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 110}
  cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 111}
  cudaEglColorFormatY12V12U12_444SemiPlanar_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 112}
  cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 113}
  cudaEglColorFormatUYVY709: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 114}
  cudaEglColorFormatUYVY709_ER: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 115}
  cudaEglColorFormatUYVY2020: {unsupported: *share-resources, type: cudaEglColorFormat_enum, value: 116}
  cudaEglFrameTypeArray: {unsupported: *share-resources, type: cudaEglFrameType_enum, value: 0}
  cudaEglFrameTypePitch: {unsupported: *share-resources, type: cudaEglFrameType_enum, value: 1}
  cudaEglResourceLocationSysmem: {unsupported: *share-resources, type: cudaEglResourceLocationFlags_enum, value: 0}
  cudaEglResourceLocationVidmem: {unsupported: *share-resources, type: cudaEglResourceLocationFlags_enum, value: 1}
  cudaGLDeviceListAll: {hip: hipGLDeviceListAll, type: cudaGLDeviceList, value: 1}
  cudaGLDeviceListCurrentFrame: {hip: hipGLDeviceListCurrentFrame, type: cudaGLDeviceList, value: 2}
  cudaGLDeviceListNextFrame: {hip: hipGLDeviceListNextFrame, type: cudaGLDeviceList, value: 3}
  cudaGLMapFlagsNone: {unsupported: *register-object, type: cudaGLMapFlags, value: 0}
  cudaGLMapFlagsReadOnly: {unsupported: *register-object, type: cudaGLMapFlags, value: 1}
  cudaGLMapFlagsWriteDiscard: {unsupported: *register-object, type: cudaGLMapFlags, value: 2}
  CU_EGL_COLOR_FORMAT_YUV420_PLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 0}
  CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 1}
  CU_EGL_COLOR_FORMAT_YUV422_PLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 2}
  CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 3}
  CU_EGL_COLOR_FORMAT_RGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 4}
  CU_EGL_COLOR_FORMAT_BGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 5}
  CU_EGL_COLOR_FORMAT_ARGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 6}
  CU_EGL_COLOR_FORMAT_RGBA: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 7}
  CU_EGL_COLOR_FORMAT_L: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 8}
  CU_EGL_COLOR_FORMAT_R: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 9}
  CU_EGL_COLOR_FORMAT_YUV444_PLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 10}
  CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 11}
  CU_EGL_COLOR_FORMAT_YUYV_422: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 12}
  CU_EGL_COLOR_FORMAT_UYVY_422: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 13}
  CU_EGL_COLOR_FORMAT_ABGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 14}
  CU_EGL_COLOR_FORMAT_BGRA: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 15}
  CU_EGL_COLOR_FORMAT_A: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 16}
  CU_EGL_COLOR_FORMAT_RG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 17}
  CU_EGL_COLOR_FORMAT_AYUV: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 18}
  CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 19}
  CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 20}
  CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 21}
  CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 22}
  CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 23}
  CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 24}
  CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 25}
  CU_EGL_COLOR_FORMAT_VYUY_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 26}
  CU_EGL_COLOR_FORMAT_UYVY_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 27}
  CU_EGL_COLOR_FORMAT_YUYV_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 28}
  CU_EGL_COLOR_FORMAT_YVYU_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 29}
  CU_EGL_COLOR_FORMAT_YUV_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 30}
  CU_EGL_COLOR_FORMAT_YUVA_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 31}
  CU_EGL_COLOR_FORMAT_AYUV_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 32}
  CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 33}
  CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 34}
  CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 35}
  CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 36}
  CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 37}
  CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 38}
  CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 39}
  CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 40}
  CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 41}
  CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 42}
  CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 43}
  CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 44}
  CU_EGL_COLOR_FORMAT_BAYER_RGGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 45}
  CU_EGL_COLOR_FORMAT_BAYER_BGGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 46}
  CU_EGL_COLOR_FORMAT_BAYER_GRBG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 47}
  CU_EGL_COLOR_FORMAT_BAYER_GBRG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 48}
  CU_EGL_COLOR_FORMAT_BAYER10_RGGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 49}
  CU_EGL_COLOR_FORMAT_BAYER10_BGGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 50}
  CU_EGL_COLOR_FORMAT_BAYER10_GRBG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 51}
  CU_EGL_COLOR_FORMAT_BAYER10_GBRG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 52}
  CU_EGL_COLOR_FORMAT_BAYER12_RGGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 53}
  CU_EGL_COLOR_FORMAT_BAYER12_BGGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 54}
  CU_EGL_COLOR_FORMAT_BAYER12_GRBG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 55}
  CU_EGL_COLOR_FORMAT_BAYER12_GBRG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 56}
  CU_EGL_COLOR_FORMAT_BAYER14_RGGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 57}
  CU_EGL_COLOR_FORMAT_BAYER14_BGGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 58}
  CU_EGL_COLOR_FORMAT_BAYER14_GRBG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 59}
  CU_EGL_COLOR_FORMAT_BAYER14_GBRG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 60}
  CU_EGL_COLOR_FORMAT_BAYER20_RGGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 61}
  CU_EGL_COLOR_FORMAT_BAYER20_BGGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 62}
  CU_EGL_COLOR_FORMAT_BAYER20_GRBG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 63}
  CU_EGL_COLOR_FORMAT_BAYER20_GBRG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 64}
  CU_EGL_COLOR_FORMAT_YVU444_PLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 65}
  CU_EGL_COLOR_FORMAT_YVU422_PLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 66}
  CU_EGL_COLOR_FORMAT_YVU420_PLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 67}
  CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 68}
  CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 69}
  CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 70}
  CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 71}
  CU_EGL_COLOR_FORMAT_BAYER_BCCR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 72}
  CU_EGL_COLOR_FORMAT_BAYER_RCCB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 73}
  CU_EGL_COLOR_FORMAT_BAYER_CRBC: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 74}
  CU_EGL_COLOR_FORMAT_BAYER_CBRC: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 75}
  CU_EGL_COLOR_FORMAT_BAYER10_CCCC: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 76}
  CU_EGL_COLOR_FORMAT_BAYER12_BCCR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 77}
  CU_EGL_COLOR_FORMAT_BAYER12_RCCB: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 78}
  CU_EGL_COLOR_FORMAT_BAYER12_CRBC: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 79}
  CU_EGL_COLOR_FORMAT_BAYER12_CBRC: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 80}
  CU_EGL_COLOR_FORMAT_BAYER12_CCCC: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 81}
  CU_EGL_COLOR_FORMAT_Y: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 82}
  CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 83}
  CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 84}
  CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 85}
  CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 86}
  CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 87}
  CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 88}
  CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 89}
  CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 90}
  CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 91}
  CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 92}
  CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 93}
  CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 94}
  CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 95}
  CU_EGL_COLOR_FORMAT_Y_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 96}
  CU_EGL_COLOR_FORMAT_Y_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 97}
  CU_EGL_COLOR_FORMAT_Y10_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 98}
  CU_EGL_COLOR_FORMAT_Y10_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 99}
  CU_EGL_COLOR_FORMAT_Y12_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 100}
  CU_EGL_COLOR_FORMAT_Y12_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 101}
  CU_EGL_COLOR_FORMAT_YUVA: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 102}
  CU_EGL_COLOR_FORMAT_YUV: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 103}
  CU_EGL_COLOR_FORMAT_YVYU: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 104}
  CU_EGL_COLOR_FORMAT_VYUY: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 105}
  CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 106}
  CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 107}
  CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 108}
  CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 109}
  CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 110}
  CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 111}
  CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 112}
  CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 113}
  CU_EGL_COLOR_FORMAT_MAX: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 114}
  CU_EGL_COLOR_FORMAT_UYVY_709: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 114}
  CU_EGL_COLOR_FORMAT_UYVY_709_ER: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 115}
  CU_EGL_COLOR_FORMAT_UYVY_2020: {unsupported: *share-resources, type: CUeglColorFormat_enum, value: 116}
  CU_EGL_FRAME_TYPE_ARRAY: {unsupported: *share-resources, type: CUeglFrameType_enum, value: 0}
  CU_EGL_FRAME_TYPE_PITCH: {unsupported: *share-resources, type: CUeglFrameType_enum, value: 1}
  CU_EGL_RESOURCE_LOCATION_SYSMEM: {unsupported: *share-resources, type: CUeglResourceLocationFlags_enum, value: 0}
  CU_EGL_RESOURCE_LOCATION_VIDMEM: {unsupported: *share-resources, type: CUeglResourceLocationFlags_enum, value: 1}
  CU_GL_DEVICE_LIST_ALL: {hip: hipGLDeviceListAll, type: CUGLDeviceList_enum, value: 1}
  CU_GL_DEVICE_LIST_CURRENT_FRAME: {hip: hipGLDeviceListCurrentFrame, type: CUGLDeviceList_enum, value: 2}
  CU_GL_DEVICE_LIST_NEXT_FRAME: {hip: hipGLDeviceListNextFrame, type: CUGLDeviceList_enum, value: 3}
  CU_GL_MAP_RESOURCE_FLAGS_NONE: {unsupported: *register-object, type: CUGLmap_flags_enum, value: 0}
  CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY: {unsupported: *register-object, type: CUGLmap_flags_enum, value: 1}
  CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD: {unsupported: *register-object, type: CUGLmap_flags_enum, value: 2}

fields:
  cudaEglFrame_st.frame.pArray: {type: "cudaArray_t[3]"}
  cudaEglFrame_st.frame.pPitch: {type: "cudaPitchedPtr[3]"}
  cudaEglFrame_st.planeDesc: {type: "cudaEglPlaneDesc[3]"}
  cudaEglFrame_st.planeCount: {type: "unsigned int"}
  cudaEglFrame_st.frameType: {type: cudaEglFrameType}
  cudaEglFrame_st.eglColorFormat: {type: cudaEglColorFormat}
  cudaEglPlaneDesc_st.width: {type: "unsigned int"}
  cudaEglPlaneDesc_st.height: {type: "unsigned int"}
  cudaEglPlaneDesc_st.depth: {type: "unsigned int"}
  cudaEglPlaneDesc_st.pitch: {type: "unsigned int"}
  cudaEglPlaneDesc_st.numChannels: {type: "unsigned int"}
  cudaEglPlaneDesc_st.channelDesc: {type: cudaChannelFormatDesc}
  cudaEglPlaneDesc_st.reserved: {type: "unsigned int[4]"}
  CUeglFrame_st.frame.pArray: {type: "CUarray[3]"}
  CUeglFrame_st.frame.pPitch: {type: "void *[3]"}
  CUeglFrame_st.width: {type: "unsigned int"}
  CUeglFrame_st.height: {type: "unsigned int"}
  CUeglFrame_st.depth: {type: "unsigned int"}
  CUeglFrame_st.pitch: {type: "unsigned int"}
  CUeglFrame_st.planeCount: {type: "unsigned int"}
  CUeglFrame_st.numChannels: {type: "unsigned int"}
  CUeglFrame_st.frameType: {type: CUeglFrameType}
  CUeglFrame_st.eglColorFormat: {type: CUeglColorFormat}
  CUeglFrame_st.cuFormat: {type: CUarray_format}
