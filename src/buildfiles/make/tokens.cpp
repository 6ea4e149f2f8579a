#include "buildfiles/make/tokens.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::make {
namespace {

using Kind = Statement::Kind;

constexpr unsigned maxNesting = 48;

/// A function's last argument keeps its commas.
size_t argumentLimit(StringRef function) {
  if (llvm::is_contained({"call", "or", "and"}, function)) return SIZE_MAX;
  if (llvm::is_contained({"if", "foreach", "let", "subst", "patsubst", "wordlist"}, function)) return 3;
  return llvm::is_contained({"addprefix", "addsuffix", "filter", "filter-out", "findstring", "join", "word"}, function)
             ? 2
             : 1;
}

class Tokeniser {
public:
  explicit Tokeniser(StringRef text) : text(text) {}

  Syntax run() && {
    for (unsigned at = 0; at < text.size();) {
      const Span line{at, endOfLine(at)};
      readLine(line);
      at = line.end + (text.substr(line.end).starts_with("\r\n") ? 2 : 1);
    }
    return std::move(script);
  }

private:
  StringRef textOf(Span span) const { return text.slice(span.begin, span.end); }

  unsigned endOfLine(unsigned at) const {
    for (; at < text.size() && text[at] != '\n' && text[at] != '\r'; ++at)
      if (text[at] == '\\') at += text.substr(at + 1).starts_with("\r\n") ? 2 : 1;
    return std::min<size_t>(at, text.size());
  }

  bool isBlank(unsigned at) const {
    return llvm::isSpace(text[at]) || text.substr(at).starts_with("\\\n") || text.substr(at).starts_with("\\\r");
  }

  unsigned skipBlanks(unsigned at, unsigned end) const {
    while (at < end && isBlank(at)) ++at;
    return at;
  }

  /// The first of `wanted` that is not inside brackets of the kind `open`, or else `end`.
  unsigned findBalanced(unsigned at, unsigned end, char open, char wanted) const {
    const char close = open == '(' ? ')' : '}';
    for (int depth = 0; at < end && (depth > 0 || text[at] != wanted); ++at)
      depth += static_cast<int>(text[at] == open) - static_cast<int>(text[at] == close);
    return at;
  }

  unsigned endOfReference(unsigned dollar, unsigned end) const {
    const char open = dollar + 1 < end ? text[dollar + 1] : ' ';
    if (open != '(' && open != '{') return std::min(dollar + 2, end);
    return std::min(findBalanced(dollar + 2, end, open, open == '(' ? ')' : '}') + 1, end);
  }

  /// The first of `wanted` that is neither escaped nor inside a reference, or else the span's end.
  unsigned findPlain(Span span, StringRef wanted) const {
    unsigned at = span.begin;
    while (at < span.end && !wanted.contains(text[at])) {
      if (text.substr(at).starts_with("$$("))
        ++at;
      else
        at = text[at] == '$' ? endOfReference(at, span.end) : at + (text[at] == '\\' ? 2 : 1);
    }
    return std::min(at, span.end);
  }

  void readCall(Reference &reference, Span arguments, char open) {
    if (reference.function == "eval") {
      const std::optional<size_t> outerRule = rule;
      readStatement(arguments);
      rule = outerRule;
      return;
    }
    for (unsigned at = arguments.begin; at <= arguments.end;) {
      const bool isLast = reference.arguments.size() + 1 == argumentLimit(reference.function);
      const unsigned end = isLast ? arguments.end : findBalanced(at, arguments.end, open, ',');
      reference.arguments.push_back(readWords({at, end}));
      at = end + 1;
    }
  }

  Reference readReference(unsigned dollar, unsigned end) {
    Reference reference;
    reference.span = {dollar, endOfReference(dollar, end)};
    const bool hasBrackets = reference.span.size() > 2;
    const Span inside = hasBrackets ? Span{dollar + 2, reference.span.end - 1} : Span{dollar + 1, reference.span.end};
    const StringRef head = textOf(inside).take_while([](char c) { return llvm::isLower(c) || c == '-'; });
    const unsigned afterHead = inside.begin + head.size();
    if (!head.empty() && afterHead < inside.end && isBlank(afterHead)) {
      reference.function = head;
      if (++nesting < maxNesting) readCall(reference, {afterHead, inside.end}, text[dollar + 1]);
      --nesting;
      return reference;
    }
    const unsigned colon = findPlain(inside, ":");
    const StringRef name = textOf({inside.begin, colon});
    reference.variable = name.size() == 1 && llvm::isDigit(name[0]) ? (owner + ":" + name).str() : name.str();
    std::tie(reference.from, reference.to) = text.slice(colon + 1, inside.end).split('=');
    return reference;
  }

