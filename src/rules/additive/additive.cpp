#include "rules/additive/additive.h"

#include "rules/additive/amd_includes.h"
#include "rules/additive/includes.h"
#include "rules/additive/names.h"
#include "rules/additive/pasted_names.h"
#include "rules/additive/platform_macros.h"
#include "rules/keep_cuda/amd_copies.h"
#include "rules/shared/editor.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

enum class Fate : uint8_t { Dropped, Served, Stays, Copied };

constexpr StringRef minMaxHeader = "cuda_min_max.h";
constexpr StringRef correctsWarpSize = "CU2HIP_CORRECTS_WARP_SIZE", correctsLevel = "CU2HIP_CORRECTS_CAPABILITY";

bool isOf(StringRef name, std::initializer_list<const Rule *> rules) {
  return llvm::any_of(rules, [&](const Rule *rule) { return rule->name == name; });
}

/// What all files share.
struct Port {
  const Model &model;
  HeaderPlan &plan;
  Names &names;
  PlatformMacros &macros;
  std::vector<std::pair<const Entry *, Demand>> guards;
};

class FilePort {
public:
  FilePort(Port &port, const File &file, Changes &changes)
      : port(port), model(port.model), plan(port.plan), file(file), scan(file.scan), uses(model.files[file.id].uses),
        changes(changes), full{std::exchange(changes.fixes, {}), {}}, includes(model, plan, file, changes) {}

  void run() {
    redirectIncludes();
    std::vector<Fate> fates;
    std::vector<const Fix *> copied;
    for (Fix &fix : full.fixes)
      if (fates.emplace_back(fateOf(fix)) == Fate::Copied) {
        fix = withCudaIncludes(plan, model, file, std::move(fix));
        copied.push_back(&fix);
      }
    copies = joinNeighbours(planAmdCopies(scan, copied, changes.findings));
    findHiddenCode(fates);
    for (const auto &[fix, fate] : llvm::zip(full.fixes, fates)) carryOut(fix, fate);
    writeCopies();
    includes.addSupportHeaders(ownNeeds, hidden);
    includes.addBeforeDeclarations([&](unsigned offset) { return isCompiled(offset); });
    for (const Fix *fix : served)
      if (!fix->edits.empty() || !includes.provides(fix->needs.front())) serve(*fix);
    planIncludes(plan, model, file, [&](unsigned offset) { return isCompiled(offset); });
    for (const Use &use : uses) noteUse(use);
    notePastedNames(model, file, port.names, changes.findings);
    std::erase_if(changes.findings, [&](const Finding &finding) { return isRemovedByHeader(finding); });
    settle(changes);
  }

private:
  const Use *useIn(Span span) const {
    const auto use = llvm::partition_point(uses, [&](const Use &other) { return other.span.end <= span.begin; });
    return use != uses.end() && use->span.begin < std::max(span.end, span.begin + 1) ? &*use : nullptr;
  }
  const Use *useOf(const Fix &fix) const {
    return useIn(fix.edits.empty() ? Span{fix.offset(), fix.offset()} : fix.edits.front().subject());
  }
  Demand demandAt(unsigned offset, StringRef rule) const {
    return {file.id, offset, findRule(rule)->name, scan.spelling(scan.tokenAt(offset)).str()};
  }
  bool isHidden(unsigned offset) const {
    return llvm::any_of(hidden, [&](Span code) { return code.contains(offset); });
  }
  bool isCompiled(unsigned offset) const { return matters(file, offset) && !isHidden(offset); }
  bool isInCondition(unsigned offset) const {
    const Directive *line = scan.directiveOf(scan.tokenAt(offset));
    return line && line->hasCondition();
  }

  /// An include that would not reach the generated header gets a twin for AMD that does.
  void redirectIncludes() {
    for (const Use &use : uses) {
      if (!use.is(Kind::Header) || use.isUnsupported() || !missesGeneratedHeader(file, use) || !file.isPorted ||
          !scan.amdMayCompile(use.span.begin))
        continue;
      const Span line = scan.directiveOf(use.tokens.begin)->lines;
      std::erase_if(full.fixes,
                    [&](const Fix &fix) { return fix.rule == rules::header.name && line.contains(fix.offset()); });
      plan.addHeader(use.name, *use.entry, {file.id, use.span.begin, rules::header.name, use.name});
      Editor(file, changes, rules::header, model.settings)
          .fix()
          .setKind(FixKind::ValidCuda)
          .addLines(line.begin, fmt::format("{}\n#include <{}>\n#else", testForAmd(file), use.name), LineRank::AmdCopy)
          .addLines(line.end, "#endif", LineRank::EndOfGuard);
    }
  }

