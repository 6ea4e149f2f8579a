// A makefile as statements and words, read as GNU Make reads it. Nothing is expanded, and any text is accepted.
#pragma once

#include "fix/fix.h"

#include <optional>

namespace cu2hip::make {

struct Word;
using Words = std::vector<Word>;

/// `$(NAME)`, `${NAME:a=b}`, `$@` or `$(function a,b)`.
struct Reference {
  Span span;
  StringRef function;   ///< Empty for a variable.
  std::string variable; ///< The first parameter of the macro `m` is "m:1".
  StringRef from, to;   ///< Of a substitution.
  /// A function's arguments, apart from that of `eval`, which is a statement of its own.
  std::vector<Words> arguments;
};

/// What blanks divide, outside quotes and references. The shell's `;`, `|`, `||`, `&&` and backquote are words too.
struct Word {
  Span span;
  StringRef text;
  std::vector<Reference> references; ///< The outermost, in order.

  bool isOperator() const;
  /// Null unless the word, in quotes or not, is one reference.
  const Reference *soleReference() const;
  std::string unquoted() const;
};

struct Statement {
  enum class Kind : uint8_t { Assignment, Rule, Recipe, Include, Condition, Expression };

  Kind kind = Kind::Expression;
  StringRef name; ///< The variable that is assigned, or whose `define` holds this line, or that `ifdef` tests.
  Words targets;
  Words words;                ///< The value, prerequisites, command, files or operands.
  std::optional<size_t> rule; ///< For a recipe, the index of its rule.
  bool isConditional = false; ///< An assignment that stands in a branch, is made with `?=`, or holds for some targets.
};

struct Syntax {
  std::vector<Statement> statements; ///< With those inside `define` and `eval`.
  std::vector<Span> comments;
  bool exports = false;
};

/// The result points into `text`.
Syntax tokenise(StringRef text);

} // namespace cu2hip::make
