#include "emulator/runtime/hip/copy.h"

#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/hip/array.h"
#include "emulator/runtime/hip/kernel.h"

#include <cstring>

namespace cu2hip {
namespace {

/// One side of a copy, in bytes.
struct Box {
  char *begin;
  size_t rowPitch, slicePitch;

  char *row(size_t y, size_t z) const { return begin + z * slicePitch + y * rowPitch; }
};

Box boxOf(hipArray_t array, hipPitchedPtr memory, hipPos position, const hipExtent &bytes) {
  if (array) {
    memory = arrayOf(array).memory;
    position.x *= arrayOf(array).elementBytes;
    require(position.x + bytes.width <= memory.pitch && position.y + bytes.height <= memory.ysize);
  }
  require(memory.ptr != nullptr);
  require(bytes.width <= memory.pitch || bytes.height * bytes.depth == 1, hipErrorInvalidPitchValue);
  Box box{static_cast<char *>(memory.ptr) + position.x, memory.pitch, memory.pitch * memory.ysize};
  box.begin = box.row(position.y, position.z);
  requireWholeRange(box.begin, box.row(bytes.height - 1, bytes.depth - 1) + bytes.width - box.begin);
  return box;
}

bool isPageable(hipArray_t array, const hipPitchedPtr &memory) { return !array && !allocationAt(memory.ptr); }

void copyNow(const hipMemcpy3DParms &copy, hipStream_t handle = nullptr) {
  Stream &stream = streamOf(handle);
  stream.refuseInCapture();
  stream.submit(copyOperation(copy));
  stream.queue->end().wait();
}

void copyLater(const hipMemcpy3DParms &copy, hipStream_t handle) {
  Stream &stream = streamOf(handle);
  stream.submit(copyOperation(copy));
  // HIP documents a copy from or to pageable memory as synchronous.
  if (!stream.capture && (isPageable(copy.dstArray, copy.dstPtr) || isPageable(copy.srcArray, copy.srcPtr)))
    stream.queue->end().wait();
}

hipPitchedPtr driverEnd(hipMemoryType type, const void *host, void *device, hipArray_t array, size_t pitch, size_t rows,
                        size_t width) {
  if (type == hipMemoryTypeArray) return arrayOf(array).memory;
  return {type == hipMemoryTypeHost ? const_cast<void *>(host) : device, pitch ? pitch : width, 0, rows};
}

/// The fields that the driver's copies in two and in three dimensions share. A pitch of 0 stands for the width.
template <typename Copy> hipMemcpy3DParms fromDriverCopy(const Copy &copy, size_t fromRows = 0, size_t toRows = 0) {
  const size_t width = copy.WidthInBytes;
  hipMemcpy3DParms result = planarCopy(nullptr, 0, nullptr, 0, width, copy.Height);
  result.srcPtr =
      driverEnd(copy.srcMemoryType, copy.srcHost, copy.srcDevice, copy.srcArray, copy.srcPitch, fromRows, width);
  result.dstPtr =
      driverEnd(copy.dstMemoryType, copy.dstHost, copy.dstDevice, copy.dstArray, copy.dstPitch, toRows, width);
  result.srcPos = {copy.srcXInBytes, copy.srcY, 0};
  result.dstPos = {copy.dstXInBytes, copy.dstY, 0};
  return result;
}

hipMemcpy3DParms fromDriverVolume(const HIP_MEMCPY3D &copy) {
  hipMemcpy3DParms result = fromDriverCopy(copy, copy.srcHeight ? copy.srcHeight : copy.Height,
                                           copy.dstHeight ? copy.dstHeight : copy.Height);
  result.srcPos.z = copy.srcZ;
  result.dstPos.z = copy.dstZ;
  result.extent.depth = copy.Depth;
  return result;
}

/// Refuses rows that leave the array.
char *rowsOf(hipArray_const_t handle, size_t x, size_t y, size_t width, size_t height) {
  const Array &array = arrayOf(handle);
  require(x + width <= array.memory.pitch && y + height <= array.memory.ysize);
  return array.at(x, y);
}

} // namespace

void requireWholeRange(const char *begin, size_t bytes) {
  const std::optional<Allocation> found = allocationAt(begin);
  if (!found || found->kind == MemoryKind::Registered) return;
  // Mappings may follow each other.
  if (found->kind == MemoryKind::Mapped ? isAllowed(begin, bytes)
                                        : (found->isOpen || found->isKept) && found->holds(begin, bytes))
    return;
  printNote(formatted("a copy or a fill of %zu bytes is refused: it starts %s", bytes, describeAddress(begin).c_str()));
  throw Failure{hipErrorInvalidValue};
}

hipMemcpy3DParms planarCopy(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height) {
  hipMemcpy3DParms copy{};
  copy.dstPtr = {to, toPitch, width, height};
  copy.srcPtr = {const_cast<void *>(from), fromPitch, width, height};
  copy.extent = {width, height, 1};
  copy.kind = hipMemcpyDefault;
  return copy;
}

Operation copyOperation(const hipMemcpy3DParms &copy) {
  hipExtent bytes = copy.extent;
  if (hipArray_t array = copy.dstArray ? copy.dstArray : copy.srcArray) bytes.width *= arrayOf(array).elementBytes;
  if (bytes.width == 0 || bytes.height == 0 || bytes.depth == 0) return queued(hipGraphNodeTypeMemcpy, [] {}, copy);
  const Box to = boxOf(copy.dstArray, copy.dstPtr, copy.dstPos, bytes);
  const Box from = boxOf(copy.srcArray, copy.srcPtr, copy.srcPos, bytes);
  const auto work = [=] {
    for (size_t z = 0; z < bytes.depth; ++z)
      for (size_t y = 0; y < bytes.height; ++y) memmove(to.row(y, z), from.row(y, z), bytes.width);
  };
  return queued(hipGraphNodeTypeMemcpy, work, copy);
}

} // namespace cu2hip