  Fate fateOfPlatformFix(const Fix &fix) const {
    if (fix.kind == FixKind::HipOnly) return Fate::Dropped;
    const Use *use = fix.edits.front().role == Edit::Role::Replace ? useOf(fix) : nullptr;
    const Entry *facts = use ? platformFactsOf(model.tables, *use) : nullptr;
    // Such lines follow the program's own definition of the macro.
    if (const Directive *line = scan.directiveOf(scan.tokenAt(fix.offset()) - 1);
        line && fix.edits.front().role == Edit::Role::Line)
      facts = model.tables.findRuleFacts(scan.spelling(line->operands().begin));
    if (facts && port.macros.isDefined(*facts)) return Fate::Dropped;
    if (scan.text.substr(fix.offset()).starts_with(fix.edits.front().text) && !use && facts) return Fate::Dropped;
    return fix.needs.empty() || isInCondition(fix.offset()) ? Fate::Stays : Fate::Copied;
  }

  /// Nothing for a fix that no header can make.
  std::optional<Fate> fateInHeader(const Fix &fix) const {
    const Use *use = useOf(fix);
    const auto servedIf = [](bool isServed) { return isServed ? std::optional(Fate::Served) : std::nullopt; };
    if (isOf(fix.rule, {&rules::supportInclude, &rules::runtimeInclude, &rules::headerGuard, &rules::uncheckedStatus}))
      return Fate::Dropped;
    if (planIncludeFix(plan, model, file, fix)) return Fate::Dropped;
    if (fix.edits.empty() || fix.rule == rules::hostMinMax.name) return Fate::Served;
    if (fix.rule == rules::platformMacro.name) return fateOfPlatformFix(fix);
    if (fix.rule == rules::tokenPaste.name) return fix.kind == FixKind::Renaming ? Fate::Served : Fate::Dropped;
    // These serve HIP on NVIDIA, or the renaming of a program's stubs.
    if (fix.rule == rules::unsupportedApi.name || (use && use->isStandIn && fix.kind == FixKind::Renaming))
      return Fate::Dropped;
    if (fix.kind == FixKind::HipOnNvidia)
      return StringRef(fix.edits.front().text).starts_with("HIP_") ? Fate::Dropped : Fate::Stays;
    if (isOf(fix.rule, {&rules::warpSize, &rules::computeCapability})) return servedIf(port.names.correctsAnswers());
    if (fix.rule == rules::launchBounds.name) return servedIf(fix.edits.front().role == Edit::Role::Replace);
    if (port.names.adapts(file, fix)) return Fate::Served;
    if (!use || !isOf(fix.rule, {&rules::apiName, &rules::sortBits, &rules::computeType})) return std::nullopt;
    if (fix.rule == rules::computeType.name && fix.needs.empty()) return std::nullopt;
    return port.names.serves(file, *use) ? Fate::Served : Fate::Copied;
  }

  Fate fateOf(const Fix &fix) const {
    if (!matters(file, fix.offset())) return Fate::Dropped;
    if (const std::optional<Fate> fate = fateInHeader(fix))
      return *fate == Fate::Served || scan.amdMayCompile(fix.offset()) ? *fate : Fate::Dropped;
    if (!scan.amdMayCompile(fix.offset())) return Fate::Dropped;
    if (guardsOwnLines(fix)) return Fate::Stays;
    // nvcc would take these two, but make other code of them.
    const bool changesCode = isOf(fix.rule, {&rules::missingReturn, &rules::unrollPragma});
    if (fix.kind == FixKind::ValidCuda && fix.needs.empty() && !changesCode) return Fate::Stays;
    return wasCopied(fix) ? Fate::Dropped : Fate::Copied;
  }

  static bool guardsOwnLines(const Fix &fix) {
    const Edit &first = fix.edits.front();
    return first.role == Edit::Role::Line && first.rank == static_cast<unsigned>(LineRank::StartOfGuard);
  }

