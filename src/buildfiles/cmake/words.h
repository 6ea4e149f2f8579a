// The flags or libraries that arguments hold, once lists, strings and generator expressions are taken apart.
#pragma once

#include "buildfiles/cmake/syntax.h"

namespace cu2hip::cmake {

/// `$<condition:...>`, which may run over several arguments.
struct Conditional {
  Span span; ///< Of the condition.
  StringRef condition;
  std::optional<size_t> parent;
};

struct Word {
  Span span;
  StringRef text;
  size_t argument = 0;
  std::optional<size_t> conditional; ///< The innermost.
  bool isInShell = false;            ///< It follows `SHELL:`.
};

struct Words {
  std::vector<Word> all;
  std::vector<Conditional> conditionals;
};

/// The indices of a command's arguments.
struct ArgumentRange {
  size_t first = 0;
  size_t end = 0;
};

/// `text` is the whole file.
Words splitWords(StringRef text, const Command &command, ArgumentRange range);

} // namespace cu2hip::cmake
