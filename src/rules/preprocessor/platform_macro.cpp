#include "mapping/pytorch_renames.h"
#include "rules/preprocessor/tests_of_macros.h"
#include "rules/rule.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr StringRef levelsHeader = "levels.h";

/// A comparison of a version macro with a number.
struct Comparison {
  TokenRange tokens;
  bool asksForNewer;
};

std::optional<Comparison> comparisonAt(const Scan &scan, TokenId macro) {
  TokenRange operand{macro, macro + 1};
  if (scan.is(macro - 1, tok::l_paren) && scan.is(macro + 1, tok::r_paren)) operand = {macro - 1, macro + 2};
  const bool isGreater = scan.is(operand.end, tok::greater) || scan.is(operand.end, tok::greaterequal);
  const bool isLess = scan.is(operand.end, tok::less) || scan.is(operand.end, tok::lessequal);
  const TokenId limit = operand.end + 1;
  if ((!isGreater && !isLess) || (!scan.is(limit, tok::numeric_constant) && !scan.isWord(limit))) return std::nullopt;
  const bool endsThere = scan[limit + 1].directive != scan[macro].directive ||
                         llvm::is_contained({tok::r_paren, tok::ampamp, tok::pipepipe}, scan[limit + 1].kind);
  return endsThere ? std::optional(Comparison{{operand.begin, limit + 1}, isGreater}) : std::nullopt;
}

bool needsNvidia(const FileContext &context, Span code) {
  const TokenRange tokens = context.scan.tokensIn(code);
  for (TokenId id = tokens.begin; id < tokens.end; ++id) {
    const Use *use = context.useAt(id);
    if (use && (use->isUnsupported() || (use->entry && use->entry->since > context.settings.hipVersion))) return true;
    if (llvm::is_contained({"asm", "__asm__", "__asm"}, context.scan.spelling(id))) return true;
  }
  return false;
}

bool doesRealWork(const Scan &scan, Span code) {
  const TokenRange tokens = scan.tokensIn(code);
  const auto has = [&](StringRef word) { return findWord(scan, tokens, word).has_value(); };
  return !tokens.empty() && !has("error") && !has("assert") && !has("__trap") && !has("static_assert") &&
         !(has("printf") && splitAt(scan, tokens, tok::semi).size() <= 3);
}

/// Such a function keeps CUDA's types for its status and its arguments, while the code around it gets HIP's.
const Use *findUnportedHostCall(const FileContext &context, Span code) {
  for (const Use &use : context.known.uses)
    if (code.contains(use.span.begin) && use.is(Kind::Function) && use.isUnsupported() && !use.library->returns.empty())
      return &use;
  return nullptr;
}

/// Sends AMD to the older code where the newer needs NVIDIA's hardware. Returns the newer code if it did.
std::optional<Span> preferOlderCode(FileContext &context, TokenId macro) {
  const Scan &scan = context.scan;
  const std::optional<Comparison> comparison = comparisonAt(scan, macro);
  const std::vector<const Branch *> chain = chainOf(scan, scan[macro].directive);
  const auto own =
      llvm::find_if(chain, [&](const Branch *branch) { return branch->directive == scan[macro].directive; });
  if (!comparison || own == chain.end() || *own == chain.back() || findWord(scan, scan.directiveOf(macro)->tokens, "!"))
    return std::nullopt;
  Span newer = (*own)->body;
  Span older{own[1]->body.begin, chain.back()->body.end};
  if (!comparison->asksForNewer) std::swap(newer, older);
  if (!needsNvidia(context, newer) || !doesRealWork(scan, older)) return std::nullopt;
  context.fix().wrap(scan.spanOf(comparison->tokens), "(",
                     comparison->asksForNewer ? " && !defined(__HIP_PLATFORM_AMD__))"
                                              : " || defined(__HIP_PLATFORM_AMD__))");
  context.progress.keptFromAmd.push_back(newer);
  return newer;
}

bool isComparedWithZero(const Scan &scan, TokenId macro) {
  if (const std::optional<Comparison> comparison = comparisonAt(scan, macro))
    return scan.is(comparison->tokens.end - 1, "0");
  return scan.directiveOf(macro)->operands().size() == 1 || scan.is(macro - 1, tok::exclaim) || scan.is(macro + 2, "0");
}

void portNumber(FileContext &context, const Use &use, const Entry &facts) {
  const TokenId macro = use.tokens.begin;
  const Directive *line = context.scan.directiveOf(macro);
  const bool isTest = line && line->hasCondition();
  context.fix().need(isTest ? line->lines.begin : use.span.begin, levelsHeader).replace(use.span, facts.hip);
  if (context.settings.plain) return;
  if (isTest && isComparedWithZero(context.scan, macro)) return;
  const std::optional<Span> newer = isTest ? preferOlderCode(context, macro) : std::nullopt;
  if (const Use *call = newer && !context.settings.keepCuda ? findUnportedHostCall(context, *newer) : nullptr)
    return context.warning(
        use.span.begin,
        fmt::format("AMD takes the older code here; on NVIDIA, '{}' in the newer may not fit HIP's types", call->name),
        "convert its arguments and its result there, or let both platforms take the older code");
  if (newer)
    return context.note(use.span.begin, "AMD takes the older code here, since the newer needs NVIDIA's hardware",
                        "nothing to do, unless the older code is too slow");
  context.note(use.span.begin,
               fmt::format("'{}' does not exist on AMD, where the port takes it as {}", use.name, facts.hipValue),
               fmt::format("check that this picks the code that you want there; -D{}=N sets another value", facts.hip));
}

