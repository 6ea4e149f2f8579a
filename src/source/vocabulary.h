#pragma once

#include "source/code_base.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

/// The words of a code base. They tell the parser what to watch for.
struct Vocabulary {
  llvm::StringMap<unsigned> words; ///< With how often each occurs.
  /// The words that a table knows, as a name or as the last part of one, or that have a library's prefix.
  llvm::StringSet<> candidates;
  /// By file: whether it has a candidate, a launch or a toolkit header.
  std::vector<bool> mayHoldCuda;
  /// By file: the candidates that it defines as macros or seems to declare, in any branch.
  std::vector<std::vector<StringRef>> definedMacros;
};

Vocabulary gatherVocabulary(const CodeBase &base, const Tables &tables);

} // namespace cu2hip
