#include "rules/run.h"

#include "fix/merge.h"
#include "rules/keep_cuda/keep_cuda.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "rules/shared/unit_context.h"

namespace cu2hip {
namespace {

bool isEnabled(StringRef rule, const Settings &settings) { return !llvm::is_contained(settings.disabledRules, rule); }

} // namespace

void runUnitRules(const ParseEnvironment &environment, const ParsedUnit &parsed, const Settings &settings) {
  MatchRunner runner;
  std::deque<UnitContext> contexts;
  for (const Rule &rule : allRules())
    if (rule.matchUnit && isEnabled(rule.name, settings))
      rule.matchUnit(contexts.emplace_back(environment, parsed, settings, runner, rule));
  runner.run(parsed.ast);
}

Changes runFileRules(const File &file, const Model &model, Changes fromUnits) {
  FileProgress progress{std::move(fromUnits), {}, {}};
  // What a unit rule has replaced is dealt with.
  for (const Edit &edit : editsOf(progress.changes)) {
    const TokenRange tokens = edit.role == Edit::Role::Replace ? file.scan.tokensIn(edit.span) : TokenRange{};
    for (TokenId id = tokens.begin; id < tokens.end; ++id) progress.claimed.insert(file.scan[id].span.begin);
  }
  if (model.settings.keepCuda) leaveAmdCodeAlone(file, model, progress);
  for (const Rule &rule : allRules())
    if (rule.readFile && isEnabled(rule.name, model.settings)) {
      FileContext context(file, model, progress, rule);
      rule.readFile(context);
    }
  settle(progress.changes);
  if (model.settings.keepCuda) keepCuda(file, model, progress.changes);
  std::erase_if(progress.changes.findings, [&](const Finding &finding) {
    return !isEnabled(finding.rule, model.settings) || file.scan.isNvidiaOnly(finding.offset) ||
           llvm::any_of(progress.keptFromAmd, [&](Span code) { return code.contains(finding.offset); });
  });
  return std::move(progress.changes);
}

} // namespace cu2hip
