#include "rules/run.h"

#include "fix/merge.h"
#include "mapping/hip_compiler.h"
#include "mapping/standard_library.h"
#include "rules/keep_cuda/keep_cuda.h"
#include "rules/preprocessor/branch_plan.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "rules/shared/unit_context.h"
#include "rules/warp/barrier_table.h"

namespace cu2hip {
namespace {

bool isInScope(StringRef rule, const File &file, unsigned offset, const Settings &settings) {
  const Scope scope = findRule(rule)->scope;
  if (scope == Scope::HardwareWarps) return !file.isLayered && (settings.nativeWarp || file.isHipAt(offset));
  return scope == Scope::AnyCode || !file.isHipAt(offset);
}

/// Only all units together show which code is HIP's, so a unit rule's scope is applied here.
FileProgress startFrom(Changes fromUnits, const File &file, const Model &model) {
  std::erase_if(fromUnits.fixes,
                [&](const Fix &fix) { return !isInScope(fix.rule, file, fix.offset(), model.settings); });
  std::erase_if(fromUnits.findings,
                [&](const Finding &found) { return !isInScope(found.rule, file, found.offset, model.settings); });
  FileProgress progress{std::move(fromUnits), {}, {}};
  // What a unit rule has replaced is dealt with.
  for (const Edit &edit : editsOf(progress.changes)) {
    const TokenRange tokens = edit.role == Edit::Role::Replace ? file.scan.tokensIn(edit.span) : TokenRange{};
    for (TokenId id = tokens.begin; id < tokens.end; ++id) progress.claimed.insert(file.scan[id].span.begin);
  }
  if (model.settings.keepCuda) leaveAmdCodeAlone(file, model, progress);
  return progress;
}

bool concernsSomeTarget(const Finding &finding, const File &file, const FileProgress &progress) {
  const Reach &reach = file.scan.reachAt(finding.offset);
  if (file.isLeftAlone(finding.offset)) return finding.rule == hipLayerRule;
  if (llvm::any_of(progress.keptFromAmd, [&](Span code) { return code.contains(finding.offset); })) return false;
  return findRule(finding.rule)->concernsNvidia ? !reach.isDead() : reach.onAmd() != Truth::No;
}

Changes finish(FileProgress progress, const File &file, const Model &model) {
  settle(progress.changes);
  if (model.settings.keepCuda || file.isLayered) keepCuda(file, model, progress.changes);
  std::erase_if(progress.changes.findings, [&](const Finding &finding) {
    return !model.settings.isEnabled(finding.rule) || !concernsSomeTarget(finding, file, progress);
  });
  return std::move(progress.changes);
}

} // namespace

void prepareUnitRules() {
  standardLibrary();
  needsHipCompiler({});
  findBarrierOperation({});
}

void runUnitRules(const ParseEnvironment &environment, const ParsedUnit &parsed, const Settings &settings) {
  MatchRunner runner;
  std::deque<UnitContext> contexts;
  for (const Rule &rule : allRules())
    if (rule.matchUnit && settings.isEnabled(rule.name))
      rule.matchUnit(contexts.emplace_back(environment, parsed, settings, runner, rule));
  runner.run(parsed.ast);
}

void runFileRules(const Model &model, Conditions &conditions, std::vector<Changes> &changes) {
  const BranchPlan plan = planBranches(model, conditions, changes);
  const auto files =
      llvm::make_filter_range(model.base.files, [](const File &file) { return file.isPorted && file.refusal.empty(); });
  std::vector<FileProgress> progress(changes.size());
  for (const File &file : files) progress[file.id] = startFrom(std::move(changes[file.id]), file, model);
  for (const Rule &rule : allRules())
    if (rule.readFile && model.settings.isEnabled(rule.name))
      for (const File &file : files) {
        FileContext context(file, model, plan, progress, rule);
        rule.readFile(context);
        // The spare room of all files together would be a tenth of the run's memory.
        progress[file.id].changes.fixes.shrink_to_fit();
        progress[file.id].changes.findings.shrink_to_fit();
      }
  for (const File &file : files) changes[file.id] = finish(std::move(progress[file.id]), file, model);
}

} // namespace cu2hip
