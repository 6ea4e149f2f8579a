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

private:
  int descriptor;
};

} // namespace cu2hip
