// What the tokens of a setup.py show about its lists, conditions and imports.
#pragma once

#include "base/memo.h"
#include "buildfiles/python/tokens.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <set>

namespace cu2hip::python {

/// Tokens from `first` up to `end`.
struct Range {
  int first = 0, end = 0;
};

class Script : public Tokens {
public:
  explicit Script(StringRef source);

  Span spanOf(Range range) const { return {(*this)[range.first].span.begin, (*this)[range.end - 1].span.end}; }
  /// The parts between the commas in a pair of brackets.
  std::vector<Range> itemsIn(int open) const;
  /// Whether the bracket starts a list, a tuple or a comprehension, and no subscript or call.
  bool opensList(int open) const;
  /// The first token of the range that is this word, outside any brackets in it.
  std::optional<int> find(Range range, StringRef word) const;
  /// The text that an expression gives, with `unknownText` for what is computed.
  std::string valueOf(Range expression) const;

  /// The names and keys that the value at the token is given to, as in `key: [...]`, `name += [...]` or
  /// `name.extend([...])`.
  std::vector<StringRef> receiversOf(int id) const;
  /// The receivers that `isSeed` accepts, and the variables whose values reach those.
  std::set<StringRef> feeding(llvm::function_ref<bool(StringRef)> isSeed) const;

  /// Whether a condition around the token has already told AMD from NVIDIA.
  bool isUnderPlatformTest(int id) const;
  /// The last line before the token that starts with `keyword module`, and whose names the token can see.
  const Line *findImport(int id, StringRef keyword, StringRef module) const;

private:
  /// Where a token stands among the others of its bracket, or of its line.
  struct Place {
    Range item;   ///< Between two commas, or the whole line.
    int sign = 0; ///< The item's last `=` or like sign before the token, or else its first token.
  };

  void placeTokens(Range item);
  void findHeaders();
  std::vector<StringRef> receiversIn(Range target) const;
  bool hasPlatformTest(Range item) const;
  bool testsPlatform(Range condition) const;
  /// The lines whose blocks hold this one, innermost first, with the earlier branches of each `if`.
  std::vector<int> headersOf(int line) const;

  std::vector<Place> places; ///< By token.
  std::vector<int> headers;  ///< By line, the next of `headersOf`, or -1.
  std::vector<bool> linesUnderPlatformTest;
  std::vector<int> importLines;
  Memo memo;
};

} // namespace cu2hip::python
