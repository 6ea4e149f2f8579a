// Turns CUDA's descriptions of a texture into the image that kernels read, and says when the texture unit would do.
#ifndef CU2HIP_TEXTURE_LAYOUT_H
#define CU2HIP_TEXTURE_LAYOUT_H

#include "arrays.h"

#if CU2HIP_FOR_AMD

#include <limits.h>

static inline void cu2hipSetFormat(cu2hipImage *image, const hipChannelFormatDesc *format) {
  image->channels = cu2hipChannelCount(format), image->channelBytes = format->x / 8, image->kind = (int)format->f;
}

// Each of the next functions is false if CUDA refuses what it is given.
static inline int cu2hipLayOutMemory(cu2hipImage *image, void *memory, const hipChannelFormatDesc *format,
                                     size_t rowBytes, size_t rows, size_t pitch) {
  const size_t texel = cu2hipTexelBytes(format);
  if (!cu2hipIsFormat(format) || (!memory && rowBytes) || ((uintptr_t)memory | pitch) % texel != 0) return 0;
  if (rowBytes / texel > INT_MAX || rows > INT_MAX || pitch > INT_MAX) return 0;
  cu2hipSetFormat(image, format);
  image->levels[0] = (char *)memory, image->pitch = (unsigned)pitch;
  image->width = (int)(rowBytes / texel), image->height = (int)rows, image->depth = 1;
  return 1;
}

// The plain formats of a view count up in threes, for one, two and four channels. Compressed ones follow.
static inline int cu2hipReinterpret(hipChannelFormatDesc *format, hipResourceViewFormat viewed) {
  const unsigned number = (unsigned)viewed - 1, type = number / 3;
  const size_t texel = cu2hipTexelBytes(format);
  if (viewed == hipResViewFormatNone) return 1;
  if (viewed > hipResViewFormatFloat4) return 0;
  *format = type >= 6 ? cu2hipFormat(1U << number % 3, 16 << (type - 6), hipChannelFormatKindFloat)
                      : cu2hipFormat(1U << number % 3, 8 << type / 2,
                                     type % 2 ? hipChannelFormatKindSigned : hipChannelFormatKindUnsigned);
  return cu2hipTexelBytes(format) == texel;
}

static inline int cu2hipLayOutArray(cu2hipImage *image, const cu2hipArray *levels, unsigned count,
                                    const struct hipResourceViewDesc *view) {
  hipChannelFormatDesc format = levels->format;
  size_t depth;
  unsigned level;
  if (view && !cu2hipReinterpret(&format, view->format)) return 0;
  if (view && count > 1) {
    if (view->firstMipmapLevel > view->lastMipmapLevel || view->lastMipmapLevel >= count) return 0;
    levels += view->firstMipmapLevel, count = view->lastMipmapLevel - view->firstMipmapLevel + 1;
  }
  depth = cu2hipAtLeastOne(levels->extent.depth);
  if (view && (levels->flags & hipArrayLayered)) {
    const size_t faces = levels->flags & hipArrayCubemap ? 6 : 1;
    if (view->firstLayer > view->lastLayer || view->lastLayer >= depth / faces) return 0;
    image->firstLayer = (int)(view->firstLayer * faces), depth = (view->lastLayer - view->firstLayer + 1) * faces;
  }
  cu2hipSetFormat(image, &format);
  image->pitch = (unsigned)cu2hipRowBytes(levels), image->width = (int)levels->extent.width;
  image->height = (int)cu2hipAtLeastOne(levels->extent.height), image->depth = (int)depth;
  image->isLayered = cu2hipHasLayers(levels->flags), image->lastLevel = (int)count - 1;
  image->dimensions = levels->extent.depth && !image->isLayered ? 3 : levels->extent.height ? 2 : 1;
  for (level = 0; level < count && levels->memory; ++level)
    image->levels[level] = cu2hipBoxIn(&levels[level], 0, 0, (size_t)image->firstLayer, 0, 0, 0);
  return 1;
}

