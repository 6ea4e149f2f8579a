#include "mapping/pytorch_renames.h"
#include "rules/preprocessor/older_code.h"
#include "rules/preprocessor/tests_of_macros.h"
#include "rules/rule.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr StringRef levelsHeader = "levels.h";

/// As in `#if __CUDA_ARCH__` or `__CUDA_ARCH__ > 0`, which only tell device code from host code.
bool isComparedWithZero(const Scan &scan, TokenId macro) {
  const TokenId after = macro + (scan.is(macro - 1, tok::l_paren) && scan.is(macro + 1, tok::r_paren) ? 2 : 1);
  return scan.directiveOf(macro)->operands().size() == 1 || scan.is(macro - 1, tok::exclaim) || scan.is(after + 1, "0");
}

bool isInClosedGate(const FileContext &context, TokenId macro) {
  const std::set<Gate> &closed = context.model.conditions.closedGates();
  const auto after = closed.lower_bound({context.file.id, {macro + 1, 0}, false});
  return after != closed.begin() && std::prev(after)->file == context.file.id &&
         std::prev(after)->tokens.contains(macro);
}

/// As `-D` sets it for the first source that includes the file.
StringRef numberOnAmd(const FileContext &context, const Entry &facts) {
  StringRef number = facts.hipValue;
  if (context.known.units.empty()) return number;
  for (const StringRef flag : context.known.units.front()->flags.macros)
    if (const auto [name, value] = flag.drop_front(2).split('='); name == facts.hip && !value.empty()) number = value;
  return number;
}

void portNumber(FileContext &context, const Use &use, const Entry &facts) {
  const TokenId macro = use.tokens.begin;
  const Directive *line = context.scan.directiveOf(macro);
  const bool isTest = line && line->hasCondition();
  const Entry *ofLibrary = context.tables.findSupported(use.name);
  context.fix()
      .need(isTest ? line->lines.begin : use.span.begin, ofLibrary ? ofLibrary->library->support : levelsHeader)
      .replace(use.span, facts.hip);
  if (context.settings.plain) return;
  if (isTest && isComparedWithZero(context.scan, macro)) return;
  if (isInClosedGate(context, macro) || !context.scan.amdMayCompile(use.span.begin)) return;
  context.note(
      use.span.begin,
      fmt::format("'{}' does not exist on AMD, where the port takes it as {}", use.name, numberOnAmd(context, facts)),
      fmt::format("check that this picks the code that you want there; -D{}=N sets another value", facts.hip));
}

bool knowsOfHip(const FileContext &context, TokenId word, const Entry &facts) {
  const Scan &scan = context.scan;
  const Branch *own = scan.branchOf(scan[word].directive);
  if (!own || context.model.conditions.knowsOfHip(scan, *own)) return own != nullptr;
  const auto testsIt = [&](const Branch *branch) {
    return findWord(scan, scan.directives[branch->directive].operands(), facts.testedWith);
  };
  // The other macros of AMD's that stand for one of CUDA's are no sign of HIP by themselves.
  return !context.model.conditions.isHips(facts.testedWith) &&
         context.model.memo.of([&] { return llvm::any_of(scan.chainOf(*own), testsIt); }, context.file.id, own->first,
                               facts.testedWith);
}

