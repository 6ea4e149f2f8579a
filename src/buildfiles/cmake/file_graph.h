// How a project's CMake files lead to each other.
#pragma once

#include "base/files.h"
#include "buildfiles/cmake/syntax.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>

#include <set>

namespace cu2hip::cmake {

struct CMakeFile;

class FileGraph {
public:
  /// A command of a file.
  struct Call {
    const CMakeFile *from = nullptr;
    size_t index = 0;
  };
  /// A folder that `add_subdirectory` enters, or a name by which `include` or `find_package` loads a file. It is
  /// judged by its spelling alone, so it may stand for many files.
  struct Entrance {
    std::vector<Call> calls;
    std::vector<const CMakeFile *> files;
  };

  FileGraph() = default;
  /// The scripts must outlive the graph.
  explicit FileGraph(llvm::ArrayRef<CMakeFile> scripts);

  /// The CMakeLists.txt of the script's folder and of those above it, nearest first.
  llvm::SmallVector<const CMakeFile *> listsAbove(const CMakeFile &script) const;
  /// Whether the script, or a CMakeLists.txt of its folder or above, is among the others.
  bool isUnder(const std::set<const CMakeFile *> &others, const CMakeFile &script) const;
  /// The files that have a command that passes the test, and each CMakeLists.txt above them.
  std::set<const CMakeFile *> filesOver(llvm::function_ref<bool(const Command &)> test) const;
  /// The nearest file that can be the top of a build. Null if there is none above the script.
  const CMakeFile *projectOf(const CMakeFile &script) const;

  /// Those that some command takes.
  llvm::SmallVector<const Entrance *> entrancesOf(const CMakeFile &script) const;
  /// Null if the command leads to none of the files.
  const Entrance *entranceOf(const CMakeFile &from, const Command &command) const;

private:
  llvm::ArrayRef<CMakeFile> scripts;
  llvm::StringMap<Entrance> entrances;
};

} // namespace cu2hip::cmake
