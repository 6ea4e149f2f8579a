#include "fix/merge.h"

#include "base/sort_unique.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include <tuple>

namespace cu2hip {
namespace {

bool comesFirst(EditOfFix first, EditOfFix second) {
  const Edit &a = *first.edit, &b = *second.edit;
  if (a.span.begin != b.span.begin || a.role != b.role)
    return std::tie(a.span.begin, a.role) < std::tie(b.span.begin, b.role);
  if (a.span.end != b.span.end) return a.span.end > b.span.end;
  const auto key = [](const EditOfFix &each) {
    return std::tie(each.edit->wrappedSize, each.edit->rank, each.fix->rule, each.edit->text, each.fix);
  };
  return a.role == Edit::Role::Open ? key(second) < key(first) : key(first) < key(second);
}

bool isHalfOfPair(const Edit &edit) { return edit.role == Edit::Role::Open || edit.role == Edit::Role::Close; }

/// Whether one half of a pair belongs to text that `outer` replaces, though it stands at its edge.
bool wrapsPartOf(const Edit &edit, Span outer) {
  if (edit.wrappedSize >= outer.size()) return false;
  return (edit.role == Edit::Role::Open && edit.span.begin == outer.begin) ||
         (edit.role == Edit::Role::Close && edit.span.begin == outer.end && edit.wrappedSize > 0);
}

Finding conflictBetween(EditOfFix first, EditOfFix second) {
  return {second.edit->span.begin, Severity::Error, conflictRule.str(),
          fmt::format("this code needs two different edits: '{}' [{}] and '{}' [{}]", first.edit->text, first.fix->rule,
                      second.edit->text, second.fix->rule),
          "it is left as it was; port it by hand, or give each use its own copy"};
}

/// Fixes of one rule that make the same edits become one, with the needs of all.
void mergeRepeats(std::vector<Fix> &fixes) {
  llvm::sort(fixes, [](const Fix &a, const Fix &b) {
    return std::tie(a.edits, a.rule) != std::tie(b.edits, b.rule)
               ? std::tie(a.edits, a.rule) < std::tie(b.edits, b.rule)
               : a < b;
  });
  std::vector<Fix> merged;
  merged.reserve(fixes.size());
  for (Fix &fix : fixes) {
    const bool repeats = !merged.empty() && merged.back().rule == fix.rule && merged.back().edits == fix.edits &&
                         (!fix.edits.empty() || merged.back().needs == fix.needs);
    if (repeats)
      llvm::append_range(merged.back().needs, fix.needs);
    else
      merged.push_back(std::move(fix));
    sortUnique(merged.back().needs);
  }
  fixes = std::move(merged);
}

struct Overlaps {
  llvm::DenseSet<const Edit *> needless;
  llvm::DenseSet<const Fix *> conflicting;
};

Overlaps findOverlaps(Changes &changes) {
  Overlaps overlaps;
  std::vector<EditOfFix> kept;
  const Edit nothing;
  EditOfFix replaced{&nothing, nullptr};
  for (const EditOfFix next : editsWithFixes(changes)) {
    const Edit &edit = *next.edit;
    const Span outer = replaced.edit->span;
    const bool repeats =
        !kept.empty() && !isHalfOfPair(edit) && *kept.back().edit == edit && kept.back().fix->rule == next.fix->rule;
    const bool overlapsOuter = edit.span.begin < outer.end;
    if (overlapsOuter && (edit.span == outer ? edit.text != replaced.edit->text : !outer.contains(edit.span))) {
      changes.findings.push_back(conflictBetween(replaced, next));
      overlaps.conflicting.insert(replaced.fix);
      overlaps.conflicting.insert(next.fix);
    } else if (repeats || overlapsOuter || wrapsPartOf(edit, outer)) {
      overlaps.needless.insert(&edit);
    } else {
      if (edit.role == Edit::Role::Replace) {
        replaced = next;
        for (; !kept.empty() && wrapsPartOf(*kept.back().edit, edit.span); kept.pop_back())
          overlaps.needless.insert(kept.back().edit);
      }
      kept.push_back(next);
    }
  }
  return overlaps;
}

} // namespace

void append(Changes &all, Changes more) {
  llvm::move(more.fixes, std::back_inserter(all.fixes));
  llvm::move(more.findings, std::back_inserter(all.findings));
}

void settle(Changes &changes) {
  mergeRepeats(changes.fixes);
  const Overlaps overlaps = findOverlaps(changes);
  std::vector<Fix> kept;
  kept.reserve(changes.fixes.size());
  for (Fix &fix : changes.fixes) {
    std::vector<Edit> edits;
    for (const Edit &edit : fix.edits)
      if (!overlaps.needless.contains(&edit)) edits.push_back(edit);
    if (overlaps.conflicting.contains(&fix) || (edits.empty() && !fix.edits.empty())) continue;
    kept.emplace_back(std::move(fix)).edits = std::move(edits);
  }
  changes.fixes = std::move(kept);
  llvm::sort(changes.fixes,
             [](const Fix &a, const Fix &b) { return a.offset() != b.offset() ? a.offset() < b.offset() : a < b; });
  sortUnique(changes.findings);
  changes.findings.shrink_to_fit();
}

std::vector<EditOfFix> editsWithFixes(const Changes &changes) {
  std::vector<EditOfFix> all;
  for (const Fix &fix : changes.fixes)
    for (const Edit &edit : fix.edits) all.push_back({&edit, &fix});
  llvm::sort(all, comesFirst);
  return all;
}

std::vector<Edit> editsOf(const Changes &changes) {
  std::vector<Edit> edits;
  for (const EditOfFix each : editsWithFixes(changes)) edits.push_back(*each.edit);
  return edits;
}

} // namespace cu2hip
