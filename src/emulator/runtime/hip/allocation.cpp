// Device, managed, pinned and stream-ordered memory, and what can be asked about a pointer.
#include "emulator/runtime/hip/allocation.h"

#include "emulator/runtime/device/memory.h"

namespace cu2hip {
namespace {

void allocateInto(void **address, size_t bytes, MemoryKind kind, unsigned flags = 0) {
  needed(address) = bytes ? allocate(bytes, kind, flags) : nullptr;
  require(bytes == 0 || *address, hipErrorOutOfMemory);
}

Allocation liveAllocationAt(const void *address, hipError_t status = hipErrorInvalidValue) {
  const std::optional<Allocation> found = allocationAt(address);
  require(found && (found->isOpen || found->isKept), status);
  return *found;
}

bool isHostMemory(MemoryKind kind) { return kind == MemoryKind::Pinned || kind == MemoryKind::Registered; }

/// AMD's hipFree takes pinned memory too.
void requireFreeable(const void *address) {
  const Allocation found = liveAllocationAt(address);
  require(found.begin == address && !found.name &&
          (found.kind == MemoryKind::Device || found.kind == MemoryKind::Managed || found.kind == MemoryKind::Pinned));
}

hipPointerAttribute_t attributesOf(const void *address) {
  hipPointerAttribute_t attributes{};
  const std::optional<Allocation> found = allocationAt(address);
  if (!found || !found->isOpen) {
    // Since HIP 6, zero means unregistered memory.
    require(HIP_VERSION_MAJOR >= 6);
    attributes.device = hipInvalidDeviceId;
    return attributes;
  }
  attributes.isManaged = found->kind == MemoryKind::Managed;
  attributes.type = attributes.isManaged        ? hipMemoryTypeManaged
                    : isHostMemory(found->kind) ? hipMemoryTypeHost
                                                : hipMemoryTypeDevice;
  attributes.devicePointer = const_cast<void *>(address);
  if (attributes.type != hipMemoryTypeDevice) attributes.hostPointer = attributes.devicePointer;
  attributes.allocationFlags = found->flags;
  return attributes;
}

} // namespace

Operation graphAllocation(hipMemAllocNodeParams &request) {
  require(request.bytesize > 0);
  request.dptr = allocateKept(request.bytesize);
  require(request.dptr != nullptr, hipErrorOutOfMemory);
  return queued(hipGraphNodeTypeMemAlloc, [address = request.dptr] { reopen(address); }, request);
}

Operation freeOperation(void *address) {
  requireFreeable(address);
  return queued(hipGraphNodeTypeMemFree, [address] { release(address); }, address);
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipMalloc(void **address, size_t bytes) {
  return api([&] { allocateInto(address, bytes, MemoryKind::Device); });
}
hipError_t hipExtMallocWithFlags(void **address, size_t bytes, unsigned) { return hipMalloc(address, bytes); }

hipError_t hipMallocManaged(void **address, size_t bytes, unsigned flags) {
  return api([&] { allocateInto(address, bytes, MemoryKind::Managed, flags); });
}

hipError_t hipHostMalloc(void **address, size_t bytes, unsigned flags) {
  return api([&] { allocateInto(address, bytes, MemoryKind::Pinned, flags); });
}
hipError_t hipHostAlloc(void **address, size_t bytes, unsigned flags) { return hipHostMalloc(address, bytes, flags); }
hipError_t hipMallocHost(void **address, size_t bytes) { return hipHostMalloc(address, bytes, 0U); }
hipError_t hipMemAllocHost(void **address, size_t bytes) { return hipHostMalloc(address, bytes, 0U); }

hipError_t hipMallocPitch(void **address, size_t *pitch, size_t width, size_t height) {
  return api([&] {
    needed(pitch) = roundedUp(width, allocationAlignment);
    allocateInto(address, *pitch * height, MemoryKind::Device);
  });
}
hipError_t hipMemAllocPitch(hipDeviceptr_t *address, size_t *pitch, size_t width, size_t height, unsigned) {
  return hipMallocPitch(address, pitch, width, height);
}

hipError_t hipMalloc3D(hipPitchedPtr *result, hipExtent extent) {
  return api([&] {
    needed(result) = {nullptr, roundedUp(extent.width, allocationAlignment), extent.width, extent.height};
    allocateInto(&result->ptr, result->pitch * extent.height * extent.depth, MemoryKind::Device);
  });
}

hipError_t hipFree(void *address) {
  return api([&] {
    if (!address) return;
    Queue::waitForAll();
    requireFreeable(address);
    release(address);
  });
}
hipError_t hipHostFree(void *address) { return hipFree(address); }
hipError_t hipFreeHost(void *address) { return hipFree(address); }

hipError_t hipHostRegister(void *address, size_t bytes, unsigned flags) {
  return api([&] {
    require(address && bytes > 0);
    char *const begin = static_cast<char *>(address);
    require(!allocationAt(begin) && !allocationAt(begin + bytes - 1), hipErrorHostMemoryAlreadyRegistered);
    adopt({begin, bytes, MemoryKind::Registered, flags});
  });
}

hipError_t hipHostUnregister(void *address) {
  return api([&] {
    const Allocation found = liveAllocationAt(address, hipErrorHostMemoryNotRegistered);
    require(found.kind == MemoryKind::Registered && found.begin == address, hipErrorHostMemoryNotRegistered);
    Queue::waitForAll();
    disown(address);
  });
}

hipError_t hipHostGetDevicePointer(void **onDevice, void *onHost, unsigned) {
  return api([&] {
    liveAllocationAt(onHost);
    needed(onDevice) = onHost;
  });
}

hipError_t hipHostGetFlags(unsigned *flags, void *address) {
  return api([&] { needed(flags) = liveAllocationAt(address).flags; });
}

hipError_t hipMemGetInfo(size_t *available, size_t *total) {
  return api([&] {
    offer(available, availableMemory());
    offer(total, totalMemory());
  });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *begin, size_t *bytes, hipDeviceptr_t address) {
  return api([&] {
    const Allocation found = liveAllocationAt(address, hipErrorNotFound);
    offer(begin, found.begin);
    offer(bytes, found.bytes);
  });
}
hipError_t hipMemPtrGetInfo(void *address, size_t *bytes) { return hipMemGetAddressRange(nullptr, bytes, address); }

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *address) {
  return api([&] { needed(attributes) = attributesOf(address); });
}

hipError_t hipPointerGetAttribute(void *result, hipPointer_attribute attribute, hipDeviceptr_t address) {
  return api([&] {
    const Allocation found = liveAllocationAt(address);
    const hipPointerAttribute_t all = attributesOf(address);
    const auto give = [&](auto value) { needed(static_cast<decltype(value) *>(result)) = value; };
    switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      return give(all.type);
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
      return give(all.devicePointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
      require(all.hostPointer != nullptr);
      return give(all.hostPointer);
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
      return give(all.isManaged != 0);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      return give(all.device);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
      return give(found.begin);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
      return give(found.bytes);
    default:
      stopForLack(formatted("pointer attribute %d", attribute));
    }
  });
}

hipError_t hipMemPrefetchAsync(const void *address, size_t bytes, int, hipStream_t) {
  return api([&] { require(liveAllocationAt(address).holds(address, bytes)); });
}
hipError_t hipMemAdvise(const void *address, size_t bytes, hipMemoryAdvise, int device) {
  return hipMemPrefetchAsync(address, bytes, device, nullptr);
}
hipError_t hipStreamAttachMemAsync(hipStream_t, void *, size_t, unsigned) { return withoutEffect(); }
#if HIP_VERSION >= 70100000
hipError_t hipMemPrefetchAsync_v2(const void *address, size_t bytes, hipMemLocation place, unsigned,
                                  hipStream_t stream) {
  return hipMemPrefetchAsync(address, bytes, place.id, stream);
}
hipError_t hipMemAdvise_v2(const void *address, size_t bytes, hipMemoryAdvise advice, hipMemLocation place) {
  return hipMemAdvise(address, bytes, advice, place.id);
}
#endif

hipError_t hipMallocAsync(void **address, size_t bytes, hipStream_t handle) {
  return api([&] {
    Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    if (!stream.capture || bytes == 0) return allocateInto(address, bytes, MemoryKind::Device);
    hipMemAllocNodeParams request{};
    request.bytesize = bytes;
    stream.submit(graphAllocation(request));
    needed(address) = request.dptr;
  });
}
hipError_t hipMallocFromPoolAsync(void **address, size_t bytes, hipMemPool_t, hipStream_t stream) {
  return hipMallocAsync(address, bytes, stream);
}

hipError_t hipFreeAsync(void *address, hipStream_t stream) {
  return api([&] {
    if (address) streamOf(stream).submit(freeOperation(address));
  });
}
