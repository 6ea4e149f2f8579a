#include "driver/unit_cache.h"

#include "base/archive.h"
#include "parse/all_units.h"
#include "parse/task_planner.h"
#include "parse/toolkit.h"

#include <clang/Basic/Version.h>
#include <fmt/ranges.h>

#include <map>

namespace cu2hip {
namespace {

constexpr uint64_t maxBytes = uint64_t{512} << 20;

struct StoredUnit {
  std::vector<std::string> pathsSeen;
  std::string stamp;
  std::vector<std::string> files; ///< The facts' file numbers index this, since the code base's own can change.
  UnitFacts facts;

  void fields(auto &archive) { archive(pathsSeen, stamp, files, facts); }
};

void forEachFileId(UnitFacts &facts, llvm::function_ref<void(FileId &)> visit) {
  for (FileFacts &file : facts.files) visit(file.file);
  for (Paste &paste : facts.pastes)
    for (PastedPiece &piece : paste.pieces) {
      if (piece.isInProject) visit(piece.file);
      if (!piece.isInProject) piece.file = 0;
    }
}

/// Empty if the program cannot tell which build of itself it is.
std::string keyOfRun(const Settings &settings) {
  llvm::sys::fs::file_status program;
  if (llvm::sys::fs::status("/proc/self/exe", program)) return {};
  // A new setting stops this from compiling, until someone decides whether a parse depends on it.
  const auto &[hipVersion, launchStyle, nativeWarp, plain, roc, keepCuda, additive, rename, skipsBuildFiles, skipsCache,
               mappings, excludes, disabledRules, amdMacros, flagsOfEveryUnit] = settings;
  std::string key = fmt::format("{} {} {}\n{} {} {} {} {} {} {} {} {}\n", program.getSize(),
                                program.getLastModificationTime().time_since_epoch().count(),
                                clang::getClangFullVersion(), hipVersion.text(), static_cast<int>(launchStyle),
                                nativeWarp, plain, roc, keepCuda, additive, disabledRules, amdMacros);
  for (const fs::path &table : mappings) key += hashOf(llvm::expectedToOptional(readBytes(table)).value_or(""));
  for (const char *variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    if (const char *value = std::getenv(variable)) key += fmt::format("{}={}\n", variable, value);
  return key;
}

} // namespace

UnitCache::UnitCache(const ParseEnvironment &environment, const Settings &settings)
    : environment(environment), runKey(keyOfRun(settings)), stampsByFile(environment.base.files.size()) {
  if (!settings.skipsCache && !runKey.empty() && !wantsFullParse() && !std::getenv("CU2HIP_SHOW_CLANG_ERRORS"))
    folder = CacheFolder("units", maxBytes);
  for (const File &file : environment.base.files) idsByPath[file.path.native()] = file.id;
}

const std::string &UnitCache::stampOf(const File &file) {
  std::string &stamp = stampsByFile[file.id];
  if (!stamp.empty()) return stamp;
  std::string facts =
      fmt::format("{}\n{} {} {}\n", file.path.native(), hashOf(file.content.text), file.isPorted, file.isLayered);
  // Other units have a say in which code the rules leave alone.
  const auto addReach = [&](const Reach &reach) {
    facts += fmt::format("{:d}{:d}{:d}", reach.isNvidiaOnly(), reach.isAmdOnly(), reach.onAmd() == Truth::No);
  };
  addReach(file.scan.reach);
  for (const Branch &branch : file.scan.branches) addReach(branch.reach);
  for (const IncludeTarget &target : file.targets)
    facts +=
        fmt::format("{} {} {} {}\n", target.path, target.toolkitHeader != nullptr, target.isHipHeader, target.support);
  return stamp = hashOf(facts);
}

/// The project's files and the stand-ins count by their content, and the system's by their size and time.
const std::string &UnitCache::stampOf(StringRef path) {
  std::string &stamp = stampsByPath[path];
  if (!stamp.empty()) return stamp;
  if (path == allUnitsPath) {
    std::string keys;
    for (const Unit &unit : environment.base.units) keys += keyOf({.unit = &unit});
    return stamp = hashOf(keys);
  }
  const llvm::ErrorOr<llvm::vfs::Status> status = environment.fileSystem->status(path);
  if (!status || !status->isRegularFile()) return stamp = status ? "other" : "none";
  if (const File *file = environment.filesByIdentity.lookup(status->getUniqueID())) return stamp = stampOf(*file);
  if (path.starts_with(toolkitFolder))
    if (const auto content = environment.fileSystem->getBufferForFile(path))
      return stamp = hashOf((*content)->getBuffer());
  return stamp = fmt::format("{}@{}", status->getSize(), status->getLastModificationTime().time_since_epoch().count());
}

std::string UnitCache::stampOf(const std::vector<std::string> &paths) {
  std::string stamps;
  for (const std::string &path : paths) stamps.append(stampOf(StringRef(path))).push_back('\n');
  return hashOf(stamps);
}

std::string UnitCache::keyOf(const ParseTask &task) {
  const Unit &unit = *task.unit;
  const auto &[quoteFolders, includeFolders, systemFolders, macros, forcedIncludes, standard, forcesCuda,
               rejectsUnusedResults] = unit.flags;
  std::string key = fmt::format("{}{} {} {} {} {} {} {} {}", runKey, static_cast<int>(task.side), macros, standard,
                                forcesCuda, rejectsUnusedResults, unit.isCuda, unit.isHeader, unit.closure.size());
  for (const std::vector<fs::path> *paths : {&quoteFolders, &includeFolders, &systemFolders, &forcedIncludes}) {
    key += '\n';
    for (const fs::path &path : *paths) key.append(path.native()).push_back('\0');
  }
  for (const FileId id : unit.closure) key += stampOf(environment.base.files[id]);
  return hashOf(key);
}

std::optional<UnitFacts> UnitCache::find(const ParseTask &task) {
  const std::optional<CacheFolder::Entry> entry = folder.isUsable() ? folder.read(keyOf(task)) : std::nullopt;
  if (!entry) return std::nullopt;
  auto stored = unarchive<StoredUnit>(entry->bytes);
  const auto isKnown = [&](const std::string &path) { return idsByPath.contains(path); };
  if (stored.stamp != stampOf(stored.pathsSeen) || !llvm::all_of(stored.files, isKnown)) return std::nullopt;
  forEachFileId(stored.facts, [&](FileId &id) { id = idsByPath.lookup(stored.files[id]); });
  return std::move(stored.facts);
}

void UnitCache::store(const ParseTask &task, const ParseResult &result) {
  if (!folder.isUsable()) return;
  StoredUnit stored{result.pathsSeen, stampOf(result.pathsSeen), {}, result.facts};
  std::map<FileId, FileId> numbers;
  forEachFileId(stored.facts, [&](FileId &id) {
    const auto [known, isNew] = numbers.try_emplace(id, stored.files.size());
    if (isNew) stored.files.push_back(environment.base.files[id].path.native());
    id = known->second;
  });
  folder.write(keyOf(task), archive(stored));
}

} // namespace cu2hip
