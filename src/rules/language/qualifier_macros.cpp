#include "rules/language/qualifier_macros.h"

#include "parse/passes.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

bool isSpecifier(StringRef word) {
  return llvm::is_contained(
      {"__host__", "__device__", "__forceinline__", "__inline__", "__noinline__", "inline", "static", "constexpr"},
      word);
}

/// Whether it holds nothing but specifiers, and macros that stand for those.
bool holdsOnlySpecifiers(const Scan &scan, const Branch &branch) {
  const TokenRange tokens = scan.tokensIn(branch.body);
  for (TokenId id = tokens.begin; id < tokens.end; ++id) {
    const Directive *line = scan.directiveOf(id);
    if (line && line->name != "define") return false;
    if ((!line || id > line->operands().begin) && !isSpecifier(scan.spelling(id))) return false;
  }
  return true;
}

/// `#ifdef __CUDA_ARCH__`, or `#if` with any test of it that needs no parentheses before `||`.
bool widenTest(FileContext &context, const Directive &test) {
  const Scan &scan = context.scan;
  const TokenRange condition = test.operands();
  if (test.name.ends_with("ndef") || findWord(scan, condition, "!") || findWord(scan, condition, "?")) return false;
  for (TokenId id = condition.begin; id < condition.end; ++id)
    if (const Use *use = context.useAt(id); use && use->name != devicePassMacro) return false;
  for (TokenId id = condition.begin; id < condition.end; ++id)
    if (const Use *use = context.useAt(id)) context.claim(*use);
  FixBuilder fix = context.fix();
  if (test.name.ends_with("def"))
    fix.replace(scan.spanOf({test.tokens.begin + 1, condition.end}),
                fmt::format("{} defined({})", test.name.drop_back(3), devicePassMacro));
  fix.append(scan[condition.end - 1].span.end, " || defined(__HIP__)");
  return true;
}

/// The branch has other things too, which the host's pass must not get.
void defineAgain(FileContext &context, const Branch &branch) {
  const Scan &scan = context.scan;
  std::string lines;
  for (const Directive &line : scan.directives)
    if (line.name == "define" && scan.branchAt(line.lines.begin) == &branch &&
        findWord(scan, line.tokens, "__device__") && !findWord(scan, line.tokens, "{") &&
        !findWord(scan, line.tokens, ";") && !isSpecifier(scan.spelling(line.operands().begin)))
      lines += fmt::format("#undef {}\n#define {}\n", scan.spelling(line.operands().begin),
                           scan.textOf(scan.spanOf(line.operands())));
  const Directive *end = scan.directiveOf(scan.tokenAt(scan.chainOf(branch).back()->body.end));
  if (lines.empty() || !end || (scan.is(end->tokens.end + 1, "ifdef") && scan.is(end->tokens.end + 2, "__HIP__")))
    return;
  context.fix().addLines(
      end->lines.end, fmt::format("#ifdef __HIP__ // Clang needs qualifiers in the host's pass too.\n{}#endif", lines),
      LineRank::Setting);
}

} // namespace

void qualifyInBothPasses(FileContext &context) {
  const Scan &scan = context.scan;
  for (const Branch &branch : scan.branches) {
    const Branch *outer = scan.parentOf(branch);
    if (branch.reach[Target::AmdHost] != Truth::No || branch.reach[Target::AmdDevice] == Truth::No ||
        (outer ? outer->reach : scan.reach)[Target::AmdHost] == Truth::No ||
        !findWord(scan, scan.tokensIn(branch.body), "__device__"))
      continue;
    const Directive &test = scan.directives[branch.directive];
    const bool isAboutQualifiersAlone =
        test.hasCondition() && findWord(scan, test.operands(), devicePassMacro) &&
        llvm::all_of(scan.chainOf(branch), [&](const Branch *one) { return holdsOnlySpecifiers(scan, *one); });
    if (!isAboutQualifiersAlone || !widenTest(context, test)) defineAgain(context, branch);
  }
}

} // namespace cu2hip
