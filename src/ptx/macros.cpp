#include "ptx/macros.h"

#include "source/syntax.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

namespace cu2hip::ptx {
namespace {

constexpr size_t maxExpansions = 512, maxDepth = 16, maxWords = 100000;

struct Word {
  std::string text;
  bool followsSpace = false;

  bool isString() const { return StringRef(text).ends_with("\""); }
};
using Words = std::vector<Word>;
using Arguments = std::map<std::string, Words, std::less<>>;

Words wordsOf(const Scan &scan, TokenRange range) {
  Words words;
  for (TokenId id = range.begin; id < range.end; ++id)
    words.push_back({scan.spelling(id).str(), id != range.begin && scan[id - 1].span.end != scan[id].span.begin});
  return words;
}

std::string textOf(llvm::ArrayRef<Word> words) {
  std::string text;
  for (const Word &word : words) text += (word.followsSpace && !text.empty() ? " " : "") + word.text;
  return text;
}

/// The parentheses at the front, with what they hold. Empty if there are none.
llvm::ArrayRef<Word> groupAt(llvm::ArrayRef<Word> words) {
  int depth = 0;
  for (const auto [index, word] : llvm::enumerate(words)) {
    depth += (word.text == "(") - (word.text == ")");
    if (depth <= 0) return words.take_front(index == 0 ? 0 : index + 1);
  }
  return {};
}

/// Nothing if the call has another number of arguments.
std::optional<Arguments> bindArguments(const Scan &scan, TokenRange parameters, llvm::ArrayRef<Word> group) {
  std::vector<std::string> names;
  for (TokenId id = parameters.begin; id < parameters.end; ++id)
    if (scan.isWord(id) || (scan.is(id, tok::ellipsis) && !scan.isWord(id - 1)))
      names.push_back(scan.isWord(id) ? scan.spelling(id).str() : "__VA_ARGS__");
  const bool isVariadic = scan.is(parameters.end - 1, tok::ellipsis);
  std::vector<Words> values(1);
  for (llvm::ArrayRef<Word> rest = group.drop_front().drop_back(); !rest.empty();) {
    const llvm::ArrayRef<Word> next = rest.take_front(std::max<size_t>(groupAt(rest).size(), 1));
    if (next.front().text == "," && (!isVariadic || values.size() < names.size()))
      values.emplace_back();
    else
      llvm::append_range(values.back(), next);
    rest = rest.drop_front(next.size());
  }
  if (isVariadic && values.size() + 1 == names.size()) values.emplace_back();
  if (values.size() != std::max<size_t>(names.size(), 1)) return std::nullopt;
  Arguments arguments;
  for (const auto [name, value] : llvm::zip(names, values)) arguments[name] = std::move(value);
  return arguments;
}

Word stringized(const Words &words) {
  std::string text = "\"";
  for (const char character : textOf(words)) {
    if (character == '"' || character == '\\') text += '\\';
    text += character;
  }
  return {text + "\"", true};
}

/// A call of a function-like macro.
struct Call {
  const Scan *scan = nullptr; ///< Of the definition.
  TokenRange parameters;
  Words group;
};
/// A call whose arguments name the parameters of the macro around it comes after a call of that macro.
using Calls = std::vector<Call>;

/// Whether the name at `id` may stand for this definition, and not for another one of the same file.
bool mayMean(const Scan &scan, TokenId id, const Scan &home, const Directive &definition) {
  const Directive *latest = nullptr;
  for (const Directive &line : scan.directives) {
    if (line.tokens.begin > id || !scan.is(line.operands().begin, scan.spelling(id))) continue;
    if (&line == &definition || line.name == "undef" || (line.name == "define" && &scan != &home)) latest = &line;
  }
  return latest == &definition || scan.directiveOf(id) || (&scan != &home && !latest);
}

/// `searchesLeft` ends the search among macros that call each other many times over.
std::vector<Calls> callsOf(const Scan &home, const Directive &definition, const CodeBase &base, size_t &searchesLeft) {
  const std::optional<TokenRange> parameters = macroParametersOf(home, definition);
  const StringRef name = home.spelling(definition.operands().begin);
  std::vector<Calls> found;
  if (!parameters || searchesLeft == 0) return found;
  --searchesLeft;
  for (const File &file : base.files) {
    const Scan &scan = file.scan;
    if (!scan.text.contains(name)) continue;
    for (TokenId id = 0; id < scan.tokens.size() && found.size() <= maxExpansions * maxDepth; ++id) {
      if (!scan.is(id + 1, tok::l_paren) || !scan.is(id, name)) continue;
      const Directive *outer = scan.directiveOf(id);
      const std::optional<TokenId> close = closerOf(scan, id + 1);
      if (!close || (outer && (outer == &definition || id == outer->operands().begin)) ||
          scan.isNvidiaOnly(scan[id].span.begin) || !mayMean(scan, id, home, definition))
        continue;
      const bool passesParameters =
          outer && llvm::any_of(llvm::seq(id, *close), [&](TokenId word) { return isMacroParameter(scan, word); });
      for (Calls &calls : passesParameters ? callsOf(scan, *outer, base, searchesLeft) : std::vector<Calls>(1)) {
        calls.push_back({&home, *parameters, wordsOf(scan, {id + 1, *close + 1})});
        found.push_back(std::move(calls));
      }
    }
  }
  return found;
}

using Choices = std::map<std::string, size_t, std::less<>>;

/// Expands with one definition of each macro.
class Expander {
public:
  Expander(const Scan &scan, Macros macros, const Choices &choices) : scan(scan), macros(macros), choices(choices) {}

