// The host's side: copies between arrays of both kinds, queries, limits, views, and handles that travel through
// structs, constant memory and a file in C.
//
// REQUIRES: emulator
// RUN: rm -rf %t && %cu2hip port %S -o %t
// RUN: %cxx -x c -std=c99 -Wall -Wextra -Werror -D__HIP_PLATFORM_AMD__ -isystem $EMULATED_ROCM/include -c \
// RUN:   %t/Inputs/in_c.c -o %t/in_c.o
// RUN: for gpu in gfx942 gfx1100; do %hipcc --offload-arch=$gpu -O1 %t/host.cu %t/in_c.o -o %t/$gpu || exit 1; done
// RUN: %t/gfx942 && %t/gfx1100 unit
#include "Inputs/checks.h"

#include <cuda.h>

#include <algorithm>
#include <numeric>
#include <vector>

extern "C" cudaTextureObject_t makeInC(const float *texels, int width, int height);
extern "C" int widestLayerInC(void);

bool hasUnit;
using Bytes = std::vector<unsigned char>;

Bytes counting(size_t count, int first) {
  Bytes bytes(count);
  std::iota(bytes.begin(), bytes.end(), first);
  return bytes;
}

// Rows of 8 bytes. A level of a mipmapped array is in software on every GPU.
cudaArray_t makePlane(bool inSoftware) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<short>();
  cudaArray_t array;
  cudaMipmappedArray_t levels;
  if (inSoftware) {
    OK(cudaMallocMipmappedArray(&levels, &format, make_cudaExtent(8, 10, 0), 2));
    OK(cudaGetMipmappedArrayLevel(&array, levels, 1));
  } else {
    OK(cudaMallocArray(&array, &format, 4, 5));
  }
  EXPECT(isInSoftware(array) == (inSoftware || !hasUnit));
  OK(cudaMemcpyToArray(array, 0, 0, Bytes(40).data(), 40, cudaMemcpyHostToDevice));
  return array;
}

Bytes contentsOf(cudaArray_t array) {
  Bytes bytes(40);
  OK(cudaMemcpy2DFromArray(bytes.data(), 8, array, 0, 0, 8, 5, cudaMemcpyDeviceToHost));
  return bytes;
}

void copyRows(Bytes &to, size_t start, const Bytes &from, size_t first, size_t pitch, size_t width, size_t height) {
  for (size_t row = 0; row < height; ++row) std::copy_n(&from[first + row * pitch], width, &to[start + row * 8]);
}

