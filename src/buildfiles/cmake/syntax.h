// A CMake file as its commands, arguments and comments, as cmake-language(7) defines them.
#pragma once

#include "base/spelling.h"
#include "fix/fix.h"

#include <optional>

namespace cu2hip::cmake {

struct Argument {
  enum class Form : uint8_t { Unquoted, Quoted, Bracket, Parenthesis };

  Form form = Form::Unquoted;
  Span span;
  Span inner;     ///< Without the quotes or brackets.
  StringRef text; ///< Of `inner`, with nothing unescaped or expanded.
};

struct Command {
  std::string name; ///< In lower case.
  Span nameSpan;
  Span span;
  std::vector<Argument> arguments;

  size_t size() const { return arguments.size(); }
  /// Empty past the last argument.
  StringRef operator[](size_t index) const { return index < size() ? arguments[index].text : StringRef(); }
  /// The index of the first argument from `from` that is one of `words`, or `size()`.
  size_t find(std::initializer_list<StringRef> words, size_t from = 0) const;
  bool has(StringRef word) const { return find({word}) < size(); }
  bool is(std::initializer_list<StringRef> names) const;
};

struct Syntax {
  struct Mistake {
    unsigned offset = 0;
    StringRef message;
    bool isOwnLimit = false; ///< CMake itself may read the file.
  };

  std::vector<Command> commands; ///< Those before the mistake, if there is one.
  std::vector<Span> comments;
  std::optional<Mistake> mistake;
};

/// `text` must outlive the result.
Syntax parse(StringRef text);

/// `X` for `${X}`, and otherwise empty.
StringRef referencedVariable(StringRef text);

} // namespace cu2hip::cmake
