#include "report/report.h"

#include "fix/lines.h"
#include "report/text.h"

#include <clang/Basic/CharInfo.h>

namespace cu2hip {
namespace {

/// Bytes on each side of the place. Generated code can have one line with thousands of findings.
constexpr size_t keptBytes = 400;

/// It counts on from the last place, so places in order cost one pass over the text.
class Positions {
public:
  explicit Positions(StringRef text) : text(text), lines(text) {}

  Position at(unsigned offset) {
    if (const unsigned line = lines.lineOf(offset); line != last.line) {
      span = lines.spanOf(line);
      last = {line, 1, 1};
    }
    const unsigned from = span.begin + last.column - 1;
    const unsigned between =
        llvm::count_if(text.slice(std::min(from, offset), std::max(from, offset)), std::not_fn(continuesCharacter));
    last = {last.line, offset - span.begin + 1, offset < from ? last.character - between : last.character + between};
    return last;
  }

  Span span; ///< The line of the last place.

private:
  StringRef text;
  LineIndex lines;
  Position last;
};

/// The line without its layout or a comment at its end.
std::string contextOf(StringRef line, size_t place) {
  std::string context;
  for (const char c : line.take_front(line.find("//", place)))
    if (!clang::isWhitespace(c)) context += c;
  return context;
}

} // namespace

std::vector<LocatedFinding> locate(const fs::path &path, StringRef text, const std::vector<Finding> &findings,
                                   const std::vector<std::vector<Edit>> &fixes) {
  std::vector<LocatedFinding> all;
  if (findings.empty()) return all;
  Positions positions(text);
  for (const auto &[index, finding] : llvm::enumerate(findings)) {
    const Position place = positions.at(finding.offset);
    const StringRef before =
        text.slice(positions.span.begin, finding.offset).take_back(keptBytes).drop_while(continuesCharacter);
    StringRef after = text.slice(finding.offset, positions.span.end);
    size_t end = std::min(after.size(), keptBytes);
    while (end < after.size() && continuesCharacter(after[end])) ++end;
    after = after.take_front(end);

    LocatedFinding &located =
        all.emplace_back(LocatedFinding{finding, path, place.line, place.column, (before + after).str()});
    located.columnInText = before.size() + 1;
    located.character = place.character;
    located.subject = after.take_while([](char c) { return clang::isAsciiIdentifierContinue(c); }).str();
    located.context = contextOf(located.lineText, before.size());
    if (!fixes.empty())
      for (const Edit &edit : fixes[index])
        located.fix.push_back({positions.at(edit.span.begin), positions.at(edit.span.end), edit.text.str()});
  }
  return all;
}

void sortFindings(std::vector<LocatedFinding> &findings) {
  llvm::sort(findings, [](const LocatedFinding &a, const LocatedFinding &b) {
    return a.path.native() == b.path.native() ? a.finding < b.finding : a.path < b.path;
  });
}

StringRef nameOf(Severity severity) {
  static constexpr StringRef names[] = {"error", "warning", "note"};
  return names[static_cast<size_t>(severity)];
}

} // namespace cu2hip
