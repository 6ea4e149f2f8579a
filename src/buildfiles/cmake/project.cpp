#include "buildfiles/cmake/project.h"

#include "buildfiles/common/sources.h"
#include "mapping/embedded.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

/// Our own modules, and copies of CMake's, which the port stops loading.
bool isForeignModule(const fs::path &path) {
  const std::string name = path.filename(), folder = path.parent_path().filename();
  if (folder == supportFolderName) return !embeddedFile("src/buildfiles/assets/" + name).empty();
  return folder == "FindCUDA" || name == "FindCUDA.cmake" || name == "FindCUDAToolkit.cmake";
}

void learnNames(Project &project, const Command &command) {
  if (command.is({"function", "macro"})) project.ownCommands.insert(command[0].lower());
  if (command.name == "project" || StringRef(command.name).ends_with("add_library")) {
    project.ownTargets.insert(command[0]);
    project.ownTargets.insert(referencedVariable(command[0]));
  }
  if (const Argument *sought = soughtName(command); command.name == "find_program" && sought && sought->text == "nvcc")
    project.foundCompilers.insert(command[0]);
  const std::optional<Assignment> assignment = assignmentOf(command);
  if (!assignment) return;
  const StringRef name = command[assignment->name];
  project.assigned.insert(name);
  for (size_t index = assignment->values.first; index < assignment->values.end; ++index)
    if (llvm::is_contained(llvm::split(command[index], ';'), "CUDA")) project.namingCuda.insert(name);
  if (command[0] == "JOIN") project.glueOf[name] = command[command.name == "list" ? 2 : 1];
  if (command[0] == "REPLACE" && command[1] == ";") project.glueOf[name] = command[2];
}

void learnSetUp(Project &project, const Command &command) {
  const std::optional<Mapping> mapping = project.command(command);
  const bool compiles = (mapping && StringRef(mapping->hip).starts_with("cu2hip_"));
  project.compilesWithFindCuda |= compiles;
  project.usesFindCuda |= compiles || packageOf(command) == "CUDA";
  const bool enablesHere =
      compiles || enables(command, "CUDA") || enables(command, "HIP") ||
      (command.name == "cu2hip_find_hip" && command.has("ENABLE_LANGUAGE")) ||
      (command.is({"project", "enable_language"}) && command.size() > 0 &&
       llvm::any_of(llvm::drop_begin(command.arguments, command.name == "project"), [&](const Argument &argument) {
         return project.namingCuda.contains(referencedVariable(argument.text));
       }));
  project.installs |= command.name == "install";
  project.exportsTargets |= command.name == "install" && command.has("EXPORT");
  project.enablesLanguage |= enablesHere;
  project.findsToolkit |= enablesHere || command.name == "cu2hip_find_hip" || packageOf(command) == "CUDA" ||
                          packageOf(command) == "CUDAToolkit";
}

} // namespace

bool CMakeFile::isListsFile() const { return StringRef(file->path.native()).ends_with_insensitive("/CMakeLists.txt"); }

bool CMakeFile::isPackageFile() const {
  const StringRef name = file->path.native();
  return isTemplate() || name.ends_with("Config.cmake") || name.ends_with("-config.cmake");
}

CMakeFile::CMakeFile(BuildFile &file)
    : file(&file), syntax(parse(file.content.text)),
      mentionsCuda(text().contains_insensitive("cuda") || text().contains_insensitive("nvcc")) {
  for (const Command &command : syntax.commands) {
    startsProject |= command.name == "project" && isListsFile();
    includesModule |= command.name == "include" && namesModule(command[0]);
  }
}

std::optional<Mapping> Project::variable(StringRef name) const {
  if (!name.contains("CUDA")) return std::nullopt;
  if (std::optional<Mapping> mapping = table().variables.find(name)) return mapping;
  if (!usesFindCuda && assigned.contains(name)) return std::nullopt;
  if (std::optional<Mapping> mapping = table().findCudaVariables.find(name)) return mapping;
  if (!name.consume_front("CUDA_") || !name.consume_back("_LIBRARY")) return std::nullopt;
  const CudaLibrary *library = table().toolkitLibrary(name);
  if (!library) return std::nullopt;
  Mapping mapping;
  if (const LibraryTarget *target = table().targetFor(*library))
    mapping.hip = target->variable;
  else
    mapping.unsupported = library->advice;
  return mapping;
}

