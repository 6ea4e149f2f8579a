#include "ptx/statements.h"

#include "fix/lines.h"
#include "mapping/embedded.h"
#include "ptx/assembly.h"
#include "ptx/shared_registers.h"
#include "source/layout.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

bool isAlreadyPaired(const Scan &scan, TokenId keyword) {
  if (!scan.is(keyword - 1, tok::comma)) return false;
  const std::optional<TokenId> translation = openerOf(scan, keyword - 2);
  return translation && scan.is(*translation - 2, choiceMacro);
}

std::string literalOf(StringRef value) {
  std::string literal = "\"";
  for (const char character : value) {
    const size_t escape = StringRef("\n\t\r\v\f\"\\").find(character);
    if (escape != StringRef::npos) literal += '\\';
    literal += escape == StringRef::npos ? character : "ntrvf\"\\"[escape];
  }
  return literal + "\"";
}

/// The distinct parts as one string: as they are written, or else as they have been expanded.
std::string keyOf(const Expansion &expansion, bool isWritten) {
  std::vector<StringRef> seen, pieces;
  for (const auto &[written, value] : expansion.parts) {
    if (llvm::is_contained(seen, written)) continue;
    seen.emplace_back(written);
    pieces.emplace_back(isWritten ? written : value);
  }
  // A macro may be empty.
  if (isWritten) return llvm::join(pieces, " \"|\" ") + (pieces.size() == 1 ? " \"\"" : "");
  return literalOf(
      readAssembly("(" + llvm::join(pieces, " \"|\" ") + ")", [](StringRef) { return false; }).assembly.text);
}

class ReadingsFinder {
public:
  ReadingsFinder(const Scan &scan, llvm::function_ref<std::string(TokenRange)> textOf, Macros macros, TokenId keyword)
      : scan(scan), textOf(textOf), macros(macros), keyword(keyword) {}

  /// `code` is what the statement has before the first of the `ranges`.
  Readings read(std::string code, llvm::ArrayRef<TokenRange> ranges) {
    for (; !ranges.empty(); ranges = ranges.drop_front()) {
      const TokenRange range = ranges.front();
      TokenId end = range.begin;
      while (end < range.end && scan[end].directive == scan[keyword].directive) ++end;
      if (end != range.begin) code += " " + textOf({range.begin, end});
      if (end != range.end) return readConditional(code, {end, range.end}, ranges.drop_front());
    }
    return readMacros(code);
  }

private:
  Readings readConditional(const std::string &code, TokenRange rest, llvm::ArrayRef<TokenRange> later) {
    constexpr unsigned maxConditionals = 64;
    const Branch *first = scan.branchOf(scan[rest.begin].directive);
    if (!first || !scan.directives[first->directive].opensConditional() || ++conditionals > maxConditionals)
      return unknown(code + ")");
    const std::vector<const Branch *> chain = scan.chainOf(*first);
    const Directive *closer = scan.directiveOf(scan.tokenAt(chain.back()->body.end));
    if (!closer || closer->tokens.end > rest.end) return unknown(code + ")");

    Readings readings;
    const auto add = [&](std::string directive, TokenRange body, bool isTaken) {
      std::vector<TokenRange> ranges{body, {closer->tokens.end, rest.end}};
      llvm::append_range(ranges, later);
      readings.branches.push_back({std::move(directive), isTaken ? std::optional(read(code, ranges)) : std::nullopt});
    };
    for (const Branch *branch : chain)
      add(textOf(scan.directives[branch->directive].tokens), scan.tokensIn(branch->body),
          branch->reach.onAmd() != Truth::No || !scan.amdMayCompile(scan[keyword].span.begin));
    if (scan.directives[chain.back()->directive].name != "else")
      add("#else", {}, llvm::none_of(chain, [](const Branch *branch) { return branch->reach.onAmd() == Truth::Yes; }));
    return readings;
  }

