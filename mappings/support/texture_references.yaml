version: 1
library: optional-texture-references
title: Texture references
support: texture_references.h
functions:
  cudaBindTexture: cu2hipBindTexture
  cudaBindTexture2D: cu2hipBindTexture2D
  cudaBindTextureToArray: cu2hipBindTextureToArray
  cudaBindTextureToMipmappedArray: cu2hipBindTextureToMipmappedArray
  cudaUnbindTexture: cu2hipUnbindTexture
  cudaGetTextureAlignmentOffset: cu2hipGetTextureAlignmentOffset
  cudaGetTextureReference: cu2hipGetTextureReference
types:
  texture: {note: &removed "CUDA 12 removed texture references, so on NVIDIA they need CUDA 11"}
  textureReference: {note: *removed}
