#include "fix/diff.h"

#include "fix/hunks.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

void addLine(std::string &out, char mark, StringRef line) {
  out += mark;
  out += line;
  if (!line.ends_with("\n")) out += "\n\\ No newline at end of file\n";
}

std::string hunks(StringRef bytes, llvm::ArrayRef<Edit> edits) {
  const LineIndex lines(bytes, patchLineEnd);
  const std::vector<Hunk> all = findHunks(bytes, edits, patchLineEnd);
  std::string out;
  ptrdiff_t shift = 0;
  for (auto hunk = all.begin(); hunk != all.end();) {
    const unsigned start = hunk->first - std::min(hunk->first - 1, contextLines);
    const size_t newStart = start + shift;
    unsigned line = start;
    std::string body;
    do {
      for (; line < hunk->first; ++line) addLine(body, ' ', lines.withEnd(line));
      for (const MarkedLine &removed : hunk->removed) addLine(body, '-', llvm::join(removed, ""));
      for (const MarkedLine &added : hunk->added) addLine(body, '+', llvm::join(added, ""));
      line += hunk->removed.size();
      shift += std::ssize(hunk->added) - std::ssize(hunk->removed);
      ++hunk;
    } while (hunk != all.end() && hunk->first <= line + 2 * contextLines);
    for (const unsigned end = std::min(line + contextLines, lines.lineCount() + 1); line < end; ++line)
      addLine(body, ' ', lines.withEnd(line));
    const size_t oldCount = line - start;
    const size_t newCount = line + shift - newStart;
    out += fmt::format("@@ -{},{} +{},{} @@\n{}", start - (oldCount ? 0 : 1), oldCount, newStart - (newCount ? 0 : 1),
                       newCount, body);
  }
  return out;
}

/// Quotes as git does, so that no file name can add a line to the patch.
std::string headerPath(StringRef side, StringRef path) {
  const auto isSpecial = [](char c) { return !llvm::isPrint(c) || c == '"' || c == '\\'; };
  if (llvm::none_of(path, isSpecial)) return fmt::format("{}{}{}", side, path, path.contains(' ') ? "\t" : "");
  std::string quoted = '"' + side.str();
  for (const char c : path)
    quoted += isSpecial(c) ? fmt::format("\\{:03o}", static_cast<uint8_t>(c)) : std::string(1, c);
  return quoted + '"';
}

} // namespace

std::string unifiedDiff(StringRef path, StringRef bytes, llvm::ArrayRef<Edit> edits) {
  const std::string body = hunks(bytes, edits);
  return body.empty() ? "" : fmt::format("--- {}\n+++ {}\n{}", headerPath("a/", path), headerPath("b/", path), body);
}

std::string removedFileDiff(StringRef path, StringRef bytes) {
  const Edit removal{{0, static_cast<unsigned>(bytes.size())}, ""};
  return fmt::format("--- {}\n+++ /dev/null\n{}", headerPath("a/", path), hunks(bytes, removal));
}

std::string newFileDiff(StringRef path, StringRef bytes) {
  return fmt::format("--- /dev/null\n+++ {}\n{}", headerPath("b/", path), hunks("", Edit{{}, bytes.str()}));
}

} // namespace cu2hip
