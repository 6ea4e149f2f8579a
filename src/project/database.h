#pragma once

#include "project/flags.h"

namespace cu2hip {

struct CompileCommand {
  fs::path file;
  CompileFlags flags;

  auto operator<=>(const CompileCommand &) const = default;
};

/// An entry as the database has it.
struct DatabaseEntry {
  fs::path file, directory; ///< Resolved.
  std::vector<std::string> words;
};

struct Database {
  fs::path path;
  std::vector<DatabaseEntry> entries;   ///< Those whose file exists, in the database's order.
  std::vector<CompileCommand> commands; ///< Sorted, with no repeats. A file may have several.
};

/// Reads a compile_commands.json, given the file or its folder.
llvm::Expected<Database> loadDatabase(const fs::path &fileOrFolder, std::vector<std::string> &warnings);

/// The folder to port when only a database is named.
llvm::Expected<fs::path> projectRootOf(const Database &database);

} // namespace cu2hip
