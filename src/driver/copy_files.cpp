#include "driver/copy_files.h"

#include "project/git.h"

#include <llvm/Support/MemoryBuffer.h>

namespace cu2hip {
namespace {

/// A link into the tree leads into the copy. A link out of the tree still leads to the same file.
fs::path targetInCopy(const Tree &tree, const fs::path &link, const Renames &renames) {
  std::error_code ignored;
  fs::path target = targetAfterRenames(link, fs::read_symlink(link, ignored), renames);
  fs::path named = (link.parent_path() / target).lexically_normal();
  // It may come into the tree by way of another link, as where the home folder is one.
  if (!isWithin(named, tree.root) && isWithin(resolved(named.parent_path()) / named.filename(), tree.root))
    return (resolved(named.parent_path()) / named.filename()).lexically_relative(link.parent_path());
  if (!isWithin(named, tree.root)) return named;
  // One that leaves the tree and comes back by its name would come back to the original.
  const auto climbs = std::ranges::count(target.lexically_normal(), "..");
  const fs::path inside = link.lexically_relative(tree.root).parent_path();
  const bool leavesTree = target.is_absolute() || climbs > std::ranges::distance(inside);
  return leavesTree ? named.lexically_relative(link.parent_path()) : target;
}

} // namespace

bool isExecutable(const fs::path &path) {
  std::error_code ignored;
  return isFile(path) && (fs::status(path, ignored).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

llvm::Expected<CopyContents> listCopy(const Tree &tree, llvm::ArrayRef<OutputFile> outputs, const Renames &renames) {
  CopyContents copy;
  const auto nameOf = [&](const fs::path &original) {
    const auto renamed = renames.find(original);
    return (renamed == renames.end() ? original : renamed->second).lexically_relative(tree.root).string();
  };
  const auto add = [&](const fs::path &original, StringRef bytes, bool isOriginal) {
    const std::string name = nameOf(original);
    copy.files[name] = {original, isOriginal ? std::nullopt : std::optional(bytes.str())};
    copy.record[name] = describeFile(name, bytes);
    if (isExecutable(original)) copy.record[name].kind = Recorded::Kind::Executable;
  };
  std::set<fs::path> changed;
  for (const OutputFile &output : outputs) {
    changed.insert(output.path);
    if (!output.isRemoved) add(output.path, output.newBytes(), false);
  }
  for (auto entry = tree.entries.begin(); entry != tree.entries.end(); ++entry) {
    const fs::path &path = entry->path;
    if (changed.contains(path) || path == tree.root) continue;
    if (entry->type == TreeEntry::Type::Folder) {
      if (entry + 1 == tree.entries.end() || !isWithin(entry[1].path, path)) copy.emptyFolders.insert(nameOf(path));
    } else if (entry->type == TreeEntry::Type::Symlink) {
      const std::string target = targetInCopy(tree, path, renames);
      copy.files[nameOf(path)] = {path, target};
      copy.record[nameOf(path)] = {.kind = Recorded::Kind::Symlink, .objectName = objectNameOf(target)};
    } else if (const auto content = llvm::MemoryBuffer::getFile(path.string(), false, false)) {
      add(path, (*content)->getBuffer(), true);
    } else {
      return failure("{}: cannot read: {}", shownPath(path), content.getError().message());
    }
  }
  return copy;
}

} // namespace cu2hip
