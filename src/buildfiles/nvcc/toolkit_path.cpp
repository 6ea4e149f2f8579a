#include "buildfiles/nvcc/toolkit_path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {

std::optional<StringRef> toolkitRest(StringRef path) {
  if (!path.starts_with("/")) return std::nullopt;
  for (size_t at = 0; (at = path.find_insensitive("/cuda", at)) != StringRef::npos; ++at) {
    StringRef rest = path.substr(at + 5);
    const bool hasVersion = rest.size() > 1 && StringRef("-/").contains(rest[0]) && llvm::isDigit(rest[1]);
    if (hasVersion || rest.starts_with("-$") || rest.starts_with("-*")) rest = rest.substr(rest.find('/', 1));
    const bool isInstalled = llvm::is_contained({"/usr/local", "/usr/lib", "/usr", "/opt"}, path.take_front(at));
    if ((rest.empty() || rest.front() == '/') && (hasVersion || isInstalled)) {
      while (rest.starts_with("//")) rest = rest.drop_front();
      return rest.rtrim('/');
    }
  }
  return std::nullopt;
}

} // namespace cu2hip
