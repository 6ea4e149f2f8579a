// Every shape of texture in every format, with random settings and coordinates, against the programming guide's
// formulas: with no texture unit, with one, and with one that refuses to filter floats.
//
// REQUIRES: emulator
// RUN: %run %s --gpu gfx942 | FileCheck %s --check-prefixes=CHECK,NO-UNIT
// RUN: %run %s --gpu gfx1100 | FileCheck %s --check-prefixes=CHECK,UNIT
// RUN: %run %s --gpu gfx90a | FileCheck %s --check-prefixes=CHECK,NO-FLOATS
//
// CHECK:     {{[1-9][0-9][0-9][0-9][0-9]}} reads agree
// NO-UNIT:   the unit served 0 textures, and filtered floats in 0
// UNIT:      the unit served {{[1-9][0-9][0-9]}} textures, and filtered floats in {{[1-9][0-9]}}
// NO-FLOATS: the unit served {{[1-9][0-9][0-9]}} textures, and filtered floats in 0
#include "Inputs/checks.h"
#include "Inputs/guide.h"

#include <random>

enum Shape { Line, Plane, Volume, Lines, Planes, Cube, Cubes, Pitched, Buffer };
enum Form { Plain, Lod, Grad, Gather };

struct Read {
  Form form;
  float x, y, z, level;
  int layer;
  float4 first, second;
  double result[4];
};

template <class T> __device__ T plainRead(cudaTextureObject_t texture, Shape shape, const Read &at) {
  if (shape == Buffer) return tex1Dfetch<T>(texture, at.layer);
  if (shape == Line) return tex1D<T>(texture, at.x);
  if (shape == Volume) return tex3D<T>(texture, at.x, at.y, at.z);
  if (shape == Lines) return tex1DLayered<T>(texture, at.x, at.layer);
  if (shape == Planes) return tex2DLayered<T>(texture, at.x, at.y, at.layer);
  if (shape == Cube) return texCubemap<T>(texture, at.x, at.y, at.z);
  if (shape == Cubes) return texCubemapLayered<T>(texture, at.x, at.y, at.z, at.layer);
  T value;
  tex2D(&value, texture, at.x, at.y);
  return value;
}

__device__ float4 levelRead(cudaTextureObject_t texture, Shape shape, const Read &at) {
  const float2 first = {at.first.x, at.first.y}, second = {at.second.x, at.second.y};
  const bool isLod = at.form == Lod;
  if (shape == Line)
    return isLod ? tex1DLod<float4>(texture, at.x, at.level) : tex1DGrad<float4>(texture, at.x, first.x, second.x);
  if (shape == Volume)
    return isLod ? tex3DLod<float4>(texture, at.x, at.y, at.z, at.level)
                 : tex3DGrad<float4>(texture, at.x, at.y, at.z, at.first, at.second);
  if (shape == Lines)
    return isLod ? tex1DLayeredLod<float4>(texture, at.x, at.layer, at.level)
                 : tex1DLayeredGrad<float4>(texture, at.x, at.layer, first.x, second.x);
  if (shape == Planes)
    return isLod ? tex2DLayeredLod<float4>(texture, at.x, at.y, at.layer, at.level)
                 : tex2DLayeredGrad<float4>(texture, at.x, at.y, at.layer, first, second);
  if (shape == Cube)
    return isLod ? texCubemapLod<float4>(texture, at.x, at.y, at.z, at.level)
                 : texCubemapGrad<float4>(texture, at.x, at.y, at.z, at.first, at.second);
  if (shape == Cubes)
    return isLod ? texCubemapLayeredLod<float4>(texture, at.x, at.y, at.z, at.layer, at.level)
                 : texCubemapLayeredGrad<float4>(texture, at.x, at.y, at.z, at.layer, at.first, at.second);
  return isLod ? tex2DLod<float4>(texture, at.x, at.y, at.level)
               : tex2DGrad<float4>(texture, at.x, at.y, first, second);
}

template <class Scalar, class T> __device__ void keep(Read &at, T value) {
  for (unsigned channel = 0; channel < sizeof(T) / sizeof(Scalar); ++channel)
    at.result[channel] = reinterpret_cast<Scalar *>(&value)[channel];
}

