#include "driver/in_place.h"

#include "driver/support_folder.h"
#include "project/git.h"
#include "project/own_files.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

using Action = Step::Action;

/// No source is without its support headers at any moment, and a record speaks only of what is there.
enum class Turn : uint8_t { NewFile, Support, Source, Removal, Record };

Turn turnOf(const OutputFile &output) {
  if (output.path.filename() == supportRecordName) return Turn::Record;
  if (output.isRemoved) return Turn::Removal;
  return output.isNew() ? Turn::NewFile : output.isSupportHeader ? Turn::Support : Turn::Source;
}

void planFolder(const fs::path &folder, std::set<fs::path> &planned, std::vector<Step> &steps) {
  if (isFolder(folder) || !planned.insert(folder).second) return;
  planFolder(folder.parent_path(), planned, steps);
  steps.push_back({Action::MakeFolder, folder});
}

void planRenaming(const Tree &tree, const Renames &renames, std::vector<Step> &steps) {
  for (const TreeEntry &entry : tree.entries) {
    if (entry.type != TreeEntry::Type::Symlink || renames.empty()) continue;
    std::error_code ignored;
    const fs::path target = fs::read_symlink(entry.path, ignored);
    if (const fs::path newTarget = targetAfterRenames(entry.path, target, renames); newTarget != target)
      steps.push_back({Action::Link, entry.path, stateOf(entry.path), newTarget});
  }
  for (const auto &[from, to] : renames) steps.push_back({Action::Move, to, "", "", from});
}

} // namespace

llvm::Expected<std::vector<Step>> planInPlace(const Tree &tree, llvm::ArrayRef<OutputFile> outputs,
                                              const Renames &renames) {
  std::map<fs::path, std::string> indexed = indexedObjects(tree.root);
  std::vector<const OutputFile *> ordered;
  for (const OutputFile &output : outputs) ordered.push_back(&output);
  std::ranges::sort(ordered, {}, [](const OutputFile *output) { return std::pair(turnOf(*output), output); });

  std::vector<Step> steps;
  std::set<fs::path> newFolders, thinnedFolders;
  for (const OutputFile *output : ordered) {
    const fs::path &path = output->path;
    if (!output->isNew() && llvm::expectedToOptional(readBytes(path)) != output->oldBytes())
      return failure("{}: changed while it was being ported, and is left as it is; run again", shownPath(path));
    const std::string state = stateOf(path);
    if (!state.empty() && output->needsBackup && indexed[path] != state) planBackup(path, steps);
    if (output->isRemoved) {
      steps.push_back({Action::Remove, path, state});
      const fs::path top = tree.root / supportFolderOf(path.lexically_relative(tree.root));
      for (fs::path folder = path.parent_path(); folder != tree.root && isWithin(folder, top);
           folder = folder.parent_path())
        thinnedFolders.insert(folder);
    } else {
      planFolder(path.parent_path(), newFolders, steps);
      steps.push_back({Action::Write, path, state, output->newBytes(), path, /*isDurable=*/true});
    }
  }
  for (const fs::path &folder : llvm::reverse(thinnedFolders))
    steps.push_back({Action::Remove, folder, folderState.str()});
  planRenaming(tree, renames, steps);
  return steps;
}

} // namespace cu2hip
