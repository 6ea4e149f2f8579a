#include "rules/preprocessor/branch_plan.h"

#include "ptx/statements.h"
#include "rules/preprocessor/matrix_gates.h"
#include "rules/rule.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

/// Each round passes one more unportable branch of a chain.
constexpr unsigned mostRounds = 8;

bool cannotWorkOnAmd(const Model &model, const Scan &scan, const Use &use) {
  if (use.certainty != Use::Certainty::Cuda || use.is(Kind::Guard) || scan.is(use.tokens.begin - 1, "case"))
    return false;
  if (!use.library->alternative.empty() && !(use.entry && use.entry->isRenamed())) return true;
  if (model.tables.hasTopic(use.name, "whole-wave") && model.settings.plain && !model.settings.nativeWarp &&
      model.settings.isEnabled(rules::matrixLanes.name))
    return true;
  return use.entry && (use.isUnsupported() || use.entry->since > model.settings.hipVersion ||
                       use.entry->platforms == Platforms::Nvidia);
}

/// The offsets of the code that would be an error, sorted.
std::vector<unsigned> findUnportable(const Model &model, const File &file, const Changes &fromUnits) {
  const Scan &scan = file.scan;
  std::vector<unsigned> offsets;
  for (const Use &use : model.files[file.id].uses)
    if (cannotWorkOnAmd(model, scan, use)) offsets.push_back(use.span.begin);
  for (const Finding &finding : fromUnits.findings)
    if (finding.rule == rules::deviceLaunch.name) offsets.push_back(finding.offset);
  if (llvm::any_of(llvm::seq<TokenId>(scan.tokens.size()), [&](TokenId id) { return ptx::isAsmKeyword(scan, id); })) {
    const ptx::Table &table = ptx::builtInTable();
    const auto textOf = [&](TokenRange operand) {
      return operand.empty() ? "" : scan.textOf(scan.spanOf(operand)).str();
    };
    for (const ptx::Statement &statement : ptx::findStatements(table, scan, textOf, {&model.base, &model.macros}))
      if (ptx::translate(table, statement, /*sharesFlag=*/false).refusal)
        offsets.push_back(scan[statement.tokens.begin].span.begin);
  }
  llvm::sort(offsets);
  return offsets;
}

class Planner {
public:
  Planner(const Model &model, Conditions &conditions, llvm::ArrayRef<Changes> fromUnits)
      : model(model), conditions(conditions) {
    for (const File &file : model.base.files) {
      const auto isGated = [&](const Branch &branch) { return !conditions.gatesTo(file, &branch).empty(); };
      const bool hasGates = !conditions.gatesTo(file, nullptr).empty() || llvm::any_of(file.scan.branches, isGated);
      if (!hasGates || !file.isPorted || file.isLayered) continue;
      unportable[file.id] = findUnportable(model, file, fromUnits[file.id]);
    }
  }

  BranchPlan run() {
    for (unsigned round = 0; round < mostRounds; ++round) {
      rememberTaken();
      std::set<Gate> gates = conditions.closedGates();
      for (const auto &[id, offsets] : unportable)
        for (const unsigned offset : offsets)
          if (const File &file = model.base.files[id]; file.scan.amdMayCompile(offset))
            for (const Gate &gate : conditions.gatesTo(file, file.scan.branchAt(offset))) gates.insert(gate);
      if (gates == conditions.closedGates()) break;
      conditions.close(std::move(gates));
    }
    if (conditions.closedGates().empty()) return {};
    conditions.close(usefulGates(describe()));
    return describe();
  }

private:
  struct Taken {
    Target pass;
    Gates gates;
    bool isAtFirst; ///< With no gate closed.
  };

  void rememberTaken() {
    for (const FileId id : llvm::make_first_range(unportable)) {
      const File &file = model.base.files[id];
      if (file.scan.reach.onAmd() != Truth::No) takenFiles.insert(id);
      for (const Branch &branch : file.scan.branches)
        if (branch.reach.onAmd() != Truth::No) {
          const Target pass = branch.reach[Target::AmdDevice] == Truth::No ? Target::AmdHost : Target::AmdDevice;
          // The two passes may need a gate each.
          Taken &known = taken.try_emplace(&branch, Taken{pass, {}, conditions.closedGates().empty()}).first->second;
          llvm::append_range(known.gates, conditions.gatesTo(file, &branch));
        }
    }
  }

