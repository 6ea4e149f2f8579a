#include "driver/in_place.h"

#include "driver/atomic_write.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/SHA1.h>

#include <map>

namespace cu2hip {
namespace {

/// The object name that git's index has for each file under the folder. Comparing with it ourselves, instead of
/// asking `git status`, runs none of the repository's filters or hooks.
std::map<fs::path, std::string> indexedObjects(const fs::path &folder) {
  const llvm::ErrorOr<std::string> git = llvm::sys::findProgramByName("git");
  llvm::SmallString<128> listing;
  if (!git || llvm::sys::fs::createTemporaryFile("cu2hip-index", "txt", listing)) return {};
  const llvm::FileRemover remover(listing);
  const StringRef arguments[] = {"git",     "-c", "core.fsmonitor=false", "-C", folder.native(), "ls-files",
                                 "--stage", "-z"};
  const std::optional<StringRef> redirects[] = {"", listing.str(), ""};
  if (llvm::sys::ExecuteAndWait(*git, arguments, std::nullopt, redirects) != 0) return {};

  std::map<fs::path, std::string> objects;
  const std::string records = llvm::expectedToOptional(readBytes(listing.str().str())).value_or("");
  for (const StringRef record : llvm::split(records, StringRef("\0", 1))) {
    const auto [description, path] = record.split('\t');
    if (description.ends_with(" 0"))
      objects[folder / path.str()] = description.split(' ').second.split(' ').first.str();
  }
  return objects;
}

std::string objectNameOf(StringRef bytes) {
  llvm::SHA1 hash;
  hash.update(fmt::format("blob {}{}", bytes.size(), '\0'));
  hash.update(bytes);
  return llvm::toHex(hash.final(), /*LowerCase=*/true);
}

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

} // namespace cu2hip
