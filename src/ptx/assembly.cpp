#include "ptx/assembly.h"

#include "source/syntax.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip::ptx {
namespace {

std::string valueOf(StringRef literal) {
  if (literal.starts_with("R")) return literal.slice(literal.find('(') + 1, literal.rfind(')')).str();
  std::string value;
  for (StringRef rest = literal.drop_front().drop_back(); !rest.empty(); rest = rest.drop_front()) {
    const bool isEscape = rest.size() > 1 && rest.consume_front("\\");
    const size_t control = isEscape ? StringRef("ntrvf").find(rest.front()) : StringRef::npos;
    value += control == StringRef::npos ? rest.front() : "\n\t\r\v\f"[control];
  }
  return value;
}

/// Reads text, outputs, inputs and clobbers, which colons part.
class AssemblyReader {
public:
  AssemblyReader(const std::string &code, llvm::function_ref<bool(StringRef)> isParameter)
      : scan(scanText(code)), isParameter(isParameter) {}

  ReadAssembly read() {
    for (TokenId id = 1; id + 1 < scan.tokens.size(); ++id) {
      if (scan.is(id, tok::colon))
        ++section;
      else if (scan.is(id, tok::coloncolon))
        section += 2;
      else if (section == Text)
        id = readText(id);
      else if (section <= Inputs && !scan.is(id, tok::comma))
        id = readOperand(id);
    }
    return std::move(result);
  }

private:
  enum Section : uint8_t { Text, Outputs, Inputs };

  // Each reader returns the last token that it used.

  TokenId skip(TokenId id) {
    result.isComplete = false;
    return closerOf(scan, id).value_or(id);
  }

  TokenId readText(TokenId id) {
    if (!scan.is(id, tok::string_literal)) return skip(id);
    result.assembly.text += valueOf(scan.spelling(id));
    return id;
  }

  TokenId readOperand(const TokenId first) {
    Operand operand;
    TokenId open = first;
    for (; scan.is(open, tok::string_literal); ++open) operand.constraint += valueOf(scan.spelling(open));
    // Libraries choose a pointer's constraint with a macro. An input's register class does not matter here.
    const bool isUnknown = open == first && section == Inputs && scan.isWord(first);
    open += isUnknown;
    const std::optional<TokenId> close = scan.is(open, tok::l_paren) ? closerOf(scan, open) : std::nullopt;
    if (open == first || !close || *close == open + 1) return skip(first);
    const TokenRange expression{open + 1, *close};
    const bool isOneArgument = splitArguments(scan, expression).size() == 1;
    if (isUnknown && !isOneArgument) return skip(first);

    operand.expression = scan.textOf(scan.spanOf(expression));
    operand.isPlain = expression.size() == 1 && !isParameter(operand.expression);
    operand.hasSideEffects = hasSideEffects(expression);
    if (section == Outputs ? !isUnaryExpression(scan, expression) : !isOneArgument)
      operand.expression = "(" + operand.expression + ")";
    result.assembly.operands.push_back(std::move(operand));
    return *close;
  }

  bool hasSideEffects(TokenRange expression) const {
    return llvm::any_of(llvm::seq(expression.begin, expression.end), [&](TokenId id) {
      return isAnyOf(scan, id, {tok::plusplus, tok::minusminus, tok::equal, tok::plusequal, tok::minusequal});
    });
  }

  const Scan scan;
  llvm::function_ref<bool(StringRef)> isParameter;
  ReadAssembly result;
  unsigned section = Text;
};

} // namespace

ReadAssembly readAssembly(const std::string &code, llvm::function_ref<bool(StringRef)> isParameter) {
  return AssemblyReader(code, isParameter).read();
}

} // namespace cu2hip::ptx
