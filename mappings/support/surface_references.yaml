version: 1
library: support-surface-references
title: Surface references
support: surface_references.h
functions:
  cudaBindSurfaceToArray: cu2hipBindSurfaceToArray
  cudaGetSurfaceReference: cu2hipGetSurfaceReference
types:
  surface: {note: &removed "CUDA 12 removed surface references, so on NVIDIA they need CUDA 11"}
  surfaceReference: {note: *removed}
constants:
  cudaSurfaceType1D: {}
  cudaSurfaceType2D: {}
  cudaSurfaceType3D: {}
  cudaSurfaceType1DLayered: {}
  cudaSurfaceType2DLayered: {}
  cudaSurfaceTypeCubemap: {}
  cudaSurfaceTypeCubemapLayered: {}
