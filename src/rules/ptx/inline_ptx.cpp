#include "base/spelling.h"
#include "fix/apply.h"
#include "fix/lines.h"
#include "fix/merge.h"
#include "ptx/statements.h"
#include "rules/preprocessor/branch_plan.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// The tokens, without comments and line breaks.
std::string onOneLine(const std::string &code) {
  const Scan scan = scanText(code);
  std::string line;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (id != 0 && scan[id - 1].span.end != scan[id].span.begin) line += ' ';
    line += scan.spelling(id);
  }
  return line;
}

/// Code as the earlier rules have ported it.
std::string portedText(const FileContext &context, TokenRange expression) {
  if (expression.empty()) return {};
  const Span span = context.scan.spanOf(expression);
  Changes inside;
  llvm::copy_if(context.progress.changes.fixes, std::back_inserter(inside.fixes), [&](const Fix &fix) {
    return llvm::all_of(fix.edits, [&](const Edit &edit) { return span.contains(edit.span); });
  });
  settle(inside);
  return onOneLine(applyEdits(context.scan.text, span, editsOf(inside)));
}

/// In a macro with a parameter called `lo`, our `cu2hip::ptx::lo` would be replaced. Written `l##o`, it is not.
std::string hideFromParameters(const Scan &scan, const Directive &macro, StringRef code) {
  const auto isParameter = [&](StringRef word) {
    const std::optional<TokenId> first = findWord(scan, macro.operands(), word);
    return first && isMacroParameter(scan, *first);
  };
  constexpr StringRef qualifier = "cu2hip::ptx::";
  std::string hidden;
  for (size_t found = 0; (found = code.find(qualifier)) != StringRef::npos;) {
    hidden += code.take_front(found + qualifier.size());
    code = code.drop_front(found + qualifier.size());
    const StringRef word = code.take_while(isWordCharacter);
    if (!isParameter(word)) continue;
    size_t cut = 1;
    while (cut + 1 < word.size() && (isParameter(word.take_front(cut)) || isParameter(word.drop_front(cut)))) ++cut;
    hidden += word.take_front(cut).str() + "##";
    code = code.drop_front(cut);
  }
  return hidden + code.str();
}

/// How much further the line at `lineStart` is indented than the code that encloses it.
StringRef indentationStep(StringRef text, unsigned lineStart, StringRef indentation) {
  constexpr size_t widestStep = 4;
  if (indentation.ends_with("\t")) return "\t";
  for (StringRef before = text.take_front(lineStart).rtrim(); !before.empty();) {
    const StringRef line = before.substr(before.find_last_of("\r\n") + 1), code = line.ltrim(" \t");
    before = before.drop_back(line.size()).rtrim();
    const size_t depth = line.size() - code.size();
    if (depth < indentation.size() && code.contains('{')) return indentation.drop_front(depth).take_front(widestStep);
    if (depth == 0 && code.starts_with("}")) break;
  }
  return "  ";
}

/// A statement with lines of its own goes under #else. Anywhere else a macro
/// makes the choice.
void addTranslation(FixBuilder &fix, const Scan &scan, TokenRange tokens, const std::vector<std::string> &lines) {
  const Span span = scan.spanOf(tokens);
  const std::optional<Span> whole = ptx::ownLinesOf(scan, tokens);
  if (!whole) {
    const auto trimmed = llvm::map_range(lines, [](StringRef line) { return line.ltrim(); });
    std::string code = llvm::join(trimmed, " ");
    if (const Directive *macro = scan.directiveOf(tokens.begin)) code = hideFromParameters(scan, *macro, code);
    fix.wrap(span, fmt::format("{}(({}), ", ptx::choiceMacro, code), ")");
    return;
  }
  std::string code;
  const StringRef indentation = scan.textOf({whole->begin, span.begin});
  const StringRef step = lines.size() > 1 ? indentationStep(scan.text, whole->begin, indentation) : "";
  for (StringRef line : lines) {
    code += fmt::format("\n{}", line.starts_with("#") ? "" : indentation);
    while (line.consume_front("  ")) code += step;
    code += line;
  }
  fix.addLines(whole->begin, fmt::format("#ifdef __HIP_PLATFORM_AMD__{};\n#else", code), LineRank::StartOfGuard);
  fix.addLines(whole->end, "#endif", LineRank::EndOfGuard);
}

/// PTX does not document what one kind of flag is worth as the other. Only a
/// neighbour is known to be the writer.
void reportMixedFlag(FileContext &context, const ptx::Statement &writer, StringRef written,
                     const ptx::Statement &reader, StringRef read) {
  if (written.empty() || read.empty() || written == read || context.scan.directiveOf(reader.tokens.begin)) return;
  if (reader.tokens.begin == writer.tokens.end + 1)
    context.warning(context.scan[reader.tokens.begin].span.begin,
                    fmt::format("this PTX takes a {} for a {}", written, read),
                    "the translation passes the flag on unchanged; check that "
                    "NVIDIA's hardware does not invert it");
}

void portInlinePtx(FileContext &context) {
  const Scan &scan = context.scan;
  if (llvm::none_of(llvm::seq<TokenId>(scan.tokens.size()), [&](TokenId id) { return ptx::isAsmKeyword(scan, id); }))
    return;
  const ptx::Table &table = ptx::builtInTable();
  std::vector<ptx::Statement> statements =
      ptx::findStatements(table, scan, [&](TokenRange code) { return portedText(context, code); },
                          {&context.model.base, &context.model.macros});
  std::erase_if(statements, [&](const ptx::Statement &statement) {
    const Span span = scan.spanOf(statement.tokens);
    return context.plan.keepsFromAmd(context.file, span.begin) ||
           llvm::any_of(context.progress.keptFromAmd, [&](Span code) { return code.contains(span); });
  });
  // Once one statement takes the carry flag from another, any of them may be
  // its source.
  const bool sharesFlag = llvm::any_of(statements, [&](const ptx::Statement &statement) {
    return !ptx::translate(table, statement, /*sharesFlag=*/false).readsFlag.empty();
  });

  std::string flag;
  for (const auto [index, statement] : llvm::enumerate(statements)) {
    const ptx::Translation translation = ptx::translate(table, statement, sharesFlag);
    const unsigned offset = scan[statement.tokens.begin].span.begin;
    if (index != 0) reportMixedFlag(context, statements[index - 1], flag, statement, translation.readsFlag);
    flag = translation.writesFlag;
    if (translation.refusal) {
      context.error(offset, translation.refusal->message, translation.refusal->nextStep);
      continue;
    }
    FixBuilder fix = context.fix();
    for (const StringRef header : translation.headers) fix.need(offset, header);
    addTranslation(fix, scan, statement.tokens, translation.lines);
    if (!context.settings.plain)
      for (const std::string &warning : translation.warnings)
        context.warning(offset, warning, "check how the value is used");
  }
}

} // namespace

const Rule rules::inlinePtx{.name = "inline-ptx",
                            .family = Family::Ptx,
                            .readFile = portInlinePtx,
                            .message = "inline PTX compiles only for NVIDIA"};

} // namespace cu2hip
