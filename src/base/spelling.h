#pragma once

#include "base/error.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>

#include <string>
#include <vector>

namespace cu2hip {

inline bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

/// The known words that `word` could be a typo for, nearest first.
std::vector<StringRef> nearWords(StringRef word, llvm::ArrayRef<StringRef> known, size_t limit);

/// "; did you mean 'x'?", or nothing where no word is near.
std::string didYouMean(StringRef word, llvm::ArrayRef<StringRef> known);

} // namespace cu2hip
