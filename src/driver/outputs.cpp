#include "driver/outputs.h"

#include "fix/diff.h"
#include "fix/merge.h"
#include "mapping/support_headers.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

/// A symlink in place of our folder would lead the write out of the tree.
llvm::Error addWhole(const fs::path &path, StringRef text, std::vector<OutputFile> &outputs) {
  std::error_code ignored;
  const fs::file_status folder = fs::symlink_status(path.parent_path(), ignored);
  if (fs::exists(folder) && !fs::is_directory(folder))
    return failure("{}: the support {} go here, but it is not a folder; rename it, or pass {}",
                   shownPath(path.parent_path()), path.extension() == ".h" ? "headers" : "files",
                   path.extension() == ".h" ? "--plain" : "--no-build-files");
  OutputFile output{path, llvm::expectedToOptional(readBytes(path)), {}, true};
  if (output.oldBytes == text) return llvm::Error::success();
  output.edits.push_back({{0, static_cast<unsigned>(output.oldBytes.value_or("").size())}, text.str()});
  outputs.push_back(std::move(output));
  return llvm::Error::success();
}

} // namespace

llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree) {
  std::vector<OutputFile> outputs;
  std::map<fs::path, std::set<std::string>> headersByFolder;
  for (const Document &file : analysis.documents()) {
    const Changes &changes = file.changes;
    if (changes.hasEdits())
      outputs.push_back({file.path, originalBytes(file.content), toByteEdits(file.content, editsOf(changes))});
    if (!file.source) continue;
    for (const SupportNeed &need : changes.needs())
      headersByFolder[tree.inputFolderOf(file.path) / supportFolderName.str()].insert(need.header);
  }
  for (const auto &[folder, headers] : headersByFolder)
    for (const std::string &name : withSiblings(headers))
      if (llvm::Error error = addWhole(folder / name, supportHeaderText(name), outputs)) return error;
  for (const AddedFile &file : analysis.build.added)
    if (llvm::Error error = addWhole(file.path, file.bytes, outputs)) return error;
  llvm::sort(outputs, [](const OutputFile &a, const OutputFile &b) { return a.path < b.path; });
  return outputs;
}

llvm::Expected<std::string> diffOf(llvm::ArrayRef<OutputFile> outputs, const Tree &tree, const Renames &renames) {
  const fs::path here = resolved(".");
  const fs::path &start = isWithin(tree.root, here) ? here : tree.root;
  const auto relative = [&](const fs::path &path) { return path.lexically_relative(start).string(); };
  std::string diff;
  std::map<fs::path, const OutputFile *> editsOfRenamed;
  for (const OutputFile &output : outputs)
    if (renames.contains(output.path))
      editsOfRenamed[output.path] = &output;
    else
      diff += output.oldBytes ? unifiedDiff(relative(output.path), *output.oldBytes, output.edits)
                              : newFileDiff(relative(output.path), output.newBytes());
  // git skips its own form of a rename without a word when the patch is applied below the top of a repository.
  for (const auto &[from, to] : renames) {
    const bool isLink = tree.find(from)->type == TreeEntry::Type::Symlink;
    llvm::Expected<std::string> bytes = isLink ? std::string() : readBytes(from);
    if (!bytes) return bytes.takeError();
    if (bytes->empty())
      return failure("{}: a patch cannot rename an empty file or a symlink; use -o or --in-place", shownPath(from));
    const OutputFile *output = editsOfRenamed[from];
    diff += removedFileDiff(relative(from), *bytes) + newFileDiff(relative(to), output ? output->newBytes() : *bytes);
  }
  return diff;
}

fs::path targetAfterRenames(const fs::path &link, const fs::path &target, const Renames &renames) {
  const fs::path named = link.parent_path() / target;
  const auto renamed = renames.find(resolved(named.parent_path()) / named.filename());
  return renamed == renames.end() ? target : target.parent_path() / renamed->second.filename();
}

} // namespace cu2hip
