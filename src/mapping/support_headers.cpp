#include "mapping/support_headers.h"

#include "mapping/embedded.h"

#include <vector>

namespace cu2hip {

StringRef supportHeaderText(StringRef name) {
  for (const EmbeddedFile &file : embeddedFiles())
    if (file.path.starts_with("support/") && file.path.rsplit('/').second == name) return file.content;
  return {};
}

std::set<std::string> withSiblings(std::set<std::string> headers) {
  std::vector<std::string> unread(headers.begin(), headers.end());
  while (!unread.empty()) {
    StringRef rest = supportHeaderText(unread.back());
    unread.pop_back();
    while (!(rest = rest.split("#include \"").second).empty())
      if (const StringRef sibling = rest.split('"').first;
          !supportHeaderText(sibling).empty() && headers.insert(sibling.str()).second)
        unread.push_back(sibling.str());
  }
  return headers;
}

} // namespace cu2hip