template <class Scalar, class T, class Gathered>
__global__ void read(cudaTextureObject_t texture, Shape shape, Read *all) {
  Read &at = all[threadIdx.x];
  if (at.form == Plain)
    keep<Scalar>(at, plainRead<T>(texture, shape, at));
  else if (at.form == Gather)
    keep<Scalar>(at, tex2Dgather<Gathered>(texture, at.x, at.y, at.layer));
}

__global__ void readLevels(cudaTextureObject_t texture, Shape shape, Read *all) {
  Read &at = all[threadIdx.x];
  if (at.form == Lod || at.form == Grad) keep<float>(at, levelRead(texture, shape, at));
}

constexpr int readCount = 96;
std::mt19937 engine;
int below(int limit) { return int(engine() % limit); }
// An odd number of small steps: exact in every formula, and never halfway between two weights.
float between(int lowest, int highest) { return lowest + (2 * below((highest - lowest) * 8192) + 1) / 16384.0f; }

bool isCube(Shape shape) { return shape == Cube || shape == Cubes; }

void chooseSettings(Guide &guide, Shape shape, bool hasLevels) {
  cudaTextureDesc &mode = guide.mode;
  mode.readMode = below(3) ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  mode.normalizedCoords = hasLevels || isCube(shape) || below(2);
  mode.sRGB = below(4) == 0;
  const bool isMixed = below(3) == 0, hasColour = below(2);
  for (int axis = 0; axis < 3; ++axis)
    mode.addressMode[axis] = axis && !isMixed ? mode.addressMode[0] : cudaTextureAddressMode(below(4));
  for (float &channel : mode.borderColor)
    if (const int number = hasColour * below(100); guide.givesFloats())
      channel = number / 128.0f;
    else
      memcpy(&channel, &number, sizeof channel);
  if (guide.givesFloats()) mode.filterMode = cudaTextureFilterMode(below(3) > 0);
  if (!hasLevels) return;
  if (guide.givesFloats()) mode.mipmapFilterMode = cudaTextureFilterMode(below(2));
  mode.mipmapLevelBias = below(3) * 0.375f - 0.375f;
  mode.minMipmapLevelClamp = below(2) * 0.25f, mode.maxMipmapLevelClamp = below(3) ? 9 : 1.75f;
}

void fillLevels(Guide &guide, Shape shape, bool hasLevels) {
  const int width = 1 + below(12), height = isCube(shape) ? width : guide.dimensions > 1 ? 1 + below(12) : 1;
  const int depth = shape == Cube ? 6 : shape == Cubes ? 12 : shape >= Volume && shape <= Planes ? 1 + below(5) : 1;
  Level level{{width, height, depth}, {}};
  for (bool isLast = false; !isLast;) {
    level.bytes.resize(size_t(level.size[0]) * level.size[1] * level.size[2] * guide.channels() * guide.format.x / 8);
    for (unsigned char &byte : level.bytes) byte = below(256);
    // The last byte of a float holds its sign and most of its exponent.
    for (size_t at = guide.format.x / 8 - 1; guide.format.f == cudaChannelFormatKindFloat && at < level.bytes.size();
         at += guide.format.x / 8)
      level.bytes[at] = (level.bytes[at] & 0x80) | (0x3f + below(2));
    guide.levels.push_back(level);
    isLast = !hasLevels || *std::max_element(level.size, level.size + guide.dimensions) == 1;
    for (int axis = 0; axis < guide.dimensions; ++axis) level.size[axis] = std::max(level.size[axis] / 2, 1);
  }
}