std::optional<Mapping> Project::command(const Command &call) const {
  return ownCommands.contains(call.name) ? std::nullopt : table().commands.find(call.name);
}

Holds Project::holds(StringRef variableName) const {
  const std::optional<Mapping> mapping = variable(variableName);
  return mapping ? mapping->holds : Holds::Anything;
}

Role Project::roleOf(StringRef variableName) const {
  const Holds kind = holds(variableName);
  if (kind == Holds::FlagString) return Role::FlagString;
  return kind == Holds::FlagList ? Role::FlagList : roles.lookup(variableName);
}

bool Project::isCompiler(StringRef word) const {
  return word == "nvcc" || word.ends_with("/nvcc") || foundCompilers.contains(referencedVariable(word)) ||
         holds(referencedVariable(word)) == Holds::Compiler;
}

std::optional<Assignment> assignmentOf(const Command &command) {
  const size_t size = command.size();
  const auto at = [&](size_t name, size_t first, size_t end, bool appends, bool isDerived) {
    return name < size
               ? std::optional(Assignment{name, {std::min(first, size), std::min(end, size)}, appends, isDerived})
               : std::nullopt;
  };
  const StringRef mode = command[0];
  if (command.name == "set") return at(0, 1, command.find({"CACHE", "PARENT_SCOPE"}, 1), false, false);
  if (command.name == "foreach") return at(0, 1, size, false, true);
  if (command.is(
          {"unset", "option", "find_library", "find_path", "find_program", "find_file", "get_filename_component"}))
    return at(0, size, size, false, false);
  if (command.name == "separate_arguments") return at(0, 2, size, false, true);
  if (!command.is({"list", "string"})) return std::nullopt;
  if (mode == "APPEND" || mode == "PREPEND" || mode == "CONCAT") return at(1, 2, size, mode != "CONCAT", false);
  if (mode == "INSERT") return at(1, 3, size, true, false);
  if (mode == "JOIN") return command.name == "list" ? at(3, 1, 2, false, true) : at(2, 3, size, false, false);
  if (mode == "REPLACE") return at(3, 4, size, false, true);
  if (mode == "REGEX" && command[1] == "REPLACE") return at(4, 5, size, false, true);
  return std::nullopt;
}

bool namesModule(StringRef path) { return path.ends_with(fmt::format("{}/{}", supportFolderName, moduleName)); }

bool enables(const Command &command, StringRef language) {
  if (!command.is({"project", "enable_language"})) return false;
  size_t at = command.find({language}, command.name == "project");
  if (at > 0 && command[at - 1] == "DESCRIPTION") at = command.find({language}, at + 1);
  return at < command.size();
}

StringRef packageOf(const Command &command) {
  StringRef name = command[0];
  if (command.is({"find_package", "find_dependency"})) return name;
  return command.name == "include" && name.consume_front("Find") ? name : StringRef();
}

const Argument *soughtName(const Command &command) {
  const size_t at = command[1] == "NAMES" || command[1] == "NAME" ? 2
                    : command.has("NAMES")                        ? command.find({"NAMES"}) + 1
                                                                  : 1;
  return at < command.size() ? &command.arguments[at] : nullptr;
}

Project readProject(const BuildContext &context, llvm::ArrayRef<BuildFile *> files) {
  Project project{context, {}, {}, {}, {}, {}, {}, {}, {}, {}};
  for (BuildFile *file : files) {
    if (isForeignModule(file->path)) continue;
    project.scripts.emplace_back(*file);
    file->comments = project.scripts.back().syntax.comments;
  }
  project.graph = FileGraph(project.scripts);
  markReach(project);
  for (const auto learn : {learnNames, learnSetUp})
    for (const CMakeFile &script : project.scripts)
      for (const auto &[command, reach] : llvm::zip(script.syntax.commands, script.reach))
        if (learn == learnNames || reach != Reach::Untouched) learn(project, command);
  traceRoles(project);
  project.needsCxx17 = Sources::in(context, context.tree.root).needCxx17();
  return project;
}

} // namespace cu2hip::cmake
