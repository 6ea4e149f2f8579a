// Memory that the program maps into addresses of its own choice.
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/hip/stream.h"

#include <cstring>

#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {
namespace {

struct PhysicalMemory {
  int file;
  size_t bytes;
  bool isFresh;
};

PhysicalMemory &physicalMemoryOf(hipMemGenericAllocationHandle_t handle) {
  return needed(reinterpret_cast<PhysicalMemory *>(handle));
}

void *mapNothing(void *address, size_t bytes, int flags) {
  void *const begin = mmap(address, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
  require(begin != MAP_FAILED, hipErrorOutOfMemory);
  return begin;
}

} // namespace
} // namespace cu2hip

using namespace cu2hip;

hipError_t hipMemGetAllocationGranularity(size_t *bytes, const hipMemAllocationProp *,
                                          hipMemAllocationGranularity_flags) {
  return api([&] { needed(bytes) = pageBytes; });
}

hipError_t hipMemAddressReserve(void **address, size_t bytes, size_t alignment, void *wish, unsigned long long) {
  return api([&] {
    require(address && bytes > 0 && bytes % pageBytes == 0);
    char *const begin = static_cast<char *>(mapNothing(wish, bytes + alignment, 0));
    const auto number = reinterpret_cast<uintptr_t>(begin);
    *address = begin + (alignment ? roundedUp(number, alignment) - number : 0);
  });
}

hipError_t hipMemAddressFree(void *address, size_t bytes) {
  return api([&] { require(munmap(address, bytes) == 0); });
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *handle, size_t bytes, const hipMemAllocationProp *,
                        unsigned long long) {
  return api([&] {
    require(handle && bytes > 0 && bytes % pageBytes == 0);
    require(bytes <= availableMemory(), hipErrorOutOfMemory);
    const int file = memfd_create("cu2hip", MFD_CLOEXEC);
    require(file >= 0 && ftruncate(file, static_cast<off_t>(bytes)) == 0, hipErrorOutOfMemory);
    *handle = reinterpret_cast<hipMemGenericAllocationHandle_t>(new PhysicalMemory{file, bytes, true});
  });
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  return api([&] {
    close(physicalMemoryOf(handle).file);
    delete &physicalMemoryOf(handle);
  });
}

hipError_t hipMemMap(void *address, size_t bytes, size_t offset, hipMemGenericAllocationHandle_t handle,
                     unsigned long long) {
  return api([&] {
    PhysicalMemory &memory = physicalMemoryOf(handle);
    require(address && offset == 0 && bytes <= memory.bytes);
    require(mmap(address, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, memory.file, 0) == address);
    if (std::exchange(memory.isFresh, false)) memset(address, freshByte, bytes);
    adopt({static_cast<char *>(address), bytes, MemoryKind::Mapped});
    forbidRange(address, bytes);
  });
}

hipError_t hipMemSetAccess(void *address, size_t bytes, const hipMemAccessDesc *access, size_t) {
  return api([&] {
    require(allocationAt(address).has_value());
    (needed(access).flags == hipMemAccessFlagsProtNone ? forbidRange : allowRange)(address, bytes);
  });
}

hipError_t hipMemUnmap(void *address, size_t bytes) {
  return api([&] {
    Queue::waitForAll();
    for (char *at = static_cast<char *>(address), *const end = at + bytes; at < end;) {
      const std::optional<Allocation> mapped = allocationAt(at);
      require(mapped && mapped->begin == at && mapped->kind == MemoryKind::Mapped);
      disown(at);
      at += mapped->bytes;
    }
    mapNothing(address, bytes, MAP_FIXED);
  });
}
