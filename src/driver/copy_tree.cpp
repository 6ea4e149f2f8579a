#include "driver/copy_tree.h"

#include "base/sorted_paths.h"
#include "driver/atomic_write.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

fs::path inCopy(const Tree &tree, const fs::path &path, const fs::path &destination) {
  return path == tree.root ? destination : destination / path.lexically_relative(tree.root);
}

bool liesInInput(const Tree &tree, const fs::path &folder) {
  return llvm::any_of(tree.inputs, [&](const fs::path &input) { return isWithin(folder, input); });
}

bool holdsOwnFiles(const fs::path &folder) {
  std::error_code ignored;
  return isFolder(folder) && !fs::is_empty(folder, ignored) && !isFile(folder / outputMarkName);
}

} // namespace

llvm::Error checkDestination(const Tree &tree, const fs::path &destination) {
  const auto refuse = [&](const fs::path &input) {
    return failure("-o {}: this would write over the input {}; name another folder, or use --in-place",
                   shownPath(destination), shownPath(input));
  };
  std::error_code ignored;
  if (fs::exists(destination, ignored) && !isFolder(destination))
    return failure("-o {}: this is not a folder", shownPath(destination));
  for (const fs::path &input : tree.inputs) {
    if (input == destination) return refuse(input);
    if (isWithin(destination, input) && holdsOwnFiles(destination)) return refuse(destination);
  }
  for (const TreeEntry &entry : tree.entries) {
    const fs::path *input = holderOf(tree.inputs, inCopy(tree, entry.path, destination));
    if (input && !isWithin(destination, *input)) return refuse(*input);
  }
  return llvm::Error::success();
}

llvm::Error makeDestination(const Tree &tree, const fs::path &destination) {
  std::error_code error;
  if (fs::create_directories(destination, error) && tree.find(tree.root))
    fs::permissions(destination, fs::status(tree.root, error).permissions() | fs::perms::owner_all, error);
  if (error) return failure("{}: cannot create the folder: {}", shownPath(destination), error.message());
  if (!liesInInput(tree, destination) || isFile(destination / outputMarkName)) return llvm::Error::success();
  return writeAtomically(destination / outputMarkName, "cu2hip wrote this folder, and may write it again.\n", {});
}

} // namespace cu2hip
