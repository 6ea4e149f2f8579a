version: 1
library: optional-texture-limits
title: The limits of textures and surfaces
support: texture_limits.h
functions:
  cudaDeviceGetTexture1DLinearMaxWidth: cu2hipDeviceGetTexture1DLinearMaxWidth
fields:
  cudaDeviceProp.maxTexture1D: {}
  cudaDeviceProp.maxTexture1DMipmap: {since: "6.0"}
  cudaDeviceProp.maxTexture1DLinear: {}
  cudaDeviceProp.maxTexture2D: {}
  cudaDeviceProp.maxTexture2DMipmap: {since: "6.0"}
  cudaDeviceProp.maxTexture2DLinear: {since: "6.0"}
  cudaDeviceProp.maxTexture2DGather: {since: "6.0"}
  cudaDeviceProp.maxTexture3D: {}
  cudaDeviceProp.maxTexture3DAlt: {since: "6.0"}
  cudaDeviceProp.maxTextureCubemap: {since: "6.0"}
  cudaDeviceProp.maxTexture1DLayered: {since: "6.0"}
  cudaDeviceProp.maxTexture2DLayered: {since: "6.0"}
  cudaDeviceProp.maxTextureCubemapLayered: {since: "6.0"}
  cudaDeviceProp.maxSurface1D: {since: "6.0"}
  cudaDeviceProp.maxSurface2D: {since: "6.0"}
  cudaDeviceProp.maxSurface3D: {since: "6.0"}
  cudaDeviceProp.maxSurface1DLayered: {since: "6.0"}
  cudaDeviceProp.maxSurface2DLayered: {since: "6.0"}
  cudaDeviceProp.maxSurfaceCubemap: {since: "6.0"}
  cudaDeviceProp.maxSurfaceCubemapLayered: {since: "6.0"}
