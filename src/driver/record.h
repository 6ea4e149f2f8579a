// What a port generated, by which the next one tells the user's edits from upstream's.
#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>

#include <map>
#include <optional>
#include <vector>

namespace cu2hip {

/// A file as it was generated. A merge needs to know only which lines it had, so their text is not kept.
struct Recorded {
  enum class Kind : uint8_t { File, Executable, Symlink };

  Kind kind = Kind::File;
  unsigned project = 1; ///< Scripts may port several projects into one folder.
  std::string objectName;
  std::optional<std::string> fingerprints; ///< Of each line, in a row. None for data, which is not merged.
};

/// By path from the record's folder.
using Record = std::map<std::string, Recorded>;

constexpr size_t fingerprintSize = 4;

/// It is the same for either line end.
std::string fingerprintOf(StringRef line);

/// With their ends.
std::vector<StringRef> linesOf(StringRef text);

Recorded describeFile(const fs::path &name, StringRef bytes);

/// Empty if there is no such file.
llvm::Expected<Record> readRecord(const fs::path &path);
std::string recordText(const Record &record);

/// Each form in which release 0.1.0, which kept no record, wrote this file of a support folder.
llvm::ArrayRef<Recorded> releasedForms(const std::string &name);

} // namespace cu2hip