void tryCopies(bool firstInSoftware, bool secondInSoftware) {
  const cudaArray_t first = makePlane(firstInSoftware), second = makePlane(secondInSoftware);
  const Bytes source = counting(40, 1);
  Bytes one(40), other(40), back(40);
  cudaStream_t stream;
  OK(cudaStreamCreate(&stream));

  OK(cudaMemcpyToArrayAsync(first, 6, 0, source.data(), 30, cudaMemcpyHostToDevice, stream));
  std::copy_n(&source[0], 30, &one[6]);
  OK(cudaMemcpy2DToArrayAsync(first, 2, 3, source.data(), 10, 4, 2, cudaMemcpyHostToDevice, stream));
  copyRows(one, 26, source, 0, 10, 4, 2);
  OK(cudaMemcpy2DToArray(first, 0, 0, &source[9], 0, 4, 1, cudaMemcpyHostToDevice));
  copyRows(one, 0, source, 9, 0, 4, 1);
  EXPECT(contentsOf(first) == one);
  OK(cudaMemcpyFromArray(back.data(), first, 2, 1, 26, cudaMemcpyDeviceToHost));
  EXPECT(std::equal(&one[10], &one[36], back.begin()));

  OK(cudaMemcpy2DArrayToArray(second, 4, 2, first, 2, 1, 4, 3));
  copyRows(other, 20, one, 10, 8, 4, 3);
  OK(cudaMemcpyArrayToArray(second, 2, 0, first, 4, 2, 16));
  std::copy_n(&one[20], 16, &other[2]);
  EXPECT(contentsOf(second) == other);

  cudaMemcpy3DParms box{};
  box.srcArray = first, box.srcPos = make_cudaPos(1, 2, 0), box.dstArray = second, box.dstPos = make_cudaPos(0, 3, 0);
  box.extent = make_cudaExtent(3, 2, 1), box.kind = cudaMemcpyDeviceToDevice;
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphExec_t executable;
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &box));
  OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  OK(cudaGraphLaunch(executable, stream));
  copyRows(other, 24, one, 18, 8, 6, 2);
  EXPECT(contentsOf(second) == other);

  CUDA_MEMCPY2D rows{};
  rows.srcMemoryType = rows.dstMemoryType = CU_MEMORYTYPE_ARRAY;
  rows.srcArray = (CUarray)first, rows.srcXInBytes = 4, rows.dstArray = (CUarray)second, rows.dstY = 1;
  rows.WidthInBytes = 2, rows.Height = 4;
  OK(cuMemcpy2D(&rows));
  copyRows(other, 8, one, 4, 8, 2, 4);
  OK(cuMemcpyHtoA((CUarray)second, 2, source.data(), 4));
  std::copy_n(&source[0], 4, &other[2]);
  EXPECT(contentsOf(second) == other);

  // What leaves the array is refused, and recorded.
  OK(cudaGetLastError());
  EXPECT(cudaMemcpy2DToArray(first, 4, 0, source.data(), 8, 6, 2, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  EXPECT(cudaGetLastError() == cudaErrorInvalidValue);
  EXPECT(cudaMemcpyToArray(first, 2, 0, source.data(), 40, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  box.extent.height = 3;
  EXPECT(cudaMemcpy3D(&box) == cudaErrorInvalidValue);
  EXPECT(cudaGetLastError() == cudaErrorInvalidValue && contentsOf(first) == one && contentsOf(second) == other);
}

struct Scene {
  int padding;
  cudaTextureObject_t textures[2];
};
__constant__ Scene scene;

__global__ void readScene(float *out) {
  const cudaTextureObject_t texture = scene.textures[threadIdx.x];
  out[threadIdx.x] = texture != 0 ? tex2D<float>(texture, 1, 1) : -1;
}

template <class T> __global__ void readLayer(cudaTextureObject_t texture, int layer, T *out) {
  *out = tex2DLayered<T>(texture, 1.5f, 0.5f, layer);
}

void tryHandles() {
  const float texels[] = {1, 3, 5, 7};
  const Scene given{0, {0, makeInC(texels, 2, 2)}};
  EXPECT(given.textures[1] != 0 && isInSoftware(given.textures[1]) == !hasUnit);
  OK(cudaMemcpyToSymbol(scene, &given, sizeof given));
  float *const out = shared<float>(2);
  readScene<<<1, 2>>>(out);
  OK(cudaDeviceSynchronize());
  EXPECT(out[0] == -1 && out[1] == 4);

  cudaResourceDesc resource;
  cudaTextureDesc mode;
  cudaChannelFormatDesc format;
  cudaExtent extent;
  OK(cudaGetTextureObjectResourceDesc(&resource, given.textures[1]));
  OK(cudaGetTextureObjectTextureDesc(&mode, given.textures[1]));
  OK(cudaArrayGetInfo(&format, &extent, nullptr, resource.res.array.array));
  EXPECT(mode.filterMode == cudaFilterModeLinear && format.x == 32 && extent.height == 2 && extent.depth == 0);
  OK(cudaDestroyTextureObject(given.textures[1]));
  OK(cudaDestroyTextureObject(0));

  // Integers cannot be filtered.
  cudaTextureObject_t texture;
  resource.res.array.array = makePlane(false);
  EXPECT(cudaCreateTextureObject(&texture, &resource, &mode, nullptr) != cudaSuccess);
  (void)cudaGetLastError();
}

// Through the driver API: a view of two of four layers, whose 32-bit texels it takes for four bytes.
void tryView() {
  CUDA_ARRAY3D_DESCRIPTOR shape{2, 1, 4, CU_AD_FORMAT_UNSIGNED_INT32, 1, CUDA_ARRAY3D_LAYERED}, told;
  CUDA_RESOURCE_DESC resource{};
  resource.resType = CU_RESOURCE_TYPE_ARRAY;
  OK(cuArray3DCreate(&resource.res.array.hArray, &shape));
  OK(cuArray3DGetDescriptor(&told, resource.res.array.hArray));
  EXPECT(told.Depth == 4 && told.Format == CU_AD_FORMAT_UNSIGNED_INT32 && told.Flags == CUDA_ARRAY3D_LAYERED);
  const Bytes source = counting(24, 8);
  CUDA_MEMCPY3D copy{};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST, copy.srcHost = source.data(), copy.srcPitch = 8, copy.srcHeight = 1;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY, copy.dstArray = resource.res.array.hArray, copy.dstZ = 1;
  copy.WidthInBytes = 8, copy.Height = 1, copy.Depth = 3;
  OK(cuMemcpy3D(&copy));

  CUDA_TEXTURE_DESC mode{};
  mode.flags = CU_TRSF_READ_AS_INTEGER;
  CUDA_RESOURCE_VIEW_DESC view{CU_RES_VIEW_FORMAT_UINT_4X8, 2, 1, 4, 0, 0, 1, 2};
  CUtexObject texture;
  OK(cuTexObjectCreate(&texture, &resource, &mode, &view));
  uchar4 *const out = shared<uchar4>(2);
  readLayer<<<1, 1>>>(texture, 0, out);
  readLayer<<<1, 1>>>(texture, 3, out + 1);
  OK(cudaDeviceSynchronize());
  EXPECT(out[0].x == 12 && out[0].w == 15 && out[1].x == 20);
  OK(cuTexObjectGetResourceViewDesc(&view, texture));
  OK(cuTexObjectGetTextureDesc(&mode, texture));
  EXPECT(view.lastLayer == 2 && mode.flags == CU_TRSF_READ_AS_INTEGER);
  OK(cuTexObjectDestroy(texture));
  OK(cuArrayDestroy(resource.res.array.hArray));
}

void tryLimits() {
  cudaDeviceProp device;
  int width = 0, layers = 0;
  OK(cudaGetDeviceProperties(&device, 0));
  OK(cudaDeviceGetAttribute(&width, cudaDevAttrMaxTexture2DWidth, 0));
  OK(cudaDeviceGetAttribute(&layers, cudaDevAttrMaxSurface2DLayeredLayers, 0));
  EXPECT(device.maxTexture2D[0] == 131072 && width == 131072 && layers == 2048 && widestLayerInC() == 32768);
  // Wider than HIP's arrays. Its refusal leaves no trace.
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  OK(cudaMallocArray(&array, &format, width, 2));
  EXPECT(isInSoftware(array) && cudaGetLastError() == cudaSuccess);
  OK(cudaFreeArray(array));
}

int main(int count, char **) {
  hasUnit = count > 1;
  for (int kinds = 0; kinds < 4; ++kinds) tryCopies(kinds & 1, kinds & 2);
  tryHandles();
  tryView();
  tryLimits();
}
