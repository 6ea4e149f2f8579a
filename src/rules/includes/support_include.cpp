#include "mapping/support_headers.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

namespace cu2hip {
namespace {

/// A need inside `#ifdef USE_GPU` is met inside it, so that other builds do not come to depend on HIP.
unsigned placeFor(const FileContext &context, unsigned need) {
  const Scan &scan = context.scan;
  const Branch *home = scan.branchAt(need);
  while (home && !standsBetweenDeclarations(scan, scan.directives[home->directive])) home = scan.parentOf(*home);
  unsigned place = home ? home->body.begin : topOfFile(scan);
  if (place > need) place = startOfLineIfFirst(scan, scan.directiveOf(scan.tokenAt(need))->lines.begin);

  // Join the toolkit's own includes, as long as no code or header of the user's comes first and may need it too.
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    const Directive &line = scan.directives[include.directive];
    if (line.lines.begin < place) continue;
    if (line.lines.end > need || !isAtFileScope(scan, line)) break;
    if ((target.toolkitHeader || target.isHipHeader || !target.support.empty()) &&
        scan.branchAt(line.lines.begin) == home)
      place = line.lines.end;
  }
  return place;
}

struct Provision {
  unsigned offset;
  std::set<std::string> headers;
};

void addSupportIncludes(FileContext &context) {
  const Scan &scan = context.scan;
  std::vector<Provision> provisions;
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    const StringRef header = target.toolkitHeader ? target.toolkitHeader->library->support : StringRef(target.support);
    if (!header.empty()) provisions.push_back({include.pathSpan.begin, withSiblings({header.str()})});
  }
  std::vector<SupportNeed> needs = context.progress.changes.needs();
  llvm::sort(needs);
  for (const SupportNeed &need : needs) {
    if (llvm::any_of(provisions, [&](const Provision &given) {
          return given.headers.contains(need.header) && isAlwaysBefore(scan, given.offset, need.offset);
        }))
      continue;
    const unsigned place = placeFor(context, need.offset);
    context.fix()
        .need(need.offset, need.header)
        .addLines(place, fmt::format("#include \"{}\"", context.supportPath(need.header)), LineRank::SupportInclude);
    provisions.push_back({place, withSiblings({need.header})});
  }
}

} // namespace

const Rule rules::supportInclude{.name = "support-include", .family = Family::Includes, .readFile = addSupportIncludes};

} // namespace cu2hip