  /// No parse sees the lines that an earlier port added for AMD.
  bool wasCopied(const Fix &fix) const {
    return llvm::all_of(fix.edits, [&](const Edit &edit) {
      return edit.role == Edit::Role::Line && llvm::any_of(scan.branches, [&](const Branch &branch) {
               const Directive *end = scan.directiveOf(scan.tokenAt(branch.body.end));
               const bool isBeside = scan.directives[branch.directive].lines.begin == edit.span.begin ||
                                     (end && end->tokens.end == scan.tokenAt(edit.span.begin));
               return isBeside && branch.reach.isAmdOnly() &&
                      scan.textOf(branch.body).contains(StringRef(edit.text).trim());
             });
    });
  }

  static std::vector<AmdCopy> joinNeighbours(std::vector<AmdCopy> single) {
    std::vector<AmdCopy> joined;
    for (AmdCopy &copy : single) {
      if (joined.empty() || joined.back().lines.end != copy.lines.begin || joined.back().lines.size() == 0 ||
          copy.lines.size() == 0) {
        joined.push_back(std::move(copy));
      } else {
        joined.back().lines.end = copy.lines.end;
        llvm::append_range(joined.back().fixes, copy.fixes);
      }
    }
    return joined;
  }

  /// The code that only NVIDIA compiles after the port.
  void findHiddenCode(llvm::ArrayRef<Fate> fates) {
    for (const AmdCopy &copy : copies) {
      hidden.push_back(copy.lines);
      rewritten.push_back(copy.lines);
    }
    for (const auto &[fix, fate] : llvm::zip(full.fixes, fates))
      if (fate == Fate::Stays && guardsOwnLines(fix)) {
        hidden.push_back({fix.edits.front().span.begin, fix.edits.back().span.end});
        if (fix.rule == rules::inlinePtx.name) rewritten.push_back(hidden.back());
      }
    for (const Fix &fix : changes.fixes) hidden.push_back({fix.edits.front().span.begin, fix.edits.back().span.end});
  }

  bool isCopied(const Fix &fix) const {
    return !fix.edits.empty() && llvm::all_of(fix.edits, [&](const Edit &edit) {
      return llvm::any_of(copies, [&](const AmdCopy &copy) { return copy.holds({&edit, &fix}); });
    });
  }

  void carryOut(const Fix &fix, Fate fate) {
    if (fix.rule == rules::supportInclude.name) return;
    for (const SupportNeed &need : fix.needs)
      if (fate == Fate::Copied || llvm::any_of(rewritten, [&](Span code) { return code.contains(need.offset); }))
        ownNeeds.push_back(need);
    if (fate == Fate::Served && !isHidden(fix.offset())) served.push_back(&fix);
    if (fate != Fate::Stays || isCopied(fix)) return;
    std::optional<Fix> kept = fix;
    const Use *use =
        fix.rule == rules::platformMacro.name && fix.edits.front().role == Edit::Role::Replace ? useOf(fix) : nullptr;
    if (const Entry *facts = use ? platformFactsOf(model.tables, *use) : nullptr)
      kept = port.macros.fixOfCondition(file, *use, *facts, fix);
    if (!kept) return;
    kept->needs.clear();
    kept->kind = FixKind::ValidCuda;
    changes.fixes.push_back(std::move(*kept));
  }

  void writeCopies() {
    // The generated headers do the work of these, in a copy too.
    std::vector<EditOfFix> edits = editsWithFixes(full);
    std::erase_if(edits, [](EditOfFix each) {
      return isOf(each.fix->rule, {&rules::supportInclude, &rules::runtimeInclude, &rules::header, &rules::halfHeader,
                                   &rules::headerGuard, &rules::tokenPaste});
    });
    for (const AmdCopy &copy : copies) addAmdCopy(file, copy, edits, changes);
    for (Fix &fix : changes.fixes) fix.needs.clear();
  }

  void serve(const Fix &fix) {
    const Demand demand = demandAt(fix.offset(), fix.rule);
    const Use *use = useOf(fix);
    if (fix.rule == rules::hostMinMax.name)
      return plan.addToCore(Slot::Support, minMaxHeader.str(), Audience::Hip, demand);
    if (fix.rule == rules::launchBounds.name)
      return plan.addToCore(Slot::Support, "cuda_launch_bounds.h", Audience::Hip, demand);
    if (isOf(fix.rule, {&rules::warpSize, &rules::computeCapability}))
      return port.names.noteCorrection(fix.rule == rules::warpSize.name ? correctsWarpSize : correctsLevel, demand);
    if (port.names.adapts(file, fix)) return port.names.noteAdaptation(file, fix);
    // A macro may paste a name after it has been replaced.
    if (fix.rule == rules::tokenPaste.name && !fix.edits.empty())
      return plan.add(Slot::Macro, fmt::format("#define {} {}", demand.subject, fix.edits.front().text), nullptr,
                      demand);
    if (fix.rule == rules::sortBits.name) port.names.noteSortOfBits(*use);
    for (const SupportNeed &need : fix.needs)
      if (!use || !use->entry || use->library->support != need.header)
        plan.addSupport(need.header, use ? use->entry : nullptr, demand);
  }

