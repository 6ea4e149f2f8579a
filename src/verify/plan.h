// Which files of a ported tree are compiled, as which language, and with which flags.
#pragma once

#include "source/code_base.h"
#include "verify/relocation.h"
#include "verify/switches.h"

namespace cu2hip {

enum class Language : uint8_t { Hip, Cpp, C };

struct Compilation {
  fs::path file;
  Language language = Language::Hip;
  CompileFlags flags;
  Switches switches;
  /// For an additive port: the folder of its generated headers, which only AMD's compilers see.
  fs::path generatedHeaders;

  auto operator<=>(const Compilation &) const = default;
};

struct Plan {
  std::vector<Compilation> compilations; ///< Sorted. A file may have several.
  std::vector<fs::path> unlisted;        ///< GPU sources that the database's build does not compile.
};

/// The database's entries for the tree's sources. `words` are the user's further flags.
std::vector<Compilation> listedCompilations(llvm::ArrayRef<DatabaseEntry> entries, const Relocation &relocation,
                                            const Tree &tree, llvm::ArrayRef<std::string> words,
                                            std::vector<std::string> &warnings);

/// A database of an additive port's build for AMD names them, and all but AMD's compilers must read CUDA's own.
void removeGeneratedHeaders(CompileFlags &flags);

/// Adds the files that were named as inputs and, if nothing is listed, every source with GPU code.
Plan completePlan(std::vector<Compilation> listed, const CodeBase &base, const Tree &tree, const Settings &settings,
                  llvm::ArrayRef<std::string> words);

} // namespace cu2hip
