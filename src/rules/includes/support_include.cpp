#include "rules/includes/support_include.h"

#include "mapping/support_headers.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

struct Provision {
  unsigned offset;
  std::set<std::string> headers;
};

/// The conditions of the branches around a place. One that depends on earlier branches matches no other.
std::set<std::string> conditionsAt(const Scan &scan, unsigned offset) {
  std::set<std::string> conditions;
  for (const Branch *branch = scan.branchAt(offset); branch; branch = scan.parentOf(*branch)) {
    const Directive &line = scan.directives[branch->directive];
    std::string condition =
        line.opensConditional() ? (line.name == "ifndef" ? "!" : "") : fmt::format("{} ", fmt::ptr(branch));
    for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
      if (!llvm::is_contained({"defined", "(", ")"}, scan.spelling(id))) condition += scan.spelling(id);
    conditions.insert(std::move(condition));
  }
  return conditions;
}

/// An optional library is included under the same test as its uses, here or in a header. So must its support header be.
bool isIncludedOnSameCondition(const FileContext &context, const SupportNeed &need) {
  if (!context.scan.branchAt(need.offset)) return false;
  const std::set<std::string> atNeed = conditionsAt(context.scan, need.offset);
  return context.anyFileOfUnits([&](const File &file) {
    return llvm::any_of(llvm::zip(file.scan.includes, file.targets), [&](const auto &pair) {
      const auto &[include, target] = pair;
      const unsigned offset = include.pathSpan.begin;
      if (!target.toolkitHeader || target.toolkitHeader->library->support != need.header || !file.isPorted ||
          !file.scan.branchAt(offset) || file.isLeftAlone(offset) ||
          (file.id == context.file.id && offset > need.offset))
        return false;
      return std::ranges::includes(atNeed, conditionsAt(file.scan, offset));
    });
  });
}

/// A header that is included inside braces cannot bring a support header, so its includer must have done that.
void addNeedsOfNestedHeaders(const FileContext &context, std::vector<SupportNeed> &needs) {
  const Scan &scan = context.scan;
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    if (!target.file || isAtFileScope(scan, scan.directives[include.directive])) continue;
    llvm::SetVector<FileId> nested;
    nested.insert(*target.file);
    for (size_t next = 0; next < nested.size(); ++next) {
      for (const SupportNeed &need : context.allProgress[nested[next]].changes.needs())
        needs.push_back({include.pathSpan.begin, need.header});
      for (const IncludeTarget &inner : context.model.base.files[nested[next]].targets)
        if (inner.file) nested.insert(*inner.file);
    }
  }
}

void addSupportIncludes(FileContext &context) {
  const Scan &scan = context.scan;
  std::vector<Provision> provisions;
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    const StringRef header = target.toolkitHeader ? target.toolkitHeader->library->support : StringRef(target.support);
    if (!header.empty()) provisions.push_back({include.pathSpan.begin, withSiblings({header.str()})});
  }
  std::vector<SupportNeed> needs = context.progress.changes.needs();
  addNeedsOfNestedHeaders(context, needs);
  llvm::sort(needs);
  for (const SupportNeed &need : needs) {
    if (llvm::any_of(provisions, [&](const Provision &given) {
          return given.headers.contains(need.header) && isAlwaysBefore(scan, given.offset, need.offset);
        }))
      continue;
    if (isIncludedOnSameCondition(context, need)) continue;
    const unsigned place = placeOfSupportInclude(context.file, need.offset);
    context.fix()
        .need(need.offset, need.header)
        .addLines(place, fmt::format("#include \"{}\"", context.supportPath(need.header)), LineRank::SupportInclude);
    provisions.push_back({place, withSiblings({need.header})});
  }
}

} // namespace

unsigned placeOfSupportInclude(const File &file, unsigned need) {
  const Scan &scan = file.scan;
  const Branch *home = scan.branchAt(need);
  while (home && !standsBetweenDeclarations(scan, scan.directives[home->directive])) home = scan.parentOf(*home);
  unsigned place = home ? home->body.begin : topOfFile(scan);
  if (place > need) place = startOfLineIfFirst(scan, scan.directiveOf(scan.tokenAt(need))->lines.begin);

  // Join the toolkit's own includes, as long as no code or header of the user's comes first and may need it too.
  for (const auto &[include, target] : llvm::zip(scan.includes, file.targets)) {
    const Directive &line = scan.directives[include.directive];
    if (line.lines.begin < place) continue;
    if (line.lines.end > need || !isAtFileScope(scan, line)) break;
    if ((target.toolkitHeader || target.isHipHeader || !target.support.empty()) &&
        scan.branchAt(line.lines.begin) == home)
      place = line.lines.end;
  }
  return place;
}

const Rule rules::supportInclude{.name = "support-include", .family = Family::Includes, .readFile = addSupportIncludes};

} // namespace cu2hip
