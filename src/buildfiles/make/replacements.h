// What one flag of a makefile becomes.
#pragma once

#include "buildfiles/make/edits.h"

namespace cu2hip::make {

/// Words as a makefile writes them.
struct Replacement {
  std::vector<std::string> both, amd;
  bool keepsOriginal = false; ///< For NVIDIA.
  bool usesHelper = false;    ///< In `both`. Words for AMD alone always do.
  bool namesHipIncludes = false, namesHipLibraries = false;
};

/// A library, or one of the toolkit's folders. `words` are the flag's own.
std::optional<Replacement> replaceLibrary(const MakefileContext &context, llvm::ArrayRef<Word> words,
                                          const NvccFlag &flag);
std::optional<Replacement> replaceFolder(const MakefileContext &context, llvm::ArrayRef<Word> words,
                                         const NvccFlag &flag);

/// One of nvcc's own flags.
std::optional<Replacement> replaceFlag(const MakefileContext &context, llvm::ArrayRef<Word> words,
                                       const NvccFlag &flag);

} // namespace cu2hip::make
