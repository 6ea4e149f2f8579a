// Brings one file that an earlier port generated up to date, and keeps what the user has done to it.
#pragma once

#include "driver/record.h"
#include "fix/fix.h"

namespace cu2hip {

/// What the user is told about a file of an earlier port. An error is a conflict.
struct Notice {
  fs::path path;
  Severity severity = Severity::Note;
  std::string message, nextStep;
  std::string text; ///< The file's, if it has conflict markers.
};

struct Renewal {
  std::string bytes;
  bool isEdited = false;    ///< The present file is not as a port wrote it.
  bool needsBackup = false; ///< `bytes` lacks those edits.
  bool keepsRecord = false; ///< The file takes nothing of this port, so the next one must start from the same base.
  std::optional<Notice> notice;
};

constexpr StringRef conflictMarker = "<<<<<<< edited by hand";

/// Line ends do not count, since a checkout may change them.
bool isAsRecorded(const Recorded &recorded, StringRef bytes);

/// Whether the file lies in a support folder, and is as release 0.1.0 wrote it.
bool isAsReleased(const fs::path &path, StringRef bytes);

/// `base` is null where no record has the file.
Renewal renew(const fs::path &path, StringRef present, StringRef generated, const Recorded *base);

/// Takes the generated file, and has the present one backed up. `cause` says why.
Renewal displace(const fs::path &path, StringRef generated, Severity severity, StringRef cause);

/// Adds the name of the backup to what `displace` says.
void nameBackup(Renewal &renewal, const fs::path &backup);

} // namespace cu2hip
