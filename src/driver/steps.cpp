#include "driver/steps.h"

#include "driver/atomic_write.h"
#include "driver/journal.h"
#include "project/git.h"
#include "project/own_files.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <unistd.h>

namespace cu2hip {
namespace {

using Action = Step::Action;

llvm::Error explain(const Step &step, StringRef verb, const std::error_code &error) {
  return error ? failure("{}: cannot {}: {}", shownPath(step.path), verb, error.message()) : llvm::Error::success();
}

llvm::Error link(const Step &step, const fs::path &target) {
  const fs::path draft = step.path.string() + ".cu2hip-link.tmp";
  std::error_code error;
  fs::remove(draft, error);
  fs::create_symlink(target, draft, error);
  if (!error) fs::rename(draft, step.path, error);
  return explain(step, "create the symlink", error);
}

llvm::Error write(const Step &step, StringRef bytes) {
  return writeAtomically(step.path, bytes,
                         {.modeOf = isFile(step.source) ? std::optional(step.source) : std::nullopt,
                          .isDurable = step.isDurable,
                          .mustBeNew = step.action == Action::BackUp});
}

llvm::Error copy(const Step &step) {
  if (StringRef target = step.content; target.consume_front(linkState)) return link(step, target.str());
  const auto content = llvm::MemoryBuffer::getFile(step.source.string(), false, false);
  if (!content) return failure("{}: cannot read: {}", shownPath(step.source), content.getError().message());
  return write(step, (*content)->getBuffer());
}

llvm::Error take(const Step &step) {
  if (const fs::path folder = step.path.parent_path(); resolved(folder) != folder)
    return failure("{}: cannot write: it is a symlink where the input has a folder", shownPath(folder));
  std::error_code error;
  switch (step.action) {
  case Action::Write:
    return write(step, step.content);
  case Action::Copy:
  case Action::BackUp:
    return copy(step);
  case Action::Link:
    return link(step, step.content);
  case Action::Move:
    fs::rename(step.source, step.path, error);
    return explain(step, "rename", error);
  case Action::Remove:
    fs::remove(step.path, error);
    // A folder goes only if nothing is left in it.
    return step.before == folderState ? llvm::Error::success() : explain(step, "remove", error);
  case Action::MakeFolder:
    // Its owner must be able to fill it.
    if (fs::create_directory(step.path, error) && isFolder(step.source))
      fs::permissions(step.path, fs::status(step.source, error).permissions() | fs::perms::owner_all, error);
    return explain(step, "create the folder", error);
  }
  return llvm::Error::success();
}

bool isDue(const Step &step) { return stateOf(step.path) == step.before; }

bool hasItsSource(const Step &step) {
  if (step.action == Action::Move) return !stateOf(step.source).empty();
  return (step.action != Action::Copy && step.action != Action::BackUp) || stateOf(step.source) == step.content;
}

bool isDone(const Step &step) {
  const std::string state = stateOf(step.path);
  if (step.action == Action::Write) return state == objectNameOf(step.content);
  if (step.action == Action::Link) return state == linkState.str() + step.content;
  return step.action != Action::Copy || state == step.content;
}

bool altersWhatExists(const Step &step) { return !step.before.empty() || step.action == Action::Move; }

bool isRecord(const fs::path &path) {
  return path.filename() == copyRecordName || path.filename() == supportRecordName;
}

llvm::Error removeJournal(const fs::path &journal) {
  std::error_code error;
  fs::remove(journal, error);
  return error ? failure("{}: cannot remove: {}", shownPath(journal), error.message()) : llvm::Error::success();
}

} // namespace

std::string stateOf(const fs::path &path) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  if (!fs::exists(status)) return "";
  if (fs::is_directory(status)) return folderState.str();
  if (fs::is_symlink(status)) return linkState.str() + fs::read_symlink(path, ignored).string();
  if (!fs::is_regular_file(status)) return "special";
  const auto content = llvm::MemoryBuffer::getFile(path.string(), false, false);
  return content ? objectNameOf((*content)->getBuffer()) : "unreadable";
}

fs::path backupPathFor(const fs::path &path, const IsReserved &isReserved) {
  const std::string state = stateOf(path);
  for (unsigned number = 0;; ++number) {
    fs::path backup = fmt::format("{}{}{}", path.string(), backupSuffix, number ? fmt::format(".{}", number) : "");
    if (isReserved && isReserved(backup)) continue;
    if (const std::string held = stateOf(backup); held.empty() || held == state) return backup;
  }
}

fs::path planBackup(const fs::path &path, std::vector<Step> &steps, const IsReserved &isReserved) {
  fs::path backup = backupPathFor(path, isReserved);
  if (stateOf(backup).empty()) steps.push_back({Action::BackUp, backup, "", stateOf(path), path, /*isDurable=*/true});
  return backup;
}

llvm::Error perform(llvm::ArrayRef<Step> steps, const fs::path &folder) {
  const fs::path journal = folder / journalName;
  const bool canStopHalfway = llvm::any_of(steps, altersWhatExists) &&
                              llvm::count_if(steps, [](const Step &step) { return step.action != Action::BackUp; }) > 1;
  const bool hasJournal = canStopHalfway && access(folder.c_str(), W_OK) == 0;
  if (hasJournal)
    if (llvm::Error error = writeJournal(journal, steps)) return error;
  for (const Step &step : steps) {
    if (!isDue(step) && step.action != Action::MakeFolder)
      return failure("{}: changed while it was being ported, and is left as it is; run again", shownPath(step.path));
    if (llvm::Error error = take(step)) return error;
  }
  return hasJournal ? removeJournal(journal) : llvm::Error::success();
}

llvm::Expected<bool> finishInterrupted(const fs::path &folder, const fs::path &limit) {
  const fs::path journal = folder / journalName;
  if (!isFile(journal)) return false;
  llvm::Expected<std::vector<Step>> steps = readJournal(journal, limit);
  if (!steps) return steps.takeError();
  // The run may have stopped before its first change, or the user may have undone it, to port in another way.
  const bool hasBegun = llvm::any_of(*steps, [](const Step &step) {
    return altersWhatExists(step) && (step.action == Action::Move ? !hasItsSource(step) : !isDue(step));
  });
  bool isComplete = true;
  for (const Step &step : hasBegun ? llvm::ArrayRef(*steps) : llvm::ArrayRef<Step>()) {
    // A record must not claim what was never written.
    if (isRecord(step.path) && !isComplete) continue;
    if (!isDue(step) || !hasItsSource(step) || !isFolder(step.path.parent_path()))
      isComplete &= isDone(step);
    else if (llvm::Error error = take(step))
      return error;
  }
  if (llvm::Error error = removeJournal(journal)) return error;
  return hasBegun;
}

} // namespace cu2hip
