// The little structure that raw tokens show. Nothing here crosses the edge of a directive, so it also serves macro
// bodies and inactive branches.
#pragma once

#include "source/scan.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

inline bool isAnyOf(const Scan &scan, TokenId id, std::initializer_list<tok::TokenKind> kinds) {
  return llvm::is_contained(kinds, scan[id].kind);
}

/// The bracket that closes the (, [ or { at `open`.
std::optional<TokenId> closerOf(const Scan &scan, TokenId open);
/// The bracket that opens the ), ] or } at `close`.
std::optional<TokenId> openerOf(const Scan &scan, TokenId close);
/// The token that ends template arguments which start at `open`, if they look like template arguments.
std::optional<TokenId> templateCloserOf(const Scan &scan, TokenId open);

/// Splits at each `separator` outside brackets.
std::vector<TokenRange> splitAt(const Scan &scan, TokenRange range, tok::TokenKind separator);
/// Splits at commas outside brackets and template arguments. An empty range has no arguments.
std::vector<TokenRange> splitArguments(const Scan &scan, TokenRange range);

std::optional<TokenId> findWord(const Scan &scan, TokenRange range, StringRef word);

struct CallSyntax {
  TokenId open = 0;
  TokenId close = 0;
  std::vector<TokenRange> arguments;
};

/// The call whose function name ends at `name`. It may have template arguments, or be in parentheses.
std::optional<CallSyntax> callAfter(const Scan &scan, TokenId name);

/// Whether a cast or another unary operator in front applies to the whole expression.
bool isUnaryExpression(const Scan &scan, TokenRange range);

bool isPragmaOnce(const Scan &scan, const Directive &line);
/// Whether the file has an include guard. One with none may be meant to read differently each time.
bool isReadOnce(const Scan &scan);

/// What stands between the parentheses of a function-like macro's definition. Nothing for any other line.
std::optional<TokenRange> macroParametersOf(const Scan &scan, const Directive &line);

/// The body of a macro that expands to a `#pragma`. Empty for any other line.
TokenRange pragmaInMacro(const Scan &scan, const Directive &line);

/// Whether the word is a parameter of the macro whose definition holds it.
bool isMacroParameter(const Scan &scan, TokenId word);

/// Whether the expression starts with a cast to a pointer to void.
bool startsWithCastToVoid(const Scan &scan, TokenRange range);

} // namespace cu2hip