  /// Nothing if a call does not fit its macro.
  std::optional<Expansion> run(llvm::ArrayRef<Word> statement, const Calls &calls) {
    Arguments arguments;
    for (const Call &call : calls) {
      std::optional<Arguments> inner = bindArguments(*call.scan, call.parameters, substitute(call.group, arguments));
      if (!inner) return std::nullopt;
      arguments = std::move(*inner);
    }
    Expansion expansion;
    Words words;
    llvm::ArrayRef<Word> rest = statement.drop_front().drop_back();
    const auto endsPart = [](const Word &word) { return word.isString() || word.text.front() == ':'; };
    while (!rest.empty() && rest.front().text.front() != ':') {
      size_t length = 0;
      while (length < rest.size() && !endsPart(rest[length]))
        length += std::max<size_t>(groupAt(rest.drop_front(length)).size(), 1);
      const llvm::ArrayRef<Word> part = rest.take_front(std::max<size_t>(length, 1));
      const Words value = expand(substitute(part, arguments));
      if (length != 0) expansion.parts.emplace_back(textOf(part), textOf(value));
      expansion.usesParameters |= llvm::any_of(part, [&](const Word &word) { return arguments.contains(word.text); });
      llvm::append_range(words, value);
      rest = rest.drop_front(part.size());
    }
    keepsGroups = true;
    llvm::append_range(words, expand(withConstraints(rest, arguments)));
    expansion.code = "(" + textOf(words) + ")";
    return expansion;
  }

  /// A macro that it met, of which `choices` picks no definition, and the number of those.
  std::optional<std::pair<std::string, size_t>> openChoice;

private:
  /// The operands keep their parameters, apart from those that give a constraint.
  Words withConstraints(llvm::ArrayRef<Word> operands, const Arguments &arguments) {
    Words words;
    while (!operands.empty()) {
      const size_t groupSize = groupAt(operands).size();
      const llvm::ArrayRef<Word> next = operands.take_front(operands.front().text == "#" ? 2 : groupSize + !groupSize);
      const Words value = groupSize != 0 ? Words(next) : expand(substitute(next, arguments));
      const bool isConstraint = llvm::all_of(value, std::mem_fn(&Word::isString));
      llvm::append_range(words, isConstraint ? llvm::ArrayRef(value) : next);
      operands = operands.drop_front(next.size());
    }
    return words;
  }

  /// Those of the statement's own file hide the others.
  const MacroDefinition *definitionOf(const std::string &name) {
    if (!macros.index || llvm::is_contained(active, name) || active.size() > maxDepth) return nullptr;
    std::vector<const MacroDefinition *> own, others;
    for (const MacroDefinition &definition : macros.index->find(name))
      if (!definition.file->scan.isNvidiaOnly(definition.line->lines.begin))
        (&definition.file->scan == &scan ? own : others).push_back(&definition);
    const std::vector<const MacroDefinition *> &definitions = own.empty() ? others : own;
    if (const auto chosen = choices.find(name); chosen != choices.end()) return definitions[chosen->second];
    if (definitions.size() > 1 && !openChoice) openChoice = {name, definitions.size()};
    return definitions.empty() ? nullptr : definitions.front();
  }

