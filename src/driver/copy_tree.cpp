#include "driver/copy_tree.h"

#include "driver/atomic_write.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <set>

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

class Copier {
public:
  Copier(const Tree &tree, const fs::path &destination, const Renames &renames)
      : tree(tree), destination(destination), renames(renames) {}

  /// Follows no symlink below the destination, so that nothing outside it is written.
  llvm::Error makeFolder(const fs::path &folder) {
    if (!made.insert(folder).second) return llvm::Error::success();
    if (folder != destination)
      if (llvm::Error error = makeFolder(folder.parent_path())) return error;
    std::error_code error;
    if (folder != destination && fs::is_symlink(folder, error))
      return failure("{}: cannot write: it is a symlink where the input has a folder", shownPath(folder));
    fs::create_directories(folder, error);
    return error ? failure("{}: cannot create the folder: {}", shownPath(folder), error.message())
                 : llvm::Error::success();
  }

  llvm::Error write(const fs::path &original, StringRef bytes) {
    const fs::path copy = copyOf(original);
    if (llvm::Error error = makeFolder(copy.parent_path())) return error;
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(copy, ignored);
    const bool exists = isFile(original);
    if (fs::is_regular_file(status) && fs::file_size(copy, ignored) == bytes.size() &&
        (!exists || status.permissions() == fs::status(original, ignored).permissions()))
      if (auto old = llvm::MemoryBuffer::getFile(copy.string(), false, false); old && (*old)->getBuffer() == bytes)
        return llvm::Error::success();
    return writeAtomically(copy, bytes, {exists ? std::optional(original) : std::nullopt});
  }

  llvm::Error copy(const TreeEntry &entry) {
    if (entry.type == TreeEntry::Type::Folder) return makeFolder(inCopy(tree, entry.path, destination));
    if (entry.type == TreeEntry::Type::Symlink) return copySymlink(entry.path);
    const auto content = llvm::MemoryBuffer::getFile(entry.path.string(), false, false);
    if (!content) return failure("{}: cannot read: {}", shownPath(entry.path), content.getError().message());
    return write(entry.path, (*content)->getBuffer());
  }

private:
  fs::path copyOf(const fs::path &original) const {
    const auto renamed = renames.find(original);
    return inCopy(tree, renamed == renames.end() ? original : renamed->second, destination);
  }

  /// A link into the tree leads into the copy. A link out of the tree still leads to the same file.
  llvm::Error copySymlink(const fs::path &link) {
    const fs::path copy = copyOf(link);
    std::error_code error;
    fs::path target = targetAfterRenames(link, fs::read_symlink(link, error), renames);
    const fs::path named = (link.parent_path() / target).lexically_normal();
    if (!isWithin(named, tree.root))
      target = named;
    else if (target.is_absolute())
      target = named.lexically_relative(link.parent_path());
    if (fs::read_symlink(copy, error) == target) return llvm::Error::success();
    if (!fs::is_directory(fs::symlink_status(copy, error))) fs::remove(copy, error);
    fs::create_symlink(target, copy, error);
    return error ? failure("{}: cannot create the symlink: {}", shownPath(copy), error.message())
                 : llvm::Error::success();
  }

  const Tree &tree;
  const fs::path &destination;
  const Renames &renames;
  std::set<fs::path> made;
};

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
    const fs::path copy = inCopy(tree, entry.path, destination);
    for (const fs::path &input : tree.inputs)
      if (isWithin(copy, input) && !isWithin(destination, input)) return refuse(input);
  }
  return llvm::Error::success();
}

llvm::Error writeCopy(const Tree &tree, llvm::ArrayRef<OutputFile> outputs, const fs::path &destination,
                      const Renames &renames) {
  Copier copier(tree, destination, renames);
  if (liesInInput(tree, destination))
    if (llvm::Error error =
            copier.write(tree.root / outputMarkName, "cu2hip wrote this folder, and may write it again.\n"))
      return error;
  std::set<fs::path> written;
  for (const OutputFile &output : outputs) {
    if (llvm::Error error = copier.write(output.path, output.newBytes())) return error;
    written.insert(output.path);
  }
  for (const TreeEntry &entry : tree.entries)
    if (!written.contains(entry.path))
      if (llvm::Error error = copier.copy(entry)) return error;
  return llvm::Error::success();
}

} // namespace cu2hip
