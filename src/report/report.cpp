#include "report/report.h"

#include "edit/lines.h"

namespace cu2hip {

std::vector<LocatedFinding> locate(const fs::path &path, StringRef text, const std::vector<Finding> &findings) {
  std::vector<LocatedFinding> located;
  if (findings.empty()) return located;
  const LineIndex lines(text);
  for (const Finding &finding : findings) {
    const unsigned line = lines.lineOf(finding.offset);
    const Span span = lines.spanOf(line);
    located.push_back({finding, path, line, finding.offset - span.begin + 1, text.slice(span.begin, span.end).str()});
  }
  return located;
}

StringRef nameOf(Severity severity) {
  static constexpr StringRef names[] = {"error", "warning", "note"};
  return names[static_cast<size_t>(severity)];
}

} // namespace cu2hip
