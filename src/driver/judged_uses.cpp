#include "driver/judged_uses.h"
#include "fix/merge.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// A name that only a support header's table lists belongs with the namespace or the folder that holds it.
const Library *homeOf(const Use &use, const Tables &tables) {
  if (use.library->support.empty()) return use.library;
  for (StringRef name = use.entry ? use.entry->name : StringRef(use.name);;) {
    const Entry *entry = tables.findPlain(name);
    if (!entry) entry = use.is(Kind::Header) ? tables.findHeader(name.str() + "/*") : tables.find(name);
    if (entry && entry->library->support.empty()) return entry->library;
    const size_t end = name.find_last_of(":/");
    if (end == StringRef::npos) return tables.runtimeHeader().library;
    name = name.take_front(end).rtrim(':');
  }
}

/// Settled edits do not overlap, so their ends are in order too.
bool isEdited(llvm::ArrayRef<Edit> edits, Span span) {
  const Edit *edit = llvm::partition_point(edits, [&](const Edit &each) { return each.span.end <= span.begin; });
  return edit != edits.end() && edit->span.begin < span.end;
}

} // namespace

Effort effortOf(Severity severity) {
  if (severity == Severity::Error) return Effort::Manual;
  return severity == Severity::Warning ? Effort::Review : Effort::Automatic;
}

std::vector<JudgedUse> judgeUses(const Analysis &analysis, const File &file, const Tables &tables) {
  const Changes &changes = analysis.changes[file.id];
  std::map<unsigned, Effort> efforts;
  std::set<StringRef> advice;
  for (const Finding &finding : changes.findings) {
    efforts[finding.offset] = std::max(efforts[finding.offset], effortOf(finding.severity));
    advice.insert(finding.nextStep);
  }
  const std::vector<Edit> edits = editsOf(changes);
  std::vector<JudgedUse> judged;
  for (const Use &use : analysis.uses[file.id]) {
    Effort effort = Effort::Automatic;
    for (auto at = efforts.lower_bound(use.span.begin); at != efforts.end() && at->first < use.span.end; ++at)
      effort = std::max(effort, at->second);
    const StringRef alternative = use.library->alternative;
    const bool hasNoLibrary = !alternative.empty() && !(use.entry && use.entry->isRenamed());
    if (hasNoLibrary && advice.contains(alternative) && !file.scan.ignores.covers(use.span.begin, noLibraryRule))
      effort = Effort::Manual;
    const bool edited = isEdited(edits, use.span);
    const bool keepsName = use.entry && (!use.entry->isRenamed() || !analysis.generated.files.empty());
    const bool needsNoEdit = keepsName && !use.isUnsupported() && !hasNoLibrary;
    if (effort != Effort::Automatic || edited || needsNoEdit)
      judged.push_back({&use, homeOf(use, tables), effort, edited});
  }
  return judged;
}

} // namespace cu2hip
