#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportLibrariesWithoutCounterpart(FileContext &context) {
  std::set<const Library *> reported;
  context.forEachUse([&](const Use &use) {
    if (use.library->alternative.empty() || (use.entry && use.entry->isRenamed())) return;
    context.claim(use);
    // Code under a test of the library's guard is compiled only where something else includes the library.
    if (use.is(Kind::Guard) || !context.scan.amdMayCompile(use.span.begin)) return;
    for (const Branch *branch = context.scan.branchAt(use.span.begin); branch;
         branch = context.scan.parentOf(*branch)) {
      const TokenRange condition = context.scan.directives[branch->directive].operands();
      for (TokenId id = condition.begin; id < condition.end; ++id)
        if (const Use *tested = context.useAt(id); tested && tested->is(Kind::Guard) && tested->library == use.library)
          return;
    }
    if (reported.insert(use.library).second)
      context.error(use.span.begin,
                    fmt::format("this file uses {}, which has no counterpart in HIP", use.library->shownName()),
                    use.library->alternative);
  });
}

} // namespace

const Rule rules::noHipLibrary{
    .name = "no-hip-library", .family = Family::Api, .readFile = reportLibrariesWithoutCounterpart};

} // namespace cu2hip
