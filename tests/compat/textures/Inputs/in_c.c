#include <cuda_runtime_api.h>

#include <string.h>

cudaTextureObject_t makeInC(const float *texels, int width, int height) {
  const struct cudaChannelFormatDesc format = {32, 0, 0, 0, cudaChannelFormatKindFloat};
  const size_t pitch = width * sizeof *texels;
  struct cudaResourceDesc resource;
  struct cudaTextureDesc mode;
  cudaTextureObject_t texture = 0;
  memset(&resource, 0, sizeof resource);
  memset(&mode, 0, sizeof mode);
  mode.filterMode = cudaFilterModeLinear;
  cudaMallocArray(&resource.res.array.array, &format, width, height, 0);
  cudaMemcpy2DToArray(resource.res.array.array, 0, 0, texels, pitch, pitch, height, cudaMemcpyHostToDevice);
  cudaCreateTextureObject(&texture, &resource, &mode, NULL);
  return texture;
}

int widestLayerInC(void) {
  struct cudaDeviceProp device;
  return cudaGetDeviceProperties(&device, 0) == cudaSuccess ? device.maxTexture2DLayered[0] : 0;
}
