#include "project/options_files.h"

#include "project/flags.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr unsigned maxDepth = 16;
constexpr unsigned maxCount = 1000;

} // namespace

void OptionsFiles::read(const fs::path &path, llvm::function_ref<void(llvm::ArrayRef<std::string>)> use) {
  if (++count == maxCount + 1)
    warnings.push_back(fmt::format("{}: one command reads more than {} options files; the rest are skipped",
                                   shownPath(path), maxCount));
  if (count > maxCount) return;
  if (open.size() >= maxDepth || llvm::is_contained(open, path)) {
    warnings.push_back(fmt::format("{}: options files include each other too deeply", shownPath(path)));
    return;
  }
  llvm::Expected<std::string> text = readText(path);
  if (!text) {
    warnings.push_back(llvm::toString(text.takeError()) + "; going on without the flags in this options file");
    return;
  }
  open.push_back(path);
  use(splitCommandLine(*text));
  open.pop_back();
}

} // namespace cu2hip
