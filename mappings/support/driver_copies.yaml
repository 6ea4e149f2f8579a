version: 1
library: optional-driver-copies
title: The driver API's copies that can name an array
support: driver_copies.h
functions:
  cuMemcpy2D: {hip: cu2hipMemcpyParam2D, nvidia_since: "6.0"}
  cuMemcpy2D_v2: {hip: cu2hipMemcpyParam2D, nvidia_since: "6.0"}
  cuMemcpy2DAsync: {hip: cu2hipMemcpyParam2DAsync, nvidia_since: "6.0"}
  cuMemcpy2DAsync_v2: {hip: cu2hipMemcpyParam2DAsync, nvidia_since: "6.0"}
  cuMemcpy2DUnaligned: {hip: cu2hipDrvMemcpy2DUnaligned, nvidia_since: "6.3"}
  cuMemcpy2DUnaligned_v2: {hip: cu2hipDrvMemcpy2DUnaligned, nvidia_since: "6.3"}
  cuMemcpy3D: {hip: cu2hipDrvMemcpy3D, nvidia_since: "6.0"}
  cuMemcpy3D_v2: {hip: cu2hipDrvMemcpy3D, nvidia_since: "6.0"}
  cuMemcpy3DAsync: {hip: cu2hipDrvMemcpy3DAsync, nvidia_since: "6.0"}
  cuMemcpy3DAsync_v2: {hip: cu2hipDrvMemcpy3DAsync, nvidia_since: "6.0"}
  cuGraphAddMemcpyNode: {hip: cu2hipDrvGraphAddMemcpyNode, since: "6.3"}
  cuGraphMemcpyNodeSetParams: {hip: cu2hipDrvGraphMemcpyNodeSetParams, since: "6.3", nvidia_since: "6.4"}
  cuGraphExecMemcpyNodeSetParams: {hip: cu2hipDrvGraphExecMemcpyNodeSetParams, since: "6.3", nvidia_since: "6.4"}
  cuMemcpyHtoA: cu2hipMemcpyHtoA
  cuMemcpyHtoA_v2: cu2hipMemcpyHtoA
  cuMemcpyHtoAAsync: cu2hipMemcpyHtoAAsync
  cuMemcpyHtoAAsync_v2: cu2hipMemcpyHtoAAsync
  cuMemcpyDtoA: {hip: cu2hipMemcpyDtoA, args: {2: device-pointer}}
  cuMemcpyDtoA_v2: {hip: cu2hipMemcpyDtoA, args: {2: device-pointer}}
  cuMemcpyAtoH: cu2hipMemcpyAtoH
  cuMemcpyAtoH_v2: cu2hipMemcpyAtoH
  cuMemcpyAtoHAsync: cu2hipMemcpyAtoHAsync
  cuMemcpyAtoHAsync_v2: cu2hipMemcpyAtoHAsync
  cuMemcpyAtoD: {hip: cu2hipMemcpyAtoD, args: {0: device-pointer}}
  cuMemcpyAtoD_v2: {hip: cu2hipMemcpyAtoD, args: {0: device-pointer}}
  cuMemcpyAtoA: cu2hipMemcpyAtoA
  cuMemcpyAtoA_v2: cu2hipMemcpyAtoA
