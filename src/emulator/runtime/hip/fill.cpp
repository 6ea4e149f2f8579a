#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/hip/copy.h"

#include <cstring>

namespace cu2hip {
namespace {

template <typename Element> void fillRows(const hipMemsetParams &fill) {
  const auto value = static_cast<Element>(fill.value);
  for (size_t y = 0; y < fill.height; ++y)
    for (char *at = static_cast<char *>(fill.dst) + y * fill.pitch, *const end = at + fill.width * sizeof value;
         at < end; at += sizeof value)
      memcpy(at, &value, sizeof value);
}

hipMemsetParams planarFill(void *to, size_t pitch, unsigned value, size_t width, size_t height) {
  return {to, 1, height, pitch, value, width};
}

hipMemsetParams linearFill(void *to, unsigned elementBytes, unsigned value, size_t count) {
  return {to, elementBytes, 1, 0, value, count};
}

void fillLater(const hipMemsetParams &fill, hipStream_t stream) { streamOf(stream).submit(fillOperation(fill)); }

/// Even this one returns early, unless the host can see the memory.
void fillNow(const hipMemsetParams &fill) {
  fillLater(fill, nullptr);
  if (const std::optional<Allocation> found = allocationAt(fill.dst); found && found->kind != MemoryKind::Device)
    streamOf(nullptr).synchronize();
}

template <typename Fill>
void fillSlices(const hipPitchedPtr &to, int value, const hipExtent &extent, const Fill &fill) {
  for (size_t z = 0; z < extent.depth; ++z)
    fill(planarFill(static_cast<char *>(to.ptr) + z * to.pitch * to.ysize, to.pitch, value, extent.width,
                    extent.height));
}

} // namespace

Operation fillOperation(const hipMemsetParams &fill) {
  require(fill.elementSize == 1 || fill.elementSize == 2 || fill.elementSize == 4);
  if (fill.width == 0 || fill.height == 0) return queued(hipGraphNodeTypeMemset, [] {}, fill);
  require(allocationAt(fill.dst).has_value());
  requireWholeRange(static_cast<char *>(fill.dst), (fill.height - 1) * fill.pitch + fill.width * fill.elementSize);
  const auto work = fill.elementSize == 1   ? fillRows<uint8_t>
                    : fill.elementSize == 2 ? fillRows<uint16_t>
                                            : fillRows<uint32_t>;
  return queued(hipGraphNodeTypeMemset, [=] { work(fill); }, fill);
}

} // namespace cu2hip

using namespace cu2hip;

#define CU2HIP_FILL(name, fill, ...)                                                                                   \
  hipError_t name(__VA_ARGS__) {                                                                                       \
    return api([&] { fillNow(fill); });                                                                                \
  }                                                                                                                    \
  hipError_t name##Async(__VA_ARGS__, hipStream_t stream) {                                                            \
    return api([&] { fillLater(fill, stream); });                                                                      \
  }

CU2HIP_FILL(hipMemset, linearFill(to, 1, value, count), void *to, int value, size_t count)
CU2HIP_FILL(hipMemsetD8, linearFill(to, 1, value, count), hipDeviceptr_t to, unsigned char value, size_t count)
CU2HIP_FILL(hipMemsetD16, linearFill(to, 2, value, count), hipDeviceptr_t to, unsigned short value, size_t count)
CU2HIP_FILL(hipMemsetD32, linearFill(to, 4, value, count), hipDeviceptr_t to, int value, size_t count)
CU2HIP_FILL(hipMemset2D, planarFill(to, pitch, value, width, height), void *to, size_t pitch, int value, size_t width,
            size_t height)

hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  return api([&] { fillSlices(to, value, extent, fillNow); });
}

hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream) {
  return api([&] { fillSlices(to, value, extent, [&](const hipMemsetParams &fill) { fillLater(fill, stream); }); });
}
