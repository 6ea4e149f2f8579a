// Arrays, as memory to copy to and from. The emulator has no textures or surfaces to read them with.
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"
#include "emulator/runtime/hip/copy.h"

#include <algorithm>

using namespace cu2hip;

extern "C" hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent, unsigned flags) {
  return api([&] {
    if (!gpu().hasTextures) printNote(formatted("an array is refused: %s has no texture unit", gpu().name));
    require(gpu().hasTextures, hipErrorNotSupported);
    require(array && format && extent.width > 0);
    const size_t elementBytes = (format->x + format->y + format->z + format->w) / 8;
    require(elementBytes > 0);
    const size_t pitch = extent.width * elementBytes, rows = std::max<size_t>(extent.height, 1);
    void *const memory = allocate(pitch * rows * std::max<size_t>(extent.depth, 1), MemoryKind::Device);
    require(memory != nullptr, hipErrorOutOfMemory);
    *array =
        reinterpret_cast<hipArray_t>(new Array{{memory, pitch, pitch, rows}, elementBytes, *format, extent, flags});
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
    release(arrayOf(array).memory.ptr);
    delete &arrayOf(array);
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
