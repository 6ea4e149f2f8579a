#include "ptx/parser.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip::ptx {
namespace {

bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '_' || c == '$' || c == '%' || c == '.'; }

/// Removes comments, and resolves the asm statement's escapes. "%=" only keeps the names of two statements apart.
std::string clean(StringRef text) {
  std::string result;
  while (!text.empty()) {
    if (text.starts_with("//")) {
      text = text.drop_until([](char c) { return c == '\n'; });
    } else if (text.consume_front("/*")) {
      text = text.split("*/").second;
      result += ' ';
    } else if (text.consume_front("%=")) {
      result += '_';
    } else {
      if (text.size() > 1 && text.front() == '%' && StringRef("%{}|").contains(text[1])) text = text.drop_front();
      result += text.front();
      text = text.drop_front();
    }
  }
  return result;
}

/// A C identifier that none of the `taken` has as its name.
template <class Named> std::string freshName(StringRef name, const std::vector<Named> &taken) {
  std::string fresh = name.trim("%$_").str();
  llvm::erase_if(fresh, [](char c) { return !llvm::isAlnum(c) && c != '_'; });
  if (fresh.empty() || llvm::isDigit(fresh.front())) fresh.insert(0, "r");
  while (llvm::any_of(taken, [&](const Named &other) { return other.name == fresh; })) fresh += 'x';
  return fresh;
}

class Parser {
public:
  explicit Parser(llvm::ArrayRef<SharedRegister> shared) : shared(shared) {}

  Program run(StringRef text) {
    for (const StringRef statement : llvm::split(text, ';')) readStatement(statement);
    for (const auto [instruction, scope] : llvm::zip(program.instructions, instructionScopes))
      if (instruction.arguments)
        for (Argument &argument : *instruction.arguments) resolveLabel(argument.terms.front(), scope);
    for (const size_t scope : open) program.openScopes.push_back(std::move(scopes[scope].declarations));
    return std::move(program);
  }

private:
  struct Scope {
    std::optional<size_t> outer;
    std::vector<Declaration> declarations;
    llvm::StringMap<unsigned> locals, labels;
    llvm::StringMap<size_t> labelPositions;
  };

  bool take(StringRef symbol) {
    rest = rest.ltrim();
    return rest.consume_front(symbol);
  }

  StringRef takeWhile(llvm::function_ref<bool(char)> belongs) {
    const StringRef word = rest.ltrim().take_while(belongs);
    rest = rest.ltrim().drop_front(word.size());
    return word;
  }

  bool readLabel() {
    const StringRef name = rest.ltrim().take_while(isNameCharacter);
    const StringRef after = rest.ltrim().drop_front(name.size()).ltrim();
    if (!after.starts_with(":") || after.starts_with("::")) return false;
    scopes[open.back()].labelPositions[name] = program.instructions.size();
    rest = after.drop_front();
    return true;
  }

  void readBracesAndLabels() {
    for (;;) {
      if (take("{"))
        openScope(open.back());
      else if (take("}"))
        closeScope();
      else if (!readLabel())
        return;
    }
  }

  void openScope(std::optional<size_t> outer) {
    open.push_back(scopes.size());
    scopes.emplace_back().outer = outer;
  }

  void closeScope() {
    open.pop_back();
    if (!open.empty()) return;
    ++program.outerScopesClosed;
    openScope(std::nullopt);
  }

  /// A branch may go forward, so this waits until the whole text is read.
  void resolveLabel(Term &term, std::optional<size_t> scope) {
    for (; scope && term.kind == Term::Kind::Name; scope = scopes[*scope].outer) {
      const auto position = scopes[*scope].labelPositions.find(term.text);
      if (position == scopes[*scope].labelPositions.end()) continue;
      const auto [entry, isNew] = scopes[*scope].labels.try_emplace(term.text, program.labels.size());
      if (isNew) program.labels.push_back({freshName(term.text, program.labels), position->second});
      term.kind = Term::Kind::Label;
      term.index = entry->second;
    }
  }

  void readStatement(StringRef statement) {
    rest = statement;
    readBracesAndLabels();
    if (rest.trim().empty()) return;
    if (take(".reg")) return readDeclarations();
    if (take(".pragma")) {
      // It only tunes the assembler's work.
      program.hasDeclarations = true;
      return;
    }

    Instruction instruction;
    if (take("@")) instruction.guard = readTerm().value_or(Term());
    instruction.mnemonic = takeWhile([](char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == ':'; });
    instruction.operandText = rest.trim();
    instruction.arguments = readArguments();
    program.instructions.push_back(std::move(instruction));
    instructionScopes.push_back(open.back());
  }

