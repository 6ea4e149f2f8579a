// Texture and surface objects.
#include "emulator/runtime/device/image.h"
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"
#include "emulator/runtime/hip/array.h"
#include "emulator/runtime/hip/copy.h"

#include <algorithm>

namespace cu2hip {
namespace {

Image imageOver(void *memory, const hipChannelFormatDesc &format, hipExtent extent, size_t rowPitch) {
  requireTextureUnit();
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

Image imageOver(hipArray_const_t handle) {
  const Array &array = arrayOf(handle);
  return imageOver(array.memory.ptr, array.format, array.extent, array.memory.pitch);
}

Image imageOver(const hipResourceDesc &resource) {
  if (resource.resType == hipResourceTypeArray) return imageOver(resource.res.array.array);
  if (const auto &plane = resource.res.pitch2D; resource.resType == hipResourceTypePitch2D)
    return imageOver(plane.devPtr, plane.desc, {plane.width, plane.height, 0}, plane.pitchInBytes);
  if (resource.resType != hipResourceTypeLinear) stopForLack("mipmaps");
  const auto &line = resource.res.linear;
  return imageOver(line.devPtr, line.desc, {line.sizeInBytes / bytesOf(line.desc), 0, 0}, line.sizeInBytes);
}

template <typename Mode>
hipTextureObject_t makeTexture(Image image, const Mode (&edges)[3], bool interpolates, bool scalesToOne,
                               bool isNormalized) {
  const bool holdsFloats = image.number == Image::Number::Float;
  image.scalesToOne = scalesToOne && !holdsFloats && image.channelBytes < 4;
  image.interpolates = interpolates;
  image.hasNormalizedCoordinates = isNormalized;
  for (unsigned axis = 0; axis < 3; ++axis) image.edges[axis] = static_cast<Image::Edge>(edges[axis]);
  if (interpolates && !holdsFloats && !image.scalesToOne) stopForLack("interpolation between integers");
  if (interpolates && holdsFloats && !gpu().interpolatesFloats) {
    printNote(formatted("a texture is refused: %s does not interpolate between floats", gpu().name));
    throw Failure{hipErrorNotSupported};
  }
  return reinterpret_cast<hipTextureObject_t>(new Image(image));
}

void destroyImage(const void *object) {
  Queue::waitForAll();
  delete static_cast<const Image *>(object);
}

} // namespace
} // namespace cu2hip

using namespace cu2hip;

hipError_t hipCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resource,
                                  const hipTextureDesc *texture, const hipResourceViewDesc *view) {
  return api([&] {
    if (view || needed(texture).sRGB) stopForLack("views of textures, and sRGB");
    needed(object) =
        makeTexture(imageOver(needed(resource)), texture->addressMode, texture->filterMode == hipFilterModeLinear,
                    texture->readMode == hipReadModeNormalizedFloat, texture->normalizedCoords);
  });
}

hipError_t hipTexObjectCreate(hipTextureObject_t *object, const HIP_RESOURCE_DESC *resource,
                              const HIP_TEXTURE_DESC *texture, const HIP_RESOURCE_VIEW_DESC *view) {
  return api([&] {
    if (view || (needed(texture).flags & HIP_TRSF_SRGB) != 0 || needed(resource).resType != HIP_RESOURCE_TYPE_ARRAY)
      stopForLack("the driver API's textures, other than plain ones of an array");
    needed(object) = makeTexture(
        imageOver(resource->res.array.hArray), texture->addressMode, texture->filterMode == HIP_TR_FILTER_MODE_LINEAR,
        (texture->flags & HIP_TRSF_READ_AS_INTEGER) == 0, (texture->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0);
  });
}

hipError_t hipDestroyTextureObject(hipTextureObject_t object) {
  return api([&] { destroyImage(object); });
}
hipError_t hipTexObjectDestroy(hipTextureObject_t object) { return hipDestroyTextureObject(object); }

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resource) {
  return api([&] {
    require(object && needed(resource).resType == hipResourceTypeArray);
    *object = reinterpret_cast<hipSurfaceObject_t>(new Image(imageOver(*resource)));
  });
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t object) {
  return api([&] { destroyImage(object); });
}
