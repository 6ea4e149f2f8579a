#include "driver/outputs.h"

#include "edit/diff.h"
#include "rules/shared/support_headers.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

llvm::Error addSupportHeaders(const fs::path &folder, const std::set<std::string> &headers,
                              std::vector<OutputFile> &outputs) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(folder, ignored);
  if (fs::exists(status) && !fs::is_directory(status))
    return failure("{}: the support headers go here, but it is not a folder; rename it, or pass --plain",
                   shownPath(folder));
  for (const std::string &name : withSiblings(headers)) {
    OutputFile output{folder / name, llvm::expectedToOptional(readBytes(folder / name)), {}, true};
    const StringRef text = supportHeaderText(name);
    if (output.oldBytes == text) continue;
    output.edits.push_back({{0, static_cast<unsigned>(output.oldBytes.value_or("").size())}, text.str()});
    outputs.push_back(std::move(output));
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<std::vector<OutputFile>> gatherOutputs(const Analysis &analysis, const Tree &tree) {
  std::vector<OutputFile> outputs;
  std::map<fs::path, std::set<std::string>> headersByFolder;
  for (const auto &[file, changes] : llvm::zip(analysis.base.files, analysis.changes)) {
    if (!file.isPorted) continue;
    if (!changes.edits.empty())
      outputs.push_back({file.path, originalBytes(file.content), toByteEdits(file.content, changes.edits)});
    for (const SupportNeed &need : changes.needs)
      headersByFolder[tree.inputFolderOf(file.path) / supportFolderName.str()].insert(need.header);
  }
  for (const auto &[folder, headers] : headersByFolder)
    if (llvm::Error error = addSupportHeaders(folder, headers, outputs)) return error;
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
