#include "rules/keep_cuda/amd_copies.h"

#include "fix/apply.h"
#include "fix/builder.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

bool startsLogicalLine(StringRef text, unsigned offset) {
  if (offset == 0) return true;
  if (text[offset - 1] != '\n' && (text[offset - 1] != '\r' || text.substr(offset).starts_with("\n"))) return false;
  StringRef before = text.take_front(offset - 1);
  before.consume_back("\r");
  return !before.ends_with("\\");
}

/// Whether a directive can be put here.
bool isBetweenLines(const Scan &scan, unsigned offset) {
  if (offset == scan.text.size()) return true;
  if (!startsLogicalLine(scan.text, offset)) return false;
  const TokenId token = scan.tokenAt(offset);
  const auto comment = llvm::partition_point(scan.comments, [&](Span other) { return other.end <= offset; });
  return (token >= scan.tokens.size() || scan[token].span.begin >= offset) &&
         (comment == scan.comments.end() || comment->begin >= offset);
}

Span wholeLines(const Scan &scan, Span span) {
  while (!isBetweenLines(scan, span.begin)) --span.begin;
  while (!isBetweenLines(scan, span.end)) ++span.end;
  return span;
}

/// A macro's arguments may hold whole statements. One is known by its capitals.
std::optional<TokenRange> outermostMacroCallAround(const Scan &scan, TokenId token) {
  const TokenRange function = scan.functionAt(token);
  for (TokenId id = function.begin; id < function.end && id < token; ++id) {
    if (!scan.isWord(id) || scan.directiveOf(id) || !scan.is(id + 1, tok::l_paren) ||
        scan.spelling(id).upper() != scan.spelling(id))
      continue;
    const std::optional<TokenId> close = closerOf(scan, id + 1);
    if (close && *close > token &&
        llvm::none_of(llvm::seq(id, *close), [&](TokenId inner) { return scan.directiveOf(inner); }))
      return TokenRange{id, *close + 1};
  }
  return std::nullopt;
}

/// A whole statement, because not every preprocessor takes a directive among a macro's arguments.
Span statementAround(const Scan &scan, Span span) {
  const auto endsStatement = [&](TokenId id) {
    return llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace, tok::eof}, scan[id].kind);
  };
  TokenId first = scan.tokenAt(span.begin);
  TokenId last = std::max(first, scan.tokenAt(span.end - 1));
  const auto widen = [&] {
    while (!endsStatement(first - 1) && !scan.directiveOf(first - 1)) --first;
    while (!endsStatement(last) && last + 1 < scan.tokens.size() && !scan.directiveOf(last + 1)) ++last;
  };
  widen();
  if (const std::optional<TokenRange> call = outermostMacroCallAround(scan, scan.tokenAt(span.begin))) {
    first = std::min(first, call->begin);
    last = std::max(last, call->end - 1);
    widen();
  }
  return wholeLines(scan, scan.spanOf({first, last + 1}));
}

bool isInParentheses(const Scan &scan, unsigned offset) {
  int depth = 0;
  for (TokenId id = scan.tokenAt(offset) - 1; !isAnyOf(scan, id, {tok::semi, tok::eof}); --id) {
    depth += static_cast<int>(scan.is(id, tok::l_paren)) - static_cast<int>(scan.is(id, tok::r_paren));
    if (depth > 0) return true;
  }
  return false;
}

/// With the other half, for half of a pair.
Span extentOf(const Edit &edit) {
  const unsigned at = edit.span.begin;
  if (edit.role == Edit::Role::Append) return {at - 1, at};
  return edit.subject();
}

