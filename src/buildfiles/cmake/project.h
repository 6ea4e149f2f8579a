// What must be known of all the CMake files before one command can be ported.
#pragma once

#include "buildfiles/cmake/file_graph.h"
#include "buildfiles/cmake/table.h"
#include "buildfiles/cmake/words.h"
#include "buildfiles/common/build_file.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip::cmake {

constexpr StringRef rule = "cmake";
/// The helper module, in the folder of the support headers.
constexpr StringRef moduleName = "hip.cmake";

enum class Reach : uint8_t {
  BothPlatforms,
  Nvcc,      ///< For nvcc, beside a branch for other compilers: its names are ported, and its flags stay.
  Untouched, ///< The project has dealt with HIP by itself here.
};

struct CMakeFile {
  explicit CMakeFile(BuildFile &file);

  BuildFile *file = nullptr;
  Syntax syntax;
  std::vector<Reach> reach; ///< By command.
  bool startsProject = false, includesModule = false;
  bool mentionsCuda = false;
  bool isWrittenForHip = false;
  bool servesOtherCompilers = false; ///< It has commands for a CUDA compiler other than nvcc, which AMD takes.

  StringRef text() const { return file->content.text; }
  fs::path folder() const { return file->path.parent_path(); }
  bool isListsFile() const;
  bool isTemplate() const { return file->path.extension() == ".in"; }
  /// It is installed, and runs in the projects that use this one.
  bool isPackageFile() const;
};

/// Where the value of a variable ends up.
enum class Role : uint8_t { None, FlagString, FlagList, Options, CommandLine, Libraries, Languages };

/// A command that gives a variable a value.
struct Assignment {
  size_t name = 0; ///< The argument's index.
  ArgumentRange values;
  bool appends = false;
  bool isDerived = false; ///< The values are the input of a computation.
};

struct Project {
  const BuildContext &context;
  std::vector<CMakeFile> scripts;
  FileGraph graph;
  llvm::StringSet<> assigned, ownTargets, ownCommands;
  llvm::StringSet<> foundCompilers;  ///< The variables that a search for nvcc sets.
  llvm::StringSet<> namingCuda;      ///< The variables that are given the word CUDA.
  llvm::StringMap<StringRef> glueOf; ///< What joins the items of a variable that was made from a list.
  llvm::StringMap<Role> roles;
  bool usesFindCuda = false;
  bool compilesWithFindCuda = false;
  bool enablesLanguage = false;
  bool findsToolkit = false;
  bool needsCxx17 = false;
  bool installs = false, exportsTargets = false;

  /// Nothing where the name is the project's own.
  std::optional<Mapping> variable(StringRef name) const;
  std::optional<Mapping> command(const Command &call) const;
  Holds holds(StringRef variableName) const;
  Role roleOf(StringRef variableName) const;
  /// Whether the word is nvcc, by name, path or variable.
  bool isCompiler(StringRef word) const;
};

Project readProject(const BuildContext &context, llvm::ArrayRef<BuildFile *> files);

/// Sets `reach`, `isWrittenForHip` and `servesOtherCompilers`.
void markReach(Project &project);

/// The first name that a `find_library` or its like looks for.
const Argument *soughtName(const Command &command);

std::optional<Assignment> assignmentOf(const Command &command);

/// Whether the path in an `include` is that of the helper module.
bool namesModule(StringRef path);
/// Whether a `project` or `enable_language` names the language.
bool enables(const Command &command, StringRef language);

/// Whether the command is one of a build that was written for HIP.
bool setsUpHip(const Command &command);

/// The package of a `find_package` or `find_dependency`, or of an `include` of its find module.
StringRef packageOf(const Command &command);

/// Arguments that have a role by their place in a command.
struct Sink {
  Role role = Role::None;
  ArgumentRange arguments;
};

std::vector<Sink> sinksOf(const Project &project, const CMakeFile &script, const Command &command);

/// What the generator expressions around a word limit it to.
struct Limits {
  bool isForCuda = false;
  bool isForNvcc = false;
  bool isForOtherLanguages = false;
};

Limits limitsOf(const Words &words, const Word &word);

/// Fills in `roles`, from the sinks back through the assignments.
void traceRoles(Project &project);

} // namespace cu2hip::cmake