cudaResourceDesc upload(Guide &guide, Shape shape, bool hasLevels) {
  const size_t texel = guide.channels() * guide.format.x / 8;
  const Level &first = guide.levels[0];
  const size_t width = first.size[0], height = first.size[1];
  cudaResourceDesc resource{};
  if (shape == Buffer || shape == Pitched) {
    // The unit needs aligned addresses and pitches.
    const size_t pitch = below(3) ? 512 : (width + 1) * texel, skipped = below(4) ? 0 : texel;
    char *const memory = shared<char>(pitch * height + skipped) + skipped;
    OK(cudaMemcpy2D(memory, pitch, first.bytes.data(), width * texel, width * texel, height, cudaMemcpyHostToDevice));
    resource.resType = shape == Buffer ? cudaResourceTypeLinear : cudaResourceTypePitch2D;
    if (shape == Buffer) resource.res.linear = {memory, guide.format, width * texel};
    if (shape == Pitched) resource.res.pitch2D = {memory, guide.format, width, height, pitch};
    return resource;
  }
  const unsigned flags = (shape == Lines || shape == Planes || shape == Cubes ? cudaArrayLayered : 0) |
                         (isCube(shape) ? cudaArrayCubemap : 0) |
                         (shape == Plane && !hasLevels ? cudaArrayTextureGather : 0);
  const cudaExtent extent =
      make_cudaExtent(width, guide.dimensions > 1 ? height : 0, shape > Plane ? first.size[2] : 0);
  resource.resType = hasLevels ? cudaResourceTypeMipmappedArray : cudaResourceTypeArray;
  OK(hasLevels ? cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &guide.format, extent, 99, flags)
               : cudaMalloc3DArray(&resource.res.array.array, &guide.format, extent, flags));
  for (unsigned index = 0; index < guide.levels.size(); ++index) {
    Level &level = guide.levels[index];
    cudaMemcpy3DParms copy{};
    copy.dstArray = resource.res.array.array;
    if (hasLevels) OK(cudaGetMipmappedArrayLevel(&copy.dstArray, resource.res.mipmap.mipmap, index));
    copy.srcPtr = make_cudaPitchedPtr(level.bytes.data(), level.size[0] * texel, level.size[0], level.size[1]);
    copy.extent = make_cudaExtent(level.size[0], level.size[1], level.size[2]);
    copy.kind = cudaMemcpyHostToDevice;
    OK(cudaMemcpy3D(&copy));
  }
  return resource;
}

Read chooseRead(const Guide &guide, Shape shape, bool hasLevels) {
  Read at{};
  if (guide.givesFloats() && shape != Buffer) at.form = hasLevels || below(3) == 0 ? Form(below(3)) : Plain;
  if (shape == Plane && !hasLevels && below(3) == 0) at.form = Gather;
  float *const place[] = {&at.x, &at.y, &at.z};
  for (int axis = 0; axis < 3; ++axis)
    *place[axis] = isCube(shape)                 ? between(-2, 2)
                   : guide.mode.normalizedCoords ? (below(2) ? between(0, 1) : between(-3, 3))
                                                 : between(-2, guide.levels[0].size[axis] + 2);
  if (isCube(shape)) *place[below(3)] = below(2) ? 2 : -2;
  at.layer = at.form == Gather ? below(guide.channels()) : shape == Buffer ? below(16) - 2 : below(7) - 1;
  at.level = between(-1, 4);
  for (float4 *step : {&at.first, &at.second}) *step = {between(-1, 1) / 2, between(-1, 1) / 2, between(-1, 1) / 2, 0};
  return at;
}

// From the length, in texels, that each gradient has on the image.
double detailOf(const Guide &guide, Shape shape, const Read &at) {
  double longest = 0;
  for (const float4 &step : {at.first, at.second}) {
    Three moved{{step.x, step.y, step.z}};
    if (constexpr double small = 1e-7; isCube(shape)) {
      const Three from = onCube({{at.x, at.y, at.z}});
      const Three to = onCube({{at.x + small * step.x, at.y + small * step.y, at.z + small * step.z}});
      moved = {{(to[0] - from[0]) / small, (to[1] - from[1]) / small, 0}};
    }
    double square = 0;
    for (int axis = 0; axis < guide.dimensions; ++axis) square += std::pow(moved[axis] * guide.levels[0].size[axis], 2);
    longest = std::max(longest, std::sqrt(square));
  }
  return std::log2(longest);
}

// `nudge` moves a level that comes from a logarithm.
Four expected(const Guide &guide, Shape shape, const Read &at, double nudge) {
  const Level &first = guide.levels[0];
  if (shape == Buffer)
    return at.layer >= 0 && at.layer < first.size[0] ? guide.texel(first, {{at.layer, 0, 0}}) : Four{};
  if (at.form == Gather) return guide.gather({{at.x, at.y, 0}}, at.layer);
  const double detail = at.form == Lod ? at.level : at.form == Grad ? detailOf(guide, shape, at) + nudge : 0;
  if (!isCube(shape)) return guide.sample({{at.x, at.y, at.z}}, at.layer, detail);
  const Three place = onCube({{at.x, at.y, at.z}});
  return guide.sample(place, (shape == Cubes && at.layer > 0 ? 6 : 0) + int(place[2]), detail);
}