  void noteUse(const Use &use) {
    if (!use.entry || use.is(Kind::Header) || use.isUnsupported() || use.isStandIn ||
        use.certainty != Use::Certainty::Cuda || !file.isPorted)
      return;
    // A copy keeps the tests of guards as they are.
    if (use.is(Kind::Guard) && matters(file, use.span.begin))
      port.guards.emplace_back(use.entry, demandAt(use.span.begin, rules::headerGuard.name));
    if (use.is(Kind::Guard) || !isCompiled(use.span.begin)) return;
    if (const Entry *facts = platformFactsOf(model.tables, use))
      port.macros.noteUse(file, use, *facts);
    else if (port.names.serves(file, use) &&
             (use.entry->isRenamed() || !includes.provides({use.span.begin, use.library->support.str()})))
      port.names.noteUse(file, use);
  }

  /// Some findings are about a place that a rule could not change, and that a header reaches anyway.
  bool isRemovedByHeader(const Finding &finding) {
    const Demand demand = demandAt(finding.offset, finding.rule);
    const bool cannotEdit = finding.reason == Reason::CannotEdit;
    if (finding.rule == rules::hostMinMax.name) {
      plan.addToCore(Slot::Support, minMaxHeader.str(), Audience::Hip, demand);
      return true;
    }
    const bool isOfLevel = finding.rule == rules::computeCapability.name && cannotEdit;
    if ((isOfLevel || finding.rule == rules::warpSize.name) && port.names.correctsAnswers()) {
      port.names.noteCorrection(isOfLevel ? correctsLevel : correctsWarpSize, demand);
      return true;
    }
    if (finding.rule == rules::platformMacro.name && cannotEdit) {
      const Use *use = useIn({finding.offset, finding.offset});
      const Entry *facts = use ? platformFactsOf(model.tables, *use) : nullptr;
      return facts && port.macros.isDefined(*facts);
    }
    return finding.rule == rules::uncheckedStatus.name || finding.reason == Reason::HipOnNvidia ||
           (cannotEdit && isOf(finding.rule, {&rules::tokenPaste, &rules::header}));
  }

  Port &port;
  const Model &model;
  HeaderPlan &plan;
  const File &file;
  const Scan &scan;
  const std::vector<Use> &uses;
  Changes &changes;
  Changes full;
  AmdIncludes includes;
  std::vector<AmdCopy> copies;
  std::vector<Span> hidden;    ///< What only NVIDIA compiles after the port.
  std::vector<Span> rewritten; ///< The part of that which AMD has in other words.
  std::vector<SupportNeed> ownNeeds;
  std::vector<const Fix *> served;
};

} // namespace

GeneratedHeaders makeAdditive(const Model &model, std::vector<Changes> &changes) {
  HeaderPlan plan(model);
  Names names(model, plan, changes);
  PlatformMacros macros(model, plan, changes);
  Port port{model, plan, names, macros, {}};
  std::set<fs::path> folders;
  const Entry &runtime = model.tables.runtimeHeader();
  for (const File &file : model.base.files) {
    if (!file.isPorted || file.isLayered || !file.refusal.empty()) continue;
    FilePort(port, file, changes[file.id]).run();
    if (!plan.isSeenBy(file)) continue;
    if (folders.empty())
      plan.addHeader(runtime.name, runtime, {file.id, 0, rules::runtimeInclude.name, runtime.name.str()});
    folders.insert(model.tree.inputFolderOf(file.path));
  }
  for (const auto &[guard, demand] : port.guards) planGuard(plan, model, *guard, demand);
  names.define();
  GeneratedHeaders headers = writeHeaders(std::move(plan));
  headers.projectFolders = std::move(folders);
  return headers;
}

} // namespace cu2hip
