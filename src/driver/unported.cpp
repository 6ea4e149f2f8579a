#include "driver/unported.h"

#include "base/yaml.h"
#include "fix/lines.h"
#include "mapping/embedded.h"
#include "report/rule_help.h"
#include "rules/shared/editor.h"

#include <llvm/ADT/StringSet.h>

#include <set>

namespace cu2hip {
namespace {

struct Wording {
  std::string message;
  bool isHazard = false;
};

struct Wordings {
  llvm::StringMap<Wording> byRule;
  llvm::StringSet<> harmlessInHip;
};

llvm::Expected<Wordings> loadWordings() {
  constexpr const char *path = "mappings/tools/check.yaml";
  YamlReader yaml(path, embeddedFile(path).str());
  yaml.checkFormatVersion();
  Wordings wordings;
  yaml.forEachPair(yaml.root()["rules"], [&](const YAML::Node &rule, const YAML::Node &facts) {
    wordings.byRule[rule.Scalar()] = {yaml.text(facts["message"]), facts["hazard"] && yaml.flag(facts["hazard"])};
  });
  for (const YAML::Node &header : yaml.items(yaml.root()["harmless-in-hip"]))
    wordings.harmlessInHip.insert(yaml.text(header));
  if (llvm::Error error = yaml.finish()) return error;
  return wordings;
}

/// The edits that make one change.
struct Change {
  unsigned offset = 0;
  StringRef rule;
  std::vector<Edit> edits;
  bool needsSupport = false;
};

class Checker {
public:
  Checker(const Document &document, llvm::ArrayRef<Use> uses, const Tables &tables, const Wordings &wordings)
      : document(document), text(document.content.text), uses(uses), tables(tables), wordings(wordings) {}

  std::vector<LocatedFinding> run() {
    const std::vector<Change> changes = gatherChanges();
    std::vector<Finding> findings;
    std::vector<std::vector<Edit>> fixes;
    for (const Change &change : changes) {
      if (isHarmlessInHip(change)) continue;
      findings.push_back(describe(change));
      // A support header or a build helper is a file that only the port can write.
      fixes.push_back(change.needsSupport || !document.source ? std::vector<Edit>() : change.edits);
    }
    llvm::append_range(findings, document.changes.findings);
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

  /// An edit that only completes an earlier one of its rule, as a closing bracket does.
  static bool isTail(const Edit &edit) {
    return (edit.role == Edit::Role::Close && edit.reach <= edit.span.begin) ||
           (edit.role == Edit::Role::Line && edit.reach == static_cast<unsigned>(LineRank::EndOfGuard));
  }

  std::vector<Change> gatherChanges() const {
    const LineIndex lines(text);
    std::vector<Change> changes;
    llvm::StringMap<size_t> latest;
    std::set<std::string> addedHeaders;
    for (const Edit &edit : document.changes.edits) {
      if (edit.rule == "support-include")
        addedHeaders.insert(StringRef(edit.text).rsplit('/').second.split('"').first.str());
      if (edit.rule == "support-include" || edit.rule == "file-name") continue;
      const auto [last, isFirst] = latest.try_emplace(edit.rule);
      const bool isName = edit.role == Edit::Role::Replace && useAt(edit.span.begin);
      if (isFirst || isName ||
          (!isTail(edit) && lines.lineOf(changes[last->second].offset) != lines.lineOf(edit.span.begin))) {
        last->second = changes.size();
        const size_t blanks = text.substr(edit.span.begin).find_first_not_of(" \t");
        changes.push_back(
            {edit.span.begin + (blanks == StringRef::npos ? 0 : static_cast<unsigned>(blanks)), edit.rule});
      }
      changes[last->second].edits.push_back(edit);
    }
    addNeeds(changes, addedHeaders, lines);
    return changes;
  }

  /// Some code keeps its spelling, and changes only by the support header that it gets.
  void addNeeds(std::vector<Change> &changes, const std::set<std::string> &addedHeaders, const LineIndex &lines) const {
    std::set<unsigned> changed, changedLines, needyLines;
    for (const SupportNeed &need : document.changes.needs) needyLines.insert(lines.lineOf(need.offset));
    for (Change &change : changes) {
      changed.insert(change.offset);
      const Use *use = useAt(change.offset);
      if (change.rule != "api-name") changedLines.insert(lines.lineOf(change.offset));
      change.needsSupport = change.rule == "api-name" && use ? !use->library->support.empty()
                                                             : needyLines.contains(lines.lineOf(change.offset));
    }
    for (const SupportNeed &need : document.changes.needs) {
      const Use *use = useAt(need.offset);
      const bool isByName = use && use->library->support == need.header;
      if (addedHeaders.contains(need.header) && (isByName || !changedLines.contains(lines.lineOf(need.offset))) &&
          changed.insert(need.offset).second)
        changes.push_back({need.offset, isByName ? "api-name" : "typed-function", {}, true});
    }
  }

  bool hipHasTheName(const Use &use) const {
    const Entry *plain = use.library->support.empty() ? use.entry : tables.findPlain(use.name);
    return plain && !plain->isRenamed() && plain->unsupported.empty() && plain->adapter.empty() &&
           plain->since == HipVersion{};
  }

  bool isHarmlessInHip(const Change &change) const {
    const Use *use = change.rule == "api-name" && document.source->isHip ? useAt(change.offset) : nullptr;
    return use && hipHasTheName(*use) && wordings.harmlessInHip.contains(use->library->support);
  }

  static std::string nextStepFor(const Change &change) {
    constexpr size_t longestShown = 80;
    if (change.needsSupport) return "run 'cu2hip port', which adds a support header for it";
    const StringRef written = StringRef(change.edits.front().text).trim();
    if (change.edits.size() > 1 || change.edits.front().role != Edit::Role::Replace || written.empty() ||
        written.size() > longestShown || written.contains('\n'))
      return fmt::format("run 'cu2hip port'; 'cu2hip explain {}' shows the change", change.rule);
    return fmt::format("write '{}', or run 'cu2hip port'", written);
  }

  Finding describe(const Change &change) const {
    const bool isInHip = document.source && document.source->isHip;
    const Use *use = change.rule == "api-name" || change.rule == "header" ? useAt(change.offset) : nullptr;
    Wording wording = wordings.byRule.lookup(change.rule);
    if (use && use->is(Kind::Header))
      wording = {fmt::format("'{}' is a CUDA header", use->name)};
    else if (use && hipHasTheName(*use))
      wording = {fmt::format("'{}' does not do on AMD all that it does in CUDA", use->name), true};
    else if (use)
      wording = {fmt::format("'{}' is unported CUDA", use->name)};
    else if (wording.message.empty())
      wording.message = "this code is not ported: " + helpFor(change.rule).summary;
    return {change.offset, isInHip && wording.isHazard ? Severity::Warning : Severity::Error, change.rule.str(),
            wording.message, nextStepFor(change)};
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
  const Tables &tables;
  const Wordings &wordings;
};

} // namespace

llvm::Expected<std::vector<LocatedFinding>> findUnported(const Analysis &analysis, const Tables &tables) {
  llvm::Expected<Wordings> wordings = loadWordings();
  if (!wordings) return wordings.takeError();
  std::vector<LocatedFinding> all;
  for (const Document &document : analysis.documents()) {
    llvm::ArrayRef<Use> uses;
    if (document.source) uses = analysis.uses[document.source->id];
    llvm::move(Checker(document, uses, tables, *wordings).run(), std::back_inserter(all));
  }
  sortFindings(all);
  return all;
}

} // namespace cu2hip
