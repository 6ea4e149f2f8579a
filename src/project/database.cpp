#include "project/database.h"

#include "base/json.h"
#include "base/sort_unique.h"
#include "project/database_entries.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

llvm::Expected<std::vector<std::string>> wordsOf(const llvm::json::Object &entry) {
  if (const llvm::json::Array *arguments = entry.getArray("arguments")) {
    std::vector<std::string> words;
    for (const llvm::json::Value &argument : *arguments) {
      const std::optional<StringRef> word = argument.getAsString();
      if (!word) return failure("'arguments' must hold only strings");
      words.push_back(word->str());
    }
    return words;
  }
  if (const std::optional<StringRef> command = entry.getString("command")) return splitCommandLine(*command);
  return failure("it needs a 'command' string or an 'arguments' list");
}

fs::path withSlashes(StringRef path) {
  return llvm::sys::path::convert_to_slash(path, llvm::sys::path::Style::windows);
}

llvm::Expected<DatabaseEntry> readEntry(const llvm::json::Value &value, const fs::path &databaseFolder) {
  const llvm::json::Object *entry = value.getAsObject();
  if (!entry) return failure("it is not an object");
  const std::optional<StringRef> file = entry->getString("file");
  if (!file) return failure("it needs a 'file' string");
  llvm::Expected<std::vector<std::string>> words = wordsOf(*entry);
  if (!words) return words.takeError();
  const fs::path directory = databaseFolder / withSlashes(entry->getString("directory").value_or(""));
  return DatabaseEntry{resolved(directory / withSlashes(*file)), resolved(directory), std::move(*words)};
}

std::optional<fs::path> cmakeSourceFolder(const fs::path &buildFolder) {
  const std::optional<std::string> cache = llvm::expectedToOptional(readText(buildFolder / "CMakeCache.txt"));
  if (!cache) return std::nullopt;
  const StringRef folder = StringRef(*cache).split("CMAKE_HOME_DIRECTORY:INTERNAL=").second.split('\n').first.rtrim();
  if (!isFolder(folder.str())) return std::nullopt;
  return resolved(folder.str());
}

} // namespace

llvm::Expected<Database> readDatabase(const fs::path &fileOrFolder) {
  Database database{resolved(isFolder(fileOrFolder) ? fileOrFolder / "compile_commands.json" : fileOrFolder)};
  llvm::Expected<llvm::json::Value> json = readJson(database.path);
  if (!json) return json.takeError();
  const llvm::json::Array *entries = json->getAsArray();
  if (!entries) return failure("{}:1:1: a compile database is a JSON list of commands", shownPath(database.path));

  for (const auto &[index, entry] : llvm::enumerate(*entries))
    if (llvm::Error error = readEntry(entry, database.path.parent_path()).moveInto(database.entries.emplace_back()))
      return failure("{}: entry {}: {}", shownPath(database.path), index + 1, llvm::toString(std::move(error)));
  return database;
}

llvm::Expected<Database> loadDatabase(const fs::path &fileOrFolder, std::vector<std::string> &warnings) {
  llvm::Expected<Database> written = readDatabase(fileOrFolder);
  if (!written) return written;
  Database database{written->path};
  for (const auto &[index, entry] : llvm::enumerate(written->entries))
    if (isFile(entry.file))
      database.entries.push_back(std::move(entry));
    else
      warnings.push_back(fmt::format("{}: entry {}: '{}' does not exist, and is skipped", shownPath(database.path),
                                     index + 1, shownPath(entry.file)));
  for (const DatabaseEntry &entry : database.entries)
    database.commands.push_back({entry.file, parseFlags(entry.words, entry.directory, warnings)});
  sortUnique(database.commands);
  return database;
}

llvm::Expected<fs::path> projectRootOf(const Database &database) {
  if (database.commands.empty())
    return failure("{}: lists no file that exists; name the folder to port", shownPath(database.path));
  if (std::optional<fs::path> folder = cmakeSourceFolder(database.path.parent_path())) return *folder;

  fs::path sources = database.commands.front().file.parent_path();
  for (const CompileCommand &command : database.commands) sources = commonAncestor(sources, command.file);
  if (!sources.has_relative_path())
    return failure("{}: its sources share no folder; name the folders to port", shownPath(database.path));

  // A project's own include folder is a neighbour of its sources; any other is a dependency.
  const fs::path parent = sources.parent_path();
  for (const CompileCommand &command : database.commands)
    for (const fs::path &folder : command.flags.includeFolders)
      if ((folder == parent || (folder.parent_path() == parent && folder != sources && isFolder(folder))) &&
          isWithin(database.path, parent) && parent.has_relative_path())
        return parent;
  return sources;
}

} // namespace cu2hip
