#include "emulator/runtime/hip/processes.h"

#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/hip/stream.h"

#include <thread>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {
namespace {

char *mapSharedFile(const SharedFile &file) {
  const int descriptor = open(formatted("/proc/%d/fd/%d", file.process, file.descriptor).c_str(), O_RDWR | O_CLOEXEC);
  require(descriptor >= 0);
  void *const begin = mmap(nullptr, file.offset + file.bytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  close(descriptor);
  require(begin != MAP_FAILED, hipErrorMapFailed);
  return static_cast<char *>(begin) + file.offset;
}

SharedFile newSharedPage() {
  const int descriptor = memfd_create("cu2hip", MFD_CLOEXEC);
  require(descriptor >= 0 && ftruncate(descriptor, pageBytes) == 0, hipErrorOutOfMemory);
  return {getpid(), descriptor, 0, pageBytes};
}

size_t offsetInPage(const void *address) { return reinterpret_cast<uintptr_t>(address) % pageBytes; }

} // namespace

SharedProgress::SharedProgress() : SharedProgress(newSharedPage()) {}

SharedProgress::SharedProgress(const SharedFile &file)
    : file(file), counts(reinterpret_cast<Counts *>(mapSharedFile(file))) {}

SharedProgress::~SharedProgress() {
  munmap(counts, file.bytes);
  if (file.process == getpid()) close(file.descriptor);
}

std::function<void()> SharedProgress::waiter() {
  return [self = shared_from_this(), goal = counts->begun.load()] {
    while (self->counts->ended < goal) std::this_thread::sleep_for(std::chrono::microseconds(200));
  };
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *handle, void *address) {
  return api([&] {
    const std::optional<Allocation> found = allocationAt(address);
    require(handle && found && found->isOpen && found->kind == MemoryKind::Device);
    Queue::waitForAll();
    const int descriptor = shareAllocation(found->begin);
    require(descriptor >= 0, hipErrorOutOfMemory);
    store({getpid(), descriptor, offsetInPage(found->begin), found->bytes}, *handle);
  });
}

hipError_t hipIpcOpenMemHandle(void **address, hipIpcMemHandle_t handle, unsigned) {
  return api([&] {
    const SharedFile file = sharedFileIn(handle);
    require(address != nullptr);
    require(file.process != getpid(), hipErrorInvalidContext);
    char *const begin = mapSharedFile(file);
    adopt({begin, file.bytes, MemoryKind::Mapped});
    *address = begin;
  });
}

hipError_t hipIpcCloseMemHandle(void *address) {
  return api([&] {
    const std::optional<Allocation> found = allocationAt(address);
    require(found && found->begin == address && found->kind == MemoryKind::Mapped);
    Queue::waitForAll();
    disown(address);
    munmap(found->begin - offsetInPage(address), offsetInPage(address) + found->bytes);
  });
}
