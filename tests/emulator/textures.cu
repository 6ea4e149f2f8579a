// The texture unit's model gives what CUDA documents for each way to address, filter and read.
//
// RUN: %run %s --gpu gfx1100
#include <cstdio>

__global__ void readAll(cudaTextureObject_t wrapped, cudaTextureObject_t filtered, cudaTextureObject_t bytes,
                        cudaSurfaceObject_t surface, float *out) {
  *out++ = tex2D<float>(wrapped, 1.3F, 0.25F);
  *out++ = tex2D<float>(wrapped, -0.1F, 1.25F);
  *out++ = tex2D<float>(filtered, 1.75F, 1);
  *out++ = tex2D<float>(filtered, 9, 0.5F);
  *out++ = tex2D<float>(filtered, 0.5F, 2);
  *out++ = tex1Dfetch<float2>(bytes, 1).y;
  *out++ = tex1Dfetch<float2>(bytes, 2).x;
  *out++ = surf2Dread<float>(surface, 3 * sizeof(float), 1);
}

cudaTextureObject_t textureOf(const cudaResourceDesc &resource, const cudaTextureDesc &mode) {
  cudaTextureObject_t texture = 0;
  cudaCreateTextureObject(&texture, &resource, &mode, nullptr);
  return texture;
}

int main() {
  const float grid[2][4] = {{1, 2, 3, 4}, {10, 20, 30, 40}};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc array{}, line{};
  array.resType = cudaResourceTypeArray;
  cudaMallocArray(&array.res.array.array, &format, 4, 2, cudaArraySurfaceLoadStore);
  cudaMemcpy2DToArray(array.res.array.array, 0, 0, grid, sizeof *grid, sizeof *grid, 2, cudaMemcpyHostToDevice);
  cudaSurfaceObject_t surface;
  cudaCreateSurfaceObject(&surface, &array);

  const signed char pairs[] = {0, 0, 0, -128};
  line.resType = cudaResourceTypeLinear;
  line.res.linear.desc = cudaCreateChannelDesc<char2>();
  line.res.linear.sizeInBytes = sizeof pairs;
  cudaMalloc(&line.res.linear.devPtr, sizeof pairs);
  cudaMemcpy(line.res.linear.devPtr, pairs, sizeof pairs, cudaMemcpyHostToDevice);

  cudaTextureDesc wrapped{}, filtered{}, scaled{};
  wrapped.addressMode[0] = cudaAddressModeWrap;
  wrapped.addressMode[1] = cudaAddressModeMirror;
  wrapped.normalizedCoords = 1;
  filtered.addressMode[0] = cudaAddressModeClamp;
  filtered.addressMode[1] = cudaAddressModeBorder;
  filtered.filterMode = cudaFilterModeLinear;
  scaled.readMode = cudaReadModeNormalizedFloat;

  const float expected[] = {2, 40, 12.375F, 4, 5, -1, 0, 40};
  float *out;
  cudaMallocManaged(&out, sizeof expected);
  readAll<<<1, 1>>>(textureOf(array, wrapped), textureOf(array, filtered), textureOf(line, scaled), surface, out);
  int wrong = cudaDeviceSynchronize() != cudaSuccess;
  for (int index = 0; index < 8; ++index)
    if (out[index] != expected[index]) wrong += std::printf("%d: %g, not %g\n", index, out[index], expected[index]);
  return wrong != 0;
}
