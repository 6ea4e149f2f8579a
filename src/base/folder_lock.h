#pragma once

#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace cu2hip {

/// Makes runs that write to one folder take turns, where the file system can. It leaves no file behind.
class FolderLock {
public:
  explicit FolderLock(const fs::path &folder) : descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor >= 0) flock(descriptor, LOCK_EX);
  }
  FolderLock(const FolderLock &) = delete;
  ~FolderLock() {
    if (descriptor >= 0) close(descriptor);
  }

private:
  int descriptor;
};

} // namespace cu2hip
