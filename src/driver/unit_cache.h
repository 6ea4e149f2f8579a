// The results of earlier parses. One is used again only if the tool, its settings, the unit's flags, and every file
// that Clang read or looked for are as they were.
#pragma once

#include "driver/cache_folder.h"
#include "parse/parse_task.h"

namespace cu2hip {

class UnitCache {
public:
  UnitCache(const ParseEnvironment &environment, const Settings &settings);

  std::optional<UnitFacts> find(const ParseTask &task);
  void store(const ParseTask &task, const ParseResult &result);
  void prune() const { folder.prune(); }

private:
  std::string keyOf(const ParseTask &task);
  const std::string &stampOf(const File &file);
  const std::string &stampOf(StringRef path);
  std::string stampOf(const std::vector<std::string> &paths);

  const ParseEnvironment &environment;
  CacheFolder folder;
  std::string runKey;
  std::vector<std::string> stampsByFile;
  llvm::StringMap<std::string> stampsByPath;
  llvm::StringMap<FileId> idsByPath;
};

} // namespace cu2hip
