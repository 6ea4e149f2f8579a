#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// A variable that is bound to a register by `asm` needs the word.
bool isPlainRegister(const Scan &scan, TokenId word) {
  if (!scan.is(word, "register") || !scan.isWord(word + 1) || scan.is(word - 1, "define")) return false;
  for (TokenId id = word; !isAnyOf(scan, id, {tok::semi, tok::equal, tok::l_brace, tok::eof}); ++id)
    if (scan.spelling(id).trim('_') == "asm") return false;
  return true;
}

/// As in `tile.template get()`, where no template arguments follow.
bool isTemplateWithoutArguments(const Scan &scan, TokenId word) {
  return scan.is(word, "template") && isAnyOf(scan, word - 1, {tok::period, tok::arrow, tok::coloncolon}) &&
         scan.isWord(word + 1) && !scan.is(word + 1, "operator") && scan.is(word + 2, tok::l_paren) &&
         !isMacroParameter(scan, word + 1);
}

/// As in `float4 __restrict__ *points`, where it qualifies the class and not the pointer.
bool isMisplacedRestrict(const Scan &scan, TokenId word) {
  if ((!scan.is(word, "__restrict__") && !scan.is(word, "__restrict")) || scan.is(word - 1, "define") ||
      scan.is(word - 2, "define") || isAnyOf(scan, word - (scan.is(word - 1, "const") ? 2 : 1), {tok::star, tok::amp}))
    return false;
  TokenId next = word + 1;
  while (scan.isWord(next) || scan.is(next, tok::coloncolon)) ++next;
  return isAnyOf(scan, next, {tok::star, tok::amp}) && scan[next].directive == scan[word].directive;
}

void removeStrayKeywords(FileContext &context) {
  const Scan &scan = context.scan;
  if (llvm::none_of(context.known.units, std::mem_fn(&Unit::isCuda))) return;
  for (TokenId word = 0; word < scan.tokens.size(); ++word) {
    const Directive *line = scan.directiveOf(word);
    if ((line && line->name != "define") || !scan.amdMayCompile(scan[word].span.begin)) continue;
    if (!isPlainRegister(scan, word) && !isTemplateWithoutArguments(scan, word) && !isMisplacedRestrict(scan, word))
      continue;
    const unsigned end = scan.text.find_first_not_of(" \t", scan[word].span.end);
    context.fix().remove({scan[word].span.begin, end});
  }
}

} // namespace

const Rule rules::strayKeyword{.name = "stray-keyword",
                               .family = Family::Language,
                               .readFile = removeStrayKeywords,
                               .message = "nvcc ignores this keyword here, and Clang refuses it",
                               .isHazard = true};

} // namespace cu2hip
