#include "driver/outputs.h"

#include "driver/copy_files.h"
#include "driver/support_folder.h"
#include "fix/diff.h"
#include "fix/merge.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

bool liesBelowTopOfRepository(const fs::path &folder) {
  for (fs::path at = folder; at.has_relative_path(); at = at.parent_path())
    if (isFolder(at / ".git") || isFile(at / ".git")) return at != folder;
  return false;
}

/// Only git's own form of a patch has a mode. Its paths are those of the plain form's "+++" line.
std::string asExecutable(const std::string &newFile) {
  const std::string second = StringRef(newFile).split("\n+++ ").second.split('\n').first.rtrim('\t').str();
  std::string first = second;
  first[first.find('b')] = 'a';
  return fmt::format("diff --git {} {}\nnew file mode 100755\n{}", first, second, newFile);
}

} // namespace

std::vector<Edit> OutputFile::edits() const {
  if (content) return toByteEdits(*content, editsOf(*changes));
  return {{{0, presentBytes ? static_cast<unsigned>(presentBytes->size()) : 0}, generatedBytes}};
}

OutputFile wholeFile(const fs::path &path, std::optional<std::string> oldBytes,
                     const std::optional<std::string> &newBytes) {
  return {.path = path,
          .presentBytes = std::move(oldBytes),
          .generatedBytes = newBytes.value_or(""),
          .isSupportHeader = true,
          .isRemoved = !newBytes,
          .needsBackup = false};
}

llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree,
                                                      std::vector<Notice> *notices) {
  std::vector<OutputFile> outputs;
  for (const Document &file : analysis.documents())
    if (file.changes.hasEdits()) outputs.push_back({file.path, &file.content, &file.changes});
  std::vector<Notice> unwanted;
  if (llvm::Error error = renewSupportFolders(analysis, tree, outputs, notices ? *notices : unwanted)) return error;
  llvm::sort(outputs, [](const OutputFile &a, const OutputFile &b) { return a.path < b.path; });
  return outputs;
}

llvm::Expected<std::string> diffOf(llvm::ArrayRef<OutputFile> outputs, const Tree &tree, const Renames &renames,
                                   std::vector<Notice> &notices) {
  const fs::path here = resolved(".");
  const fs::path &start = isWithin(tree.root, here) ? here : tree.root;
  const auto relative = [&](const fs::path &path) { return path.lexically_relative(start).string(); };
  std::string diff, executables;
  std::map<fs::path, const OutputFile *> editsOfRenamed;
  for (const OutputFile &output : outputs)
    if (renames.contains(output.path))
      editsOfRenamed[output.path] = &output;
    else if (output.isRemoved)
      diff += removedFileDiff(relative(output.path), output.oldBytes());
    else
      diff += output.isNew() ? newFileDiff(relative(output.path), output.newBytes())
                             : unifiedDiff(relative(output.path), output.oldBytes(), output.edits());
  // git skips its own form of a rename without a word when the patch is applied below the top of a repository.
  for (const auto &[from, to] : renames) {
    const bool isLink = tree.find(from)->type == TreeEntry::Type::Symlink;
    llvm::Expected<std::string> bytes = isLink ? std::string() : readBytes(from);
    if (!bytes) return bytes.takeError();
    if (bytes->empty())
      return failure("{}: a patch cannot rename an empty file or a symlink; use -o or --in-place", shownPath(from));
    const OutputFile *output = editsOfRenamed[from];
    const std::string added = newFileDiff(relative(to), output ? output->newBytes() : *bytes);
    diff += removedFileDiff(relative(from), *bytes);
    if (isExecutable(from) && !liesBelowTopOfRepository(start)) {
      executables += asExecutable(added);
      continue;
    }
    diff += added;
    if (isExecutable(from))
      notices.push_back({to, Severity::Warning, "the patch cannot make this file executable from here",
                         "make it at the top of the repository, or use --in-place"});
  }
  return diff + executables;
}

fs::path targetAfterRenames(const fs::path &link, const fs::path &target, const Renames &renames) {
  const fs::path named = link.parent_path() / target;
  const auto renamed = renames.find(resolved(named.parent_path()) / named.filename());
  return renamed == renames.end() ? target : target.parent_path() / renamed->second.filename();
}

} // namespace cu2hip
