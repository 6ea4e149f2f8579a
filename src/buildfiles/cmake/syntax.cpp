#include "buildfiles/cmake/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

/// The porter reads an expression once for each that holds it.
bool nestsTooDeeply(StringRef command) {
  constexpr unsigned deepest = 100;
  unsigned depth = 0;
  for (size_t at = 1; at < command.size() && depth <= deepest; ++at) {
    if (command[at] == '<' && command[at - 1] == '$') ++depth;
    if (command[at] == '>' && depth > 0) --depth;
  }
  return depth > deepest;
}

class Parser {
public:
  explicit Parser(StringRef text) : text(text) {}

  Syntax run() && {
    for (skipSeparation(); at < text.size() && !result.mistake; skipSeparation()) readCommand();
    return std::move(result);
  }

private:
  char peek() const { return at < text.size() ? text[at] : '\0'; }
  void advance(size_t count) { at = std::min(at + count, text.size()); }

  void fail(unsigned offset, StringRef message) {
    if (!result.mistake) result.mistake = {offset, message};
    at = text.size();
  }

  /// The length of `[==[`, or 0.
  unsigned bracketLength() const {
    if (peek() != '[') return 0;
    const size_t end = text.find_first_not_of('=', at + 1);
    return end != StringRef::npos && text[end] == '[' ? end + 1 - at : 0;
  }

  void skipBracket(unsigned length) {
    const size_t close = text.find("]" + std::string(length - 2, '=') + "]", at + length);
    if (close == StringRef::npos) return fail(at, "this bracket is never closed");
    at = close + length;
  }

  void skipSeparation() {
    while (llvm::isSpace(peek()) || peek() == '#') {
      const unsigned begin = at++;
      if (text[begin] != '#') continue;
      if (const unsigned length = bracketLength())
        skipBracket(length);
      else
        at = std::min(text.find_first_of("\r\n", at), text.size());
      result.comments.push_back({begin, at});
    }
  }

  void skipQuoted() {
    const unsigned begin = at++;
    while (at < text.size() && peek() != '"') advance(peek() == '\\' ? 2 : 1);
    if (at == text.size()) return fail(begin, "this quotation is never closed");
    ++at;
  }

  /// An unquoted argument may hold `"a b"` and `$(NAME)`, each within its line.
  size_t legacyLength() const {
    const StringRef rest = text.substr(at);
    if (rest.starts_with("$(")) {
      const size_t end = rest.find_if_not(isWordCharacter, 2);
      return end != StringRef::npos && rest[end] == ')' ? end + 1 : 0;
    }
    if (peek() != '"') return 0;
    for (size_t end = 1; end < rest.size() && !StringRef("\r\n#").contains(rest[end]); end += rest[end] == '\\' ? 2 : 1)
      if (rest[end] == '"') return end + 1;
    return 0;
  }

  void skipUnquoted() {
    while (at < text.size()) {
      if (const size_t length = legacyLength())
        advance(length);
      else if (llvm::isSpace(peek()) || StringRef("()#\"").contains(peek()))
        return;
      else
        advance(peek() == '\\' ? 2 : 1);
    }
  }

  Argument readArgument() {
    using Form = Argument::Form;
    const unsigned begin = at;
    unsigned margin = bracketLength();
    Form form = Form::Unquoted;
    if (margin > 0) {
      form = Form::Bracket;
      skipBracket(margin);
    } else if (peek() == '"') {
      form = Form::Quoted;
      margin = 1;
      skipQuoted();
    } else if (peek() == '(' || peek() == ')') {
      form = Form::Parenthesis;
      ++at;
    } else {
      skipUnquoted();
    }
    if (result.mistake) return {};
    const Span inner{begin + margin, at - margin};
    return {form, {begin, at}, inner, text.slice(inner.begin, inner.end)};
  }

  void readCommand() {
    const unsigned begin = at;
    if (peek() == '@') {
      // A template's placeholder for commands, such as @PACKAGE_INIT@.
      const size_t end = text.find_if_not(isWordCharacter, at + 1);
      if (end != StringRef::npos && text[end] == '@') return advance(end + 1 - at);
    }
    while (isWordCharacter(peek())) ++at;
    if (at == begin || llvm::isDigit(text[begin])) return fail(begin, "expected the name of a command");
    Command command{text.slice(begin, at).lower(), {begin, at}, {}, {}};
    while (peek() == ' ' || peek() == '\t') ++at;
    if (peek() != '(') return fail(at, "expected '(' after the name of a command");
    ++at;

    for (size_t depth = 0; skipSeparation(), depth > 0 || peek() != ')';) {
      if (at == text.size()) return fail(begin, "this command is never closed");
      depth += (peek() == '(') - (peek() == ')');
      command.arguments.push_back(readArgument());
    }
    command.span = {begin, ++at};
    if (nestsTooDeeply(text.slice(begin, at))) {
      result.mistake = {begin, "this command nests generator expressions more than 100 deep", /*isOwnLimit=*/true};
      return;
    }
    result.commands.push_back(std::move(command));
  }

  StringRef text;
  unsigned at = 0;
  Syntax result;
};

} // namespace

size_t Command::find(std::initializer_list<StringRef> words, size_t from) const {
  while (from < size() && !llvm::is_contained(words, arguments[from].text)) ++from;
  return std::min(from, size());
}

bool Command::is(std::initializer_list<StringRef> names) const { return llvm::is_contained(names, StringRef(name)); }

Syntax parse(StringRef text) { return Parser(text).run(); }

StringRef referencedVariable(StringRef text) {
  const bool isReference = text.consume_front("${") && text.consume_back("}");
  return isReference && text.find_first_of("${}") == StringRef::npos ? text : StringRef();
}

} // namespace cu2hip::cmake
