#include "emulator/runtime/hip/array.h"

#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"
#include "emulator/runtime/hip/queue.h"

#include <algorithm>
#include <mutex>
#include <set>

using namespace cu2hip;

namespace {

struct LiveArrays {
  std::mutex lock;
  std::set<hipArray_const_t> handles;
};

LiveArrays &liveArrays() {
  static auto &arrays = *new LiveArrays;
  return arrays;
}

} // namespace

const Array &cu2hip::arrayOf(hipArray_const_t handle) {
  const std::lock_guard hold(liveArrays().lock);
  require(handle != nullptr);
  require(liveArrays().handles.count(handle) != 0, hipErrorInvalidHandle);
  return *reinterpret_cast<const Array *>(handle);
}

hipChannelFormatDesc cu2hip::formatOf(hipArray_Format format, unsigned channels) {
  // The unsigned formats count up from 1, and the signed ones from 8.
  const int bits = format == HIP_AD_FORMAT_HALF    ? 16
                   : format == HIP_AD_FORMAT_FLOAT ? 32
                                                   : 8 << (format < 8 ? format - 1 : format - 8);
  const hipChannelFormatKind kind = format >= HIP_AD_FORMAT_HALF          ? hipChannelFormatKindFloat
                                    : format >= HIP_AD_FORMAT_SIGNED_INT8 ? hipChannelFormatKindSigned
                                                                          : hipChannelFormatKindUnsigned;
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}

void cu2hip::requireTextureUnit() {
  if (gpu().hasTextures) return;
  printNote(formatted("an array or a texture is refused: %s has no texture unit", gpu().name));
  throw Failure{hipErrorNotSupported};
}

extern "C" hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent, unsigned flags) {
  return api([&] {
    requireTextureUnit();
    // HIP has no cube maps on any GPU.
    require(array && format && extent.width > 0 && (flags & hipArrayCubemap) == 0);
    const bool isVolume = extent.depth > 0 && (flags & hipArrayLayered) == 0;
    require(std::max(extent.width, extent.height) <= (isVolume ? longestVolumeSide : longestSide) &&
            extent.depth <= longestVolumeSide);
    const size_t elementBytes = bytesOf(*format);
    const size_t pitch = extent.width * elementBytes, rows = std::max<size_t>(extent.height, 1);
    void *const memory = allocate(pitch * rows * std::max<size_t>(extent.depth, 1), MemoryKind::Device);
    require(memory != nullptr, hipErrorOutOfMemory);
    *array =
        reinterpret_cast<hipArray_t>(new Array{{memory, pitch, pitch, rows}, elementBytes, *format, extent, flags});
    const std::lock_guard hold(liveArrays().lock);
    liveArrays().handles.insert(*array);
  });
}

hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width, size_t height,
                          unsigned flags) {
  return hipMalloc3DArray(array, format, {width, height, 0}, flags);
}

hipError_t hipFreeArray(hipArray_t array) {
  return api([&] {
    if (!array) return;
    Queue::waitForAll();
    const std::unique_ptr<const Array> freed(&arrayOf(array));
    release(freed->memory.ptr);
    const std::lock_guard hold(liveArrays().lock);
    liveArrays().handles.erase(array);
  });
}

hipError_t hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags, hipArray_t array) {
  return api([&] {
    offer(format, arrayOf(array).format);
    offer(extent, arrayOf(array).extent);
    offer(flags, arrayOf(array).flags);
  });
}

hipError_t hipGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
  return api([&] { needed(format) = arrayOf(array).format; });
}

hipError_t hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *shape) {
  if (!shape) return finishCall(hipErrorInvalidValue);
  const hipChannelFormatDesc texel = formatOf(shape->Format, shape->NumChannels);
  return hipMalloc3DArray(array, &texel, {shape->Width, shape->Height, shape->Depth}, shape->Flags);
}

hipError_t hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *plane) {
  if (!plane) return finishCall(hipErrorInvalidValue);
  const HIP_ARRAY3D_DESCRIPTOR shape{plane->Width, plane->Height, 0, plane->Format, plane->NumChannels, 0};
  return hipArray3DCreate(array, &shape);
}

hipError_t hipArrayDestroy(hipArray_t array) { return hipFreeArray(array); }

/// On Linux, HIP has no mipmaps on any GPU.
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *, const hipChannelFormatDesc *, hipExtent, unsigned, unsigned) {
  return finishCall(hipErrorNotSupported);
}
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *, HIP_ARRAY3D_DESCRIPTOR *, unsigned) {
  return finishCall(hipErrorNotSupported);
}
