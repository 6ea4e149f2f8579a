#include "source/token_list.h"

#include <llvm/Support/MathExtras.h>

namespace cu2hip {
namespace {

/// How far a bracket's partner is looked for, before it is worth the memory to store it.
constexpr unsigned nearDistance = 200;

int depthAddedBy(unsigned kind) {
  if (kind == tok::l_paren || kind == tok::l_square || kind == tok::l_brace) return 1;
  return kind == tok::r_paren || kind == tok::r_square || kind == tok::r_brace ? -1 : 0;
}

// The raw lexer gives no keywords, which come after all that it does give.
static_assert(llvm::isUInt<8>(tok::kw_auto));

} // namespace

Span TokenList::largeSpanOf(TokenId id) const noexcept { return largeSpans.lookup(id); }

std::optional<TokenId> TokenList::nearPartnerOf(TokenId id) const {
  const int step = depthAddedBy(packed[id].kind), home = runs[runOf(id)].directive;
  int depth = step;
  for (unsigned distance = 0; step != 0 && distance < nearDistance; ++distance) {
    id += step;
    if (id >= size() || runs[runOf(id)].directive != home) break;
    depth += depthAddedBy(packed[id].kind);
    if (depth == 0) return id;
  }
  return std::nullopt;
}

std::optional<TokenId> TokenList::partnerOf(TokenId id) const {
  if (id >= size()) return std::nullopt;
  const auto stored = partners.find(id);
  return stored != partners.end() ? stored->second : nearPartnerOf(id);
}

void TokenList::setPartner(TokenId id, TokenId partner) {
  if (nearPartnerOf(id) != partner) partners[id] = partner;
}

void TokenList::add(const Token &token) {
  const auto id = static_cast<TokenId>(packed.size());
  // A '#' ends its run, so that its depth can be set alone.
  if (runs.empty() || runs.back().directive != token.directive || runs.back().braceDepth != token.braceDepth ||
      packed.back().kind == tok::hash)
    runs.push_back({id, 0, token.directive, token.braceDepth});
  const auto run = static_cast<unsigned>(runs.size() - 1);
  if (id % groupSize == 0) groups.push_back({token.span.begin, run});
  const unsigned offset = token.span.begin - groups.back().offset;
  const bool fits = token.span.size() != 0 && llvm::isUInt<7>(token.span.size()) && llvm::isUInt<13>(offset);
  if (!fits) largeSpans[id] = token.span;
  packed.push_back({token.kind, fits ? token.span.size() : 0, fits ? offset : 0, run - groups.back().run});
}

void TokenList::finish() {
  packed.shrink_to_fit();
  groups.shrink_to_fit();
  runs.shrink_to_fit();
  std::vector<Run *> open;
  for (Run &run : runs) {
    for (; !open.empty() && open.back()->braceDepth > run.braceDepth; open.pop_back())
      open.back()->endOfBlock = run.first;
    run.endOfBlock = packed.size();
    open.push_back(&run);
  }
}

} // namespace cu2hip
