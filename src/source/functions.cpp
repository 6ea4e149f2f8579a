#include "source/functions.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

std::vector<TokenRange> findFunctions(const Scan &scan) {
  std::vector<TokenRange> functions;
  std::optional<TokenId> start;
  TokenId previous = 0;
  bool hasResultType = false;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (scan.directiveOf(id)) continue;
    if (!start) start = id;
    hasResultType |= scan.is(id, tok::arrow) && scan.is(id - 1, tok::r_paren);
    const auto followsParameters = [&] {
      return hasResultType || llvm::is_contained({")", "const", "noexcept", "override"}, scan.spelling(previous));
    };
    if (scan.is(id, tok::l_brace) && followsParameters()) {
      const unsigned depth = scan[id].braceDepth;
      while (id + 1 < scan.tokens.size() &&
             (scan.directiveOf(id) || !scan.is(id, tok::r_brace) || scan[id].braceDepth > depth))
        ++id;
      functions.push_back({*start, id + 1});
    }
    if (llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace}, scan[id].kind)) {
      start.reset();
      hasResultType = false;
    }
    previous = id;
  }
  return functions;
}

} // namespace cu2hip