  Words substitute(llvm::ArrayRef<Word> body, const Arguments &arguments) {
    Words words;
    size_t previousSize = 0;
    for (const auto [index, word] : llvm::enumerate(body)) {
      const StringRef before = index > 0 ? StringRef(body[index - 1].text) : "";
      const StringRef after = index + 1 < body.size() ? StringRef(body[index + 1].text) : "";
      if (word.text == "##" || (word.text == "#" && arguments.contains(std::string_view(after)))) continue;
      Words value{word};
      if (const auto argument = arguments.find(word.text); argument != arguments.end()) {
        const bool isVerbatim = keepsGroups || before == "##" || after == "##";
        value = before == "#" ? Words{stringized(argument->second)}
                : isVerbatim  ? argument->second
                              : expand(argument->second);
        if (!value.empty()) value.front().followsSpace = word.followsSpace;
      }
      const bool isPasted = before == "##" && previousSize != 0 && !value.empty();
      if (isPasted) words.back().text += value.front().text;
      llvm::append_range(words, llvm::drop_begin(value, isPasted));
      previousSize = value.size() + (before == "##" ? previousSize : 0);
    }
    return words;
  }

  Words expand(llvm::ArrayRef<Word> rest) {
    Words words;
    while (!rest.empty()) {
      const size_t length = keepsGroups ? std::max<size_t>(groupAt(rest).size(), 1) : 1;
      const Word &name = rest.front();
      const MacroDefinition *macro = (wordsSeen += length) < maxWords ? definitionOf(name.text) : nullptr;
      const llvm::ArrayRef<Word> group = macro && macro->parameters ? groupAt(rest.drop_front()) : rest.take_front(0);
      std::optional<Arguments> arguments;
      if (macro && !macro->parameters) arguments.emplace();
      if (macro && macro->parameters && !group.empty())
        arguments = bindArguments(macro->file->scan, *macro->parameters, group);
      if (!macro || !arguments) {
        llvm::append_range(words, rest.take_front(length));
        rest = rest.drop_front(length);
        continue;
      }
      const Words body = substitute(wordsOf(macro->file->scan, macro->body), *arguments);
      active.push_back(name.text);
      Words value = expand(body);
      active.pop_back();
      if (!value.empty()) value.front().followsSpace = name.followsSpace;
      llvm::append_range(words, value);
      rest = rest.drop_front(1 + group.size());
    }
    return words;
  }

  const Scan &scan;
  Macros macros;
  const Choices &choices;
  std::vector<std::string> active;
  size_t wordsSeen = 0;
  bool keepsGroups = false; ///< In the operands, where parentheses hold the program's own expressions.
};

bool namesParameterOutsideOperands(const Scan &scan, const Directive &macro, llvm::ArrayRef<Word> statement) {
  const std::optional<TokenRange> parameters = macroParametersOf(scan, macro);
  bool isInOperands = false;
  for (llvm::ArrayRef<Word> rest = statement.drop_front(); parameters && !rest.empty();) {
    const std::string &text = rest.front().text;
    if (text == "__VA_ARGS__" || (text != "," && findWord(scan, *parameters, text))) return true;
    isInOperands |= text.front() == ':';
    rest = rest.drop_front(isInOperands ? std::max<size_t>(groupAt(rest).size(), 1) : 1);
  }
  return false;
}

} // namespace

std::vector<Expansion> expansionsOf(const Scan &scan, TokenId keyword, const std::string &code, Macros macros) {
  const Scan written = scanText(code);
  const Words statement = wordsOf(written, {0, static_cast<TokenId>(written.tokens.size())});
  if (statement.size() < 2) return {};
  const Directive *macro = scan.directiveOf(keyword);
  const bool needsCalls = macro && macros.base && namesParameterOutsideOperands(scan, *macro, statement);

  size_t searchesLeft = maxExpansions;
  std::vector<Expansion> expansions;
  for (const Calls &calls : needsCalls ? callsOf(scan, *macro, *macros.base, searchesLeft) : std::vector<Calls>(1))
    for (std::vector<Choices> untried(1); !untried.empty();) {
      const Choices choices = std::move(untried.back());
      untried.pop_back();
      Expander expander(scan, macros, choices);
      std::optional<Expansion> expansion = expander.run(statement, calls);
      if (expander.openChoice) {
        for (const size_t choice : llvm::reverse(llvm::seq(expander.openChoice->second)))
          untried.emplace_back(choices)[expander.openChoice->first] = choice;
      } else if (expansion && llvm::none_of(expansions, [&](const Expansion &other) {
                   return other.code == expansion->code && other.parts == expansion->parts;
                 })) {
        expansions.push_back(std::move(*expansion));
      }
      if (expansions.size() > maxExpansions || choices.size() > maxDepth) return {};
    }
  return expansions;
}

} // namespace cu2hip::ptx
