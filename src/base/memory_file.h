#pragma once

#include "base/files.h"

#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {

/// A file for Clang or a child process to write to. It leaves nothing behind, however the run ends.
class MemoryFile {
public:
  /// A child can open an inherited file by the same path.
  explicit MemoryFile(bool isInherited) : descriptor(memfd_create("cu2hip", isInherited ? 0 : MFD_CLOEXEC)) {}
  MemoryFile() : MemoryFile(false) {}
  MemoryFile(const MemoryFile &) = delete;
  ~MemoryFile() { close(descriptor); }

  /// If the file could not be made, this cannot be opened.
  std::string path() const { return fmt::format("/proc/self/fd/{}", descriptor); }

  /// Forked processes can append in turn. A failure leaves the file as it was.
  void append(StringRef bytes) const {
    const off_t end = lseek(descriptor, 0, SEEK_END);
    if (write(descriptor, bytes.data(), bytes.size()) != std::ssize(bytes)) std::ignore = ftruncate(descriptor, end);
  }
  std::string readFrom(size_t offset) const {
    std::string bytes(std::max<off_t>(lseek(descriptor, 0, SEEK_END) - static_cast<off_t>(offset), 0), '\0');
    return pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset)) == std::ssize(bytes) ? bytes : "";
  }

private:
  int descriptor;
};

} // namespace cu2hip
