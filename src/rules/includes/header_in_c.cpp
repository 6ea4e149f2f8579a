#include "rules/rule.h"
#include "rules/shared/c_code.h"

namespace cu2hip {
namespace {

void prepareHeadersForC(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (!use.is(Kind::Header) || !context.tables.hasTopic(use.entry->name, "lacks-c-types") || !isCompiledAsC(context))
      return;
    context.fix().need(use.span.begin, context.tables.findRuleFacts(use.entry->name)->hip);
  });
}

} // namespace

const Rule rules::headerInC{.name = "header-in-c",
                            .family = Family::Includes,
                            .readFile = prepareHeadersForC,
                            .kind = FixKind::HipOnly,
                            .message = "HIP's header for this library does not compile as C by itself"};

} // namespace cu2hip
