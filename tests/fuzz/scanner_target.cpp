#include "fuzz.h"
#include "source/declarations.h"
#include "source/syntax.h"

void cu2hip::fuzz(const std::string &text) {
  const Scan scan = scanText(text);
  unsigned done = 0;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const Span span = scan[id].span;
    require(done <= span.begin && span.begin <= span.end && span.end <= text.size(), "tokens are out of order");
    done = span.end;
    if (const std::optional<TokenId> close = closerOf(scan, id))
      require(openerOf(scan, *close) == id, "brackets pair differently from each end");
    if (const Branch *branch = scan.branchAt(span.begin)) require(branch->body.contains(span.begin), "wrong branch");
    if (!scan.isWord(id)) continue;
    if (const std::optional<CallSyntax> call = callAfter(scan, id))
      for (const TokenRange argument : call->arguments) isUnaryExpression(scan, argument);
    looksDeclared(scan, id);
    isMacroParameter(scan, id);
  }
  for (const Launch &launch : scan.launches) require(launch.open.end <= launch.close.begin, "a launch closes early");
}
