// Makes file names, globs and patterns follow --rename.
#include "buildfiles/cmake/rewrite.h"
#include "buildfiles/common/sources.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::cmake {
namespace {

/// A literal name may also be that of an excluded file, or of one that the build makes.
bool isRenamed(const Site &site, StringRef path) {
  const BuildContext &context = site.project.context;
  const StringRef name = llvm::sys::path::filename(path);
  if (name.find_first_of("*?[}\\") != StringRef::npos || name.starts_with(".cu")) return true;
  path.consume_front("${CMAKE_CURRENT_SOURCE_DIR}/");
  const fs::path near = (site.script.folder() / path.str()).lexically_normal();
  if (context.tree.find(near)) return context.renames.contains(near);
  return renamesFileNamed(context, name);
}

} // namespace

void followRenamedFiles(const Site &site) {
  if (site.project.context.renames.empty()) return;
  for (const Argument &argument : site.command.arguments) {
    const StringRef text = argument.text;
    for (size_t at = 0; (at = text.find(".cu", at)) != StringRef::npos; ++at) {
      const size_t end = std::min(text.find_if_not(isWordCharacter, at + 1), text.size());
      const unsigned begin = argument.inner.begin + at;
      const std::optional<std::string> suffix = withHipSuffix(text.slice(at, end));
      const StringRef after = text.substr(end);
      if (!suffix) continue;
      if (after.starts_with("*") || after.starts_with("?") || after.starts_with("["))
        site.report(begin, Severity::Warning, "this pattern no longer matches the renamed files",
                    "make it match .hip and .hip.h");
      else if (const size_t start = text.take_front(at).find_last_of(" \t\r\n;:,\"") + 1;
               !after.starts_with(".") && !after.starts_with("/") && isRenamed(site, text.slice(start, end)))
        site.replace({begin, static_cast<unsigned>(argument.inner.begin + end)}, *suffix);
    }
  }
}

} // namespace cu2hip::cmake
