// The changes that a port makes on disk. They are planned first and listed in a journal, so that a run that is cut
// short can be finished as it was planned: a tree that is half ported would mislead a new analysis.
#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>

#include <functional>
#include <vector>

namespace cu2hip {

constexpr StringRef backupSuffix = ".cu2hip-backup";

struct Step {
  enum class Action : uint8_t { Write, Copy, BackUp, Link, Move, Remove, MakeFolder };

  Action action = Action::Write;
  fs::path path;
  std::string before;  ///< The state that `path` must be in.
  std::string content; ///< The bytes to write, a link's target, or the state that `source` must be in.
  fs::path source;     ///< What is copied or moved to `path`, or gives it its mode.
  bool isDurable = false;
};

/// Empty where there is nothing, and for a file the name that git gives its bytes. A symlink is not followed.
std::string stateOf(const fs::path &path);
constexpr StringRef folderState = "folder", linkState = "link:";

/// Whether the same run will write something else there.
using IsReserved = std::function<bool(const fs::path &)>;

/// A name beside the file that is free, or that holds the same already.
fs::path backupPathFor(const fs::path &path, const IsReserved &isReserved = {});

/// Adds the step that backs the file up, and returns the backup's path.
fs::path planBackup(const fs::path &path, std::vector<Step> &steps, const IsReserved &isReserved = {});

/// The journal lies in `folder` while this works.
llvm::Error perform(llvm::ArrayRef<Step> steps, const fs::path &folder);

/// Finishes what the journal in `folder` lists, which must lie under `limit`. A file that has changed since is left
/// alone. Returns whether there was something to finish.
llvm::Expected<bool> finishInterrupted(const fs::path &folder, const fs::path &limit);

} // namespace cu2hip
