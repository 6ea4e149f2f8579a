#include "rules/preprocessor/fallback.h"

#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

/// What a statement does, ordered by how much.
enum class Effect : uint8_t { Nothing, Fails, Copies, Computes };

struct Summary {
  Effect most = Effect::Nothing;
  bool fails = false;           ///< Whatever its inputs are.
  bool hasIdleFunction = false; ///< A function in it computes nothing.
  llvm::StringSet<> names;      ///< Of the statements that copy or compute.
};

bool endsProgram(StringRef word) {
  return word.contains_insensitive("assert") ||
         llvm::is_contained({"trap", "brkpt", "builtin_trap", "builtin_unreachable", "abort", "exit", "throw"},
                            word.ltrim('_'));
}

bool isLanguageWord(StringRef word) {
  return llvm::is_contained({"return",   "true", "false", "nullptr", "NULL",   "if",      "else", "for",
                             "while",    "do",   "break", "const",   "static", "auto",    "void", "int",
                             "unsigned", "long", "float", "double",  "bool",   "volatile"},
                            word);
}

class Reader {
public:
  Reader(const MacroIndex &macros, const Scan &scan, unsigned depth = 0) : macros(macros), scan(scan), depth(depth) {}

  Summary read(TokenRange code) {
    Effect inFunction = Effect::Nothing;
    for (TokenId id = code.begin; id < code.end;) {
      const Directive *line = scan.directiveOf(id);
      if (line && line->tokens.begin == id) {
        if (line->name == "define") addMacro(*line);
        id = line->tokens.end;
        continue;
      }
      const TokenRange statement = statementAt(id, code.end);
      // What stands before a body is a function's head or a condition, and the body does the work.
      if (!scan.is(statement.end, tok::l_brace)) inFunction = std::max(inFunction, add(statement));
      id = statement.end + (scan.directiveOf(statement.end) == line ? 1 : 0);
      if (const TokenRange function = scan.functionAt(statement.begin);
          function.end == id && code.contains(function.begin))
        summary.hasIdleFunction |= std::exchange(inFunction, Effect::Nothing) < Effect::Copies;
    }
    return std::move(summary);
  }

private:
  TokenRange statementAt(TokenId first, TokenId limit) const {
    TokenId end = first;
    for (; end < limit && scan[end].directive == scan[first].directive; ++end) {
      const bool opensValue =
          scan.is(end, tok::l_brace) && (scan.is(end - 1, tok::equal) || scan.is(end - 1, "return"));
      if (scan.is(end, tok::l_paren) || opensValue)
        end = std::min(closerOf(scan, end).value_or(end), limit - 1);
      else if (llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace}, scan[end].kind))
        break;
    }
    return {first, end};
  }

  void addMacro(const Directive &line) {
    const std::optional<TokenRange> parameters = macroParametersOf(scan, line);
    if (!parameters) return;
    const Summary body = Reader(macros, scan, depth + 1).read({parameters->end + 1, line.tokens.end});
    summary.most = std::max(summary.most, body.most);
    summary.hasIdleFunction |= body.most < Effect::Copies;
    for (const StringRef name : body.names.keys()) summary.names.insert(name);
  }

  Effect add(TokenRange statement) {
    const Effect effect = effectOf(statement);
    summary.most = std::max(summary.most, effect);
    summary.fails |= effect == Effect::Fails && !scan.is(statement.begin, "if") &&
                     !mentionsVariable({statement.begin + 1, statement.end});
    for (TokenId id = statement.begin; effect >= Effect::Copies && id < statement.end; ++id)
      if (isVariable(id)) summary.names.insert(scan.spelling(id));
    return effect;
  }

  bool isVariable(TokenId id) const { return scan.isWord(id) && !isLanguageWord(scan.spelling(id)); }
  bool mentionsVariable(TokenRange range) const {
    return llvm::any_of(llvm::seq(range.begin, std::max(range.begin, range.end)),
                        [&](TokenId id) { return isVariable(id); });
  }

  Effect effectOf(TokenRange statement) const {
    const auto ids = llvm::seq(statement.begin, statement.end);
    if (!mentionsVariable(statement) || startsWithCastToVoid(scan, statement)) return Effect::Nothing;
    if (endsProgram(scan.spelling(statement.begin))) return Effect::Fails;
    if (const std::optional<Effect> expanded = effectOfMacro(scan.spelling(statement.begin))) return *expanded;
    const std::vector<TokenRange> sides = splitAt(scan, statement, tok::equal);
    const bool givesValue = sides.size() > 1 || scan.is(statement.begin, "return");
    if (givesValue) return effectOfValue(sides.back(), sides.size() > 1 && sides.front().size() > 1);
    const auto isMessage = [&](TokenId id) { return scan.is(id, tok::string_literal) || scan.is(id, "__FILE__"); };
    if (!scan.spelling(statement.begin).contains("asm") && llvm::any_of(ids, isMessage)) return Effect::Nothing;
    return llvm::all_of(ids, [&](TokenId id) { return scan.isWord(id); }) ? Effect::Nothing : Effect::Computes;
  }

  /// A value that is made from constants alone, as `make_float2(0, 0)` is, says nothing of the inputs.
  Effect effectOfValue(TokenRange value, bool isStored) const {
    if (scan.is(value.begin, "return")) ++value.begin;
    const bool isMade = scan.isWord(value.begin) && scan.is(value.begin + 1, tok::l_paren) && value.size() > 3;
    if (!mentionsVariable({value.begin + (isMade ? 1 : 0), value.end})) return Effect::Nothing;
    return value.size() == 1 && !isStored ? Effect::Copies : Effect::Computes;
  }

  /// Nothing unless the word is a macro whose definitions all do no work.
  std::optional<Effect> effectOfMacro(StringRef word) const {
    constexpr unsigned deepest = 3;
    std::optional<Effect> most;
    for (const MacroDefinition &macro : depth < deepest ? macros.find(word) : llvm::ArrayRef<MacroDefinition>())
      most =
          std::max(most.value_or(Effect::Nothing), Reader(macros, macro.file->scan, depth + 1).read(macro.body).most);
    return most < Effect::Copies ? most : std::nullopt;
  }

  const MacroIndex &macros;
  const Scan &scan;
  unsigned depth;
  Summary summary;
};

} // namespace

Fallback judgeFallback(const MacroIndex &macros, const Scan &scan, Span older, Span newer) {
  const TokenRange tokens = scan.tokensIn(older);
  if (tokens.empty()) return Fallback::Missing;
  for (TokenId id = tokens.begin; id < tokens.end; ++id)
    if (const Directive *line = scan.directiveOf(id);
        line && line->name == "error" && scan.amdMayCompile(line->lines.begin))
      return Fallback::Error;
  const Summary summary = Reader(macros, scan).read(tokens);
  if (summary.most < Effect::Copies) return Fallback::Placeholder;
  const TokenRange other = scan.tokensIn(newer);
  const bool sharesName = llvm::any_of(llvm::seq(other.begin, other.end), [&](TokenId id) {
    const Directive *line = scan.directiveOf(id);
    // The names of the newer code may stand in a header.
    return summary.names.contains(scan.spelling(id)) || (line && line->isInclude());
  });
  return summary.most == Effect::Computes && sharesName && !summary.fails && !summary.hasIdleFunction
             ? Fallback::Works
             : Fallback::Uncertain;
}

bool doesWork(const MacroIndex &macros, const Scan &scan, Span code) {
  return Reader(macros, scan).read(scan.tokensIn(code)).most >= Effect::Copies;
}

} // namespace cu2hip
