#pragma once

#include "source/code_base.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {

using WordId = uint32_t;

struct Word {
  unsigned count = 0;
  WordId id : 31 = 0; ///< The words are numbered from zero.
  /// The rules may have something to say of code that holds it. False for most of the standard library.
  WordId isCudas : 1 = false;
};

/// The words of a code base. They tell the parser what to watch for.
struct Vocabulary {
  llvm::StringMap<Word> words;
  /// The words that a table knows, as a name or as the last part of one, or that have a library's prefix.
  llvm::StringSet<> candidates;
  /// By file: whether it has a candidate, a launch or a toolkit header.
  std::vector<bool> mayHoldCuda;
  /// By file: the candidates that it defines as macros or seems to declare, in any branch.
  std::vector<std::vector<StringRef>> definedMacros;

  const Word *find(StringRef spelling) const {
    const auto found = words.find(spelling);
    return found == words.end() ? nullptr : &found->second;
  }
};

Vocabulary gatherVocabulary(const CodeBase &base, const Tables &tables);

} // namespace cu2hip
