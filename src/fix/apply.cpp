#include "fix/apply.h"

namespace cu2hip {
namespace {

/// Gives added lines the ends of their neighbours. For edits in order, it reads a long line once.
class LineEnds {
public:
  explicit LineEnds(StringRef text) : text(text) {}

  std::string textOf(const Edit &edit) {
    if (!StringRef(edit.text).contains('\n')) return edit.text.str();
    if (!line.contains(edit.span.begin)) read(edit.span.begin);
    std::string result;
    for (const char c : StringRef(edit.text)) {
      if (c != '\n' || result.ends_with('\r'))
        result += c;
      else
        result += lineEnd;
    }
    return result;
  }

private:
  /// Finds the end of the line that holds `offset`, or of the one before where that has none.
  void read(unsigned offset) {
    size_t at = text.find_first_of("\r\n", offset);
    line = {offset, static_cast<unsigned>(std::min(at, text.size()) + 1)};
    if (at == StringRef::npos) at = text.find_last_of("\r\n");
    if (at == StringRef::npos)
      lineEnd = "\n";
    else if (text.substr(at).starts_with("\r\n") || text.take_front(at + 1).ends_with("\r\n"))
      lineEnd = "\r\n";
    else
      lineEnd = text.substr(at, 1);
  }

  StringRef text, lineEnd;
  Span line; ///< The part of the text for which `lineEnd` holds.
};

} // namespace

std::vector<Edit> withLocalLineEnds(StringRef text, llvm::ArrayRef<Edit> edits) {
  std::vector<Edit> local = edits;
  LineEnds ends(text);
  for (Edit &edit : local) edit.text = ends.textOf(edit);
  return local;
}

std::vector<Edit> toByteEdits(const DecodedText &file, llvm::ArrayRef<Edit> edits) {
  const StringRef text = file.text;
  unsigned textOffset = 0;
  unsigned byteOffset = byteOrderMarkOf(file.encoding).size();
  const auto advanceTo = [&](unsigned offset) {
    byteOffset += encode(text.slice(textOffset, offset), file.encoding).size();
    textOffset = offset;
    return byteOffset;
  };
  LineEnds ends(text);
  std::vector<Edit> result;
  result.reserve(edits.size());
  for (const Edit &edit : edits) {
    const unsigned begin = advanceTo(edit.span.begin);
    result.push_back({{begin, advanceTo(edit.span.end)}, encode(ends.textOf(edit), file.encoding)});
  }
  return result;
}

std::string originalBytes(const DecodedText &file) {
  return byteOrderMarkOf(file.encoding).str() + encode(file.text, file.encoding);
}

std::string applyEdits(StringRef bytes, Span window, llvm::ArrayRef<Edit> edits) {
  size_t size = window.size();
  for (const Edit &edit : edits) size += StringRef(edit.text).size() - edit.span.size();
  std::string result;
  result.reserve(size);
  unsigned copied = window.begin;
  for (const Edit &edit : edits) {
    result += bytes.slice(copied, edit.span.begin);
    result += StringRef(edit.text);
    copied = edit.span.end;
  }
  result += bytes.slice(copied, window.end);
  return result;
}

std::string applyEdits(StringRef bytes, llvm::ArrayRef<Edit> edits) {
  return applyEdits(bytes, {0, static_cast<unsigned>(bytes.size())}, edits);
}

} // namespace cu2hip