  void readDeclarations() {
    program.hasDeclarations = true;
    bool isPredicate = false;
    while (take(".")) isPredicate |= takeWhile(llvm::isAlnum) == "pred";
    do {
      Declaration declaration{takeWhile(isNameCharacter).str(), 0, isPredicate};
      if (take("<") && !takeWhile(llvm::isDigit).getAsInteger(10, declaration.count)) take(">");
      scopes[open.back()].declarations.push_back(std::move(declaration));
    } while (take(","));
  }

  std::optional<std::vector<Argument>> readArguments() {
    std::vector<Argument> arguments;
    if (rest.trim().empty()) return arguments;
    do {
      std::optional<Argument> argument = readArgument();
      if (!argument) return std::nullopt;
      arguments.push_back(std::move(*argument));
    } while (take(","));
    if (!rest.trim().empty()) return std::nullopt;
    return arguments;
  }

  std::optional<Argument> readArgument() {
    if (take("{")) return readList(Argument::Shape::Group, ",", "}");
    if (take("[")) return readList(Argument::Shape::Address, "+", "]");
    return readList(Argument::Shape::Group, "|", "");
  }

  std::optional<Argument> readList(Argument::Shape shape, StringRef separator, StringRef end) {
    Argument argument{shape, {}};
    do {
      std::optional<Term> term = readTerm();
      if (!term) return std::nullopt;
      argument.terms.push_back(std::move(*term));
    } while (take(separator) || (shape == Argument::Shape::Address && rest.starts_with("-")));
    if (!take(end)) return std::nullopt;
    if (shape == Argument::Shape::Group && argument.terms.size() == 1) argument.shape = Argument::Shape::Single;
    return argument;
  }

  std::optional<Term> readTerm() {
    Term term;
    term.negated = take("!");
    const bool isNegative = take("-");
    term.text = takeWhile(isNameCharacter);
    if (term.text.empty()) return std::nullopt;
    if (llvm::isDigit(term.text.front())) return finishNumber(std::move(term), isNegative);
    if (isNegative) return std::nullopt;

    if (term.text == "_") {
      term.kind = Term::Kind::Sink;
    } else if (term.text.front() == '%' && !StringRef(term.text).drop_front().getAsInteger(10, term.index)) {
      term.kind = Term::Kind::Operand;
    } else if (const std::optional<unsigned> local = findLocal(term.text)) {
      term.kind = Term::Kind::Local;
      term.index = *local;
    }
    return term;
  }

  Term finishNumber(Term term, bool isNegative) {
    term.kind = Term::Kind::Number;
    const StringRef digits = term.text;
    const bool inExponent =
        digits.ends_with_insensitive("e") && digits.drop_back().find_first_not_of("0123456789.") == StringRef::npos;
    if (inExponent && (rest.starts_with("-") || rest.starts_with("+"))) {
      term.text += rest.front();
      rest = rest.drop_front();
      term.text += takeWhile(llvm::isDigit);
    }
    if (isNegative) term.text.insert(0, "-");
    return term;
  }

  std::optional<unsigned> findLocal(StringRef name) {
    const auto *const outer = llvm::find_if(shared, [&](const SharedRegister &each) { return each.written == name; });
    const auto declaresIt = [&](const Declaration &declaration) { return declaration.declares(name); };
    if (outer == shared.end() || !outer->isDeclaredHere)
      for (const size_t index : llvm::reverse(open)) {
        Scope &scope = scopes[index];
        if (const auto found = llvm::find_if(scope.declarations, declaresIt); found != scope.declarations.end())
          return numberOf(scope.locals, name, {freshName(name, program.locals), found->isPredicate});
      }
    if (outer == shared.end()) return std::nullopt;
    return numberOf(sharedLocals, name, outer->local);
  }

  unsigned numberOf(llvm::StringMap<unsigned> &known, StringRef name, const Local &local) {
    const auto [entry, isNew] = known.try_emplace(name, program.locals.size());
    if (isNew) program.locals.push_back(local);
    return entry->second;
  }

  llvm::ArrayRef<SharedRegister> shared;
  llvm::StringMap<unsigned> sharedLocals;
  StringRef rest;
  std::vector<Scope> scopes{1};
  std::vector<size_t> open{0}, instructionScopes;
  Program program;
};

} // namespace

bool Declaration::declares(StringRef used) const {
  unsigned number = 0;
  if (count == 0) return used == name;
  return used.consume_front(name) && !used.getAsInteger(10, number) && number < count;
}

Program parse(StringRef text, llvm::ArrayRef<SharedRegister> shared) { return Parser(shared).run(clean(text)); }

} // namespace cu2hip::ptx
