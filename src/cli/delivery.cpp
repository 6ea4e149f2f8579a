#include "cli/delivery.h"

#include "cli/console.h"
#include "driver/copy_plan.h"
#include "driver/copy_tree.h"
#include "driver/dangling_includes.h"
#include "driver/in_place.h"
#include "driver/support_folder.h"
#include "fix/merge.h"
#include "project/own_files.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

fs::path firstFolderOf(const Tree &tree) {
  return isFolder(tree.inputs.front()) ? tree.inputs.front() : tree.inputs.front().parent_path();
}

llvm::Expected<bool> finish(const fs::path &folder, const fs::path &limit) {
  llvm::Expected<bool> hasFinished = finishInterrupted(folder, limit);
  if (hasFinished && *hasFinished)
    printMessage("", fmt::format("{}: finished a port that was cut short", shownPath(folder)));
  return hasFinished;
}

} // namespace

llvm::Expected<bool> finishPortInPlace(const Tree &tree) {
  const fs::path folder = firstFolderOf(tree);
  const FolderLock lock(folder);
  const bool hadJournal = isFile(folder / journalName);
  if (llvm::Error error = finish(folder, tree.root).takeError()) return error;
  return hadJournal;
}

llvm::Error Delivery::plan(const Analysis &analysis) {
  if (arguments.has("in-place")) lock.emplace(folder = firstFolderOf(tree));
  if (llvm::Error error = gatherOutputs(analysis, tree, &notices).moveInto(outputs)) return error;
  printWarnings(findDanglingIncludes(tree, outputs, analysis.renames, arguments.has("output")));
  if (arguments.has("output")) return planForCopy(analysis);
  if (llvm::Error error = checkServesWholeProject(tree, outputs)) return error;
  if (arguments.has("in-place")) return planInPlace(tree, outputs, analysis.renames).moveInto(steps);
  if (arguments.has("diff")) return diffOf(outputs, tree, analysis.renames, notices).moveInto(printed);
  return planForStandardOutput();
}

llvm::Error Delivery::planForCopy(const Analysis &analysis) {
  folder = resolved(arguments.value("output").value_or(""));
  for (Notice &notice : notices) notice.path = folder / notice.path.lexically_relative(tree.root);
  llvm::Expected<CopyContents> contents = listCopy(tree, outputs, analysis.renames);
  if (!contents) return contents.takeError();
  if (llvm::Error error = makeDestination(tree, folder)) return error;
  lock.emplace(folder);
  if (llvm::Error error = finish(folder, folder).takeError()) return error;
  return planCopy(tree, std::move(*contents), folder, arguments.has("fresh"), notices).moveInto(steps);
}

llvm::Error Delivery::planForStandardOutput() {
  notices.clear();
  const auto isNeeded = [](const OutputFile &output) {
    return output.isSupportHeader && output.path.filename() != supportRecordName;
  };
  if (llvm::any_of(outputs, isNeeded))
    printMessage("warning",
                 "this port includes support headers; -o DIR or --in-place writes them, and --plain does without");
  const auto ported = llvm::find_if_not(outputs, std::mem_fn(&OutputFile::isSupportHeader));
  if (ported == outputs.end()) return readBytes(tree.inputs.front()).moveInto(printed);
  printed = ported->newBytes();
  return llvm::Error::success();
}

llvm::Error Delivery::carryOut() const {
  if (llvm::Error error = folder.empty() ? writeStandardOutput(printed) : perform(steps, folder)) return error;
  for (const Notice &notice : notices) {
    const bool isWarning = notice.severity == Severity::Warning;
    if (notice.severity != Severity::Error)
      printMessage(isWarning ? "warning" : "", fmt::format("{}: {}{}", shownPath(notice.path), notice.message,
                                                           isWarning ? "; " + notice.nextStep : ""));
  }
  const size_t backups = llvm::count_if(steps, [](const Step &step) { return step.action == Step::Action::BackUp; });
  if (backups > 0 && arguments.has("in-place"))
    printMessage("", fmt::format("kept {} as FILE{}", counted(backups, "original"), backupSuffix));
  return llvm::Error::success();
}

std::vector<LocatedFinding> Delivery::conflicts() const {
  std::vector<LocatedFinding> all;
  for (const Notice &notice : notices) {
    if (notice.severity != Severity::Error) continue;
    const size_t marker = notice.text.find(conflictMarker);
    const Finding finding{marker == std::string::npos ? 0 : static_cast<unsigned>(marker), Severity::Error,
                          conflictRule.str(), notice.message, notice.nextStep};
    llvm::append_range(all, locate(notice.path, notice.text, {finding}));
  }
  return all;
}

size_t Delivery::supportHeaderCount() const {
  return llvm::count_if(outputs, [](const OutputFile &output) {
    return output.isSupportHeader && !output.isRemoved && output.path.extension() == ".h";
  });
}

} // namespace cu2hip
