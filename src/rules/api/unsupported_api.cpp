#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportUnsupportedNames(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (!use.entry) return;
    const Entry *supported = context.settings.plain ? context.tables.findSupported(use.entry->name) : nullptr;
    if (supported && supported->unsupported.empty() &&
        (use.isUnsupported() || supported->hipName() != use.entry->hipName()) && !use.is(Kind::Namespace))
      context.fix().need(use.span.begin, supported->library->support);
    else if (use.isUnsupported())
      context.error(use.span.begin, fmt::format("'{}' has no counterpart in HIP", use.name), use.entry->unsupported);
  });
}

} // namespace

const Rule rules::unsupportedApi{.name = "unsupported-api", .family = Family::Api, .readFile = reportUnsupportedNames};

} // namespace cu2hip
