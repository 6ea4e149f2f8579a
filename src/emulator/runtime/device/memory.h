// The memory that kernels can reach. It is all the host's; a shadow says which bytes of it a GPU would see.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace cu2hip {

enum class MemoryKind : uint8_t { Device, Managed, Pinned, Registered, Variable, KernelHeap, Mapped };

struct Allocation {
  char *begin = nullptr;
  size_t bytes = 0;
  MemoryKind kind = MemoryKind::Device;
  unsigned flags = 0;
  bool isOpen = true;         ///< False once it is freed.
  bool isKept = false;        ///< A graph may open it again, so freeing only closes it.
  const char *name = nullptr; ///< Of a variable.
  int sharedFile = -1;

  bool holds(const void *address, size_t size) const {
    const size_t offset = reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(begin);
    return offset <= bytes && size <= bytes - offset;
  }
};

/// The unit of what HIP allocates.
constexpr size_t allocationAlignment = 256;
constexpr size_t pageBytes = 4096;
/// What fresh device and shared memory holds: large as an integer and in every floating-point format.
constexpr int freshByte = 0x7b;

constexpr size_t roundedUp(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

/// Address space, which takes no memory until it is written.
char *reserveAddresses(size_t bytes);

const uint8_t *shadow();
/// Lets kernels touch a range, or stops them. No other range may share its granules.
void allowRange(const void *begin, size_t bytes);
void forbidRange(const void *begin, size_t bytes);
bool isAllowed(const void *begin, size_t bytes);
/// The bytes past the end of an allocation that the user lets kernels touch.
size_t slackBytes();

size_t totalMemory();
size_t availableMemory();

/// Null if the device is full.
void *allocate(size_t bytes, MemoryKind kind, unsigned flags = 0);
void release(void *begin);
/// An allocation that starts closed, and keeps its address however often it is opened and released.
void *allocateKept(size_t bytes);
void reopen(void *begin);

/// Moves a device allocation's pages into a file that another process can map. Returns the file, or -1.
int shareAllocation(void *begin);

/// It lives as long as the program.
char *allocateManagedVariable(const char *name, const char *initial, size_t bytes);

/// For memory that someone else owns.
void adopt(const Allocation &allocation);
void disown(void *begin);

/// The allocation that holds the address. It may be one that was freed lately.
std::optional<Allocation> allocationAt(const void *address);
/// Frees all that the program has allocated.
void releaseAll();

/// Where an address lies that a kernel may not touch, as in "4 bytes past the end of ...".
std::string describeAddress(const char *address);
/// The same, where `what` is the nearest object.
std::string describeOffset(ptrdiff_t offset, size_t bytes, const std::string &what);

} // namespace cu2hip