/// A framework's switch for CUDA is off on AMD. Where the chain has a branch for AMD's switch, this one stays CUDA.
void keepFrameworkBranch(FileContext &context, TokenId word, const Entry &facts) {
  const Scan &scan = context.scan;
  const Directive &line = *scan.directiveOf(word);
  const TokenRange condition = line.operands();
  if (line.name.ends_with("ndef") || findWord(scan, condition, "!") || findWord(scan, condition, "||") ||
      findWord(scan, condition, facts.testedWith))
    return;
  const Branch *branch = scan.branchOf(scan[word].directive);
  if (!branch) return;
  context.progress.keptFromAmd.push_back(branch->body);
  for (const Use &use : context.known.uses)
    if (branch->body.contains(use.span.begin)) context.claim(use);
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

bool readsNumberToo(const FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  const TokenRange condition = scan.directiveOf(use.tokens.begin)->operands();
  const auto readsIt = [&](TokenId id) { return scan.is(id, use.name) && !isDefinedTest(scan, id); };
  return context.model.memo.of([&] { return llvm::any_of(llvm::seq(condition.begin, condition.end), readsIt); },
                               context.file.id, condition, use.name);
}

/// `defined(__CUDACC__) || defined(__NVCC__)` gains one test of HIP's macro, and not one for each of CUDA's.
bool portRunOfTests(FileContext &context, const Use &use, const Entry &facts) {
  const Scan &scan = context.scan;
  const TestRun run = runOfTests(scan, use.tokens.begin, [&](TokenId word) {
    const Use *other = context.useAt(word);
    const Entry *its = other ? context.tables.findRuleFacts(other->name) : nullptr;
    return its && its->testedWith == facts.testedWith && !isInClosedGate(context, word) &&
           (its->hip.empty() ? !context.settings.keepCuda || !pytorchRenamesName(other->name)
                             : !readsNumberToo(context, *other));
  });
  if (run.words.size() < 2) return false;
  const StringRef joiner = run.isNegated ? "&&" : "||";
  std::string before, after = fmt::format(" {} {}defined({})", joiner, run.isNegated ? "!" : "", facts.testedWith);
  if (run.joiner != joiner) {
    const bool isAlone = run.tokens.size() == scan.directiveOf(use.tokens.begin)->operands().size();
    before = isAlone ? "(" : "((";
    after = fmt::format("){}{}", after, isAlone ? "" : ")");
  }
  context.fix().wrap(scan.spanOf(run.tokens), before, after);
  return true;
}

void portTest(FileContext &context, const Use &use, const Entry &facts) {
  const Scan &scan = context.scan;
  const std::string either = fmt::format("defined({}) || defined({})", use.name, facts.testedWith);
  if (!isDefinedTest(scan, use.tokens.begin))
    context.fix().replace(use.span, "(" + either + ")");
  else if (!facts.hip.empty() && readsNumberToo(context, use) && !context.settings.plain)
    context.fix().replace(use.span, facts.hip);
  else if (context.settings.additive || !portRunOfTests(context, use, facts))
    replaceDefinedTest(context, use.tokens.begin, either);
  if (!facts.warning.empty())
    context.warning(use.span.begin, fmt::format("the test of '{}' now holds for HIP's compiler on AMD too", use.name),
                    facts.warning);
}

/// Such a test is false in a layered build, whose authors may or may not have counted on that.
void noteUndefinedLevels(FileContext &context) {
  const Scan &scan = context.scan;
  for (const Branch &branch : scan.branches) {
    const TokenRange condition = scan.directives[branch.directive].operands();
    const auto isSwitch = [&](TokenId id) {
      return context.model.conditions.layer().switches.amd.contains(scan.spelling(id));
    };
    if (context.model.conditions.knowsOfHip(scan, branch) ||
        llvm::any_of(llvm::seq(condition.begin, condition.end), isSwitch))
      continue;
    for (TokenId id = condition.begin; id < condition.end; ++id) {
      const Entry *facts = context.tables.findRuleFacts(scan.spelling(id));
      if (facts && !facts->testedWith.empty() && context.model.macros.find(facts->name).empty() &&
          scan.amdMayCompile(scan[id].span.begin)) {
        context.note(scan[id].span.begin, fmt::format("'{}' is not defined in the project's HIP build", facts->name),
                     "check that this picks the code that you want there");
        break;
      }
    }
  }
}

/// After `#define __CUDA_ARCH__ 0`, the program may use the number in the host's pass too.
void followDefinitions(FileContext &context) {
  const Scan &scan = context.scan;
  for (const Directive &line : scan.directives) {
    const Entry *facts = line.name == "define" && line.operands().size() > 1
                             ? context.tables.findRuleFacts(scan.spelling(line.operands().begin))
                             : nullptr;
    const auto isRead = [&](const Use &use) { return use.name == facts->name && !scan.directiveOf(use.tokens.begin); };
    if (facts && !facts->testedWith.empty() && !facts->hip.empty() && llvm::any_of(context.known.uses, isRead))
      context.fix().addLines(line.lines.end,
                             fmt::format("#ifndef {0}\n#define {0} {1}\n#endif", facts->hip,
                                         scan.textOf(scan.spanOf({line.operands().begin + 1, line.tokens.end}))),
                             LineRank::Marker);
  }
}

void portPlatformMacros(FileContext &context) {
  if (context.file.isLayered) {
    noteUndefinedLevels(context);
    return context.forEachUse([&](const Use &use) {
      if (const Entry *facts = context.tables.findRuleFacts(use.name); facts && !facts->testedWith.empty())
        context.claim(use);
    });
  }
  sendAmdToOlderCode(context);
  keepNvidiaCompiling(context);
  followDefinitions(context);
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
    else if (context.scan.amdMayCompile(use.span.begin))
      context.error(use.span.begin, fmt::format("'{}' is not defined on AMD", use.name),
                    fmt::format("test it in an #if, together with {}", facts->testedWith), Reason::CannotEdit);
  });
}

} // namespace

const Rule rules::platformMacro{.name = "platform-macro",
                                .family = Family::Preprocessor,
                                .readFile = portPlatformMacros,
                                .message = "this tests a macro of CUDA's, which is undefined on AMD",
                                .concernsNvidia = true};

} // namespace cu2hip
