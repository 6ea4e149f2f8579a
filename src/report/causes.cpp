#include "report/causes.h"

#include "report/text.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace cu2hip {
namespace {

/// Advice that differs only in the names that it quotes is the same advice.
std::string withoutQuotedNames(StringRef advice) {
  std::string result;
  while (!advice.empty()) {
    const auto [before, quoted] = advice.split(" '");
    result += before;
    advice = quoted.split('\'').second;
  }
  return result;
}

using Group = std::vector<const LocatedFinding *>;

std::string lineFor(const Group &group) {
  const LocatedFinding &first = *group.front();
  std::set<StringRef> messages;
  for (const LocatedFinding *member : group) messages.insert(member->finding.message);
  return fmt::format("{:7}  {}: {}{}; {}at {}:{}\n", group.size(), first.finding.rule, printable(first.finding.message),
                     messages.size() > 1 ? fmt::format(", and {} more like it", messages.size() - 1) : "",
                     group.size() > 1 ? "first " : "", printablePath(first.path), first.line);
}

} // namespace

CauseKey causeKeyOf(const Finding &finding) {
  return {finding.severity, finding.rule, withoutQuotedNames(finding.nextStep)};
}

std::string summariseCauses(llvm::ArrayRef<LocatedFinding> findings) {
  std::map<CauseKey, Group> groups;
  for (const LocatedFinding &located : findings) groups[causeKeyOf(located.finding)].push_back(&located);
  std::string text;
  for (const auto &[severity, heading] :
       {std::pair(Severity::Warning, "To review, by cause:\n"),
        std::pair(Severity::Error, "Blocking any build that has them, by cause:\n")}) {
    std::vector<const Group *> listed;
    for (const auto &[key, group] : groups)
      if (std::get<Severity>(key) == severity) listed.push_back(&group);
    llvm::sort(listed, [](const Group *a, const Group *b) {
      return std::pair(b->size(), a->front()) < std::pair(a->size(), b->front());
    });
    if (!listed.empty()) text += heading;
    for (const Group *group : listed) text += lineFor(*group);
  }
  return text;
}

} // namespace cu2hip
