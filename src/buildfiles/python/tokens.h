// Python source as tokens. Nothing is evaluated.
#pragma once

#include "fix/fix.h"

#include <optional>

namespace cu2hip::python {

/// Stands in a string's value for a part that is computed.
constexpr StringRef unknownText = "${...}";

/// As many as Python itself takes.
constexpr unsigned deepestBrackets = 200;

struct Token {
  enum class Kind : uint8_t { End, Name, String, Other };

  Kind kind = Kind::End;
  Span span;
  /// A string's value, and any other token's text.
  std::string text;
  int parent = -1;  ///< The bracket that the token stands in. A closing bracket stands in its opening one.
  int partner = -1; ///< For an opening bracket, the closing one.
  int line = 0;     ///< The index of its logical line.
};

struct Line {
  int first = 0, end = 0;
  unsigned indent = 0;
};

struct Tokens {
  StringRef text;
  std::vector<Token> all;
  std::vector<Line> lines;
  std::vector<Span> comments;
  /// Where a string or a bracket does not end, or a bracket closes none.
  std::optional<unsigned> mistake;
  bool nestsTooDeeply = false; ///< Then that is the mistake.

  int size() const { return static_cast<int>(all.size()); }
  /// Out of range, a token of the kind End.
  const Token &operator[](int id) const;
  /// A string is never a word.
  bool is(int id, StringRef word) const { return !isString(id) && (*this)[id].text == word; }
  bool isString(int id) const { return (*this)[id].kind == Token::Kind::String; }
  bool isName(int id) const { return (*this)[id].kind == Token::Kind::Name; }
  /// The token after this one, or after the brackets that it opens.
  int after(int id) const { return std::max(id, (*this)[id].partner) + 1; }
};

Tokens tokenize(StringRef text);

} // namespace cu2hip::python