  Readings readMacros(const std::string &code) const {
    const std::vector<Expansion> expansions = expansionsOf(scan, keyword, code, macros);
    if (expansions.empty()) return unknown(code);
    Readings readings;
    const Expansion &first = expansions.front();
    if (first.usesParameters || llvm::any_of(expansions, [&](const auto &other) { return other.parts != first.parts; }))
      readings.key = keyOf(first, /*isWritten=*/true);
    for (const Expansion &expansion : expansions) {
      ReadAssembly found = readAssembly(expansion.code, [&](StringRef word) { return isParameter(word); });
      readings.isKnown &= found.isComplete;
      readings.variants.push_back({keyOf(expansion, /*isWritten=*/false), std::move(found.assembly)});
    }
    return readings;
  }

  static Readings unknown(const std::string &code) {
    return {{}, {{{}, readAssembly(code, [](StringRef) { return false; }).assembly}}, {}, false};
  }

  bool isParameter(StringRef word) const {
    const Directive *macro = scan.directiveOf(keyword);
    const std::optional<TokenRange> parameters = macro ? macroParametersOf(scan, *macro) : std::nullopt;
    return parameters && (word == "__VA_ARGS__" || findWord(scan, *parameters, word));
  }

  const Scan &scan;
  llvm::function_ref<std::string(TokenRange)> textOf;
  Macros macros;
  TokenId keyword;
  unsigned conditionals = 0;
};

bool holdsPtx(const Table &table, const Readings &readings) {
  return llvm::any_of(readings.variants, [&](const Variant &variant) { return isPtx(table, variant.assembly); }) ||
         llvm::any_of(readings.branches, [&](const Readings::Branch &branch) {
           return branch.readings && holdsPtx(table, *branch.readings);
         });
}

} // namespace

const Table &builtInTable() {
  static const Table table = [] {
    Table all;
    const auto add = [&](StringRef path) {
      llvm::Expected<Table> loaded = loadTable(path.str(), embeddedFile(path).str(), std::move(all));
      // Only a mistake in the program's own source can cause this.
      if (!loaded) llvm::report_fatal_error(loaded.takeError(), /*gen_crash_diag=*/false);
      all = std::move(*loaded);
    };
    add("mappings/ptx.yaml");
    for (const EmbeddedFile &file : embeddedFiles())
      if (file.path.starts_with("mappings/ptx/")) add(file.path);
    return all;
  }();
  return table;
}

bool isAsmKeyword(const Scan &scan, TokenId id) {
  return scan.isWord(id) && (scan.is(id, "asm") || scan.is(id, "__asm") || scan.is(id, "__asm__"));
}

std::optional<Span> ownLinesOf(const Scan &scan, TokenRange statement) {
  const unsigned semicolonEnd = scan[statement.end].span.end;
  const Span lines{startOfLineIfFirst(scan, scan[statement.begin].span.begin), endOfLineIfLast(scan, semicolonEnd)};
  if (scan.directiveOf(statement.begin) || !scan.is(statement.end, tok::semi) || !startsLine(scan.text, lines.begin) ||
      lines.end == semicolonEnd)
    return std::nullopt;
  return lines;
}

std::vector<Statement> findStatements(const Table &table, const Scan &scan,
                                      llvm::function_ref<std::string(TokenRange)> textOf, Macros macros) {
  std::vector<Statement> statements;
  for (TokenId keyword = 0; keyword < scan.tokens.size(); ++keyword) {
    if (!isAsmKeyword(scan, keyword) || scan.isNvidiaOnly(scan[keyword].span.begin) || isAlreadyPaired(scan, keyword))
      continue;
    TokenId open = keyword + 1;
    while (scan.isWord(open)) ++open;
    const std::optional<TokenId> close = scan.is(open, tok::l_paren) ? closerOf(scan, open) : std::nullopt;
    if (!close || scan[open].directive != scan[keyword].directive) continue;
    const TokenRange tokens{keyword, *close + 1};
    Readings readings = ReadingsFinder(scan, textOf, macros, keyword).read("", TokenRange{open, tokens.end});
    if (holdsPtx(table, readings))
      statements.push_back({tokens, std::move(readings), ownLinesOf(scan, tokens).has_value(),
                            scan[keyword].braceDepth == 0 && !scan.directiveOf(keyword)});
  }
  shareRegisters(scan, statements);
  return statements;
}

} // namespace cu2hip::ptx
