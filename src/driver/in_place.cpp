#include "driver/in_place.h"

#include "driver/atomic_write.h"
#include "project/git.h"

namespace cu2hip {
namespace {

llvm::Error backUp(const fs::path &path, StringRef bytes) {
  fs::path backup = path.string() + backupSuffix.str();
  std::error_code ignored;
  for (unsigned number = 1; fs::exists(fs::symlink_status(backup, ignored)); ++number)
    backup = fmt::format("{}{}.{}", path.string(), backupSuffix, number);
  return writeAtomically(backup, bytes, {path, /*isDurable=*/true, /*mustBeNew=*/true});
}

} // namespace

llvm::Expected<size_t> writeInPlace(const Tree &tree, llvm::ArrayRef<OutputFile> outputs) {
  std::map<fs::path, std::string> indexed = indexedObjects(tree.root);
  size_t backups = 0;
  // Support headers go first, so that a run that is cut short leaves no source without them.
  for (const bool isSupportHeader : {true, false})
    for (const OutputFile &output : outputs) {
      if (output.isSupportHeader != isSupportHeader) continue;
      std::error_code ignored;
      fs::create_directory(output.path.parent_path(), ignored);
      if (output.oldBytes && llvm::expectedToOptional(readBytes(output.path)) != output.oldBytes)
        return failure("{}: changed while it was being ported, and is left as it is; run again",
                       shownPath(output.path));
      if (output.oldBytes && indexed[output.path] != objectNameOf(*output.oldBytes)) {
        if (llvm::Error error = backUp(output.path, *output.oldBytes)) return error;
        ++backups;
      }
      const WriteOptions options{output.oldBytes ? std::optional(output.path) : std::nullopt, /*isDurable=*/true};
      if (llvm::Error error = writeAtomically(output.path, output.newBytes(), options)) return error;
    }
  return backups;
}

llvm::Error renameInPlace(const Tree &tree, const Renames &renames) {
  std::error_code error;
  for (const TreeEntry &entry : tree.entries) {
    if (entry.type != TreeEntry::Type::Symlink || renames.empty()) continue;
    const fs::path target = fs::read_symlink(entry.path, error);
    const fs::path newTarget = targetAfterRenames(entry.path, target, renames);
    const fs::path draft = entry.path.string() + ".cu2hip-link.tmp";
    if (!error && newTarget != target) fs::create_symlink(newTarget, draft, error);
    if (!error && newTarget != target) fs::rename(draft, entry.path, error);
    if (error) return failure("{}: cannot change the symlink: {}", shownPath(entry.path), error.message());
  }
  for (const auto &[from, to] : renames) {
    fs::rename(from, to, error);
    if (error) return failure("{}: cannot rename: {}", shownPath(from), error.message());
  }
  return llvm::Error::success();
}

} // namespace cu2hip
