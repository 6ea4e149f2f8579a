// Texture and surface objects.
#include "emulator/runtime/device/image.h"
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"
#include "emulator/runtime/hip/array.h"
#include "emulator/runtime/hip/copy.h"

#include <algorithm>
#include <new>

namespace cu2hip {
namespace {

/// What a handle points to. Kernels can read it, as they can HIP's.
struct Texture {
  Image image;
  hipResourceDesc resource;
  hipTextureDesc sampling;
  hipResourceViewDesc view;
};

Image imageOver(void *memory, const hipChannelFormatDesc &format, hipExtent extent, size_t rowPitch) {
  Image image;
  image.memory = static_cast<char *>(memory);
  image.channels = 1 + (format.y > 0) + (format.z > 0) + (format.w > 0);
  image.channelBytes = format.x / 8;
  require(memory && image.channels != 3 && (format.x == 8 || format.x == 16 || format.x == 32));
  image.number = format.f == hipChannelFormatKindFloat    ? Image::Number::Float
                 : format.f == hipChannelFormatKindSigned ? Image::Number::Signed
                                                          : Image::Number::Unsigned;
  const size_t sizes[] = {extent.width, extent.height, extent.depth};
  for (unsigned axis = 0; axis < 3; ++axis) image.size[axis] = std::max(static_cast<int64_t>(sizes[axis]), int64_t{1});
  image.rowPitch = rowPitch;
  require(reinterpret_cast<uintptr_t>(memory) % allocationAlignment == 0 && allocationAt(memory));
  requireWholeRange(image.memory, (image.size[1] * image.size[2] - 1) * rowPitch + extent.width * bytesOf(format));
  return image;
}

/// The plain formats count up in threes, for one, two and four channels.
hipChannelFormatDesc formatOf(hipResourceViewFormat format) {
  constexpr hipArray_Format types[] = {HIP_AD_FORMAT_UNSIGNED_INT8,  HIP_AD_FORMAT_SIGNED_INT8,
                                       HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT16,
                                       HIP_AD_FORMAT_UNSIGNED_INT32, HIP_AD_FORMAT_SIGNED_INT32,
                                       HIP_AD_FORMAT_HALF,           HIP_AD_FORMAT_FLOAT};
  require(format != hipResViewFormatNone && format <= hipResViewFormatFloat4);
  return cu2hip::formatOf(types[(format - 1) / 3], 1U << (format - 1) % 3);
}

/// Of a view, HIP reads only the format.
Image imageOver(const hipResourceDesc &resource, const hipResourceViewDesc *view) {
  require(resource.resType != hipResourceTypeMipmappedArray, hipErrorNotSupported);
  if (resource.resType == hipResourceTypeArray) {
    const Array &array = arrayOf(resource.res.array.array);
    const hipChannelFormatDesc format = view ? formatOf(view->format) : array.format;
    require(bytesOf(format) == array.elementBytes);
    return imageOver(array.memory.ptr, format, array.extent, array.memory.pitch);
  }
  require(view == nullptr);
  if (const auto &plane = resource.res.pitch2D; resource.resType == hipResourceTypePitch2D) {
    require(plane.pitchInBytes % allocationAlignment == 0 && std::max(plane.width, plane.height) < longestSide);
    return imageOver(plane.devPtr, plane.desc, {plane.width, plane.height, 0}, plane.pitchInBytes);
  }
  const auto &line = resource.res.linear;
  return imageOver(line.devPtr, line.desc, {line.sizeInBytes / bytesOf(line.desc), 0, 0}, line.sizeInBytes);
}

/// HIP ignores the border's colour, and before 7.0 the address modes after the first.
void setSampling(Image &image, const hipResourceDesc &resource, const hipTextureDesc &sampling) {
  require(sampling.maxAnisotropy == 0 && sampling.mipmapLevelBias == 0, hipErrorNotSupported);
  const bool holdsFloats = image.number == Image::Number::Float;
  image.scalesToOne = sampling.readMode == hipReadModeNormalizedFloat && !holdsFloats && image.channelBytes < 4;
  image.isSrgb = sampling.sRGB != 0 && image.channels == 4 && image.channelBytes == 1 && image.scalesToOne;
  image.interpolates = sampling.filterMode == hipFilterModeLinear && resource.resType != hipResourceTypeLinear;
  image.hasNormalizedCoordinates = sampling.normalizedCoords != 0;
  image.words[Image::firstSamplerWord] = image.hasNormalizedCoordinates ? 0 : Image::unnormalizedBit;
  for (unsigned axis = 0; axis < 3; ++axis)
    image.edges[axis] = static_cast<Image::Edge>(sampling.addressMode[HIP_VERSION_MAJOR >= 7 ? axis : 0]);
  if (!image.interpolates) return;
  if (!holdsFloats && !image.scalesToOne) stopForLack("interpolation between integers");
  const bool hasDepth = resource.resType == hipResourceTypeArray && arrayOf(resource.res.array.array).extent.depth > 0;
  require(gpu().interpolatesFloats || (!holdsFloats && !hasDepth), hipErrorNotSupported);
}

Texture *makeTexture(const hipResourceDesc &resource, const hipTextureDesc &sampling, const hipResourceViewDesc *view) {
  requireTextureUnit();
  Texture texture{imageOver(resource, view), resource, sampling, view ? *view : hipResourceViewDesc{}};
  setSampling(texture.image, resource, sampling);
  void *const memory = allocate(sizeof texture, MemoryKind::Pinned);
  require(memory != nullptr, hipErrorOutOfMemory);
  return new (memory) Texture(texture);
}

const Texture &textureOf(hipTextureObject_t object) { return needed(reinterpret_cast<const Texture *>(object)); }

hipResourceDesc fromDriver(const HIP_RESOURCE_DESC &given) {
  hipResourceDesc resource{};
  resource.resType = static_cast<hipResourceType>(given.resType);
  if (const auto &line = given.res.linear; given.resType == HIP_RESOURCE_TYPE_LINEAR)
    resource.res.linear = {line.devPtr, cu2hip::formatOf(line.format, line.numChannels), line.sizeInBytes};
  else if (const auto &plane = given.res.pitch2D; given.resType == HIP_RESOURCE_TYPE_PITCH2D)
    resource.res.pitch2D = {plane.devPtr, cu2hip::formatOf(plane.format, plane.numChannels), plane.width, plane.height,
                            plane.pitchInBytes};
  else
    resource.res.array.array = given.res.array.hArray;
  return resource;
}

hipTextureDesc fromDriver(const HIP_TEXTURE_DESC &given) {
  hipTextureDesc sampling{};
  for (unsigned axis = 0; axis < 3; ++axis)
    sampling.addressMode[axis] = static_cast<hipTextureAddressMode>(given.addressMode[axis]);
  sampling.filterMode = static_cast<hipTextureFilterMode>(given.filterMode);
  if ((given.flags & HIP_TRSF_READ_AS_INTEGER) == 0) sampling.readMode = hipReadModeNormalizedFloat;
  sampling.normalizedCoords = (given.flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  sampling.sRGB = (given.flags & HIP_TRSF_SRGB) != 0;
  return sampling;
}

void destroyImage(void *object) {
  if (!object) return;
  Queue::waitForAll();
  const std::optional<Allocation> found = allocationAt(object);
  require(found && found->begin == object && found->isOpen);
  release(object);
}

} // namespace
} // namespace cu2hip

using namespace cu2hip;

hipError_t hipCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resource,
                                  const hipTextureDesc *sampling, const hipResourceViewDesc *view) {
  return api([&] {
    needed(object) = reinterpret_cast<hipTextureObject_t>(makeTexture(needed(resource), needed(sampling), view));
  });
}

