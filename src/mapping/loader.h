#pragma once

#include "base/files.h"
#include "mapping/entry.h"

#include <llvm/Support/StringSaver.h>

namespace cu2hip {

/// Reads one mapping file. The library's strings live in `strings`.
llvm::Expected<Library> loadLibrary(const fs::path &path, llvm::StringSaver &strings,
                                    std::vector<std::string> &warnings);

} // namespace cu2hip
