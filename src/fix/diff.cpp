#include "fix/diff.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr size_t contextLines = 3;

/// Each line keeps its "\n".
std::vector<StringRef> splitLines(StringRef bytes) {
  std::vector<StringRef> lines;
  while (!bytes.empty()) {
    const size_t end = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
    lines.push_back(bytes.take_front(end));
    bytes = bytes.drop_front(end);
  }
  return lines;
}

/// The old lines from `first` up to `last` become `added`.
struct Block {
  size_t first, last;
  std::vector<std::string> added;
};

Block trimmedBlock(llvm::ArrayRef<StringRef> lines, size_t first, size_t last, StringRef newText) {
  const std::vector<StringRef> newLines = splitLines(newText);
  llvm::ArrayRef<StringRef> added = newLines;
  for (; first < last && !added.empty() && lines[last - 1] == added.back(); --last) added = added.drop_back();
  for (; first < last && !added.empty() && lines[first] == added.front(); ++first) added = added.drop_front();
  return {first, last, {added.begin(), added.end()}};
}

std::vector<Block> changedBlocks(StringRef bytes, llvm::ArrayRef<StringRef> lines, llvm::ArrayRef<ByteEdit> edits) {
  const auto startOf = [&](size_t line) -> unsigned {
    return line < lines.size() ? lines[line].data() - bytes.data() : bytes.size();
  };
  const auto lineOf = [&](unsigned offset) -> size_t {
    const auto *after =
        llvm::partition_point(lines, [&](StringRef line) { return line.data() <= bytes.data() + offset; });
    return after == lines.begin() ? 0 : after - lines.begin() - 1;
  };
  std::vector<Block> blocks;
  while (!edits.empty()) {
    const size_t first = lineOf(edits.front().span.begin);
    size_t last = first;
    size_t count = 0;
    for (; count < edits.size() && lineOf(edits[count].span.begin) <= last; ++count)
      last = std::min(lineOf(edits[count].span.end) + 1, lines.size());
    Block block =
        trimmedBlock(lines, first, last, applyEdits(bytes, {startOf(first), startOf(last)}, edits.take_front(count)));
    if (block.first < block.last || !block.added.empty()) blocks.push_back(std::move(block));
    edits = edits.drop_front(count);
  }
  return blocks;
}

void addLine(std::string &out, char mark, StringRef line) {
  out += mark;
  out += line;
  if (!line.ends_with("\n")) out += "\n\\ No newline at end of file\n";
}

std::string hunks(StringRef bytes, llvm::ArrayRef<ByteEdit> edits) {
  const std::vector<StringRef> lines = splitLines(bytes);
  const std::vector<Block> blocks = changedBlocks(bytes, lines, edits);
  std::string out;
  ptrdiff_t shift = 0;
  for (auto block = blocks.begin(); block != blocks.end();) {
    const size_t start = block->first - std::min(block->first, contextLines);
    const size_t newStart = start + shift;
    size_t line = start;
    std::string body;
    do {
      for (; line < block->first; ++line) addLine(body, ' ', lines[line]);
      for (; line < block->last; ++line) addLine(body, '-', lines[line]);
      for (const std::string &added : block->added) addLine(body, '+', added);
      shift += static_cast<ptrdiff_t>(block->added.size() - (block->last - block->first));
      ++block;
    } while (block != blocks.end() && block->first <= line + 2 * contextLines);
    for (const size_t end = std::min(line + contextLines, lines.size()); line < end; ++line)
      addLine(body, ' ', lines[line]);
    const size_t oldCount = line - start;
    const size_t newCount = line + shift - newStart;
    out += fmt::format("@@ -{},{} +{},{} @@\n{}", start + (oldCount ? 1 : 0), oldCount, newStart + (newCount ? 1 : 0),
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

std::string unifiedDiff(StringRef path, StringRef bytes, llvm::ArrayRef<ByteEdit> edits) {
  const std::string body = hunks(bytes, edits);
  return body.empty() ? "" : fmt::format("--- {}\n+++ {}\n{}", headerPath("a/", path), headerPath("b/", path), body);
}

std::string removedFileDiff(StringRef path, StringRef bytes) {
  const ByteEdit removal{{0, static_cast<unsigned>(bytes.size())}, ""};
  return fmt::format("--- {}\n+++ /dev/null\n{}", headerPath("a/", path), hunks(bytes, removal));
}

std::string newFileDiff(StringRef path, StringRef bytes) {
  return fmt::format("--- /dev/null\n+++ {}\n{}", headerPath("b/", path), hunks("", ByteEdit{{}, bytes.str()}));
}

} // namespace cu2hip
