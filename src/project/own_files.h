// The files that cu2hip keeps in a user's tree for itself.
#pragma once

#include "base/files.h"

namespace cu2hip {

/// At the top of a ported copy, for all its files.
constexpr const char *copyRecordName = ".cu2hip-record";
/// In a support folder, for the files there.
constexpr const char *supportRecordName = ".generated";
/// Exists only while a port writes, or after one was cut short.
constexpr const char *journalName = ".cu2hip-journal";

inline bool isVersionControl(const fs::path &path) {
  const fs::path name = path.filename();
  return name == ".git" || name == ".hg" || name == ".svn";
}

} // namespace cu2hip
