#include "rules/includes/support_include.h"

#include "mapping/support_headers.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/earlier_places.h"
#include "source/layout.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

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

struct OptionalInclude {
  FileId file = 0;
  unsigned offset = 0;
  std::set<std::string> conditions;
};

/// By the support header that takes the toolkit header's place.
std::multimap<StringRef, OptionalInclude> optionalIncludesOf(const CodeBase &base, const Unit &unit) {
  std::multimap<StringRef, OptionalInclude> includes;
  for (const FileId id : unit.closure) {
    const File &file = base.files[id];
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
      const StringRef support = target.toolkitHeader ? target.toolkitHeader->library->support : "";
      const unsigned offset = include.pathSpan.begin;
      if (!support.empty() && file.isPorted && file.scan.branchAt(offset) && !file.isLeftAlone(offset))
        includes.emplace(support, OptionalInclude{id, offset, conditionsAt(file.scan, offset)});
    }
  }
  return includes;
}

/// An optional library is included under the same test as its uses, here or in a header. So must its support header be.
bool isIncludedOnSameCondition(const FileContext &context, const SupportNeed &need) {
  if (!context.scan.branchAt(need.offset)) return false;
  const std::set<std::string> atNeed = conditionsAt(context.scan, need.offset);
  return llvm::any_of(context.known.units, [&](const Unit *unit) {
    const auto &includes = context.model.memo.of([&] { return optionalIncludesOf(context.model.base, *unit); }, unit);
    return llvm::any_of(llvm::make_second_range(llvm::make_range(includes.equal_range(need.header))),
                        [&](const OptionalInclude &include) {
                          return (include.file != context.file.id || include.offset <= need.offset) &&
                                 std::ranges::includes(atNeed, include.conditions);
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
  llvm::StringMap<EarlierPlaces> provisions;
  const auto provide = [&](StringRef header, unsigned offset) {
    for (const std::string &sibling : withSiblings({header.str()})) provisions[sibling].add(scan, offset);
  };
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    const StringRef header = target.toolkitHeader ? target.toolkitHeader->library->support : StringRef(target.support);
    if (!header.empty()) provide(header, include.pathSpan.begin);
  }
  std::vector<SupportNeed> needs = context.progress.changes.needs();
  addNeedsOfNestedHeaders(context, needs);
  llvm::sort(needs);
  for (const SupportNeed &need : needs) {
    if (provisions[need.header].haveOneBefore(scan, need.offset)) continue;
    if (isIncludedOnSameCondition(context, need)) continue;
    const unsigned place = placeOfSupportInclude(context.file, need.offset);
    context.fix()
        .need(need.offset, need.header)
        .addLines(place, fmt::format("#include \"{}\"", context.supportPath(need.header)), LineRank::SupportInclude);
    provide(need.header, place);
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
