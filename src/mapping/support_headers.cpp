#include "mapping/support_headers.h"

#include "mapping/embedded.h"

#include <llvm/ADT/StringMap.h>

#include <vector>

namespace cu2hip {
namespace {

struct SupportHeader {
  StringRef text;
  std::optional<std::vector<StringRef>> includes; ///< The other support headers that it names, once that is asked.
};

SupportHeader *find(StringRef name) {
  static llvm::StringMap<SupportHeader> headers = [] {
    llvm::StringMap<SupportHeader> all;
    for (const EmbeddedFile &file : embeddedFiles())
      if (file.path.starts_with("support/"))
        all.try_emplace(file.path.rsplit('/').second, SupportHeader{file.content, {}});
    return all;
  }();
  const auto found = headers.find(name);
  return found == headers.end() ? nullptr : &found->second;
}

llvm::ArrayRef<StringRef> includesOf(StringRef name) {
  SupportHeader *header = find(name);
  if (!header) return {};
  if (header->includes) return *header->includes;
  std::vector<StringRef> &includes = header->includes.emplace();
  for (StringRef rest = header->text; !(rest = rest.split("#include \"").second).empty();)
    if (const StringRef sibling = rest.split('"').first; find(sibling)) includes.push_back(sibling);
  return includes;
}

} // namespace

StringRef supportHeaderText(StringRef name) {
  const SupportHeader *header = find(name);
  return header ? header->text : StringRef();
}

std::set<std::string> withSiblings(std::set<std::string> headers) {
  std::vector<StringRef> unread(headers.begin(), headers.end());
  while (!unread.empty()) {
    const StringRef name = unread.back();
    unread.pop_back();
    for (const StringRef sibling : includesOf(name))
      if (headers.insert(sibling.str()).second) unread.push_back(sibling);
  }
  return headers;
}

} // namespace cu2hip
