#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

bool opens(const Scan &scan, TokenId id) { return isAnyOf(scan, id, {tok::l_paren, tok::l_square, tok::l_brace}); }
bool closes(const Scan &scan, TokenId id) { return isAnyOf(scan, id, {tok::r_paren, tok::r_square, tok::r_brace}); }

std::vector<TokenRange> split(const Scan &scan, TokenRange range, tok::TokenKind separator, bool knowsTemplates) {
  std::vector<TokenRange> parts{{range.begin, range.end}};
  for (TokenId id = range.begin; id < range.end; ++id) {
    std::optional<TokenId> skipTo = closerOf(scan, id);
    if (!skipTo && knowsTemplates) skipTo = templateCloserOf(scan, id);
    if (skipTo && *skipTo <= range.end) {
      id = *skipTo;
    } else if (scan.is(id, separator)) {
      parts.back().end = id;
      parts.push_back({id + 1, range.end});
    }
  }
  return parts;
}

} // namespace

std::optional<TokenId> closerOf(const Scan &scan, TokenId open) {
  return opens(scan, open) ? scan.tokens.partnerOf(open) : std::nullopt;
}

std::optional<TokenId> openerOf(const Scan &scan, TokenId close) {
  return closes(scan, close) ? scan.tokens.partnerOf(close) : std::nullopt;
}

std::optional<TokenId> templateCloserOf(const Scan &scan, TokenId open) {
  const std::optional<TokenId> close = scan.is(open, tok::less) ? scan.tokens.partnerOf(open) : std::nullopt;
  // In `a < b, c > d` an operand follows the '>'; after template arguments in an expression none can.
  return close && (scan.isWord(*close + 1) || scan.is(*close + 1, tok::numeric_constant)) ? std::nullopt : close;
}

std::vector<TokenRange> splitAt(const Scan &scan, TokenRange range, tok::TokenKind separator) {
  return split(scan, range, separator, false);
}

std::vector<TokenRange> splitArguments(const Scan &scan, TokenRange range) {
  return range.empty() ? std::vector<TokenRange>{} : split(scan, range, tok::comma, true);
}

std::optional<TokenId> findWord(const Scan &scan, TokenRange range, StringRef word) {
  for (TokenId id = range.begin; id < range.end; ++id)
    if (scan.is(id, word)) return id;
  return std::nullopt;
}

std::optional<CallSyntax> callAfter(const Scan &scan, TokenId name) {
  TokenId open = templateCloserOf(scan, name + 1).value_or(name) + 1;
  if (scan.is(name - 1, tok::l_paren) && scan.is(open, tok::r_paren) && !scan.isWord(name - 2)) ++open;
  if (!scan.is(open, tok::l_paren) || scan[open].directive != scan[name].directive) return std::nullopt;
  const std::optional<TokenId> close = closerOf(scan, open);
  if (!close) return std::nullopt;
  return CallSyntax{open, *close, splitArguments(scan, {open + 1, *close})};
}

bool isUnaryExpression(const Scan &scan, TokenRange range) {
  TokenId id = range.begin;
  while (id < range.end && isAnyOf(scan, id, {tok::amp, tok::star, tok::minus, tok::exclaim, tok::tilde})) ++id;
  for (; id < range.end; ++id) {
    if (std::optional<TokenId> close = opens(scan, id) ? closerOf(scan, id) : templateCloserOf(scan, id))
      id = *close;
    else if (!isAnyOf(scan, id, {tok::raw_identifier, tok::numeric_constant, tok::period, tok::arrow, tok::coloncolon}))
      return false;
  }
  return true;
}

TokenRange pragmaInMacro(const Scan &scan, const Directive &line) {
  const TokenRange body{line.operands().begin + 1, line.tokens.end};
  const bool isPragma = line.name == "define" && body.begin + 2 < body.end && scan.is(body.begin, tok::hash) &&
                        scan.is(body.begin + 1, "pragma");
  return isPragma ? body : TokenRange{};
}

bool isPragmaOnce(const Scan &scan, const Directive &line) {
  return line.name == "pragma" && scan.is(line.operands().begin, "once");
}

bool isReadOnce(const Scan &scan) {
  return (!scan.branches.empty() && scan.branches.front().isIncludeGuard) ||
         llvm::any_of(scan.directives, [&](const Directive &line) {
           return isPragmaOnce(scan, line) && !scan.branchAt(line.lines.begin);
         });
}

std::optional<TokenRange> macroParametersOf(const Scan &scan, const Directive &line) {
  const TokenId name = line.operands().begin;
  if (line.name != "define" || !scan.is(name + 1, tok::l_paren) || scan[name].span.end != scan[name + 1].span.begin)
    return std::nullopt;
  return TokenRange{name + 2, closerOf(scan, name + 1).value_or(name)};
}

bool isMacroParameter(const Scan &scan, TokenId word) {
  const Directive *define = scan.directiveOf(word);
  const std::optional<TokenRange> parameters = define ? macroParametersOf(scan, *define) : std::nullopt;
  return parameters && word != define->operands().begin &&
         (scan.is(word, "__VA_ARGS__") || findWord(scan, *parameters, scan.spelling(word)));
}

bool startsWithCastToVoid(const Scan &scan, TokenRange range) {
  TokenId id = range.begin;
  if (scan.spelling(id).ends_with("_cast")) ++id;
  if (!isAnyOf(scan, id++, {tok::l_paren, tok::less})) return false;
  if (scan.is(id, "const")) ++id;
  return id < range.end && scan.is(id, "void");
}

} // namespace cu2hip
