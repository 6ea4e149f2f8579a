#include "parse/resource_folder.h"

#include <llvm/Config/llvm-config.h>

#include <vector>

#include <link.h>

namespace cu2hip {
namespace {

/// The Clang library that this process has loaded, which need not be the one that it was built with. Where Clang
/// is linked in, the program itself.
fs::path fileThatHoldsClang() {
  fs::path library = resolved("/proc/self/exe");
  const auto visit = [](dl_phdr_info *object, size_t, void *result) {
    const fs::path path = object->dlpi_name;
    if (!path.filename().native().starts_with("libclang-cpp")) return 0;
    *static_cast<fs::path *>(result) = path;
    return 1;
  };
  dl_iterate_phdr(visit, &library);
  return library;
}

fs::path findResourceFolder() {
  const fs::path tail = fmt::format("clang/{}", LLVM_VERSION_MAJOR);
  std::vector<fs::path> folders;
  const fs::path library = fileThatHoldsClang();
  for (const fs::path &folder : {library.parent_path(), resolved(library).parent_path()})
    folders.insert(folders.end(), {folder / tail, folder / "../lib" / tail});
  folders.insert(folders.end(),
                 {CU2HIP_CLANG_RESOURCE_DIR, fmt::format("/usr/lib/llvm-{}/lib", LLVM_VERSION_MAJOR) / tail,
                  "/usr/lib" / tail, "/usr/local/lib" / tail});
  for (const fs::path &folder : folders)
    if (isFile(folder / "include/stddef.h")) return resolved(folder);
  return {};
}

} // namespace

const fs::path &clangResourceFolder() {
  static const fs::path folder = findResourceFolder();
  return folder;
}

std::string missingResourceFolderWarning() {
  return fmt::format(
      "cannot find Clang {0}'s own headers, so types are not known and the port is less certain; install "
      "libclang-common-{0}-dev or its equivalent",
      LLVM_VERSION_MAJOR);
}

} // namespace cu2hip
