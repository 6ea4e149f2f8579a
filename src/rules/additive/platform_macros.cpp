#include "rules/additive/platform_macros.h"

#include "fix/builder.h"
#include "fix/merge.h"
#include "rules/preprocessor/tests_of_macros.h"
#include "rules/rule.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

bool testsHip(const Model &model, const Scan &scan, const Branch &branch) {
  const TokenRange condition = scan.directives[branch.directive].operands();
  return llvm::any_of(llvm::seq(condition.begin, condition.end),
                      [&](TokenId id) { return model.conditions.isHips(scan.spelling(id)); });
}

/// In a chain that knows of HIP, a macro of CUDA's does harm only by keeping AMD from a later branch that is meant for
/// it.
bool keepsAmdFromItsBranch(const Model &model, const Scan &scan, const Branch &branch) {
  return !testsHip(model, scan, branch) && llvm::any_of(scan.chainOf(branch), [&](const Branch *other) {
    return other > &branch && testsHip(model, scan, *other);
  });
}

} // namespace

const Entry *platformFactsOf(const Tables &tables, const Use &use) {
  const Entry *facts = tables.findRuleFacts(use.name);
  return facts && !facts->testedWith.empty() && !use.library->isFramework ? facts : nullptr;
}

bool isForeignLibrary(const IncludeTarget &target) {
  if (target.file || target.toolkitHeader || target.isHipHeader || !target.support.empty()) return false;
  const StringRef path = target.path;
  if (!path.contains('/')) return path.contains('.') && !path.ends_with(".h");
  static constexpr StringRef systemFolders[] = {".",      "..",  "CL",   "GL",  "GLFW",    "GLUT",        "OpenCL",
                                                "OpenGL", "X11", "arpa", "asm", "bits",    "ext",         "linux",
                                                "mach",   "net", "sys",  "tr1", "netinet", "experimental"};
  return !llvm::is_contained(systemFolders, path.split('/').first);
}

PlatformMacros::PlatformMacros(const Model &model, HeaderPlan &plan, llvm::ArrayRef<Changes> changes)
    : model(model), plan(plan) {
  for (const File &file : model.base.files) {
    if (!plan.isSeenBy(file)) continue;
    readConditions(file, changes[file.id]);
    if (llvm::none_of(model.files[file.id].units, std::mem_fn(&Unit::isCuda))) continue;
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets))
      hasForeignCode |= isForeignLibrary(target) && file.scan.amdMayCompile(include.pathSpan.begin);
  }
}

void PlatformMacros::readConditions(const File &file, const Changes &changes) {
  const Scan &scan = file.scan;
  const bool isCuda = llvm::any_of(model.files[file.id].units, std::mem_fn(&Unit::isCuda));
  const std::vector<Edit> edits = editsOf(changes);
  for (const Branch &branch : scan.branches) {
    const Directive &line = scan.directives[branch.directive];
    if (!line.hasCondition() || !scan.amdMayCompile(line.lines.begin)) continue;
    const Span condition = scan.spanOf(line.tokens);
    const auto edit =
        llvm::partition_point(edits, [&](const Edit &before) { return before.span.begin <= condition.begin; });
    // A test that a full port leaves alone is meant to be false on AMD.
    const bool isPorted = edit != edits.end() && edit->span.begin <= condition.end;
    if (model.conditions.knowsOfHip(scan, branch) ? !keepsAmdFromItsBranch(model, scan, branch) : isPorted) continue;
    for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
      if (scan.isWord(id) && (isCuda || !model.tables.hasTopic(scan.spelling(id), "compiler")))
        misread.insert(scan.spelling(id));
  }
}

bool PlatformMacros::isDefined(const Entry &facts) const {
  return !misread.contains(facts.name) && !plan.hasFramework() &&
         !(hasForeignCode && model.tables.hasTopic(facts.name, "compiler"));
}

void PlatformMacros::noteUse(const File &file, const Use &use, const Entry &facts) {
  const Demand demand{file.id, use.span.begin, rules::platformMacro.name, use.name};
  const Entry *ofLibrary = model.tables.findSupported(use.name);
  if (!facts.hip.empty()) plan.addSupport(ofLibrary ? ofLibrary->library->support : "levels.h", ofLibrary, demand);
  if (!isDefined(facts)) return;
  plan.shield(use.name, demand);
  plan.add(Slot::Macro,
           fmt::format("#if defined({0}) && !defined({1})\n#define {1} {2}\n#endif",
                       ofLibrary ? facts.hip : facts.testedWith, use.name, facts.hip.empty() ? "1" : facts.hip),
           ofLibrary, demand);
}

std::optional<Fix> PlatformMacros::fixOfCondition(const File &file, const Use &use, const Entry &facts,
                                                  const Fix &full) const {
  const Scan &scan = file.scan;
  const TokenId word = use.tokens.begin;
  const bool isTest = isDefinedTest(scan, word);
  if (isTest ? findWord(scan, scan.directiveOf(word)->operands(), facts.testedWith).has_value()
             : !facts.hip.empty() && scan.is(word + 2, facts.hip))
    return std::nullopt;
  if (facts.hip.empty() || full.edits.front().text != facts.hip) return full;
  std::optional<Fix> result;
  {
    FixBuilder fix(scan.text, {full.rule, full.kind, full.message}, [&](Fix done) { result = std::move(done); });
    // A macro that is not defined counts as 0, and each platform defines one of the two.
    if (!isTest)
      fix.wrap(use.span, "(", fmt::format(" | {})", facts.hip));
    else
      fix.wrap(scan.spanOf(scan.is(word - 1, tok::l_paren) ? TokenRange{word - 2, word + 2}
                                                           : TokenRange{word - 1, word + 1}),
               "(", fmt::format(" || defined({}))", facts.testedWith));
  }
  return result;
}

} // namespace cu2hip