  unsigned operatorSize(unsigned at, unsigned end) const {
    const StringRef rest = text.slice(at, end);
    if (rest.starts_with("&&") || rest.starts_with("||")) return 2;
    return StringRef(";|`").contains(text[at]) ? 1 : 0;
  }

  Word readWord(unsigned begin, unsigned end, StringRef delimiters) {
    Word word;
    const unsigned size = operatorSize(begin, end);
    unsigned at = begin + size;
    for (char quote = 0; size == 0 && at < end;) {
      const char c = text[at];
      if (!quote && (isBlank(at) || operatorSize(at, end) || delimiters.contains(c))) break;
      if (text.slice(at, end).starts_with("$$")) {
        // In a macro that `eval` reads, this is a reference that is expanded later. Elsewhere it is the shell's.
        at += defineDepth > 0 || nesting > 0 ? 1 : 2;
      } else if (c == '$') {
        word.references.push_back(readReference(at, end));
        at = word.references.back().span.end;
      } else {
        if (c == quote)
          quote = 0;
        else if (!quote && (c == '"' || c == '\'') && text.slice(at + 1, end).contains(c))
          quote = c;
        at += c == '\\' ? 2 : 1;
      }
    }
    word.span = {begin, std::min(at, end)};
    word.text = textOf(word.span);
    return word;
  }

  Words readWords(Span span, StringRef delimiters = "") {
    Words words;
    for (unsigned at = span.begin; (at = skipBlanks(at, span.end)) < span.end;) {
      if (delimiters.contains(text[at])) {
        ++at;
      } else if (text[at] == '#' && nesting == 0) {
        script.comments.push_back({at, span.end});
        break;
      } else {
        words.push_back(readWord(at, span.end, delimiters));
        at = words.back().span.end;
      }
    }
    return words;
  }

  void add(Kind kind, StringRef name, Words words) {
    script.statements.push_back({kind, name, {}, std::move(words), kind == Kind::Recipe ? rule : std::nullopt});
  }

  void readCommand(Kind kind, Span span) {
    while (span.begin < span.end && (isBlank(span.begin) || text[span.begin] == '@' ||
                                     (kind == Kind::Recipe && StringRef("+-").contains(text[span.begin]))))
      ++span.begin;
    add(kind, defineDepth > 0 ? owner : "", readWords(span));
  }

  void readAssignment(Span span, unsigned equals, bool isForTargets = false) {
    const StringRef left = textOf({span.begin, equals}).rtrim(":?+!").trim();
    const StringRef name = left.substr(left.find_last_of(" \t") + 1), outerOwner = owner;
    if (name == ".RECIPEPREFIX") recipePrefix = (textOf({equals + 1, span.end}).trim().str() + '\t').front();
    if (defineDepth == 0 && nesting == 0) owner = name;
    add(Kind::Assignment, name, readWords({equals + 1, span.end}));
    script.statements.back().isConditional =
        conditionDepth > 0 || isForTargets || textOf({span.begin, equals}).ends_with("?");
    owner = outerOwner;
  }

  void readRule(Span span, unsigned colon) {
    Span targets{span.begin, colon}, rest{colon + (text.substr(colon).starts_with("::") ? 2 : 1), span.end};
    rest.begin = std::min(rest.begin, rest.end);
    if (const unsigned equals = findPlain(rest, "=;"); equals < rest.end && text[equals] == '=')
      return readAssignment(rest, equals, true);
    rest.end = findPlain(rest, ";");
    if (const unsigned second = findPlain(rest, ":"); second < rest.end) {
      targets = {rest.begin, second};
      rest.begin = second + 1;
    }
    Statement statement{Kind::Rule, {}, readWords(targets), readWords(rest), {}};
    rule = script.statements.size();
    script.statements.push_back(std::move(statement));
    if (rest.end < span.end) readCommand(Kind::Recipe, {rest.end + 1, span.end});
  }