using namespace cu2hip;

/// A copy's two functions: the one that waits, and the one that takes a stream.
#define CU2HIP_COPY(name, copy, ...)                                                                                   \
  hipError_t name(__VA_ARGS__) {                                                                                       \
    return api([&] { copyNow(copy); });                                                                                \
  }                                                                                                                    \
  hipError_t name##Async(__VA_ARGS__, hipStream_t stream) {                                                            \
    return api([&] { copyLater(copy, stream); });                                                                      \
  }

using HostSource = std::conditional_t<HIP_VERSION_MAJOR >= 7, const void *, void *>;

CU2HIP_COPY(hipMemcpy, linearCopy(to, from, bytes), void *to, const void *from, size_t bytes, hipMemcpyKind)
CU2HIP_COPY(hipMemcpyHtoD, linearCopy(to, from, bytes), hipDeviceptr_t to, HostSource from, size_t bytes)
CU2HIP_COPY(hipMemcpyDtoH, linearCopy(to, from, bytes), void *to, hipDeviceptr_t from, size_t bytes)
CU2HIP_COPY(hipMemcpyDtoD, linearCopy(to, from, bytes), hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes)
CU2HIP_COPY(hipMemcpyPeer, linearCopy(to, from, bytes), void *to, int, const void *from, int, size_t bytes)
CU2HIP_COPY(hipMemcpy2D, planarCopy(to, toPitch, from, fromPitch, width, height), void *to, size_t toPitch,
            const void *from, size_t fromPitch, size_t width, size_t height, hipMemcpyKind)
CU2HIP_COPY(hipMemcpyParam2D, fromDriverCopy(needed(copy)), const hip_Memcpy2D *copy)
CU2HIP_COPY(hipDrvMemcpy3D, fromDriverVolume(needed(copy)), const HIP_MEMCPY3D *copy)
CU2HIP_COPY(hipMemcpy3D, needed(copy), const hipMemcpy3DParms *copy)
CU2HIP_COPY(hipMemcpyToSymbol, linearCopy(symbolAddress(symbol, offset, bytes), from, bytes), const void *symbol,
            const void *from, size_t bytes, size_t offset, hipMemcpyKind)
CU2HIP_COPY(hipMemcpyFromSymbol, linearCopy(to, symbolAddress(symbol, offset, bytes), bytes), void *to,
            const void *symbol, size_t bytes, size_t offset, hipMemcpyKind)
CU2HIP_COPY(hipMemcpy2DToArray,
            planarCopy(rowsOf(array, x, y, width, height), arrayOf(array).memory.pitch, from, pitch, width, height),
            hipArray_t array, size_t x, size_t y, const void *from, size_t pitch, size_t width, size_t height,
            hipMemcpyKind)
CU2HIP_COPY(hipMemcpy2DFromArray,
            planarCopy(to, pitch, rowsOf(array, x, y, width, height), arrayOf(array).memory.pitch, width, height),
            void *to, size_t pitch, hipArray_const_t array, size_t x, size_t y, size_t width, size_t height,
            hipMemcpyKind)

hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy) { return hipMemcpyParam2D(copy); }

hipError_t hipMemcpyWithStream(void *to, const void *from, size_t bytes, hipMemcpyKind, hipStream_t stream) {
  return api([&] { copyNow(linearCopy(to, from, bytes), stream); });
}

hipError_t hipMemcpyToArray(hipArray_t array, size_t x, size_t y, const void *from, size_t bytes, hipMemcpyKind) {
  return api([&] { copyNow(linearCopy(arrayOf(array).at(x, y), from, bytes)); });
}

hipError_t hipMemcpyFromArray(void *to, hipArray_const_t array, size_t x, size_t y, size_t bytes, hipMemcpyKind) {
  return api([&] { copyNow(linearCopy(to, arrayOf(array).at(x, y), bytes)); });
}
