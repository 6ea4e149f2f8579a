#include "source/language.h"

#include "fix/lines.h"
#include "source/layout.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

bool looksLikeCuda(const Scan &scan) {
  const auto isUnconditional = [&](TokenId id) { return !scan.directiveOf(id) && !scan.branchAt(scan[id].span.begin); };
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if ((scan.is(id, "__global__") || scan.is(id, "__device__")) && isUnconditional(id)) return true;
  return llvm::any_of(scan.launches, [&](const Launch &launch) { return isUnconditional(launch.first); });
}

bool looksLikeC(const Scan &scan) {
  if (scan.text.ltrim().starts_with("<?")) return false;
  bool hasCode = false;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (scan.directiveOf(id)) continue;
    hasCode = true;
    const unsigned end = scan[id].span.end;
    const bool endsLine = id + 1 == scan.tokens.size() || endOfLineIfLast(scan, end) != end;
    // In assembly, a semicolon starts a comment.
    const bool endsStatement =
        scan.is(id, tok::semi) && !startsLine(scan.text, startOfLineIfFirst(scan, scan[id].span.begin));
    if (endsLine && (endsStatement || scan.is(id, tok::l_brace) || scan.is(id, tok::r_brace))) return true;
  }
  return !hasCode;
}

} // namespace cu2hip
