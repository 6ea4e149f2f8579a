#include "source/macro_index.h"

#include "source/syntax.h"

namespace cu2hip {

std::optional<MacroDefinition> definitionIn(const File &file, const Directive &line) {
  if (line.name != "define" || line.operands().empty()) return std::nullopt;
  const std::optional<TokenRange> parameters = macroParametersOf(file.scan, line);
  const TokenId last = parameters ? parameters->end : line.operands().begin;
  return MacroDefinition{&file, &line, parameters, {last + 1, line.tokens.end}};
}

MacroIndex::MacroIndex(const CodeBase &base) {
  for (const File &file : base.files)
    for (const Directive &line : file.scan.directives)
      if (const std::optional<MacroDefinition> definition = definitionIn(file, line))
        definitions[file.scan.spelling(line.operands().begin)].push_back(*definition);
}

} // namespace cu2hip
