#include "buildfiles/cmake/file_graph.h"

#include "buildfiles/cmake/project.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::cmake {
namespace {

// A folder's key is its path, which starts with a slash.
constexpr const char *includeKey = "include ", *packageKey = "package ";

llvm::SmallVector<std::string, 3> keysOf(const CMakeFile &script) {
  if (script.isListsFile()) return {script.folder()};
  const std::string stem = script.file->path.stem(), name = script.file->path.filename();
  return {packageKey + stem, includeKey + stem, includeKey + name};
}

std::string keyOf(const CMakeFile &from, const Command &command) {
  StringRef name = command[0];
  if (command.name == "add_subdirectory") {
    name.consume_front("${CMAKE_CURRENT_SOURCE_DIR}/");
    return (from.folder() / name.str() / "CMakeLists.txt").lexically_normal().parent_path();
  }
  if (!command.is({"include", "find_package"}) || namesModule(name)) return "";
  return command.name == "include" ? includeKey + llvm::sys::path::filename(name).str()
                                   : packageKey + ("Find" + name.str());
}

} // namespace

FileGraph::FileGraph(llvm::ArrayRef<CMakeFile> scripts) : scripts(scripts) {
  for (const CMakeFile &script : scripts)
    for (const std::string &key : keysOf(script)) entrances[key].files.push_back(&script);
  for (const CMakeFile &script : scripts)
    for (const auto &[index, command] : llvm::enumerate(script.syntax.commands))
      if (const auto entrance = entrances.find(keyOf(script, command)); entrance != entrances.end())
        entrance->second.calls.push_back({&script, index});
}

llvm::SmallVector<const CMakeFile *> FileGraph::listsAbove(const CMakeFile &script) const {
  llvm::SmallVector<const CMakeFile *> lists;
  for (StringRef folder = script.file->path.native(); !(folder = llvm::sys::path::parent_path(folder)).empty();)
    if (const auto entrance = entrances.find(folder); entrance != entrances.end())
      llvm::append_range(lists, llvm::reverse(entrance->second.files));
  return lists;
}

bool FileGraph::isUnder(const std::set<const CMakeFile *> &others, const CMakeFile &script) const {
  return others.contains(&script) ||
         llvm::any_of(listsAbove(script), [&](const CMakeFile *lists) { return others.contains(lists); });
}

std::set<const CMakeFile *> FileGraph::filesOver(llvm::function_ref<bool(const Command &)> test) const {
  std::set<const CMakeFile *> found;
  for (const CMakeFile &script : scripts) {
    if (llvm::none_of(script.syntax.commands, test)) continue;
    found.insert(&script);
    for (const CMakeFile *lists : listsAbove(script)) found.insert(lists);
  }
  return found;
}

const CMakeFile *FileGraph::projectOf(const CMakeFile &script) const {
  for (const CMakeFile *lists : listsAbove(script))
    if (lists->startsProject) return lists;
  return nullptr;
}

llvm::SmallVector<const FileGraph::Entrance *> FileGraph::entrancesOf(const CMakeFile &script) const {
  llvm::SmallVector<const Entrance *> taken;
  for (const std::string &key : keysOf(script))
    if (const Entrance &entrance = entrances.at(key); !entrance.calls.empty()) taken.push_back(&entrance);
  return taken;
}

const FileGraph::Entrance *FileGraph::entranceOf(const CMakeFile &from, const Command &command) const {
  const auto entrance = entrances.find(keyOf(from, command));
  return entrance == entrances.end() ? nullptr : &entrance->second;
}

} // namespace cu2hip::cmake