bool agrees(const Guide &guide, const Read &at, const Four &wanted) {
  const bool isExact = guide.mode.filterMode == cudaFilterModePoint && guide.levels.size() == 1 && !guide.mode.sRGB;
  for (int channel = 0; channel < (at.form == Gather ? 4 : guide.channels()); ++channel) {
    const double difference =
        std::abs(at.result[channel] - (guide.givesFloats() ? float(wanted[channel]) : wanted[channel]));
    if (!(difference <= (isExact ? 0 : 4e-6)) && !(!guide.givesFloats() && difference == 0x1p32)) return false;
  }
  return true;
}

int reads, served, filtered;

void tryTexture(Shape shape, cudaChannelFormatDesc format, bool hasLevels) {
  static Read *const all = shared<Read>(readCount);
  Guide guide{format, {}, shape == Volume ? 3 : shape == Line || shape == Lines || shape == Buffer ? 1 : 2, {}};
  chooseSettings(guide, shape, hasLevels);
  fillLevels(guide, shape, hasLevels);
  const cudaResourceDesc resource = upload(guide, shape, hasLevels);
  cudaTextureObject_t texture = 0;
  OK(cudaCreateTextureObject(&texture, &resource, &guide.mode, nullptr));
  served += !isInSoftware(texture);
  filtered +=
      !isInSoftware(texture) && format.f == cudaChannelFormatKindFloat && guide.mode.filterMode && shape != Buffer;

  for (int index = 0; index < readCount; ++index) all[index] = chooseRead(guide, shape, hasLevels);
  const bool isSigned = format.f == cudaChannelFormatKindSigned;
  const auto kernel = guide.givesFloats() ? (format.y ? read<float, float4, float4> : read<float, float, float4>)
                      : !isSigned && format.x == 8 && format.w  ? read<unsigned char, uchar4, uchar4>
                      : isSigned && format.x == 16 && !format.y ? read<short, short, short4>
                                                                : read<int, int4, int4>;
  kernel<<<1, readCount>>>(texture, shape, all);
  readLevels<<<1, readCount>>>(texture, shape, all);
  OK(cudaDestroyTextureObject(texture));
  OK(cudaDeviceSynchronize());
  for (const Read *at = all; at < all + readCount; ++at, ++reads)
    if (const Four wanted = expected(guide, shape, *at, -1e-5);
        !agrees(guide, *at, wanted) && !agrees(guide, *at, expected(guide, shape, *at, 1e-5))) {
      std::printf("read %d, shape %d, form %d, kind %d, %d x %d bits, at %g %g %g: %.9g, not %.9g\n", reads, shape,
                  at->form, format.f, guide.channels(), format.x, at->x, at->y, at->z, at->result[0], wanted[0]);
      std::exit(1);
    }
  if (shape < Pitched)
    OK(hasLevels ? cudaFreeMipmappedArray(resource.res.mipmap.mipmap) : cudaFreeArray(resource.res.array.array));
}

// An argument asks for more rounds.
int main(int count, char **arguments) {
  for (int round = 0; round < (count > 1 ? std::atoi(arguments[1]) : 2); ++round)
    for (int shape = Line; shape <= Buffer; ++shape)
      for (const auto kind : {cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat})
        for (int bits = kind == cudaChannelFormatKindFloat ? 16 : 8; bits <= 32; bits *= 2)
          for (int channels : {1, 2, 4}) {
            const cudaChannelFormatDesc format =
                cudaCreateChannelDesc(bits, bits * (channels > 1), bits * (channels > 2), bits * (channels > 2), kind);
            tryTexture(Shape(shape), format, false);
            if (shape < Pitched && below(3) == 0) tryTexture(Shape(shape), format, true);
          }
  OK(cudaGetLastError());
  std::printf("%d reads agree\nthe unit served %d textures, and filtered floats in %d\n", reads, served, filtered);
}
