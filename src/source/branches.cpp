#include "source/branches.h"

#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

bool isIncludeGuard(const Scan &scan, const Branch &branch) {
  const Directive &test = scan.directives[branch.directive];
  const bool followsPragmaOnce = test.tokens.begin == 3 && scan.is(1, "pragma") && scan.is(2, "once");
  if ((test.tokens.begin != 0 && !followsPragmaOnce) || branch.next != none) return false;
  const Directive *define = scan.directiveOf(test.tokens.end);
  if (!define || define->name != "define") return false;
  const TokenRange condition = test.operands();
  const bool isNegative = test.name == "ifndef" || (scan.is(condition.begin, "!") && condition.size() <= 5);
  if (!isNegative || !findWord(scan, condition, scan.spelling(define->operands().begin))) return false;
  const Directive *endif = scan.directiveOf(scan.tokenAt(branch.body.end));
  return endif && endif->tokens.end == scan.tokens.size();
}

} // namespace

std::vector<Branch> findBranches(const Scan &scan) {
  std::vector<Branch> branches;
  std::vector<int> open;
  for (const auto &[index, directive] : llvm::enumerate(scan.directives)) {
    const int added = static_cast<int>(branches.size());
    int first = added;
    if (directive.continuesChain() || directive.name == "endif") {
      if (open.empty()) continue;
      Branch &ended = branches[open.back()];
      open.pop_back();
      ended.body.end = directive.lines.begin;
      ended.next = directive.continuesChain() ? added : none;
      first = ended.first;
    }
    if (!directive.continuesChain() && !directive.opensConditional()) continue;
    branches.push_back({.directive = static_cast<int>(index),
                        .body = {directive.lines.end, static_cast<unsigned>(scan.text.size())},
                        .parent = open.empty() ? none : open.back(),
                        .first = first});
    open.push_back(added);
  }
  if (!branches.empty()) branches.front().isIncludeGuard = isIncludeGuard(scan, branches.front());
  return branches;
}

} // namespace cu2hip
