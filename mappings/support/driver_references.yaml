version: 1
library: optional-driver-references
title: The driver API's texture and surface references
support: driver_references.h
functions:
  cuModuleGetTexRef: cu2hipModuleGetTexRef
  cuModuleGetSurfRef: cu2hipModuleGetSurfRef
  cuSurfRefSetArray: cu2hipSurfRefSetArray
  cuSurfRefGetArray: cu2hipSurfRefGetArray
  cuTexRefSetArray: cu2hipTexRefSetArray
  cuTexRefGetArray: cu2hipTexRefGetArray
  cuTexRefSetMipmappedArray: cu2hipTexRefSetMipmappedArray
  cuTexRefGetMipmappedArray: cu2hipTexRefGetMipmappedArray
  cuTexRefSetAddress: {hip: cu2hipTexRefSetAddress, args: {2: device-pointer}}
  cuTexRefSetAddress_v2: {hip: cu2hipTexRefSetAddress, args: {2: device-pointer}}
  cuTexRefSetAddress2D: {hip: cu2hipTexRefSetAddress2D, args: {2: device-pointer}}
  cuTexRefSetAddress2D_v2: {hip: cu2hipTexRefSetAddress2D, args: {2: device-pointer}}
  cuTexRefSetAddress2D_v3: {hip: cu2hipTexRefSetAddress2D, args: {2: device-pointer}}
  cuTexRefGetAddress: cu2hipTexRefGetAddress
  cuTexRefGetAddress_v2: cu2hipTexRefGetAddress
  cuTexRefSetFormat: cu2hipTexRefSetFormat
  cuTexRefGetFormat: cu2hipTexRefGetFormat
  cuTexRefSetFlags: cu2hipTexRefSetFlags
  cuTexRefGetFlags: cu2hipTexRefGetFlags
  cuTexRefSetFilterMode: cu2hipTexRefSetFilterMode
  cuTexRefGetFilterMode: cu2hipTexRefGetFilterMode
  cuTexRefSetMipmapFilterMode: cu2hipTexRefSetMipmapFilterMode
  cuTexRefGetMipmapFilterMode: cu2hipTexRefGetMipmapFilterMode
  cuTexRefSetMipmapLevelBias: cu2hipTexRefSetMipmapLevelBias
  cuTexRefGetMipmapLevelBias: cu2hipTexRefGetMipmapLevelBias
  cuTexRefSetMaxAnisotropy: cu2hipTexRefSetMaxAnisotropy
  cuTexRefGetMaxAnisotropy: cu2hipTexRefGetMaxAnisotropy
  cuTexRefSetAddressMode: cu2hipTexRefSetAddressMode
  cuTexRefGetAddressMode: cu2hipTexRefGetAddressMode
  cuTexRefSetMipmapLevelClamp: cu2hipTexRefSetMipmapLevelClamp
  cuTexRefGetMipmapLevelClamp: cu2hipTexRefGetMipmapLevelClamp
  cuTexRefSetBorderColor: cu2hipTexRefSetBorderColor
  cuTexRefGetBorderColor: cu2hipTexRefGetBorderColor
types:
  CUtexref: cu2hipTexRef
  CUsurfref: cu2hipSurfRef
