#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <clang/Basic/CharInfo.h>

namespace cu2hip {
namespace {

bool isUnrollPragma(const Scan &scan, const Directive *line) {
  return line && line->name == "pragma" &&
         llvm::is_contained({"unroll", "nounroll"}, scan.spelling(line->operands().begin));
}

bool isLoop(const Scan &scan, TokenId word) { return llvm::is_contained({"for", "while", "do"}, scan.spelling(word)); }

/// False wherever a macro, a branch or another file might supply a loop.
bool isSurelyNoLoop(const FileContext &context, TokenId next) {
  const Scan &scan = context.scan;
  if (const Directive *line = scan.directiveOf(next)) return isUnrollPragma(scan, line);
  if (!scan.isWord(next)) return !scan.is(next, tok::eof) && !scan.is(next, tok::l_square);
  const StringRef word = scan.spelling(next);
  const bool looksLikeMacro = llvm::none_of(word, [](char letter) { return clang::isLowercase(letter); }) &&
                              !scan.isWord(next + 1) && !scan.is(next + 1, tok::equal);
  return !isLoop(scan, next) && word != "_Pragma" && !looksLikeMacro && context.model.macros.find(word).empty();
}

void checkUnrollPragmas(FileContext &context) {
  const Scan &scan = context.scan;
  if (llvm::none_of(context.known.units, std::mem_fn(&Unit::isCuda))) return;
  for (const Directive &line : scan.directives) {
    if (!isUnrollPragma(scan, &line)) continue;
    TokenId count = line.operands().begin + 1;
    if (scan.is(count, tok::l_paren)) ++count;
    if (isSurelyNoLoop(context, line.tokens.end) || (line.tokens.contains(count) && scan.is(count, tok::minus)))
      context.fix().remove(line.lines);
  }
}

} // namespace

const Rule rules::unrollPragma{.name = "unroll-pragma",
                               .family = Family::Language,
                               .readFile = checkUnrollPragmas,
                               .message = "nvcc ignores this pragma, and Clang refuses it",
                               .isHazard = true};

} // namespace cu2hip
