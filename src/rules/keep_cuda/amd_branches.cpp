#include "rules/keep_cuda/amd_branches.h"

#include "source/syntax.h"

namespace cu2hip {
namespace {

/// Whether the condition surely has the value `wanted` where none of HIP's macros is defined.
bool isOnNvidia(bool wanted, const Scan &scan, TokenRange range, const Settings &settings, unsigned depth = 0) {
  constexpr unsigned maxDepth = 64;
  if (range.empty() || depth > maxDepth) return false;
  const auto holds = [&](TokenRange part) { return isOnNvidia(wanted, scan, part, settings, depth + 1); };
  for (const tok::TokenKind junction : {tok::pipepipe, tok::ampamp})
    if (const std::vector<TokenRange> parts = splitAt(scan, range, junction); parts.size() > 1)
      return wanted == (junction == tok::pipepipe) ? llvm::any_of(parts, holds) : llvm::all_of(parts, holds);
  const TokenRange rest{range.begin + 1, range.end};
  if (scan.is(range.begin, tok::exclaim)) return isOnNvidia(!wanted, scan, rest, settings, depth + 1);
  if (scan.is(range.begin, "defined")) return holds(rest);
  if (closerOf(scan, range.begin) == range.end - 1) return holds({rest.begin, rest.end - 1});
  const StringRef macro = scan.spelling(range.begin);
  return !wanted && range.size() == 1 &&
         ((macro.starts_with("__HIP") && !macro.contains("_NV")) || llvm::is_contained(settings.amdMacros, macro));
}

} // namespace

std::vector<Span> findAmdOnlyCode(const Scan &scan, const Settings &settings) {
  std::vector<Span> code;
  std::vector<bool> nvidiaHasChosen(scan.branches.size());
  for (const auto &[index, branch] : llvm::enumerate(scan.branches)) {
    const Directive &test = scan.directives[branch.directive];
    const auto is = [&](bool wanted) {
      return test.hasCondition() && isOnNvidia(wanted != test.name.ends_with("ndef"), scan, test.operands(), settings);
    };
    if (nvidiaHasChosen[index] || is(false)) code.push_back(branch.body);
    if (branch.next != none) nvidiaHasChosen[branch.next] = nvidiaHasChosen[index] || is(true);
  }
  return code;
}

} // namespace cu2hip
