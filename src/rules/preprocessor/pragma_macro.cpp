
#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// nvcc expands the macros in a macro's body, but not those in the string of a _Pragma.
bool mayBeMacro(const FileContext &context, StringRef word) {
  return llvm::none_of(word, llvm::isLower) || !context.model.macros.find(word).empty();
}

void portPragma(FileContext &context, TokenRange pragma) {
  const Scan &scan = context.scan;
  std::string text;
  for (TokenId id = pragma.begin + 2; id < pragma.end; ++id) {
    if (scan.isWord(id) && !text.empty() && mayBeMacro(context, scan.spelling(id)))
      return context.error(
          scan[pragma.begin].span.begin, "only nvcc takes a #pragma inside a macro",
          fmt::format("use _Pragma, and a second macro that expands '{}' before it is quoted", scan.spelling(id)));
    if (!text.empty() && scan[id - 1].span.end != scan[id].span.begin) text += ' ';
    text += scan.spelling(id);
  }
  context.fix().replace(scan.spanOf(pragma), fmt::format("_Pragma(\"{}\")", clang::Lexer::Stringify(StringRef(text))));
}

void portPragmaMacros(FileContext &context) {
  for (const Directive &line : context.scan.directives)
    if (const TokenRange pragma = pragmaInMacro(context.scan, line); !pragma.empty()) portPragma(context, pragma);
}

} // namespace

const Rule rules::pragmaMacro{.name = "pragma-macro",
                              .family = Family::Preprocessor,
                              .readFile = portPragmaMacros,
                              .message = "only nvcc takes a #pragma inside a macro",
                              .isHazard = true};

} // namespace cu2hip
