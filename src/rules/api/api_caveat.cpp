#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportCaveats(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.entry->warning.empty() || use.isUnsupported()) return;
    if (use.entry->adapter == "manual")
      context.error(use.span.begin, fmt::format("'{}' takes other arguments than '{}'", use.hip, use.name),
                    use.entry->warning);
    else
      context.warning(use.span.begin, fmt::format("'{}' is not quite the same in HIP", use.name), use.entry->warning);
  });
}

} // namespace

const Rule rules::apiCaveat{.name = "api-caveat", .family = Family::Api, .readFile = reportCaveats};

} // namespace cu2hip
