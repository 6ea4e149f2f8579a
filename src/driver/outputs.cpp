#include "driver/outputs.h"

#include "edit/diff.h"
#include "rules/shared/support_headers.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

void addWhole(const fs::path &path, StringRef text, std::vector<OutputFile> &outputs) {
  OutputFile output{path, llvm::expectedToOptional(readBytes(path)), {}, true};
  if (output.oldBytes == text) return;
  output.edits.push_back({{0, static_cast<unsigned>(output.oldBytes.value_or("").size())}, text.str()});
  outputs.push_back(std::move(output));
}

llvm::Error addSupportHeaders(const fs::path &folder, const std::set<std::string> &headers,
                              std::vector<OutputFile> &outputs) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(folder, ignored);
  if (fs::exists(status) && !fs::is_directory(status))
    return failure("{}: the support headers go here, but it is not a folder; rename it, or pass --plain",
                   shownPath(folder));
  for (const std::string &name : withSiblings(headers)) addWhole(folder / name, supportHeaderText(name), outputs);
  return llvm::Error::success();
}

} // namespace

llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree) {
  std::vector<OutputFile> outputs;
  std::map<fs::path, std::set<std::string>> headersByFolder;
  for (const Document &file : analysis.documents()) {
    const Changes &changes = file.changes;
    if (!changes.edits.empty())
      outputs.push_back({file.path, originalBytes(file.content), toByteEdits(file.content, changes.edits)});
    for (const SupportNeed &need : changes.needs)
      headersByFolder[tree.inputFolderOf(file.path) / supportFolderName.str()].insert(need.header);
  }
  for (const auto &[folder, headers] : headersByFolder)
    if (llvm::Error error = addSupportHeaders(folder, headers, outputs)) return error;
  for (const AddedFile &file : analysis.build.added) addWhole(file.path, file.bytes, outputs);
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
