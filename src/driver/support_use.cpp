#include "driver/support_use.h"

#include "project/build_kind.h"
#include "project/included_names.h"
#include "project/tree.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// The helpers of a build system load each other in ways that no search shows, so they stay or go together.
std::string keyOf(const fs::path &name) {
  if (llvm::is_contained({".cmake", ".mk", ".sh"}, name.extension())) return "*" + name.extension().string();
  return StringRef(name.filename().native()).lower();
}

} // namespace

bool SupportUse::mayUse(const fs::path &path) {
  return (sourceKindOf(path) != SourceKind::None || buildKindOf(path) != BuildKind::None) &&
         !llvm::is_contained(path, "CMakeFiles");
}

void SupportUse::readProjectFile(StringRef text) {
  for (const std::string &name : includedNames(text)) names.insert(name);
  while (!(text = text.split(supportFolderName).second).empty())
    if (text.consume_front("/") || text.consume_front("\\"))
      names.insert(
          keyOf(text.take_while([](char c) { return llvm::isAlnum(c) || StringRef("_./").contains(c); }).str()));
}

void SupportUse::readSupportFile(const fs::path &name, StringRef text) {
  names.insert(keyOf(name));
  for (const std::string &included : includedNames(text)) names.insert(included);
}

bool SupportUse::isUsed(const fs::path &name) const {
  const bool hasBuildHelper = names.contains("*.cmake") || names.contains("*.mk");
  return names.contains(keyOf(name)) || (name.extension() == ".sh" && hasBuildHelper);
}

} // namespace cu2hip
