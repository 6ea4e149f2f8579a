#include "source/declarations.h"

#include "source/syntax.h"

namespace cu2hip {
namespace {

bool mayFollowDeclaredName(const Scan &scan, TokenId id) {
  return isAnyOf(
      scan, id,
      {tok::l_paren, tok::equal, tok::semi, tok::comma, tok::r_paren, tok::l_square, tok::l_brace, tok::colon});
}

/// Whether the '>' ends arguments such as those of `vector<int>`. In a call, `a < b, c > d` reads alike.
bool endsTypeArguments(const Scan &scan, TokenId close, bool mayBeInCall) {
  int depth = 0;
  for (TokenId id = close; id < scan.tokens.size(); --id) {
    if (isAnyOf(scan, id, {tok::greater, tok::greatergreater}))
      depth += static_cast<int>(scan.spelling(id).size());
    else if (scan.is(id, tok::less) && --depth == 0)
      return scan.isWord(id - 1);
    else if (!isAnyOf(scan, id, {tok::less, tok::raw_identifier, tok::coloncolon, tok::star, tok::numeric_constant}) &&
             (mayBeInCall || !scan.is(id, tok::comma)))
      break;
  }
  return false;
}

bool followsType(const Scan &scan, TokenId word) {
  if (!mayFollowDeclaredName(scan, word + 1)) return false;
  TokenId type = word - 1;
  while (isAnyOf(scan, type, {tok::star, tok::amp})) --type;
  if (scan[type].directive != scan[word].directive) return false;
  if (const Directive *directive = scan.directiveOf(word))
    if (directive->name != "define" || type <= directive->operands().begin) return false;
  if (scan.is(type, tok::r_brace)) return scan.is(word + 1, tok::semi);
  if (isAnyOf(scan, type, {tok::greater, tok::greatergreater}))
    return !scan.is(word + 1, tok::colon) &&
           endsTypeArguments(scan, type, isAnyOf(scan, word + 1, {tok::comma, tok::r_paren}));
  static constexpr StringRef notTypes[] = {"return", "else",   "case",  "do",    "throw",  "new",       "sizeof",
                                           "const",  "struct", "union", "enum",  "goto",   "typename",  "using",
                                           "and",    "or",     "not",   "class", "delete", "namespace", "volatile"};
  if (!scan.isWord(type) || llvm::is_contained(notTypes, scan.spelling(type))) return false;
  static constexpr StringRef basicTypes[] = {"void", "bool",     "char",  "short",  "int",
                                             "long", "unsigned", "float", "double", "auto"};
  if (type + 1 == word || llvm::is_contained(basicTypes, scan.spelling(type)) || scan.spelling(type).ends_with("_t"))
    return true;
  // `a * b` and `a & b` are declarations only where a statement starts.
  const bool followsQualifier =
      scan.isWord(type - 1) && !llvm::is_contained({"return", "else", "case"}, scan.spelling(type - 1));
  return type == 0 || followsQualifier || scan[type - 1].directive != scan[type].directive ||
         isAnyOf(scan, type - 1, {tok::semi, tok::l_brace, tok::r_brace});
}

/// As the last name of `int rows = 4, columns = 8;` does.
bool continuesDeclaration(const Scan &scan, TokenId word) {
  constexpr unsigned farthest = 100;
  TokenId id = word - 1;
  while (isAnyOf(scan, id, {tok::star, tok::amp})) --id;
  if (!scan.is(id, tok::comma) || !mayFollowDeclaredName(scan, word + 1) || scan.is(word + 1, tok::r_paren))
    return false;
  bool hasFirstName = false;
  for (; word - id < farthest && scan[id].directive == scan[word].directive; --id) {
    if (isAnyOf(scan, id, {tok::semi, tok::eof}) || isAnyOf(scan, id, {tok::l_paren, tok::l_square, tok::l_brace}))
      break;
    if (scan.is(id, tok::r_brace) && !scan.is(id + 1, tok::comma)) break;
    hasFirstName |= scan.isWord(id) && followsType(scan, id);
    id = openerOf(scan, id).value_or(id);
  }
  // In a list of parameters, a comma is followed by a type.
  return hasFirstName && word - id < farthest && (!scan.is(id, tok::l_paren) || scan.is(id - 1, "for"));
}

} // namespace

TokenRange localScopeOf(const Scan &scan, TokenId word) {
  if (const Directive *macro = scan.directiveOf(word))
    return scan.is(word + 1, tok::l_paren) ? TokenRange{} : TokenRange{word, macro->tokens.end};
  const TokenRange function = scan.functionAt(word);
  if (function.empty()) return {};
  const bool isInHead = scan[word].braceDepth == scan[function.begin].braceDepth;
  if (isInHead) return scan.is(word + 1, tok::l_paren) ? TokenRange{} : TokenRange{word, function.end};
  return {word, std::min(scan.tokens.endOfBlock(word), function.end)};
}

bool looksDeclared(const Scan &scan, TokenId word) {
  return followsType(scan, word) || continuesDeclaration(scan, word);
}

} // namespace cu2hip
