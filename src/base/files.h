#pragma once

#include "base/error.h"

#include <filesystem>
#include <string>

namespace cu2hip {

namespace fs = std::filesystem;

/// Refuses anything but a regular file, so that a FIFO cannot hang the run.
llvm::Expected<std::string> readBytes(const fs::path &path);

/// The file as UTF-8, whatever encoding it was saved in.
llvm::Expected<std::string> readText(const fs::path &path);

/// Absolute, with the symlinks in its existing part resolved and no trailing slash.
fs::path resolved(const fs::path &path);

bool isFile(const fs::path &path);
bool isFolder(const fs::path &path);

/// Whether `path` is `folder` or lies under it. Both must be resolved.
bool isWithin(const fs::path &path, const fs::path &folder);

fs::path commonAncestor(const fs::path &first, const fs::path &second);

/// The path as messages show it: relative where it lies under the working folder.
std::string shownPath(const fs::path &path);

} // namespace cu2hip
