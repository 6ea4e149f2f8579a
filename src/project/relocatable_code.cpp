#include "project/relocatable_code.h"

#include "mapping/support_headers.h"
#include "project/build_kind.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {

bool buildsRelocatableCode(const Tree &tree) {
  const llvm::Regex request("-rdc[= ]true|-dc[^-_a-z]|-device-c|-fgpu-rdc|SEPARABLE_COMPILATION +(ON|TRUE|YES|1)",
                            llvm::Regex::IgnoreCase);
  return llvm::any_of(tree.entries, [&](const TreeEntry &entry) {
    if (buildKindOf(entry.path) == BuildKind::None || entry.path.parent_path().filename() == supportFolderName.str())
      return false;
    const std::string text = StringRef(llvm::expectedToOptional(readBytes(entry.path)).value_or("")).lower();
    // The pattern is too slow for every file of a large tree.
    const auto holds = [&](StringRef part) { return StringRef(text).contains(part); };
    return llvm::any_of(std::array{"-rdc", "-dc", "-device-c", "separable_"}, holds) && request.match(text);
  });
}

} // namespace cu2hip
