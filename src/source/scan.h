// One file as the raw lexer sees it: every branch and every macro body, with nothing expanded.
#pragma once

#include "fix/ignores.h"
#include "source/reach.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>

#include "source/token_list.h"
#include <optional>

namespace cu2hip {

struct TokenRange {
  TokenId begin = 0;
  TokenId end = 0;

  bool empty() const { return begin >= end; }
  unsigned size() const { return end - begin; }
  bool contains(TokenId id) const { return begin <= id && id < end; }
  auto operator<=>(const TokenRange &) const = default;
};

struct Directive {
  StringRef name;    ///< As in "define".
  TokenRange tokens; ///< From the '#'.
  Span lines;        ///< Whole lines, with the last line end.

  TokenRange operands() const { return {std::min(tokens.begin + 2, tokens.end), tokens.end}; }
  bool opensConditional() const { return name == "if" || name == "ifdef" || name == "ifndef"; }
  bool hasCondition() const { return opensConditional() || name.starts_with("elif"); }
  bool continuesChain() const { return name == "else" || name.starts_with("elif"); }
  bool isInclude() const { return name == "include" || name == "include_next" || name == "import"; }
};

struct Include {
  int directive = none;
  Span pathSpan; ///< Inside the delimiters.
  bool isAngled = false;
};

/// The code between one conditional directive and the next of its chain.
struct Branch {
  int directive = none;
  Span body;
  int parent = none;
  int next = none; ///< The chain's following #elif or #else branch.
  bool isIncludeGuard = false;
  int first = none; ///< The chain's #if branch.
  Reach reach;      ///< Set by Conditions.
};

struct Launch {
  Span open, close;         ///< The two runs of three angle brackets.
  TokenRange configuration; ///< Between them.
  TokenId first = 0;        ///< The first token of `open`.
  TokenId after = 0;        ///< The token after `close`.
};

struct Scan {
  StringRef text;
  TokenList tokens;
  std::vector<Span> comments;
  std::vector<Directive> directives;
  std::vector<Include> includes;
  std::vector<Branch> branches; ///< In order of their start.
  std::vector<Launch> launches;
  std::vector<TokenRange> functions; ///< Each outermost definition, from its first token through its body.
  Reach reach;                       ///< Of the code outside all branches. Set by Conditions.
  Ignores ignores;
  llvm::DenseMap<TokenId, std::string> splicedSpellings;

  [[gnu::always_inline]] Token operator[](TokenId id) const { return tokens[id]; }
  bool is(TokenId id, tok::TokenKind kind) const { return (*this)[id].kind == kind; }
  bool is(TokenId id, StringRef word) const {
    const Span span = tokens[id].span;
    return span.size() == word.size() ? textOf(span) == word : !splicedSpellings.empty() && spelling(id) == word;
  }
  bool isWord(TokenId id) const { return is(id, tok::raw_identifier); }
  /// With any line splice removed.
  StringRef spelling(TokenId id) const;
  StringRef textOf(Span span) const { return text.slice(span.begin, span.end); }
  Span spanOf(TokenRange range) const { return {(*this)[range.begin].span.begin, (*this)[range.end - 1].span.end}; }
  const Directive *directiveOf(TokenId id) const {
    const int directive = tokens[id].directive;
    return directive == none ? nullptr : &directives[directive];
  }
  /// The first token that ends after `offset`.
  TokenId tokenAt(unsigned offset) const;
  TokenRange tokensIn(Span span) const;
  /// The innermost branch around `offset`. The include guard does not count.
  const Branch *branchAt(unsigned offset) const;
  const Branch *parentOf(const Branch &branch) const;
  /// The branch that the directive opens, if any.
  const Branch *branchOf(int directive) const;
  /// The branches of the chain that this one belongs to, in order.
  std::vector<const Branch *> chainOf(const Branch &branch) const;
  /// Empty outside all functions.
  TokenRange functionAt(TokenId id) const;
  const Reach &reachAt(unsigned offset) const;
  bool isNvidiaOnly(unsigned offset) const { return reachAt(offset).isNvidiaOnly(); }
  bool amdMayCompile(unsigned offset) const { return reachAt(offset).onAmd() != Truth::No; }
};

/// `text` must outlive the result and be followed by a NUL.
Scan scanText(StringRef text);

} // namespace cu2hip
