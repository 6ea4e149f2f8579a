#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// The lexer joins a real suffix to its string, so a word that touches one is a macro, or the prefix of the next
/// string.
void spaceLiteralSuffixes(FileContext &context) {
  const Scan &scan = context.scan;
  const auto isForGpuCompiler = [&](const Unit *unit) {
    return unit->isCuda || !context.model.files[unit->file].uses.empty();
  };
  if (llvm::none_of(context.known.units, isForGpuCompiler)) return;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const Directive *line = scan.directiveOf(id);
    const bool startsWithLetter =
        scan.isWord(id + 1) || (tok::isStringLiteral(scan[id + 1].kind) && !scan.spelling(id + 1).starts_with("\""));
    if (tok::isStringLiteral(scan[id].kind) && startsWithLetter && scan[id + 1].span.begin == scan[id].span.end &&
        (!line || line->name == "define") && !scan.is(id - 1, "operator"))
      context.fix().append(scan[id].span.end, " ");
  }
}

} // namespace

const Rule rules::literalSuffix{.name = "literal-suffix",
                                .family = Family::Language,
                                .readFile = spaceLiteralSuffixes,
                                .message = "Clang reads this macro as a suffix of the string before it",
                                .isHazard = true};

} // namespace cu2hip
