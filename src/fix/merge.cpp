#include "fix/merge.h"

#include "base/sort_unique.h"

#include <llvm/ADT/STLExtras.h>

#include <tuple>

namespace cu2hip {
namespace {

bool comesFirst(const Edit &a, const Edit &b) {
  if (a.span.begin != b.span.begin || a.role != b.role)
    return std::tie(a.span.begin, a.role) < std::tie(b.span.begin, b.role);
  if (a.span.end != b.span.end) return a.span.end > b.span.end;
  const auto key = [](const Edit &edit) { return std::tie(edit.reach, edit.rule, edit.text); };
  return a.role == Edit::Role::Open ? key(b) < key(a) : key(a) < key(b);
}

/// Whether one half of a pair belongs to text that `outer` replaces, though it stands at its edge.
bool wrapsPartOf(const Edit &edit, Span outer) {
  if (edit.reach >= outer.size()) return false;
  return (edit.role == Edit::Role::Open && edit.span.begin == outer.begin) ||
         (edit.role == Edit::Role::Close && edit.span.begin == outer.end && edit.reach > 0);
}

Finding conflictBetween(const Edit &first, const Edit &second) {
  return {second.span.begin, Severity::Error, conflictRule.str(),
          fmt::format("this code needs two different edits: '{}' [{}] and '{}' [{}]", first.text, first.rule,
                      second.text, second.rule),
          "it is left as it was; port it by hand, or give each use its own copy"};
}

} // namespace

void append(Changes &all, Changes more) {
  llvm::move(more.edits, std::back_inserter(all.edits));
  llvm::move(more.findings, std::back_inserter(all.findings));
  llvm::move(more.needs, std::back_inserter(all.needs));
}

void settle(Changes &changes) {
  llvm::sort(changes.edits, comesFirst);
  changes.edits.erase(std::unique(changes.edits.begin(), changes.edits.end()), changes.edits.end());

  std::vector<Edit> kept;
  Edit replaced; // The last replacement met, kept or not.
  for (Edit &edit : changes.edits) {
    if (edit.span.begin < replaced.span.end) {
      const bool isSame = edit.span == replaced.span;
      if (isSame ? edit.text == replaced.text : replaced.span.contains(edit.span)) continue;
      changes.findings.push_back(conflictBetween(replaced, edit));
      if (!kept.empty() && kept.back() == replaced) kept.pop_back();
      continue;
    }
    if (wrapsPartOf(edit, replaced.span)) continue;
    if (edit.role == Edit::Role::Replace) {
      replaced = edit;
      while (!kept.empty() && wrapsPartOf(kept.back(), edit.span)) kept.pop_back();
    }
    kept.push_back(std::move(edit));
  }
  changes.edits = std::move(kept);
  sortUnique(changes.findings);
  sortUnique(changes.needs);
}

} // namespace cu2hip
