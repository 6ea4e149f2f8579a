version: 1
library: support-gl-buffers
title: OpenGL buffers by number
support: gl_buffers.h
functions:
  cudaGLSetGLDevice: cu2hipGLSetGLDevice
  cudaGLRegisterBufferObject: cu2hipGLRegisterBufferObject
  cudaGLUnregisterBufferObject: cu2hipGLUnregisterBufferObject
  cudaGLMapBufferObject: cu2hipGLMapBufferObject
  cudaGLMapBufferObjectAsync: cu2hipGLMapBufferObjectAsync
  cudaGLUnmapBufferObject: cu2hipGLUnmapBufferObject
  cudaGLUnmapBufferObjectAsync: cu2hipGLUnmapBufferObjectAsync
  cudaGraphicsResourceSetMapFlags: cu2hipGraphicsResourceSetMapFlags
