#include "report/assessment.h"

#include "report/causes.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

struct Group {
  std::vector<AssessedFinding *> findings;
  std::set<const AssessedFile *> files;
};

Cause causeOf(const Group &group) {
  std::map<StringRef, size_t> counts;
  std::set<StringRef> libraries;
  size_t places = 0;
  for (const AssessedFinding *member : group.findings) {
    ++counts[member->finding.message];
    libraries.insert(member->library);
    places += member->places;
  }
  const auto frequency = [&](const AssessedFinding *member) { return counts[member->finding.message]; };
  const Finding &typical = (*std::ranges::max_element(group.findings, {}, frequency))->finding;
  return {.severity = typical.severity,
          .rule = typical.rule,
          .library = libraries.size() == 1 ? libraries.begin()->str() : "",
          .message = typical.message,
          .nextStep = typical.nextStep,
          .places = places,
          .files = group.files.size(),
          .messages = counts.size()};
}

} // namespace

std::string Tally::automaticShare() const {
  if (automatic == total()) return "100%";
  const size_t thousandths = 1000 * automatic / total();
  return fmt::format("{}.{}%", thousandths / 10, thousandths % 10);
}

StringRef statusOf(const Tally &tally) {
  if (tally.manual > 0) return "manual";
  if (tally.review > 0) return "review";
  return tally.automatic > 0 ? "automatic" : "unchanged";
}

Tally Assessment::fileTally() const {
  Tally tally;
  for (const AssessedFile &file : files)
    if (file.lines.total() > 0)
      tally.add(file.lines.manual ? Effort::Manual : file.lines.review ? Effort::Review : Effort::Automatic);
  return tally;
}

bool Assessment::isTargetTooOld() const {
  return onNvidia.version > target ||
         llvm::any_of(causes, [](const Cause &cause) { return cause.rule == hipVersionRule; });
}

std::vector<Cause> rankCauses(std::vector<AssessedFile> &files) {
  std::map<CauseKey, Group> groups;
  for (AssessedFile &file : files)
    for (AssessedFinding &member : file.findings) {
      Group &group = groups[causeKeyOf(member.finding)];
      group.findings.push_back(&member);
      group.files.insert(&file);
    }
  std::vector<std::pair<Cause, const Group *>> ranked;
  for (const Group &group : llvm::make_second_range(groups)) ranked.emplace_back(causeOf(group), &group);
  llvm::sort(ranked, [](const auto &first, const auto &second) {
    const Cause &a = first.first, &b = second.first;
    return std::tie(a.severity, b.places, b.files, a.message, a.rule, a.library, a.nextStep) <
           std::tie(b.severity, a.places, a.files, b.message, b.rule, b.library, b.nextStep);
  });
  std::vector<Cause> causes;
  for (auto &[cause, group] : ranked) {
    for (AssessedFinding *member : group->findings) member->cause = causes.size();
    causes.push_back(std::move(cause));
  }
  return causes;
}

} // namespace cu2hip
