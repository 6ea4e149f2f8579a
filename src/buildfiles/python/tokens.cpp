#include "buildfiles/python/tokens.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::python {
namespace {

bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '_' || !llvm::isASCII(c); }

class Lexer {
public:
  explicit Lexer(StringRef text) : text(text), rest(text) { tokens.text = text; }

  Tokens run() {
    while (!rest.empty() && !tokens.mistake) step();
    if (!tokens.mistake && open >= 0) tokens.mistake = tokens.all[open].span.begin;
    return std::move(tokens);
  }

private:
  unsigned offset() const { return text.size() - rest.size(); }

  StringRef take(size_t size) {
    const StringRef taken = rest.take_front(size);
    rest = rest.substr(size);
    return taken;
  }

  bool takeLineEnd() { return rest.consume_front("\r\n") || rest.consume_front("\n") || rest.consume_front("\r"); }

  void step() {
    const unsigned begin = offset();
    if (takeLineEnd()) {
      startsLine |= open < 0;
      lineBegin = offset();
    } else if (rest.consume_front("\\")) {
      takeLineEnd();
    } else if (rest.front() == '#') {
      take(rest.find_first_of("\r\n"));
      tokens.comments.push_back({begin, offset()});
    } else if (llvm::isSpace(rest.front())) {
      take(1);
    } else if (startsString()) {
      add(Token::Kind::String, begin, readString(0));
    } else if (isNameCharacter(rest.front())) {
      add(Token::Kind::Name, begin, take(rest.take_while(isNameCharacter).size()).str());
    } else {
      const bool endsInEquals = StringRef("=!<>+-*/|&%^:").contains(rest.front()) && rest.substr(1).starts_with("=");
      add(Token::Kind::Other, begin, take(endsInEquals ? 2 : 1).str());
      matchBracket();
    }
  }

  bool startsString() const {
    const size_t quote = rest.take_front(3).find_first_not_of("rRbBuUfFtT");
    return quote != StringRef::npos && (rest[quote] == '"' || rest[quote] == '\'');
  }

  /// A field of a formatted string may hold strings of its own, with any quotes.
  void skipField(unsigned nesting) {
    constexpr unsigned maxNesting = 150;
    for (unsigned depth = 1; depth > 0 && !rest.empty() && !tokens.mistake;) {
      if (startsString() && nesting < maxNesting) {
        readString(nesting + 1);
      } else {
        const char c = take(1).front();
        depth += (c == '{') - (c == '}');
      }
    }
  }

  std::string readString(unsigned nesting) {
    const unsigned begin = offset();
    const StringRef prefix = take(rest.find_first_of("\"'"));
    const bool isFormatted = prefix.find_first_of("fFtT") != StringRef::npos;
    const StringRef quote = take(rest.starts_with(std::string(3, rest.front())) ? 3 : 1);
    std::string value;
    while (!tokens.mistake && !rest.consume_front(quote)) {
      if (rest.empty() || (quote.size() == 1 && takeLineEnd())) {
        tokens.mistake = begin;
      } else if (rest.consume_front("\\")) {
        value += readEscape(prefix.contains_insensitive('r'), isFormatted);
      } else if (isFormatted && (rest.starts_with("{{") || rest.starts_with("}}"))) {
        value += take(2).front();
      } else if (isFormatted && rest.consume_front("{")) {
        skipField(nesting);
        value += unknownText;
      } else {
        value += take(1);
      }
    }
    return value;
  }

  std::string readEscape(bool isRaw, bool isFormatted) {
    if (takeLineEnd()) return {};
    if (isFormatted && rest.starts_with("{")) return "\\";
    const StringRef escaped = take(1);
    if (isRaw) return "\\" + escaped.str();
    return (StringRef("\\\"'").contains(escaped) ? escaped : unknownText).str();
  }

  void add(Token::Kind kind, unsigned begin, std::string value) {
    if (std::exchange(startsLine, false)) tokens.lines.push_back({tokens.size(), 0, begin - lineBegin});
    const int line = static_cast<int>(tokens.lines.size()) - 1;
    tokens.all.push_back({kind, {begin, offset()}, std::move(value), open, -1, line});
    tokens.lines.back().end = tokens.size();
  }

  void matchBracket() {
    const Token &token = tokens.all.back();
    if (StringRef("([{").find(token.text) != StringRef::npos) {
      open = tokens.size() - 1;
      tokens.nestsTooDeeply = ++depth > deepestBrackets;
      if (tokens.nestsTooDeeply) tokens.mistake = token.span.begin;
    }
    const size_t kind = StringRef(")]}").find(token.text);
    if (kind == StringRef::npos) return;
    if (!tokens.is(open, StringRef("([{").substr(kind, 1))) {
      tokens.mistake = token.span.begin;
      return;
    }
    tokens.all[open].partner = tokens.size() - 1;
    open = tokens.all[open].parent;
    --depth;
  }

  StringRef text, rest;
  Tokens tokens;
  int open = -1;
  unsigned depth = 0, lineBegin = 0;
  bool startsLine = true;
};

} // namespace

const Token &Tokens::operator[](int id) const {
  static const Token end;
  return id >= 0 && id < size() ? all[id] : end;
}

Tokens tokenize(StringRef text) { return Lexer(text).run(); }

} // namespace cu2hip::python
