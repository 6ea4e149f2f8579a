#pragma once

#include "source/lexicon.h"

#include <llvm/ADT/SmallVector.h>

namespace cu2hip {

/// A declaration, a #define or an #undef.
struct Part {
  TokenRange tokens;
  unsigned endOffset = 0;
  /// It is whole, and code can only use it by one of its names. Any other part may declare more than `names` shows.
  bool isPlain = false;
  /// A static_assert or an `extern template`. It is plain, has no name, and matters only if all that it names is in
  /// use.
  bool onlyFollows = false;
  bool holdsCuda = false;
  llvm::SmallVector<WordId, 2> names;
  /// Its members and locals that have one of CUDA's names. They tell how to read those names in inactive code.
  std::vector<WordId> innerNames;
  std::vector<WordId> words; ///< Sorted. Without keywords, and without the words of directives inside it.
};

struct ReadDeclaration {
  Part part;
  bool isFunction = false;
  std::optional<WordId> specialised; ///< The class template, if it defines a specialisation of one.
  std::optional<TokenId> classBrace; ///< If it defines a class that has no base.
};

TokenId pastDirectives(const Scan &scan, TokenId id);

/// Where conditionals leave the brackets unclear, it reaches to `tokens.end`.
ReadDeclaration readDeclaration(Lexicon &lexicon, const Scan &scan, TokenRange tokens);

} // namespace cu2hip
