#include "source/branches.h"

#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// Ordered so that "and" is the minimum and "or" the maximum.
enum class Truth : uint8_t { False, Unknown, True };

Truth negated(Truth truth) { return static_cast<Truth>(2 - static_cast<int>(truth)); }

/// Evaluates a condition as far as the platform's macros decide it for an AMD build.
class AmdEvaluator {
public:
  AmdEvaluator(const Scan &scan, llvm::ArrayRef<std::string> amdMacros) : scan(scan), amdMacros(amdMacros) {}

  Truth of(const Directive &directive) const {
    if (!directive.hasCondition()) return Truth::True;
    const Truth truth = expression(directive.operands(), 0);
    return directive.name.ends_with("ndef") ? negated(truth) : truth;
  }

private:
  Truth expression(TokenRange range, unsigned depth) const {
    constexpr unsigned maxDepth = 64;
    if (range.empty() || depth > maxDepth) return Truth::Unknown;
    for (const tok::TokenKind junction : {tok::pipepipe, tok::ampamp}) {
      const std::vector<TokenRange> parts = splitAt(scan, range, junction);
      if (parts.size() < 2) continue;
      std::vector<Truth> truths;
      truths.reserve(parts.size());
      for (const TokenRange part : parts) truths.push_back(expression(part, depth + 1));
      return junction == tok::pipepipe ? std::ranges::max(truths) : std::ranges::min(truths);
    }
    const TokenRange rest{range.begin + 1, range.end};
    if (scan.is(range.begin, tok::exclaim)) return negated(expression(rest, depth + 1));
    if (scan.is(range.begin, "defined")) return expression(rest, depth + 1);
    if (closerOf(scan, range.begin) == range.end - 1) return expression({rest.begin, rest.end - 1}, depth + 1);
    return range.size() == 1 ? macro(scan.spelling(range.begin)) : Truth::Unknown;
  }

  Truth macro(StringRef name) const {
    if (name == "__HIP_PLATFORM_NVIDIA__" || name == "__HIP_PLATFORM_NVCC__") return Truth::False;
    const bool isAmd = name == "__HIP_PLATFORM_AMD__" || name == "__HIP_PLATFORM_HCC__" || name == "CU2HIP_FOR_AMD";
    return isAmd || llvm::is_contained(amdMacros, name) ? Truth::True : Truth::Unknown;
  }

  const Scan &scan;
  llvm::ArrayRef<std::string> amdMacros;
};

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

std::vector<Branch> findBranches(const Scan &scan, llvm::ArrayRef<std::string> amdMacros) {
  struct Chain {
    int current;
    bool amdHasChosen;
  };
  const AmdEvaluator amd(scan, amdMacros);
  std::vector<Branch> branches;
  std::vector<Chain> open;
  for (const auto &[index, directive] : llvm::enumerate(scan.directives)) {
    const bool continues = directive.name == "else" || directive.name.starts_with("elif");
    const int added = static_cast<int>(branches.size());
    bool amdHasChosen = false;
    if (continues || directive.name == "endif") {
      if (open.empty()) continue;
      const Chain chain = open.back();
      open.pop_back();
      branches[chain.current].body.end = directive.lines.begin;
      branches[chain.current].next = continues ? added : none;
      amdHasChosen = chain.amdHasChosen;
    }
    if (!continues && !directive.opensConditional()) continue;
    Branch branch{static_cast<int>(index), {directive.lines.end, static_cast<unsigned>(scan.text.size())}};
    if (!open.empty()) branch.parent = open.back().current;
    const Truth truth = amd.of(directive);
    branch.isNvidiaOnly =
        amdHasChosen || truth == Truth::False || (branch.parent != none && branches[branch.parent].isNvidiaOnly);
    branches.push_back(branch);
    open.push_back({added, amdHasChosen || truth == Truth::True});
  }
  if (!branches.empty()) branches.front().isIncludeGuard = isIncludeGuard(scan, branches.front());
  return branches;
}

} // namespace cu2hip
