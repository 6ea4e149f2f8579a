// Files that only save time. Whatever goes wrong with one, it reads as missing.
#pragma once

#include "base/files.h"

#include <llvm/Support/MemoryBuffer.h>

#include <optional>

namespace cu2hip {

std::string hashOf(StringRef bytes);

/// A folder in the user's cache. Runs may share it, since a file appears whole or not at all.
class CacheFolder {
public:
  /// A cache that holds nothing and keeps nothing.
  CacheFolder() = default;
  /// Past `maxBytes`, the files that were used longest ago go.
  CacheFolder(StringRef name, uint64_t maxBytes) : folder(privateFolder(name)), maxBytes(maxBytes) {}

  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> buffer;
    StringRef bytes;
  };

  /// Makes a folder there that only the user can read or write. Empty where that fails.
  static fs::path privateFolder(StringRef name);

  bool isUsable() const { return !folder.empty(); }
  /// Nothing unless the file is intact.
  std::optional<Entry> read(StringRef key) const;
  void write(StringRef key, StringRef bytes) const;
  void remove(StringRef key) const;
  void prune() const;

private:
  fs::path pathOf(StringRef key) const;

  fs::path folder;
  uint64_t maxBytes = 0;
};

} // namespace cu2hip
