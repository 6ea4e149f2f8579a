#include "ptx/parser.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip::ptx {
namespace {

bool isNameCharacter(char c) { return llvm::isAlnum(c) || c == '_' || c == '$' || c == '%' || c == '.'; }

/// Removes comments, and turns the asm statement's "%%" into PTX's "%".
std::string clean(StringRef text) {
  std::string result;
  while (!text.empty()) {
    if (text.starts_with("//")) {
      text = text.drop_until([](char c) { return c == '\n'; });
    } else if (text.consume_front("/*")) {
      text = text.split("*/").second;
      result += ' ';
    } else {
      result += text.front();
      text = text.drop_front(text.starts_with("%%") ? 2 : 1);
    }
  }
  return result;
}

class Parser {
public:
  Program run(StringRef text) {
    for (const StringRef statement : llvm::split(text, ';')) readStatement(statement);
    if (scopes.size() != 1) program.isBalanced = false;
    return std::move(program);
  }

private:
  struct Declaration {
    std::string name;
    unsigned count = 0; ///< `r<3>` declares r0, r1 and r2.
    bool isPredicate = false;

    bool declares(StringRef used) const {
      unsigned number = 0;
      if (count == 0) return used == name;
      return used.consume_front(name) && !used.getAsInteger(10, number) && number < count;
    }
  };

  struct Scope {
    std::vector<Declaration> declarations;
    llvm::StringMap<unsigned> locals;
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

  /// A label matters only to a branch, which names itself when it is refused.
  bool skipLabel() {
    const StringRef after = rest.ltrim().drop_while(isNameCharacter).ltrim();
    if (!after.starts_with(":") || after.starts_with("::")) return false;
    rest = after.drop_front();
    return true;
  }

  void skipBracesAndLabels() {
    for (;;) {
      if (take("{"))
        scopes.emplace_back();
      else if (take("}"))
        closeScope();
      else if (!skipLabel())
        return;
    }
  }

  void closeScope() {
    if (scopes.size() > 1)
      scopes.pop_back();
    else
      program.isBalanced = false;
  }

  void readStatement(StringRef statement) {
    rest = statement;
    skipBracesAndLabels();
    if (rest.trim().empty()) return;
    if (take(".reg")) return readDeclarations();

    Instruction instruction;
    if (take("@")) instruction.guard = readTerm().value_or(Term());
    instruction.mnemonic = takeWhile([](char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == ':'; });
    instruction.operandText = rest.trim();
    instruction.arguments = readArguments();
    program.instructions.push_back(std::move(instruction));
  }

  void readDeclarations() {
    program.hasDeclarations = true;
    bool isPredicate = false;
    while (take(".")) isPredicate |= takeWhile(llvm::isAlnum) == "pred";
    do {
      Declaration declaration{takeWhile(isNameCharacter).str(), 0, isPredicate};
      if (take("<") && !takeWhile(llvm::isDigit).getAsInteger(10, declaration.count)) take(">");
      scopes.back().declarations.push_back(std::move(declaration));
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
    for (Scope &scope : llvm::reverse(scopes))
      for (const Declaration &declaration : scope.declarations) {
        if (!declaration.declares(name)) continue;
        const auto [entry, isNew] = scope.locals.try_emplace(name, program.locals.size());
        if (isNew) program.locals.push_back({freshName(name), declaration.isPredicate});
        return entry->second;
      }
    return std::nullopt;
  }

  std::string freshName(StringRef name) const {
    std::string fresh = name.ltrim("%$_").str();
    llvm::erase_if(fresh, [](char c) { return !llvm::isAlnum(c) && c != '_'; });
    if (fresh.empty() || llvm::isDigit(fresh.front())) fresh.insert(0, "r");
    while (llvm::any_of(program.locals, [&](const Local &local) { return local.name == fresh; })) fresh += 'x';
    return fresh;
  }

  StringRef rest;
  std::vector<Scope> scopes{1};
  Program program;
};

} // namespace

Program parse(StringRef text) { return Parser().run(clean(text)); }

} // namespace cu2hip::ptx
