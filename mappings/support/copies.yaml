version: 1
library: support-copies
title: Copies and fills
support: copies.h
functions:
  cudaMemcpy3DPeer: cu2hipMemcpy3DPeer
  cudaMemcpy3DPeerAsync: {hip: cu2hipMemcpy3DPeerAsync, defaults: {1: "0"}}
  cuMemcpyAsync: {hip: cu2hipDrvMemcpyAsync, args: {0: device-pointer, 1: device-pointer}}
  cuMemcpyPeer: {hip: cu2hipDrvMemcpyPeer, args: {0: device-pointer, 2: device-pointer}}
  cuMemcpyPeerAsync: {hip: cu2hipDrvMemcpyPeerAsync, args: {0: device-pointer, 2: device-pointer}}
  cuMemsetD2D8: {hip: cu2hipMemsetD2D8, args: {0: device-pointer}}
  cuMemsetD2D16: {hip: cu2hipMemsetD2D16, args: {0: device-pointer}}
  cuMemsetD2D32: {hip: cu2hipMemsetD2D32, args: {0: device-pointer}}
  cuMemsetD2D8Async: {hip: cu2hipMemsetD2D8Async, args: {0: device-pointer}}
  cuMemsetD2D16Async: {hip: cu2hipMemsetD2D16Async, args: {0: device-pointer}}
  cuMemsetD2D32Async: {hip: cu2hipMemsetD2D32Async, args: {0: device-pointer}}
  cuMemsetD2D8_v2: {hip: cu2hipMemsetD2D8, args: {0: device-pointer}}
  cuMemsetD2D16_v2: {hip: cu2hipMemsetD2D16, args: {0: device-pointer}}
  cuMemsetD2D32_v2: {hip: cu2hipMemsetD2D32, args: {0: device-pointer}}
types:
  cudaMemcpy3DPeerParms: {}
fields:
  cudaMemcpy3DPeerParms.srcArray: {}
  cudaMemcpy3DPeerParms.srcPos: {}
  cudaMemcpy3DPeerParms.srcPtr: {}
  cudaMemcpy3DPeerParms.srcDevice: {}
  cudaMemcpy3DPeerParms.dstArray: {}
  cudaMemcpy3DPeerParms.dstPos: {}
  cudaMemcpy3DPeerParms.dstPtr: {}
  cudaMemcpy3DPeerParms.dstDevice: {}
  cudaMemcpy3DPeerParms.extent: {}
