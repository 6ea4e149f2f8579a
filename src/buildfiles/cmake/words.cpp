#include "buildfiles/cmake/words.h"

#include "buildfiles/nvcc/flags.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

/// The length of the reference, expression, quotation, escape or character that starts `text`.
size_t unitLength(StringRef text) {
  for (const StringRef quote : {"\\\"", "\""})
    for (size_t at = quote.size(); text.starts_with(quote) && at < text.size(); at += text[at] == '\\' ? 2 : 1)
      if (text.substr(at).starts_with(quote)) return at + quote.size();
  if (text.starts_with("\\")) return std::min<size_t>(2, text.size());
  if (!text.starts_with("${") && !text.starts_with("$<")) return 1;
  const char open = text[1], close = open == '{' ? '}' : '>';
  for (size_t at = 1, depth = 0; at < text.size(); ++at) {
    depth += (text[at] == open && text[at - 1] == '$') - (text[at] == close);
    if (depth == 0) return at + 1;
  }
  return text.size();
}

size_t separatorLength(StringRef text) {
  if (text.starts_with("\\\n") || text.starts_with("\\\r")) return 2;
  return llvm::isSpace(text.front()) || text.front() == ';' ? 1 : 0;
}

class Splitter {
public:
  Splitter(StringRef text, const Command &command) : text(text), command(command) {}

  Words run(ArgumentRange range) && {
    for (size_t index = range.first; index < range.end; ++index) split(index);
    return std::move(result);
  }

private:
  bool awaitsValue() const {
    return !result.all.empty() && classifyNvccFlags({result.all.back().text.str()}).front().lacksValue;
  }

  bool opensConditional() {
    const StringRef rest = text.slice(at, command.span.end);
    if (!rest.starts_with("$<$")) return false;
    const unsigned length = unitLength(rest.drop_front(2));
    if (!rest.substr(2 + length).starts_with(":")) return false;
    result.conditionals.push_back({{at + 2, at + 2 + length}, rest.substr(2, length), open});
    open = result.conditionals.size() - 1;
    at += length + 3;
    return true;
  }

  void split(size_t index) {
    const Argument &argument = command.arguments[index];
    if (argument.form == Argument::Form::Bracket || argument.form == Argument::Form::Parenthesis) return;
    if (argument.form == Argument::Form::Quoted && !argument.text.empty() && !argument.text.contains(';') &&
        !argument.text.contains('>') && awaitsValue())
      return result.all.push_back({argument.inner, argument.text, index, open});

    const auto rest = [&] { return text.slice(at, argument.inner.end); };
    const auto closes = [&] { return open && text[at] == '>'; };
    bool isInShell = false;
    for (at = std::max(at, argument.inner.begin); at < argument.inner.end;) {
      if (const size_t length = separatorLength(rest())) {
        isInShell &= text[at] != ';';
        at += length;
      } else if (closes()) {
        open = result.conditionals[*open].parent;
        ++at;
      } else if (rest().starts_with("SHELL:")) {
        isInShell = true;
        at += StringRef("SHELL:").size();
      } else if (!opensConditional()) {
        const unsigned begin = at;
        while (at < argument.inner.end && !separatorLength(rest()) && !closes()) at += unitLength(rest());
        result.all.push_back({{begin, at}, text.slice(begin, at), index, open, isInShell});
      }
    }
  }

  StringRef text;
  const Command &command;
  unsigned at = 0;
  std::optional<size_t> open;
  Words result;
};

} // namespace

Words splitWords(StringRef text, const Command &command, ArgumentRange range) {
  return Splitter(text, command).run(range);
}

} // namespace cu2hip::cmake
