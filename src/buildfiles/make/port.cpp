// tokens ─► projects (a makefile and its includes) ─► commands, and each word's role ─► edits ─► the include of hip.mk
#include "buildfiles/common/assets.h"
#include "buildfiles/common/porters.h"
#include "buildfiles/make/additive.h"
#include "buildfiles/make/edits.h"
#include "fix/ignores.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace make {
namespace {

bool linksOrIncludesCuda(Project &project, const Command &command) {
  return llvm::any_of(command.valuesOf(command.words, project.variables), [&](StringRef value) {
    if (value.starts_with("-l")) return findCudaLibrary(value.drop_front(2)) != nullptr;
    return value.starts_with("-I") && toolkitRest(value.drop_front(2)) && !project.sources->hostFiles.empty();
  });
}

bool buildsCuda(Project &project, llvm::ArrayRef<Command> commands) {
  return includesHelper(*project.files.front()) || llvm::any_of(commands, [&](const Command &command) {
           return command.program.mayBeNvcc || linksOrIncludesCuda(project, command);
         });
}

bool needsHelper(const BuildFile &file) {
  const Ignores ignores(file.content.text, file.comments);
  return llvm::any_of(file.changes.fixes,
                      [&](const Fix &fix) { return !fix.needs.empty() && !ignores.covers(fix.offset(), fix.rule); });
}

void addHelper(const BuildContext &context, Makefile &file, std::vector<AddedFile> &added) {
  const Tree &tree = context.tree;
  const fs::path &path = file.file.path;
  const fs::path helper = tree.inputFolderOf(path) / supportFolderName.str() / helperName.str();
  const bool isIncluded = includesHelper(file), isNeeded = needsHelper(file.file);
  if (isNeeded && !isIncluded) {
    std::string lines = includeLine(context, file, helperName);
    for (const std::string &setting : file.settings) lines += setting + "\n";
    file.insert(placeOfInclude(file), lines + "\n");
  }
  // The helper of an earlier port is renewed, even where the makefile needs no further edit.
  if (!isNeeded && !(isIncluded && tree.find(helper.parent_path()))) return;
  file.scripts.insert({helperName, "nvcc_flags.sh"});
  for (const char *script : {"install.sh", "thrust.sh"})
    if (tree.find(helper.parent_path() / script)) file.scripts.insert(script);
  for (const StringRef name : file.scripts) addAsset(context, helper.parent_path(), name, added);
}

bool isOurs(const BuildFile &file) {
  return llvm::is_contained({helperName, switchFileName}, file.path.filename().native()) &&
         file.path.parent_path().filename() == supportFolderName.str();
}

/// What `configure` writes is ported at its source.
bool isConfigured(const Tree &tree, const BuildFile &file) { return tree.find(file.path.string() + ".in") != nullptr; }

/// NMAKE and BSD make have directives of their own, and none of GNU Make's functions.
bool isOtherDialect(StringRef text) {
  return llvm::any_of(llvm::split(text, '\n'), [](StringRef line) {
    return line.starts_with_insensitive("!endif") || line.starts_with_insensitive("!include") ||
           line.starts_with(".endif") || line.starts_with(".include");
  });
}

/// A variable may have a value for each of a thousand targets, and each command is read with them all.
bool expandsTooFar(Project &project, llvm::ArrayRef<Command> commands) {
  constexpr size_t mostWords = 500'000;
  size_t words = 0;
  for (const Command &command : commands) {
    words += command.valuesOf(command.words, project.variables).size();
    if (words <= mostWords) continue;
    command.file->report(
        command.words.front().span.begin, Severity::Error,
        "the compiler's commands expand to more than 500,000 words, so none of them is given HIP's flags",
        "use pattern rules, and port again; or add $(HIP_FLAGS) and $(HIP_LIBS) from cu2hip/hip.mk by hand");
    return true;
  }
  return false;
}

void portProjects(const BuildContext &build, std::deque<Makefile> &files) {
  std::deque<Project> projects = findProjects(build, files);
  Roles roles;
  DeviceArchives archives;
  std::map<const Makefile *, std::vector<Project *>> readers;
  std::map<const Project *, std::vector<Command>> commandsOf;
  std::set<const Project *> cudaProjects;
  for (Project &project : projects) {
    std::vector<Command> &commands = commandsOf[&project] = findCommands(project, roles);
    const bool isCuda = buildsCuda(project, commands);
    if (isCuda && expandsTooFar(project, commands)) commands.clear();
    for (const Makefile *file : project.files) {
      std::vector<Project *> &all = readers[file];
      all.insert(isCuda ? all.begin() : all.end(), &project);
    }
    addDeviceArchives(project, commands, archives);
    if (isCuda) cudaProjects.insert(&project);
  }
  for (Makefile &file : files) {
    if (!readers.contains(&file)) continue;
    const MakefileContext context{build, file, readers[&file], roles};
    editCompiler(context);
    if (cudaProjects.contains(context.projects.front())) editQueries(context);
    Changes &changes = file.file.changes;
    const Changes before = changes;
    bool isCuda = cudaProjects.contains(context.projects.front()) || changes.hasEdits() || includesHelper(file);
    editFlags(context, isCuda);
    if (!isCuda && changes.hasEdits()) {
      changes = before;
      editFlags(context, isCuda = true);
    }
    if (isCuda) editProbes(context);
  }
  for (Project &project : projects) {
    const std::vector<Command> &commands = commandsOf[&project];
    editSettings(project, commands);
    if (!cudaProjects.contains(&project) && !project.files.front()->file.changes.hasEdits()) continue;
    editCommands(build, project, commands, roles, archives);
    editHostCommands(build, project, commands);
    editCopies(build, project);
  }
}

} // namespace
} // namespace make

void portMakefiles(const BuildContext &context, llvm::ArrayRef<BuildFile *> buildFiles, std::vector<AddedFile> &added) {
  if (!context.settings.isEnabled("makefile")) return;
  std::deque<make::Makefile> files;
  for (BuildFile *file : buildFiles) {
    if (make::isOurs(*file) || make::isConfigured(context.tree, *file)) continue;
    if (make::isOtherDialect(file->content.text))
      reportOtherBuildSystems(context, file, added);
    else
      file->comments = files.emplace_back(*file).script.comments;
  }
  if (context.settings.additive) return make::addSwitch(context, files, added);
  make::portProjects(context, files);
  for (make::Makefile &file : files) {
    make::addHelper(context, file, added);
    if (!context.renames.empty()) make::editFileNames(context, file);
  }
}

} // namespace cu2hip
