#include "ptx/statements.h"

#include "mapping/embedded.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip::ptx {
namespace {

bool isOneOf(const Scan &scan, TokenId id, std::initializer_list<StringRef> words) {
  return scan.isWord(id) && llvm::is_contained(words, scan.spelling(id));
}

std::string valueOf(StringRef literal) {
  if (literal.starts_with("R")) return literal.slice(literal.find('(') + 1, literal.rfind(')')).str();
  std::string value;
  for (StringRef rest = literal.drop_front().drop_back(); !rest.empty(); rest = rest.drop_front()) {
    const bool isEscape = rest.size() > 1 && rest.consume_front("\\");
    if (isEscape && rest.front() == 'n')
      value += '\n';
    else
      value += isEscape && StringRef("trvf").contains(rest.front()) ? ' ' : rest.front();
  }
  return value;
}

/// What a token can stand for: its own value for a string, and each value that the file gives a macro of one string.
/// Empty where it may be anything else.
std::vector<std::string> stringsOf(const Scan &scan, TokenId id) {
  if (scan.is(id, tok::string_literal)) return {valueOf(scan.spelling(id))};
  std::vector<std::string> values;
  if (!scan.isWord(id) || isMacroParameter(scan, id)) return values;
  for (const Directive &directive : scan.directives) {
    const TokenRange macro = directive.operands();
    if (directive.name != "define" || !scan.is(macro.begin, scan.spelling(id))) continue;
    if (macro.size() != 2 || !scan.is(macro.begin + 1, tok::string_literal)) return {};
    values.push_back(valueOf(scan.spelling(macro.begin + 1)));
  }
  return values;
}

bool isAlreadyPaired(const Scan &scan, TokenId keyword) {
  if (!scan.is(keyword - 1, tok::comma)) return false;
  const std::optional<TokenId> translation = openerOf(scan, keyword - 2);
  return translation && scan.is(*translation - 2, choiceMacro);
}

/// Reads what lies between the parentheses: text, outputs, inputs and clobbers, parted by colons.
class StatementReader {
public:
  StatementReader(const Scan &scan, llvm::function_ref<std::string(TokenRange)> textOf, TokenRange tokens)
      : scan(scan), textOf(textOf), statement{tokens, {}} {}

  Statement read(TokenId open) {
    for (TokenId id = open + 1; id + 1 < statement.tokens.end; ++id) {
      if (scan[id].directive != scan[open].directive)
        statement.isLiteral = false;
      else if (scan.is(id, tok::colon))
        ++section;
      else if (scan.is(id, tok::coloncolon))
        section += 2;
      else if (section == Text)
        id = readText(id);
      else if (section <= Inputs && !scan.is(id, tok::comma))
        id = readOperand(id);
    }
    return std::move(statement);
  }

private:
  enum Section : uint8_t { Text, Outputs, Inputs };

  // Each reader returns the last token that it used.

  TokenId readText(TokenId id) {
    if (scan.is(id, tok::string_literal))
      statement.assembly.text += valueOf(scan.spelling(id));
    else
      statement.isLiteral = false;
    return closerOf(scan, id).value_or(id);
  }

  TokenId readOperand(TokenId id) {
    // Programs choose a pointer's constraint with a macro. Its register class does not matter to the translation.
    const std::vector<std::string> constraints = stringsOf(scan, id);
    const std::optional<TokenId> close = scan.is(id + 1, tok::l_paren) ? closerOf(scan, id + 1) : std::nullopt;
    if (constraints.empty() || !close) {
      statement.isLiteral = false;
      return closerOf(scan, id).value_or(id);
    }
    const TokenRange expression{id + 2, *close};
    const bool isOneToken = expression.size() == 1 && !isMacroParameter(scan, expression.begin);
    const bool isSafe =
        section == Outputs ? isUnaryExpression(scan, expression) : splitArguments(scan, expression).size() == 1;
    Operand operand{constraints.front(), textOf(expression), isOneToken, hasSideEffects(expression)};
    if (!isSafe) operand.expression = "(" + operand.expression + ")";
    statement.assembly.operands.push_back(std::move(operand));
    return *close;
  }

  bool hasSideEffects(TokenRange expression) const {
    return llvm::any_of(llvm::seq(expression.begin, expression.end), [&](TokenId id) {
      return llvm::is_contained({tok::plusplus, tok::minusminus, tok::equal, tok::plusequal, tok::minusequal},
                                scan[id].kind);
    });
  }

  const Scan &scan;
  llvm::function_ref<std::string(TokenRange)> textOf;
  Statement statement;
  unsigned section = Text;
};

} // namespace

const Table &builtInTable() {
  static const Table table = [] {
    constexpr StringRef path = "mappings/ptx.yaml";
    llvm::Expected<Table> loaded = loadTable(path.str(), embeddedFile(path).str());
    // Only a mistake in the program's own source can cause this.
    if (!loaded) llvm::report_fatal_error(loaded.takeError(), /*gen_crash_diag=*/false);
    return std::move(*loaded);
  }();
  return table;
}

bool isAsmKeyword(const Scan &scan, TokenId id) { return isOneOf(scan, id, {"asm", "__asm", "__asm__"}); }

std::vector<Statement> findStatements(const Table &table, const Scan &scan,
                                      llvm::function_ref<std::string(TokenRange)> textOf) {
  std::vector<Statement> statements;
  for (TokenId keyword = 0; keyword < scan.tokens.size(); ++keyword) {
    if (!isAsmKeyword(scan, keyword) || scan.isNvidiaOnly(scan[keyword].span.begin) || isAlreadyPaired(scan, keyword))
      continue;
    TokenId open = keyword + 1;
    while (scan.isWord(open)) ++open;
    const std::optional<TokenId> close = scan.is(open, tok::l_paren) ? closerOf(scan, open) : std::nullopt;
    if (!close || scan[open].directive != scan[keyword].directive) continue;
    Statement statement = StatementReader(scan, textOf, {keyword, *close + 1}).read(open);
    if (isPtx(table, statement.assembly)) statements.push_back(std::move(statement));
  }
  return statements;
}

Translation translate(const Table &table, const Statement &statement, bool sharesFlag) {
  if (statement.isLiteral) return translate(table, statement.assembly, sharesFlag);
  Translation translation;
  translation.refusal = Refusal{"this PTX cannot be translated for AMD, because the preprocessor supplies a part of it",
                                "write the asm statement with plain string literals and operands, and port again"};
  return translation;
}

} // namespace cu2hip::ptx
