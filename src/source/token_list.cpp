#include "source/token_list.h"

#include <llvm/Support/MathExtras.h>

namespace cu2hip {
namespace {

/// The distance of a partner that is in `farPartners`.
constexpr int8_t far = INT8_MIN;

// The raw lexer gives no keywords, which come after all that it does give.
static_assert(llvm::isUInt<8>(tok::kw_auto));

} // namespace

Span TokenList::largeSpanOf(TokenId id) const noexcept { return largeSpans.lookup(id); }

std::optional<TokenId> TokenList::partnerOf(TokenId id) const {
  if (id >= distancesToPartners.size() || distancesToPartners[id] == 0) return std::nullopt;
  return distancesToPartners[id] == far ? farPartners.lookup(id) : id + distancesToPartners[id];
}

void TokenList::setPartner(TokenId id, TokenId partner) {
  const int64_t distance = int64_t{partner} - id;
  distancesToPartners[id] = llvm::isInt<8>(distance) ? static_cast<int8_t>(distance) : far;
  if (distancesToPartners[id] == far) farPartners[id] = partner;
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
  distancesToPartners.resize(packed.size());
  std::vector<Run *> open;
  for (Run &run : runs) {
    for (; !open.empty() && open.back()->braceDepth > run.braceDepth; open.pop_back())
      open.back()->endOfBlock = run.first;
    run.endOfBlock = packed.size();
    open.push_back(&run);
  }
}

} // namespace cu2hip
