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

std::string diffOf(llvm::ArrayRef<OutputFile> outputs, const Tree &tree) {
  const fs::path here = resolved(".");
  const fs::path &start = isWithin(tree.root, here) ? here : tree.root;
  std::string diff;
  for (const OutputFile &output : outputs) {
    const std::string path = output.path.lexically_relative(start).string();
    diff += output.oldBytes ? unifiedDiff(path, *output.oldBytes, output.edits) : newFileDiff(path, output.newBytes());
  }
  return diff;
}

} // namespace cu2hip
