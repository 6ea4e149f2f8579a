#include "emulator/runtime/device/memory.h"

#include "emulator/runtime/device/messages.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {
namespace {

/// Nothing that a kernel may touch lies this near to an allocation.
constexpr size_t guardBytes = 2 * allocationAlignment;
/// Freed memory is not used again until this much more is freed, so that a late access is caught.
constexpr size_t quarantineBytes = size_t{64} << 20;

struct Heap {
  std::mutex lock;
  std::map<const char *, Allocation> allocations;
  std::deque<char *> quarantine;
  size_t quarantined = 0, used = 0;
};

// Never destroyed, since the program's own destructors may free memory.
Heap &heap() {
  static Heap &all = *new Heap;
  return all;
}

uint8_t *shadowOf(const void *address) {
  static char *const start = reserveAddresses(size_t{1} << (abi::addressBits - abi::granuleBits));
  const uintptr_t inRange = reinterpret_cast<uintptr_t>(address) & ((uintptr_t{1} << abi::addressBits) - 1);
  return reinterpret_cast<uint8_t *>(start) + (inRange >> abi::granuleBits);
}

size_t offsetInGranule(const void *address) { return reinterpret_cast<uintptr_t>(address) % abi::granuleBytes; }

bool isOnDevice(MemoryKind kind) { return kind == MemoryKind::Device || kind == MemoryKind::KernelHeap; }
bool isOurs(MemoryKind kind) { return isOnDevice(kind) || kind == MemoryKind::Managed || kind == MemoryKind::Pinned; }

/// Device memory has pages of its own, so that it can be shared.
size_t alignmentOf(MemoryKind kind) { return kind == MemoryKind::Device ? pageBytes : allocationAlignment; }
size_t footprintOf(size_t bytes, MemoryKind kind) {
  return roundedUp(guardBytes + bytes + slackBytes() + guardBytes, alignmentOf(kind));
}

void openAllocation(Allocation &allocation) {
  // Host and managed memory comes from fresh pages on a GPU too.
  memset(allocation.begin, isOnDevice(allocation.kind) ? freshByte : 0, allocation.bytes);
  allowRange(allocation.begin, allocation.bytes + slackBytes());
  if (isOnDevice(allocation.kind)) heap().used += allocation.bytes;
  allocation.isOpen = true;
}

Allocation *addAllocation(size_t bytes, MemoryKind kind) {
  if (bytes > totalMemory() - (isOnDevice(kind) ? std::min(heap().used, totalMemory()) : 0)) return nullptr;
  auto *const block = static_cast<char *>(aligned_alloc(alignmentOf(kind), footprintOf(bytes, kind)));
  if (!block) return nullptr;
  return &(heap().allocations[block + guardBytes] = {block + guardBytes, bytes, kind, 0, false});
}

void trimQuarantine(Heap &all) {
  while (all.quarantined > quarantineBytes) {
    const Allocation oldest = all.allocations.extract(all.quarantine.front()).mapped();
    all.quarantine.pop_front();
    const size_t footprint = footprintOf(oldest.bytes, oldest.kind);
    all.quarantined -= footprint;
    if (oldest.sharedFile >= 0) {
      close(oldest.sharedFile);
      if (mmap(oldest.begin - guardBytes, footprint, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED,
               -1, 0) == MAP_FAILED)
        stopForFault(std::string("cannot take back shared memory: ") + std::strerror(errno));
    }
    free(oldest.begin - guardBytes);
  }
}

std::string nameOf(const Allocation &allocation) {
  if (allocation.name) return "the variable '" + demangled(allocation.name) + "'";
  switch (allocation.kind) {
  case MemoryKind::Managed:
    return "a managed allocation";
  case MemoryKind::Pinned:
  case MemoryKind::Registered:
    return "a range of pinned host memory";
  default:
    return "a device allocation";
  }
}

} // namespace

char *reserveAddresses(size_t bytes) {
  void *const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED)
    stopForLack(formatted("%zu MiB of address space (%s; see ulimit -v)", bytes >> 20, strerror(errno)));
  madvise(start, bytes, MADV_DONTDUMP);
  madvise(start, bytes, MADV_NOHUGEPAGE);
  return static_cast<char *>(start);
}

const uint8_t *shadow() { return shadowOf(nullptr); }

void allowRange(const void *begin, size_t bytes) {
  const size_t size = offsetInGranule(begin) + bytes;
  memset(shadowOf(begin), abi::granuleBytes, size / abi::granuleBytes);
  if (size % abi::granuleBytes != 0) shadowOf(begin)[size / abi::granuleBytes] = size % abi::granuleBytes;
}

void forbidRange(const void *begin, size_t bytes) {
  memset(shadowOf(begin), 0, roundedUp(offsetInGranule(begin) + bytes, abi::granuleBytes) / abi::granuleBytes);
}

bool isAllowed(const void *begin, size_t bytes) {
  const uint8_t *granule = shadowOf(begin);
  size_t left = offsetInGranule(begin) + bytes;
  for (; left > abi::granuleBytes; left -= abi::granuleBytes)
    if (*granule++ != abi::granuleBytes) return false;
  return bytes == 0 || (bytes <= SIZE_MAX / 2 && left <= *granule);
}

size_t slackBytes() {
  static const size_t bytes = settingOr("CU2HIP_SLACK", 0);
  return bytes;
}

size_t totalMemory() {
  static const size_t bytes = sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE);
  return bytes;
}

size_t availableMemory() {
  const std::lock_guard hold(heap().lock);
  return totalMemory() - std::min(heap().used, totalMemory());
}

