#include "project/build_products.h"

#include "project/build_kind.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/BinaryFormat/Magic.h>

namespace cu2hip {
namespace {

bool isCompiled(const fs::path &path) {
  using llvm::file_magic;
  file_magic magic;
  return isFile(path) && !llvm::identify_magic(path.native(), magic) &&
         llvm::is_contained({file_magic::archive, file_magic::elf_relocatable, file_magic::elf_executable,
                             file_magic::elf_shared_object},
                            magic);
}

} // namespace

bool isBuildFolder(const fs::path &folder) {
  return folder.filename() == "CMakeFiles" || isFile(folder / "meson-private/coredata.dat") ||
         (isFile(folder / "CMakeCache.txt") && !isFile(folder / "CMakeLists.txt"));
}

bool BuildProducts::contains(const fs::path &path, const fs::path &copy) {
  if (path.extension() == ".o" || path.extension() == ".d" || isCompiled(path) || isCompiled(copy)) return true;
  bool isIgnored = false;
  fs::path at = tree.root;
  for (const fs::path &part : path.lexically_relative(tree.root)) {
    at /= part;
    if (at != path && isBuildFolder(at)) return true;
    isIgnored = isIgnored || gitIgnore.ignores(at, at != path);
  }
  return isIgnored && sourceKindOf(path) == SourceKind::None && buildKindOf(path) == BuildKind::None;
}

} // namespace cu2hip
