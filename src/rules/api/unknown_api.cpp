#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

bool isInUnusedMacro(const FileContext &context, const Use &use) {
  const Directive *line = context.scan.directiveOf(use.tokens.begin);
  if (!line || line->name != "define") return false;
  const StringRef macro = context.scan.spelling(line->operands().begin);
  return context.model.vocabulary.words.lookup(macro).count == context.model.macros.find(macro).size();
}

void reportUnknownNames(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    // Only a namespace that HIP renames is listed in full.
    const bool isUnknownMember = use.is(Kind::Namespace) && use.entry->isRenamed() && use.name != use.entry->name &&
                                 !context.model.openedNamespaces.contains(use.entry->name);
    if (use.entry && !isUnknownMember) return;
    const std::string message =
        fmt::format("'{}' looks like a name of {}, but no table knows it", use.name, use.library->shownName());
    if (context.known.lacksHeaders)
      context.warning(use.span.begin, message,
                      "it may come from a header that was not found; if it is CUDA's, map it with --mappings");
    else if (isInUnusedMacro(context, use))
      context.warning(use.span.begin, message, "nothing here uses this macro; if other code does, check the name");
    else
      context.error(use.span.begin, message, "check its spelling, port it by hand, or map it with --mappings");
  });
}

} // namespace

const Rule rules::unknownApi{.name = "unknown-api", .family = Family::Api, .readFile = reportUnknownNames};

} // namespace cu2hip