void *allocate(size_t bytes, MemoryKind kind, unsigned flags) {
  const std::lock_guard hold(heap().lock);
  Allocation *const allocation = addAllocation(bytes, kind);
  if (!allocation) return nullptr;
  allocation->flags = flags;
  openAllocation(*allocation);
  return allocation->begin;
}

void release(void *begin) {
  Heap &all = heap();
  const std::lock_guard hold(all.lock);
  const auto found = all.allocations.find(static_cast<char *>(begin));
  if (found == all.allocations.end() || !found->second.isOpen) return;
  Allocation &allocation = found->second;
  allocation.isOpen = false;
  forbidRange(begin, allocation.bytes + slackBytes());
  if (isOnDevice(allocation.kind)) all.used -= allocation.bytes;
  if (allocation.isKept) return;
  all.quarantine.push_back(allocation.begin);
  all.quarantined += footprintOf(allocation.bytes, allocation.kind);
  trimQuarantine(all);
}

void *allocateKept(size_t bytes) {
  const std::lock_guard hold(heap().lock);
  Allocation *const allocation = addAllocation(bytes, MemoryKind::Device);
  if (!allocation) return nullptr;
  allocation->isKept = true;
  return allocation->begin;
}

void reopen(void *begin) {
  const std::lock_guard hold(heap().lock);
  if (Allocation &kept = heap().allocations.at(static_cast<char *>(begin)); !kept.isOpen) openAllocation(kept);
}

int shareAllocation(void *begin) {
  const std::lock_guard hold(heap().lock);
  Allocation &allocation = heap().allocations.at(static_cast<char *>(begin));
  if (allocation.sharedFile >= 0) return allocation.sharedFile;
  char *const pages = allocation.begin - guardBytes;
  const size_t bytes = footprintOf(allocation.bytes, allocation.kind);
  const int file = memfd_create("cu2hip", MFD_CLOEXEC);
  if (write(file, pages, bytes) == static_cast<ssize_t>(bytes) &&
      mmap(pages, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) == pages)
    return allocation.sharedFile = file;
  close(file);
  return -1;
}

char *allocateManagedVariable(const char *name, const char *initial, size_t bytes) {
  const std::lock_guard hold(heap().lock);
  Allocation *const allocation = addAllocation(bytes, MemoryKind::Managed);
  if (!allocation) stopForLack("the memory for " + demangled(name));
  allocation->name = name;
  openAllocation(*allocation);
  return static_cast<char *>(memcpy(allocation->begin, initial, bytes));
}

void adopt(const Allocation &allocation) {
  const std::lock_guard hold(heap().lock);
  heap().allocations[allocation.begin] = allocation;
  allowRange(allocation.begin, allocation.bytes);
}

void disown(void *begin) {
  const std::lock_guard hold(heap().lock);
  auto &allocations = heap().allocations;
  auto place = allocations.find(static_cast<char *>(begin));
  if (place == allocations.end()) return;
  forbidRange(begin, place->second.bytes);
  place = allocations.erase(place);
  // The program chose where its registered ranges lie, so two of them may share a granule.
  if (place != allocations.begin()) --place;
  for (int neighbour = 0; neighbour < 2 && place != allocations.end(); ++neighbour, ++place)
    if (place->second.kind == MemoryKind::Registered) allowRange(place->second.begin, place->second.bytes);
}

std::optional<Allocation> allocationAt(const void *address) {
  const std::lock_guard hold(heap().lock);
  const auto after = heap().allocations.upper_bound(static_cast<const char *>(address));
  if (after == heap().allocations.begin() || !std::prev(after)->second.holds(address, 1)) return std::nullopt;
  return std::prev(after)->second;
}

void releaseAll() {
  std::vector<Allocation> all;
  {
    const std::lock_guard hold(heap().lock);
    for (const auto &entry : heap().allocations) all.push_back(entry.second);
  }
  for (const Allocation &allocation : all) {
    if (allocation.kind == MemoryKind::Registered) disown(allocation.begin);
    if (isOurs(allocation.kind) && !allocation.name) release(allocation.begin);
  }
}

std::string describeOffset(ptrdiff_t offset, size_t bytes, const std::string &what) {
  if (offset < 0) return formatted("%td bytes before %s", -offset, what.c_str());
  return formatted("at byte %td of %s, which has %zu bytes", offset, what.c_str(), bytes);
}

std::string describeAddress(const char *address) {
  const std::lock_guard hold(heap().lock);
  const Allocation *nearest = nullptr;
  ptrdiff_t least = guardBytes;
  for (const auto &[begin, allocation] : heap().allocations) {
    const ptrdiff_t distance = std::max({begin - address, address - (begin + allocation.bytes), ptrdiff_t{0}});
    // The host's own data lies between variables, and between allocations.
    const auto reach = static_cast<ptrdiff_t>(isOurs(allocation.kind) ? guardBytes : abi::granuleBytes);
    if (distance >= std::min(least, reach)) continue;
    nearest = &allocation;
    least = distance;
  }
  if (nearest && !nearest->isOpen) return "in " + nameOf(*nearest) + " that has been freed";
  if (nearest) return describeOffset(address - nearest->begin, nearest->bytes, nameOf(*nearest));
  if (reinterpret_cast<uintptr_t>(address) < pageBytes) return "through a null pointer";
  return formatted("at %p, which the GPU cannot reach: it is a host pointer, or far outside an allocation",
                   static_cast<const void *>(address));
}

} // namespace cu2hip