  /// Itself, or in a header that AMD gets in no other way.
  bool holdsUnportable(const File &file, Span code, unsigned includesLeft = 4) const {
    const auto offsets = unportable.find(file.id);
    if (offsets == unportable.end()) return false;
    if (const auto next = llvm::lower_bound(offsets->second, code.begin);
        next != offsets->second.end() && *next < code.end)
      return true;
    return includesLeft > 0 && llvm::any_of(llvm::zip(file.scan.includes, file.targets), [&](const auto &pair) {
             const auto &[include, target] = pair;
             const File *header =
                 target.file && code.contains(include.pathSpan.begin) ? &model.base.files[*target.file] : nullptr;
             return header && header->scan.reach.onAmd() == Truth::No &&
                    holdsUnportable(*header, {0, static_cast<unsigned>(header->scan.text.size())}, includesLeft - 1);
           });
  }

  BranchPlan describe() const {
    BranchPlan plan;
    for (const FileId id : llvm::make_first_range(unportable)) {
      const File &file = model.base.files[id];
      const Scan &scan = file.scan;
      if (takenFiles.contains(id) && scan.reach.onAmd() == Truth::No) plan.lostFiles.insert(id);
      for (const Branch &branch : scan.branches) {
        const auto before = taken.find(&branch);
        if (before == taken.end() || branch.reach.onAmd() != Truth::No ||
            !scan.amdMayCompile(scan.directives[branch.directive].lines.begin))
          continue;
        const auto isClosed = [&](const Gate &gate) { return conditions.closedGates().contains(gate); };
        if (!before->second.isAtFirst && llvm::none_of(before->second.gates, isClosed)) continue;
        Fallback fallback = fallbackFor(model, scan, branch, before->second.pass);
        for (const Branch *other : scan.chainOf(branch))
          if (other->reach[before->second.pass] != Truth::No && amdMeetsUnportable(file, other->body))
            fallback = Fallback::Placeholder;
        plan.lost[id].push_back({&branch, fallback, holdsUnportable(file, branch.body), before->second.gates});
      }
    }
    return plan;
  }

  bool amdMeetsUnportable(const File &file, Span code) const {
    const std::vector<unsigned> &offsets = unportable.at(file.id);
    return std::any_of(llvm::lower_bound(offsets, code.begin), llvm::lower_bound(offsets, code.end),
                       [&](unsigned offset) { return file.scan.amdMayCompile(offset); });
  }

  /// Those that lead from unportable code to code that may do its work, and nowhere to an #error.
  std::set<Gate> usefulGates(const BranchPlan &trial) const {
    std::set<Gate> useful, harmful;
    for (const std::vector<LostBranch> &branches : llvm::make_second_range(trial.lost))
      for (const LostBranch &lost : branches) {
        if (lost.isUnportable && lost.fallback >= Fallback::Uncertain)
          useful.insert(lost.gates.begin(), lost.gates.end());
        if (lost.fallback == Fallback::Error) harmful.insert(lost.gates.begin(), lost.gates.end());
      }
    std::erase_if(useful,
                  [&](const Gate &gate) { return harmful.contains(gate) || !conditions.closedGates().contains(gate); });
    return useful;
  }

  const Model &model;
  Conditions &conditions;
  std::map<FileId, std::vector<unsigned>> unportable; ///< For each file that a gate has a say in.
  std::map<const Branch *, Taken> taken;              ///< In any round.
  std::set<FileId> takenFiles;
};

} // namespace

bool BranchPlan::keepsFromAmd(const File &file, unsigned offset) const {
  const auto branches = lost.find(file.id);
  if (branches == lost.end()) return lostFiles.contains(file.id);
  const auto next =
      llvm::partition_point(branches->second, [&](const LostBranch &each) { return each.branch->body.end <= offset; });
  return next != branches->second.end() && next->branch->body.contains(offset);
}

BranchPlan planBranches(const Model &model, Conditions &conditions, llvm::ArrayRef<Changes> fromUnits) {
  if (!model.settings.isEnabled(rules::platformMacro.name)) return {};
  BranchPlan plan = Planner(model, conditions, fromUnits).run();
  plan.gatesToMatrixCode = leadToMatrixCode(
      model, conditions, [&](const File &file) { return findUnportable(model, file, fromUnits[file.id]); });
  return plan;
}

Fallback fallbackFor(const Model &model, const Scan &scan, const Branch &branch, Target pass) {
  std::optional<Fallback> worst;
  for (const Branch *other : scan.chainOf(branch))
    if (other->reach[pass] != Truth::No)
      worst = std::min(worst.value_or(Fallback::Works), judgeFallback(model.macros, scan, other->body, branch.body));
  return worst.value_or(Fallback::Missing);
}

bool lacksHipName(const Use &use, const Settings &settings) {
  return use.entry && (use.isUnsupported() || use.entry->platforms == Platforms::Amd ||
                       std::max(use.entry->since, use.entry->nvidiaSince) > settings.hipVersion);
}

} // namespace cu2hip
