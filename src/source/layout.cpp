#include "source/layout.h"

#include "fix/lines.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// Passes the comments in `gap`, apart from a last block that describes the code below it.
unsigned afterLeadingComments(const Scan &scan, Span gap) {
  std::optional<unsigned> afterBlankLine;
  for (const Span comment : scan.comments) {
    if (comment.begin >= gap.end) break;
    const std::optional<unsigned> lineEnd = afterLineEnd(scan.text, comment.end);
    if (comment.begin < gap.begin || !lineEnd) continue;
    if (const std::optional<unsigned> blankEnd = afterLineEnd(scan.text, *lineEnd)) afterBlankLine = blankEnd;
  }
  if (afterBlankLine) return *afterBlankLine;
  if (gap.begin == 0) return startOfLineIfFirst(scan, gap.end);
  return afterLineEnd(scan.text, gap.begin).value_or(gap.begin);
}

} // namespace

unsigned startOfLineIfFirst(const Scan &scan, unsigned offset) {
  const size_t start = scan.text.take_front(offset).rtrim(" \t").size();
  return startsLine(scan.text, start) ? start : offset;
}

unsigned endOfLineIfLast(const Scan &scan, unsigned offset) {
  const unsigned next = scan.text.size() - scan.text.substr(offset).ltrim(" \t").size();
  const auto comment = llvm::partition_point(scan.comments, [&](Span other) { return other.begin < next; });
  const bool hasComment = comment != scan.comments.end() && comment->begin == next;
  return afterLineEnd(scan.text, hasComment ? comment->end : offset).value_or(offset);
}

unsigned topOfFile(const Scan &scan) {
  const int guard =
      !scan.branches.empty() && scan.branches.front().isIncludeGuard ? scan.branches.front().directive : none;
  unsigned passed = 0;
  TokenId next = 0;
  for (const Directive *line; (line = scan.directiveOf(next)); next = line->tokens.end) {
    // A macro with a longer body is code, and no setting.
    const bool isSetting = line->name == "define" && line->operands().size() <= 2 &&
                           scan.spelling(line->operands().begin).starts_with("_");
    const bool isCudaSetting = line->name == "define" && line->operands().size() <= 2 &&
                               scan.spelling(line->operands().begin).contains("CUDA");
    const bool isGuard = guard != none && scan[next].directive <= guard + 1;
    const bool isOnce = line->name == "pragma" && scan.is(line->operands().begin, "once");
    if (!isSetting && !isCudaSetting && !isGuard && !isOnce) break;
    passed = line->lines.end;
  }
  const unsigned code = next < scan.tokens.size() ? scan[next].span.begin : scan.text.size();
  return afterLeadingComments(scan, {passed, code});
}

bool isAlwaysBefore(const Scan &scan, unsigned earlier, unsigned later) {
  const Branch *branch = scan.branchAt(earlier);
  return earlier <= later && (!branch || branch->body.contains(later));
}

bool isAtFileScope(const Scan &scan, const Directive &directive) {
  return scan[directive.tokens.begin].braceDepth == 0;
}

bool standsBetweenDeclarations(const Scan &scan, const Directive &line) {
  TokenId before = line.tokens.begin - 1;
  while (const Directive *earlier = scan.directiveOf(before)) before = earlier->tokens.begin - 1;
  return isAtFileScope(scan, line) && llvm::is_contained({tok::eof, tok::semi, tok::r_brace}, scan[before].kind);
}

} // namespace cu2hip
