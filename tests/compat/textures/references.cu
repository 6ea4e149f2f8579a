// Texture and surface references, of the runtime API and of a module.
//
// REQUIRES: emulator
// RUN: rm -rf %t && %cu2hip port %S -o %t
// RUN: for gpu in gfx942 gfx1100; do \
// RUN:   %hipcc --offload-arch=$gpu -O1 --genco %t/Inputs/module.cu -o %t/$gpu.module && \
// RUN:   %hipcc --offload-arch=$gpu -O1 %t/references.cu -o %t/$gpu && %t/$gpu %t/$gpu.module || exit 1; \
// RUN: done
#include "Inputs/checks.h"

#include <cuda.h>

texture<float> line;
static texture<float, cudaTextureType2D, cudaReadModeElementType> plane, pitched(0, cudaFilterModeLinear);
namespace {
texture<uchar2, cudaTextureType2DLayered, cudaReadModeNormalizedFloat> layers;
}
template <class T> struct Holder {
  static texture<T, 1> member;
};
template <class T> texture<T, 1> Holder<T>::member;
static surface<void, cudaSurfaceType2D> canvas;

template <class T> __device__ T second(texture<T, 1, cudaReadModeElementType> from) { return tex1Dfetch(from, 1); }

__global__ void readLines(float *out) {
  out[0] = second(line), out[1] = tex1Dfetch<float>(line, 3), out[2] = second(Holder<int>::member);
}
__global__ void readPlane(float *out, float x) { *out = tex2D(plane, x, 0.25f); }
__global__ void readOthers(float *out) {
  out[0] = tex2D(pitched, 1, 1), out[1] = tex2DLayered(layers, 0, 0, 1).y, out[2] = tex2Dgather(plane, 1, 1).x;
  out[3] = surf2Dread<float>(canvas, 4, 1);
}
__global__ void stamp() { surf2Dwrite(11.0f, canvas, 0, 0); }

float *out;
const float texels[] = {1, 3, 5, 7};

cudaArray_t upload() {
  cudaArray_t array;
  OK(cudaMallocArray(&array, &plane.channelDesc, 2, 2, cudaArraySurfaceLoadStore));
  OK(cudaMemcpyToArray(array, 0, 0, texels, sizeof texels, cudaMemcpyHostToDevice));
  return array;
}

void tryMemory() {
  float *const memory = shared<float>(128);
  int *const integers = shared<int>(2);
  for (int index = 0; index < 128; ++index) memory[index] = index;
  integers[1] = -6;
  size_t offset = 1;
  OK(cudaBindTexture(&offset, line, memory + 1, 3 * sizeof(float)));
  OK(cudaBindTexture(0, Holder<int>::member, integers));
  readLines<<<1, 1>>>(out);
  // The first launch keeps its binding.
  const textureReference *reference;
  OK(cudaGetTextureReference(&reference, &line));
  OK(cudaBindTexture(nullptr, reference, memory + 64, &line.channelDesc, 64));
  OK(cudaUnbindTexture(Holder<int>::member));
  readLines<<<1, 1>>>(out + 3);
  OK(cudaBindTexture2D(nullptr, pitched, memory, 2, 2, 256));
  OK(cudaDeviceSynchronize());
  EXPECT(offset == 0 && out[0] == 2 && out[1] == 0 && out[2] == -6 && out[3] == 65 && out[4] == 67 && out[5] == 0);
}

// Settings count from the next launch on, with no new binding.
void trySettings() {
  const cudaArray_t array = upload();
  OK(cudaBindTextureToArray(plane, array));
  readPlane<<<1, 1>>>(out, 1.25f);
  plane.filterMode = cudaFilterModeLinear;
  readPlane<<<1, 1>>>(out + 1, 1.25f);
  plane.normalized = true;
  plane.addressMode[0] = plane.addressMode[1] = cudaAddressModeWrap;
  readPlane<<<1, 1>>>(out + 2, 1.25f);
  OK(cudaFreeArray(array));
  EXPECT(out[0] == 3 && out[1] == 2.5f && out[2] == 1 && plane.normalized == 1);
  plane.normalized = false;
  plane.filterMode = cudaFilterModePoint;
  OK(cudaGetLastError());
}

void tryArrays() {
  const cudaArray_t array = upload();
  OK(cudaBindTextureToArray(plane, array, plane.channelDesc));
  OK(cudaBindSurfaceToArray(canvas, array));
  unsigned char bytes[] = {0, 0, 0, 51};
  cudaMemcpy3DParms copy{};
  OK(cudaMalloc3DArray(&copy.dstArray, &layers.channelDesc, make_cudaExtent(1, 1, 2), cudaArrayLayered));
  copy.srcPtr = make_cudaPitchedPtr(bytes, 2, 1, 1), copy.extent = make_cudaExtent(1, 1, 2);
  copy.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3D(&copy));
  OK(cudaBindTextureToArray(layers, copy.dstArray));
  readOthers<<<1, 1>>>(out);
  stamp<<<1, 1>>>();
  readPlane<<<1, 1>>>(out + 4, 0);
  OK(cudaDeviceSynchronize());
  EXPECT(out[0] == 32.5f && out[1] == 0.2f && out[2] == 5 && out[3] == 7 && out[4] == 11);
}

void tryModule(const char *path) {
  CUmodule module;
  CUfunction paint;
  CUtexref picture, again, pairs;
  CUsurfref canvas;
  OK(cuModuleLoad(&module, path));
  OK(cuModuleGetFunction(&paint, module, "paint"));
  OK(cuModuleGetTexRef(&picture, module, "picture"));
  OK(cuModuleGetTexRef(&again, module, "picture"));
  OK(cuModuleGetTexRef(&pairs, module, "pairs"));
  OK(cuModuleGetSurfRef(&canvas, module, "canvas"));
  const CUDA_ARRAY_DESCRIPTOR shape{2, 1, CU_AD_FORMAT_UNSIGNED_INT8, 1};
  unsigned char bytes[] = {0, 255};
  CUarray source, target, told;
  OK(cuArrayCreate(&source, &shape));
  OK(cuArrayCreate(&target, &shape));
  OK(cuMemcpyHtoA(source, 0, bytes, 2));
  OK(cuTexRefSetArray(picture, source, CU_TRSA_OVERRIDE_FORMAT));
  OK(cuTexRefSetFilterMode(again, CU_TR_FILTER_MODE_LINEAR));
  OK(cuSurfRefSetArray(canvas, target, 0));
  int *const integers = shared<int>(4);
  integers[3] = 42;
  OK(cuTexRefSetAddress(nullptr, pairs, (CUdeviceptr)integers, 16));
  OK(cuTexRefSetFormat(pairs, CU_AD_FORMAT_SIGNED_INT32, 2));
  void *arguments[] = {&out};
  OK(cuLaunchKernel(paint, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  OK(cuMemcpyAtoH(bytes, target, 1, 1));
  OK(cuSurfRefGetArray(&told, canvas));
  EXPECT(out[0] == 0.5f && out[1] == 42 && bytes[0] == 9 && told == target);
}

int main(int, char **arguments) {
  out = shared<float>(8);
  tryMemory();
  trySettings();
  tryArrays();
  tryModule(arguments[1]);
  OK(cudaDeviceReset());
  out = shared<float>(8);
  tryMemory();
}
