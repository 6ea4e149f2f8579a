#include "base/second_bytes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

/// Whether the line ends inside a string, or continues a comment with a backslash.
bool runsOn(StringRef line) {
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    if (!quote && line.substr(at).starts_with("//")) return line.rtrim().ends_with("\\");
    if (line[at] == '\\')
      ++at;
    else if (quote ? line[at] == quote : line[at] == '"' || line[at] == '\'')
      quote = quote ? 0 : line[at];
  }
  return quote != 0;
}

bool endsCharacterInBackslash(StringRef text) {
  for (size_t at = 0; (at = text.find('\\', at + 1)) != StringRef::npos;)
    if (!llvm::isASCII(text[at - 1])) return true;
  return false;
}

} // namespace

std::string withoutFalseBackslashes(StringRef text) {
  std::string result = text.str();
  if (!endsCharacterInBackslash(text) || llvm::json::isUTF8(text)) return result;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
    if (runsOn(text.slice(begin, end)))
      for (size_t at = begin + 1; at < end; ++at)
        if (text[at] == '\\' && !llvm::isASCII(text[at - 1])) result[at] = 'x';
    begin = end + 1;
  }
  return result;
}

} // namespace cu2hip
