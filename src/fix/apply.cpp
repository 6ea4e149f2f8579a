#include "fix/apply.h"

namespace cu2hip {
namespace {

/// The end of the line that holds `offset`, or of the one before where that has none.
StringRef lineEndNear(StringRef text, size_t offset) {
  size_t at = text.find_first_of("\r\n", offset);
  if (at == StringRef::npos) at = text.find_last_of("\r\n");
  if (at == StringRef::npos) return "\n";
  if (text.substr(at).starts_with("\r\n") || text.take_front(at + 1).ends_with("\r\n")) return "\r\n";
  return text.substr(at, 1);
}

std::string localText(const Edit &edit, StringRef text) {
  if (!StringRef(edit.text).contains('\n')) return edit.text;
  const StringRef lineEnd = lineEndNear(text, edit.span.begin);
  std::string result;
  for (const char c : edit.text) {
    if (c != '\n' || result.ends_with('\r'))
      result += c;
    else
      result += lineEnd;
  }
  return result;
}

} // namespace

std::vector<Edit> withLocalLineEnds(StringRef text, llvm::ArrayRef<Edit> edits) {
  std::vector<Edit> local = edits;
  for (Edit &edit : local) edit.text = localText(edit, text);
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
  std::vector<Edit> result;
  for (const Edit &edit : edits) {
    const unsigned begin = advanceTo(edit.span.begin);
    result.push_back({{begin, advanceTo(edit.span.end)}, encode(localText(edit, text), file.encoding)});
  }
  return result;
}

std::string originalBytes(const DecodedText &file) {
  return byteOrderMarkOf(file.encoding).str() + encode(file.text, file.encoding);
}

std::string applyEdits(StringRef bytes, Span window, llvm::ArrayRef<Edit> edits) {
  std::string result;
  unsigned copied = window.begin;
  for (const Edit &edit : edits) {
    result += bytes.slice(copied, edit.span.begin);
    result += edit.text;
    copied = edit.span.end;
  }
  result += bytes.slice(copied, window.end);
  return result;
}

std::string applyEdits(StringRef bytes, llvm::ArrayRef<Edit> edits) {
  return applyEdits(bytes, {0, static_cast<unsigned>(bytes.size())}, edits);
}

} // namespace cu2hip
