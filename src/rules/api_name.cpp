#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportUncertain(FileContext &context, const Use &use) {
  if (use.hip == context.scan.textOf(use.span) && !use.isUnsupported()) return;
  if (use.certainty == Use::Certainty::Disputed)
    context.error(
        use.span.begin,
        fmt::format("'{}' is CUDA's in one unit or macro expansion, and the program's own in another", use.name),
        "it is left as it was; give the program's own another name, and port again");
  else
    context.warning(
        use.span.begin,
        fmt::format("cannot tell whether this '{}' is CUDA's, since the program declares that name too", use.name),
        "it is left as it was; port it by hand, or pass the -D flags that make this code active");
}

} // namespace

void renameUses(FileContext &context) {
  for (const Use &use : context.known.uses)
    if (use.certainty != Use::Certainty::Cuda) reportUncertain(context, use);

  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.is(Kind::Header) || use.isUnsupported()) return;
    const Scan &scan = context.scan;
    if (scan.is(use.tokens.begin - 1, "namespace") && scan.is(use.tokens.end, tok::l_brace) &&
        StringRef(use.hip).contains("::"))
      return context.error(use.span.begin, fmt::format("the port cannot add to the namespace '{}'", use.name),
                           "move these declarations to a namespace of your own");
    if (!use.library->support.empty()) context.need(use.span.begin, use.library->support);
    if (use.hip != scan.spelling(use.tokens.begin) || use.tokens.size() > 1) context.replace(use.span, use.hip);
  });
}

} // namespace cu2hip