static inline int cu2hipLayOut(cu2hipImage *image, const hipResourceDesc *resource,
                               const struct hipResourceViewDesc *view) {
  cu2hipArray array;
  const cu2hipArray *levels;
  switch (resource->resType) {
  case hipResourceTypeArray:
    return cu2hipDescribeArray(&array, resource->res.array.array) == hipSuccess &&
           cu2hipLayOutArray(image, &array, 1, view);
  case hipResourceTypeMipmappedArray:
    levels = cu2hipSoftwareArray(resource->res.mipmap.mipmap);
    return levels && cu2hipLayOutArray(image, levels, levels->levelCount, view);
  case hipResourceTypeLinear:
    image->dimensions = 1;
    return !view && cu2hipLayOutMemory(image, resource->res.linear.devPtr, &resource->res.linear.desc,
                                       resource->res.linear.sizeInBytes, 1, 0);
  case hipResourceTypePitch2D:
    image->dimensions = 2;
    return !view && resource->res.pitch2D.width && resource->res.pitch2D.height &&
           cu2hipLayOutMemory(image, resource->res.pitch2D.devPtr, &resource->res.pitch2D.desc,
                              resource->res.pitch2D.width * cu2hipTexelBytes(&resource->res.pitch2D.desc),
                              resource->res.pitch2D.height, resource->res.pitch2D.pitchInBytes);
  default:
    return 0;
  }
}

// Fills the rest of an image that is laid out. It reads no array, so it also serves one that has been freed.
static inline int cu2hipSetSampling(cu2hipImage *image, hipResourceType type, const hipTextureDesc *sampling) {
  const int holdsFloats = image->kind == hipChannelFormatKindFloat, isLine = type == hipResourceTypeLinear;
  const int isUnsignedByte = image->kind == hipChannelFormatKindUnsigned && image->channelBytes == 1;
  int axis, givesFloats;
  image->readsFractions = sampling->readMode == hipReadModeNormalizedFloat && !holdsFloats && image->channelBytes < 4;
  givesFloats = holdsFloats || image->readsFractions;
  image->isSrgb = sampling->sRGB && image->readsFractions && isUnsignedByte;
  image->isNormalized = type == hipResourceTypeMipmappedArray || (sampling->normalizedCoords && !isLine);
  image->interpolates = sampling->filterMode == hipFilterModeLinear && !isLine;
  for (axis = 0; axis < 3; ++axis) {
    const int mode = (int)sampling->addressMode[axis];
    image->addressMode[axis] = image->isNormalized || mode == hipAddressModeBorder ? mode : (int)hipAddressModeClamp;
  }
  memcpy(image->border, sampling->borderColor, sizeof image->border);
  image->interpolatesLevels = sampling->mipmapFilterMode == hipFilterModeLinear && givesFloats;
  image->levelBias = sampling->mipmapLevelBias;
  image->lowestLevel = sampling->minMipmapLevelClamp, image->highestLevel = sampling->maxMipmapLevelClamp;
  if (!image->levels[0] || image->lastLevel || image->isSrgb || (holdsFloats && image->channelBytes == 2))
    image->commonFormat = 0;
  else if (image->readsFractions)
    image->commonFormat = isUnsignedByte ? CU2HIP_BYTE_FRACTIONS(image->channels) : 0;
  else
    image->commonFormat = CU2HIP_STORED_FORMAT(image->channels, image->channelBytes);
  return givesFloats || !image->interpolates;
}

// HIP accepts some settings that it does not honour: it has no border colour, and may use the first address mode for
// every axis.
static inline int cu2hipSuitsTextureUnit(const cu2hipImage *image, hipResourceType type) {
  int axis, channel;
  if (image->isSrgb && image->channels != 4) return 0;
  if (type == hipResourceTypeLinear) return 1;
  if (type != hipResourceTypePitch2D && image->levels[0]) return 0;
  for (axis = 1; axis < image->dimensions; ++axis)
    if (image->addressMode[axis] != image->addressMode[0]) return 0;
  for (channel = 0; channel < image->channels; ++channel)
    if (image->addressMode[0] == hipAddressModeBorder && image->border[channel]) return 0;
  return 1;
}

#endif

#endif
