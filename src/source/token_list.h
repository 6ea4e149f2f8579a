#pragma once

#include "fix/fix.h"

#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>

#include <optional>

namespace cu2hip {

namespace tok = clang::tok;

/// An index into a file's tokens. One that is out of range, below zero included, reads as the end of the file.
using TokenId = unsigned;

constexpr int none = -1;

struct Token {
  Span span;
  tok::TokenKind kind = tok::eof; ///< A keyword is a raw_identifier too.
  uint16_t braceDepth = 0;        ///< Outside the token, for a brace.
  int directive = none;
};

/// A file's tokens, in about five bytes each. Those of a whole code base are in memory at once.
class TokenList {
public:
  struct Iterator : llvm::indexed_accessor_iterator<Iterator, const TokenList *, Token, const Token *, Token> {
    Iterator(const TokenList *list, ptrdiff_t id) : indexed_accessor_iterator(list, id) {}
    Token operator*() const { return (*base)[index]; }
  };
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, std::ssize(packed)}; }
  size_t size() const { return packed.size(); }
  bool empty() const { return packed.empty(); }

  [[gnu::always_inline]] Token operator[](TokenId id) const {
    if (id >= packed.size()) return {};
    const Run &run = runs[runOf(id)];
    return {spanOf(id), static_cast<tok::TokenKind>(packed[id].kind), run.braceDepth, run.directive};
  }
  /// Of a bracket, the other of its pair. Of a '<' after a name, the '>' that would end template arguments.
  std::optional<TokenId> partnerOf(TokenId id) const;
  /// The first later token that stands in fewer braces, or the end.
  TokenId endOfBlock(TokenId id) const { return runs[runOf(id)].endOfBlock; }

  void add(const Token &token);
  /// Only for the '#' that starts a directive.
  void setBraceDepth(TokenId hash, uint16_t depth) { runs[runOf(hash)].braceDepth = depth; }
  /// Call it after the last `add`.
  void finish();
  void setPartner(TokenId id, TokenId partner);

private:
  static constexpr unsigned groupSize = 16;

  /// Counts from its group's first token. A size of zero says that the span does not fit, and is in `largeSpans`.
  struct Packed {
    unsigned kind : 8, size : 7, offset : 13, run : 4;
  };
  struct Group {
    unsigned offset, run;
  };
  /// Neighbouring tokens that stand in the same braces and the same directive.
  struct Run {
    TokenId first, endOfBlock;
    int directive;
    uint16_t braceDepth;
  };

  unsigned runOf(TokenId id) const { return groups[id / groupSize].run + packed[id].run; }
  [[gnu::always_inline]] Span spanOf(TokenId id) const {
    const unsigned begin = groups[id / groupSize].offset + packed[id].offset;
    return packed[id].size != 0 ? Span{begin, begin + packed[id].size} : largeSpanOf(id);
  }
  [[gnu::pure]] Span largeSpanOf(TokenId id) const noexcept;

  std::optional<TokenId> nearPartnerOf(TokenId id) const;

  std::vector<Packed> packed;
  std::vector<Group> groups;
  std::vector<Run> runs;
  llvm::DenseMap<TokenId, Span> largeSpans;
  llvm::DenseMap<TokenId, TokenId> partners; ///< Only those that `nearPartnerOf` does not find.
};

} // namespace cu2hip