bool knowsOfHip(const FileContext &context, TokenId word, const Entry &facts) {
  const Scan &scan = context.scan;
  return llvm::any_of(chainOf(scan, scan[word].directive), [&](const Branch *branch) {
    const TokenRange condition = scan.directives[branch->directive].operands();
    return llvm::any_of(llvm::seq(condition.begin, condition.end), [&](TokenId id) {
      return scan.spelling(id).starts_with("__HIP") || scan.spelling(id).starts_with("HIP_VERSION") ||
             scan.is(id, facts.testedWith) || llvm::is_contained(context.settings.amdMacros, scan.spelling(id));
    });
  });
}

/// A framework's switch for CUDA is off on AMD. Where the chain has a branch for AMD's switch, this one stays CUDA.
void keepFrameworkBranch(FileContext &context, TokenId word, const Entry &facts) {
  const Scan &scan = context.scan;
  const Directive &line = *scan.directiveOf(word);
  const TokenRange condition = line.operands();
  if (line.name.ends_with("ndef") || findWord(scan, condition, "!") || findWord(scan, condition, "||") ||
      findWord(scan, condition, facts.testedWith))
    return;
  for (const Branch *branch : chainOf(scan, scan[word].directive)) {
    if (branch->directive != scan[word].directive) continue;
    context.progress.keptFromAmd.push_back(branch->body);
    for (const Use &use : context.known.uses)
      if (branch->body.contains(use.span.begin)) context.claim(use);
  }
}

/// Inside a branch that is for either platform, a test of the switch alone is meant for CUDA alone.
bool isInsideSharedBranch(const Scan &scan, TokenId word, const Entry &facts) {
  for (const Branch *outer = scan.branchAt(scan[word].span.begin); outer; outer = scan.parentOf(*outer))
    if (findWord(scan, scan.directives[outer->directive].operands(), facts.testedWith)) return true;
  return false;
}

void portFrameworkSwitch(FileContext &context, const Use &use, const Entry &facts) {
  const TokenId word = use.tokens.begin;
  if (knowsOfHip(context, word, facts) || isInsideSharedBranch(context.scan, word, facts))
    keepFrameworkBranch(context, word, facts);
  else if (isDefinedTest(context.scan, word))
    replaceDefinedTest(context, word, fmt::format("defined({}) || defined({})", use.name, facts.testedWith));
  else if (context.scan.directiveOf(word)->operands().size() == 1)
    context.fix().replace(use.span, fmt::format("{} || {}", use.name, facts.testedWith));
  else
    context.fix().replace(use.span, fmt::format("({} || {})", use.name, facts.testedWith));
}

bool readsNumberToo(const Scan &scan, const Use &use) {
  const TokenRange condition = scan.directiveOf(use.tokens.begin)->operands();
  return llvm::any_of(llvm::seq(condition.begin, condition.end),
                      [&](TokenId id) { return scan.is(id, use.name) && !isDefinedTest(scan, id); });
}

void portTest(FileContext &context, const Use &use, const Entry &facts) {
  const Scan &scan = context.scan;
  const std::string either = fmt::format("defined({}) || defined({})", use.name, facts.testedWith);
  if (!isDefinedTest(scan, use.tokens.begin))
    context.fix().replace(use.span, "(" + either + ")");
  else if (!facts.hip.empty() && readsNumberToo(scan, use) && !context.settings.plain)
    context.fix().replace(use.span, facts.hip);
  else
    replaceDefinedTest(context, use.tokens.begin, either);
  if (!facts.warning.empty())
    context.warning(use.span.begin, fmt::format("the test of '{}' now holds for HIP's compiler on AMD too", use.name),
                    facts.warning);
}

void portPlatformMacros(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    const Entry *facts = context.tables.findRuleFacts(use.name);
    if (!facts || facts->testedWith.empty()) return;
    context.claim(use);
    const Directive *line = context.scan.directiveOf(use.tokens.begin);
    const bool isTest = line && line->hasCondition();
    if (isTest && use.library->isFramework) return portFrameworkSwitch(context, use, *facts);
    if (isTest && knowsOfHip(context, use.tokens.begin, *facts)) return;
    if (context.settings.keepCuda && facts->hip.empty() && pytorchRenamesName(use.name)) return;
    if (!facts->hip.empty() && !isDefinedTest(context.scan, use.tokens.begin))
      portNumber(context, use, *facts);
    else if (isTest)
      portTest(context, use, *facts);
    else
      context.error(use.span.begin, fmt::format("'{}' is not defined on AMD", use.name),
                    fmt::format("test it in an #if, together with {}", facts->testedWith));
  });
}

} // namespace

const Rule rules::platformMacro{.name = "platform-macro",
                                .family = Family::Preprocessor,
                                .readFile = portPlatformMacros,
                                .message = "this tests a macro of CUDA's, which is undefined on AMD"};

} // namespace cu2hip