hipError_t hipTexObjectCreate(hipTextureObject_t *object, const HIP_RESOURCE_DESC *resource,
                              const HIP_TEXTURE_DESC *sampling, const HIP_RESOURCE_VIEW_DESC *view) {
  return api([&] {
    hipResourceViewDesc format{};
    if (view) format.format = static_cast<hipResourceViewFormat>(view->format);
    needed(object) = reinterpret_cast<hipTextureObject_t>(
        makeTexture(fromDriver(needed(resource)), fromDriver(needed(sampling)), view ? &format : nullptr));
  });
}

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t object) {
  return api([&] { needed(resource) = textureOf(object).resource; });
}

hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *sampling, hipTextureObject_t object) {
  return api([&] { needed(sampling) = textureOf(object).sampling; });
}

hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *view, hipTextureObject_t object) {
  return api([&] { needed(view) = textureOf(object).view; });
}

hipError_t hipDestroyTextureObject(hipTextureObject_t object) {
  return api([&] { destroyImage(object); });
}
hipError_t hipTexObjectDestroy(hipTextureObject_t object) { return hipDestroyTextureObject(object); }

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resource) {
  return api([&] {
    require(object && needed(resource).resType == hipResourceTypeArray);
    *object = reinterpret_cast<hipSurfaceObject_t>(makeTexture(*resource, {}, nullptr));
  });
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t object) {
  return api([&] { destroyImage(object); });
}