  /// Whether the statement starts with this directive, which is then taken off.
  bool take(Span &span, StringRef directive) const {
    StringRef rest = textOf(span);
    if (!rest.consume_front(directive)) return false;
    if (!rest.empty() && !isBlank(span.begin + directive.size()) && rest.front() != '(') return false;
    if (rest.ltrim().ltrim(":?+!").starts_with("=")) return false;
    span.begin = skipBlanks(span.begin + directive.size(), span.end);
    return true;
  }

  void readStatement(Span span) {
    span.begin = skipBlanks(span.begin, span.end);
    const bool continuesChain = take(span, "else");
    if (span.size() == 0) return;
    if (take(span, "endif")) {
      if (conditionDepth > 0) --conditionDepth;
      return;
    }
    if (Span rest = span;
        !continuesChain && (take(rest, "ifeq") || take(rest, "ifneq") || take(rest, "ifdef") || take(rest, "ifndef")))
      ++conditionDepth;
    if (take(span, "ifeq") || take(span, "ifneq")) return add(Kind::Condition, "", readWords(span, "(),\"'"));
    if (take(span, "ifdef") || take(span, "ifndef")) return add(Kind::Condition, textOf(span).trim(), readWords(span));
    rule.reset();
    if (take(span, "include") || take(span, "-include") || take(span, "sinclude"))
      return add(Kind::Include, "", readWords(span));
    take(span, "override");
    script.exports |= take(span, "export") || textOf(span).starts_with(".EXPORT_ALL_VARIABLES");
    if (take(span, "define")) {
      if (defineDepth++ == 0) owner = textOf(span).rtrim(" \t:?+=");
    } else if (take(span, "endef")) {
      if (defineDepth > 0) --defineDepth;
      if (defineDepth == 0) owner = "";
    } else {
      readAssignmentOrRule(span);
    }
  }

  void readAssignmentOrRule(Span span) {
    const unsigned mark = findPlain(span, ":=");
    const StringRef rest = textOf({mark, span.end});
    if (rest.ltrim(':').starts_with("=")) {
      // A command in a macro may hold a `=` too.
      const Span name{span.begin, span.begin + unsigned(textOf({span.begin, mark}).rtrim(" \t?+!").size())};
      if (findPlain(name, " \t") == name.end && !textOf(name).starts_with("-"))
        return readAssignment(span, mark + rest.find('='));
    } else if (!rest.empty() && !textOf({span.begin, mark}).contains(" -") && !textOf(span).starts_with("@")) {
      return readRule(span, mark);
    }
    readCommand(Kind::Expression, span);
  }

  void readLine(Span line) {
    if (line.size() > 0 && text[line.begin] == recipePrefix && rule)
      return readCommand(Kind::Recipe, {line.begin + 1, line.end});
    const unsigned comment = findPlain(line, "#");
    readStatement({line.begin, comment});
    if (comment < line.end) script.comments.push_back({comment, line.end});
  }

  StringRef text;
  Syntax script;
  std::optional<size_t> rule; ///< The rule that a recipe here would belong to.
  StringRef owner;            ///< The variable whose value is being read.
  unsigned conditionDepth = 0, defineDepth = 0, nesting = 0;
  char recipePrefix = '\t';
};

} // namespace

bool Word::isOperator() const { return llvm::is_contained({";", "|", "||", "&&", "`"}, text); }

const Reference *Word::soleReference() const {
  if (references.size() != 1) return nullptr;
  const Span inner = references.front().span;
  const bool isAlone = text.take_front(inner.begin - span.begin).ltrim("\"'$").empty() &&
                       text.take_back(span.end - inner.end).ltrim("\"'").empty();
  return isAlone ? &references.front() : nullptr;
}

std::string Word::unquoted() const {
  std::string result;
  auto reference = references.begin();
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (reference != references.end() && reference->span.begin == span.begin + at) {
      result += text.substr(at, reference->span.size());
      at += reference++->span.size() - 1;
    } else if (c == '\\' && quote != '\'' && at + 1 < text.size() && (!quote || text[at + 1] != ',')) {
      result += text[++at];
    } else if (quote ? c == quote : c == '"' || c == '\'') {
      quote = quote ? 0 : c;
    } else {
      result += c;
    }
  }
  return result;
}

Syntax tokenise(StringRef text) { return Tokeniser(text).run(); }

} // namespace cu2hip::make
