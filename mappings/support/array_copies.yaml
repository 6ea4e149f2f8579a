version: 1
library: optional-array-copies
title: Copies that can name an array
support: array_copies.h
functions:
  cudaMemcpy2DToArray: cu2hipMemcpy2DToArray
  cudaMemcpy2DToArrayAsync: cu2hipMemcpy2DToArrayAsync
  cudaMemcpy2DFromArray: cu2hipMemcpy2DFromArray
  cudaMemcpy2DFromArrayAsync: cu2hipMemcpy2DFromArrayAsync
  cudaMemcpy2DArrayToArray: cu2hipMemcpy2DArrayToArray
  cudaMemcpyToArray: cu2hipMemcpyToArray
  cudaMemcpyToArrayAsync: cu2hipMemcpyToArrayAsync
  cudaMemcpyFromArray: cu2hipMemcpyFromArray
  cudaMemcpyFromArrayAsync: cu2hipMemcpyFromArrayAsync
  cudaMemcpyArrayToArray: cu2hipMemcpyArrayToArray
  cudaMemcpy3D: cu2hipMemcpy3D
  cudaMemcpy3DAsync: cu2hipMemcpy3DAsync
  cudaGraphAddMemcpyNode: cu2hipGraphAddMemcpyNode
  cudaGraphMemcpyNodeSetParams: cu2hipGraphMemcpyNodeSetParams
  cudaGraphExecMemcpyNodeSetParams: cu2hipGraphExecMemcpyNodeSetParams
