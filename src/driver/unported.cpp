#include "driver/unported.h"

#include "fix/lines.h"
#include "fix/merge.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSet.h>

#include <set>

namespace cu2hip {
namespace {

/// It only gives a result CUDA's signedness, which an author who wrote for HIP has allowed for.
constexpr StringRef harmlessInHip = "integer.h";

/// The fixes that make one finding: those of a rule on one line, or that of one name.
struct Change {
  unsigned offset = 0;
  StringRef rule;
  Changes fixes;

  const Fix &first() const { return fixes.fixes.front(); }
  bool needsSupport() const { return !fixes.needs().empty(); }
};

class Checker {
public:
  Checker(const Document &document, llvm::ArrayRef<Use> uses, bool isAdditive)
      : document(document), text(document.content.text), uses(uses), isAdditive(isAdditive) {}

  std::vector<LocatedFinding> run() {
    const std::vector<Change> changes = gatherChanges();
    std::vector<Finding> findings;
    std::vector<std::vector<Edit>> fixes;
    for (const Change &change : changes) {
      if (isHarmlessInHip(change)) continue;
      findings.push_back(describe(change));
      // A support header or a build helper is a file that only the port can write.
      const bool needsPort = change.needsSupport() || !document.source || isAdditive;
      fixes.push_back(needsPort ? std::vector<Edit>() : editsOf(change.fixes));
    }
    for (const Finding &finding : document.changes.findings) {
      findings.push_back(finding);
      if (sparesSomeGpus(finding)) findings.back().severity = Severity::Warning;
    }
    fixes.resize(findings.size());

    std::vector<LocatedFinding> located = locate(document.path, text, findings, fixes);
    for (LocatedFinding &found : located) identifyIfAboutWholeFile(found);
    return located;
  }

private:
  const Use *useAt(unsigned offset) const {
    const Use *use = llvm::partition_point(uses, [&](const Use &before) { return before.span.end <= offset; });
    return use != uses.end() && use->span.contains(offset) ? use : nullptr;
  }

  std::vector<Change> gatherChanges() const {
    const LineIndex lines(text);
    std::vector<Change> changes;
    llvm::StringMap<size_t> latest;
    std::set<unsigned> changedLines;
    for (const Fix &fix : document.changes.fixes) {
      if (fix.edits.empty() || fix.rule == rules::supportInclude.name || fix.rule == rules::fileName.name) continue;
      const unsigned start = fix.offset();
      if (fix.rule != rules::apiName.name) changedLines.insert(lines.lineOf(start));
      const auto [last, isFirst] = latest.try_emplace(fix.rule);
      const bool isName = fix.edits.front().role == Edit::Role::Replace && useAt(start);
      // Baselines hold one finding for all that a rule only adds after expressions.
      const bool joinsAnyLine = fix.edits.front().role == Edit::Role::Close;
      if (isFirst || isName || (!joinsAnyLine && lines.lineOf(changes[last->second].offset) != lines.lineOf(start))) {
        last->second = changes.size();
        const size_t blanks = text.substr(start).find_first_not_of(" \t");
        changes.push_back({start + (blanks == StringRef::npos ? 0 : static_cast<unsigned>(blanks)), fix.rule, {}});
      }
      changes[last->second].fixes.fixes.push_back(fix);
    }
    addNeeds(changes, changedLines, lines);
    return changes;
  }

  /// Some code keeps its spelling, and changes only by the support header that it gets.
  void addNeeds(std::vector<Change> &changes, const std::set<unsigned> &changedLines, const LineIndex &lines) const {
    llvm::StringSet<> addedHeaders;
    for (const Fix &fix : document.changes.fixes)
      if (fix.rule == rules::supportInclude.name && !fix.needs.empty()) addedHeaders.insert(fix.needs.front().header);
    std::set<unsigned> changed;
    for (const Change &change : changes) changed.insert(change.offset);
    for (const bool isByName : {true, false})
      for (const Fix &fix : document.changes.fixes) {
        if (!fix.edits.empty() || isByName != (fix.rule == rules::apiName.name) ||
            !addedHeaders.contains(fix.needs.front().header))
          continue;
        // Baselines know all but the names' needs by one rule.
        if ((isByName || !changedLines.contains(lines.lineOf(fix.offset()))) && changed.insert(fix.offset()).second)
          changes.push_back({fix.offset(), isByName ? rules::apiName.name : rules::typedFunction.name, {{fix}, {}}});
      }
  }

  bool isInHip(const Change &change) const { return document.source && document.source->isHipAt(change.offset); }

  bool isHarmlessInHip(const Change &change) const {
    const Fix &fix = change.first();
    return isInHip(change) && fix.isHazard && !fix.needs.empty() && fix.needs.front().header == harmlessInHip;
  }

  std::string nextStepFor(const Change &change) const {
    constexpr size_t longestShown = 80;
    if (isAdditive) return "run 'cu2hip port --additive', which makes the change in a form that stays CUDA";
    if (document.source && change.needsSupport()) return "run 'cu2hip port', which adds a support header for it";
    const std::vector<Edit> edits = editsOf(change.fixes);
    const StringRef written = StringRef(edits.front().text).trim();
    if (edits.size() > 1 || edits.front().role != Edit::Role::Replace || written.empty() ||
        written.size() > longestShown || written.contains('\n'))
      return fmt::format("run 'cu2hip port'; 'cu2hip explain {}' shows the change", change.rule);
    return fmt::format("write '{}', or run 'cu2hip port'", written);
  }

  Finding describe(const Change &change) const {
    // The program may never act on the capability that it is told.
    const bool isWarning =
        !isAdditive && ((isInHip(change) && change.first().isHazard) || change.rule == rules::computeCapability.name);
    return {change.offset, isWarning ? Severity::Warning : Severity::Error, change.rule.str(),
            change.first().message.str(), nextStepFor(change)};
  }

  /// Such a finding stands on whichever line comes first, so that line must not be what a baseline knows it by.
  void identifyIfAboutWholeFile(LocatedFinding &located) const {
    const Use *first = located.finding.rule == "no-hip-library" ? useAt(located.finding.offset) : nullptr;
    if (!first && located.finding.rule != "runtime-include" && located.finding.rule != "parse-error") return;
    located.context.clear();
    located.subject = first ? first->library->name.str() : "";
    if (first)
      located.occurrences = llvm::count_if(uses, [&](const Use &use) { return use.library == first->library; });
  }

  const Document &document;
  StringRef text;
  llvm::ArrayRef<Use> uses;
  bool isAdditive;
};

} // namespace

std::vector<LocatedFinding> findUnported(const Analysis &analysis, bool isAdditive) {
  std::vector<LocatedFinding> all;
  for (const Document &document : analysis.documents()) {
    llvm::ArrayRef<Use> uses;
    if (document.source) uses = analysis.uses[document.source->id];
    llvm::move(Checker(document, uses, isAdditive).run(), std::back_inserter(all));
  }
  sortFindings(all);
  return all;
}

} // namespace cu2hip