std::optional<Span> linesFor(const Scan &scan, const Edit &edit) {
  const Span extent = extentOf(edit);
  const Directive *line = scan.directiveOf(scan.tokenAt(extent.begin));
  // A setting belongs with the include that follows it.
  const bool isSetting = edit.rank == static_cast<unsigned>(LineRank::Setting) && line && line->isInclude();
  const bool isInsertion = edit.role == Edit::Role::Line;
  if (isInsertion && StringRef(edit.text).ends_with("\n")) return isSetting ? line->lines : extent;
  if (line && line->lines.contains(extent)) return line->hasCondition() ? std::nullopt : std::optional(line->lines);
  if (isInsertion && !isInParentheses(scan, extent.begin)) return wholeLines(scan, {extent.begin, extent.begin + 1});
  const bool removesLines = edit.text.empty() && isBetweenLines(scan, extent.begin) && isBetweenLines(scan, extent.end);
  return removesLines ? extent : statementAround(scan, extent);
}

/// The text of an edit has "\n" for every line end.
std::string withPlainLineEnds(StringRef text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at)
    if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
  return plain;
}

} // namespace

bool AmdCopy::holds(EditOfFix each) const {
  const Edit &edit = *each.edit;
  if (!lines.contains(edit.span)) return false;
  if (edit.role == Edit::Role::Close || edit.role == Edit::Role::Append) return edit.span.begin > lines.begin;
  if (edit.role == Edit::Role::Line && StringRef(edit.text).ends_with("\n") && edit.span.begin == lines.begin)
    return llvm::is_contained(fixes, each.fix);
  return edit.span.begin < lines.end;
}

std::vector<AmdCopy> planAmdCopies(const Scan &scan, llvm::ArrayRef<const Fix *> fixes,
                                   std::vector<Finding> &findings) {
  std::vector<AmdCopy> single;
  for (const Fix *fix : fixes)
    for (const Edit &edit : fix->edits) {
      if (const std::optional<Span> lines = linesFor(scan, edit))
        single.push_back({*lines, {fix}});
      else
        findings.push_back({edit.span.begin, Severity::Error, fix->rule.str(),
                            fmt::format("AMD needs '{}' in this condition, which would not be CUDA", edit.text),
                            fmt::format("give AMD a condition of its own, under #ifdef {}", amdMacro)});
    }
  llvm::sort(single, [](const AmdCopy &a, const AmdCopy &b) { return a.lines < b.lines; });
  std::vector<AmdCopy> merged;
  for (AmdCopy &copy : single) {
    if (merged.empty() ||
        (copy.lines.begin >= merged.back().lines.end && copy.lines.begin > merged.back().lines.begin)) {
      merged.push_back(std::move(copy));
    } else {
      merged.back().lines.end = std::max(merged.back().lines.end, copy.lines.end);
      llvm::append_range(merged.back().fixes, copy.fixes);
    }
  }
  return merged;
}

void addAmdCopy(const File &file, const AmdCopy &copy, llvm::ArrayRef<EditOfFix> fullPort, Changes &changes) {
  const Scan &scan = file.scan;
  std::vector<Edit> inside;
  for (const EditOfFix each : fullPort)
    if (copy.holds(each)) inside.push_back(*each.edit);
  std::string ported = withPlainLineEnds(applyEdits(scan.text, copy.lines, inside));
  if (!ported.empty() && !ported.ends_with('\n')) ported += '\n';

  const Fix &cause = *std::ranges::min(copy.fixes, {}, &Fix::rule);
  FixBuilder fix(scan.text, {cause.rule, FixKind::ValidCuda, cause.message, cause.isHazard}, changes);
  for (const Fix *copied : copy.fixes)
    for (const SupportNeed &need : copied->needs) fix.need(need.offset, need.header);
  if (copy.lines.size() == 0) {
    fix.addLines(copy.lines.begin, fmt::format("{}\n{}#endif", testForAmd(file), ported), LineRank::Setting);
    return;
  }
  fix.addLines(copy.lines.begin,
               ported.empty() && !file.isLayered ? fmt::format("#ifndef {}", amdMacro)
                                                 : fmt::format("{}\n{}#else", testForAmd(file), ported),
               LineRank::AmdCopy)
      .addLines(copy.lines.end, "#endif", LineRank::EndOfGuard);
}

} // namespace cu2hip
