#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace cu2hip {

/// The flags that change what a source file means. No other flag is ever acted on.
struct CompileFlags {
  std::vector<fs::path> quoteFolders, includeFolders, systemFolders;
  std::vector<std::string> macros; ///< Each is "-DNAME[=VALUE]" or "-UNAME", in order.
  std::vector<fs::path> forcedIncludes;
  std::string standard; ///< As in "c++17"; may be empty.
  bool forcesCuda = false;
  bool rejectsUnusedResults = false; ///< As under -Werror.

  /// Adds flags that come later on the command line.
  void append(const CompileFlags &later);
  auto operator<=>(const CompileFlags &) const = default;
};

std::vector<std::string> splitCommandLine(StringRef line);

/// Reads a command line of nvcc, GCC, Clang or MSVC, with or without the compiler's name. An options file that cannot
/// be read adds to `warnings`.
CompileFlags parseFlags(llvm::ArrayRef<std::string> words, const fs::path &directory,
                        std::vector<std::string> &warnings);

} // namespace cu2hip
