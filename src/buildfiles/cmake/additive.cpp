#include "buildfiles/cmake/additive.h"

#include "buildfiles/cmake/rewrite.h"
#include "buildfiles/common/sources.h"
#include "buildfiles/common/toolkit.h"
#include "buildfiles/nvcc/toolkit_path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/VersionTuple.h>

namespace cu2hip::cmake {
namespace {

bool usesCuda(const Project &project, const Command &command) {
  const Argument *sought = StringRef(command.name).starts_with("find_") ? soughtName(command) : nullptr;
  return enables(command, "CUDA") || packageOf(command).starts_with("CUDA") ||
         (command.name == "check_language" && command[0] == "CUDA") ||
         (sought && (sought->text == "nvcc" || findCudaLibrary(sought->text))) ||
         llvm::any_of(command.arguments, [&](const Argument &argument) {
           return project.isCompiler(argument.text) || argument.text.starts_with("CUDA::") ||
                  argument.text.ends_with(".cu") || argument.text.contains("cudart") ||
                  (command.is({"project", "enable_language"}) &&
                   project.namingCuda.contains(referencedVariable(argument.text)));
         });
}

bool hasOwnSwitch(const Command &command) {
  if (command.is({"if", "elseif"})) return command.has(usualSwitch) || command.has("${" + usualSwitch.str() + "}");
  return command.is({"option", "set", "cmake_dependent_option"}) && command[0] == usualSwitch;
}

/// The release of CUDA without which the command, or the one after it, stops the build.
llvm::VersionTuple demandedVersion(const Project &project, const Command &command, const Command *next) {
  StringRef text;
  if (packageOf(command).starts_with("CUDA")) text = command[1].split("...").first;
  const bool stops = command.is({"if", "elseif"}) && next && next->name == "message" && (*next)[0].ends_with("_ERROR");
  if (const size_t at = command.find({"VERSION_LESS", "LESS"}, 1); stops && at < command.size())
    if (project.holds(command[at - 1].trim("${}")) == Holds::Version) text = command[at + 1];
  llvm::VersionTuple version;
  if (version.tryParse(text)) return llvm::VersionTuple();
  // The toolkit's own patch level is 0.
  return llvm::VersionTuple(version.getMajor(),
                            version.getMinor().value_or(0) + (version.getSubminor().value_or(0) > 0 ? 1 : 0));
}

BuildSwitch describeSwitch(const Project &project) {
  BuildSwitch result{"use_hip.cmake", false, {}, {}, {"toolkit.cmake"}};
  llvm::VersionTuple version;
  (void)version.tryParse(table().versionOnAmd);
  bool installs = false;
  for (const CMakeFile &script : project.scripts)
    for (const Command &command : script.syntax.commands) {
      result.isNameTaken |= hasOwnSwitch(command);
      installs |= command.name == "install";
      const Command *next = &command == &script.syntax.commands.back() ? nullptr : &command + 1;
      version = std::max(version, demandedVersion(project, command, next));
      const bool isFixed = project.holds(command[0]) != Holds::Anything || command[0] == "CUDAToolkit_ROOT";
      if (command.name == "set" && toolkitRest(command[1]) && !isFixed && llvm::all_of(command[0], isWordCharacter))
        result.toolkitVariables.insert(command[0].str());
    }
  result.cudaVersion = version.getAsString();
  if (installs) llvm::append_values(result.otherAssets, "install.cmake", "install_toolkit.cmake");
  return result;
}

void reportWhatLacks(const CMakeFile &script, const Command &command) {
  BuildFile &file = *script.file;
  const auto report = [&](unsigned offset, std::string message, StringRef nextStep) {
    file.changes.findings.push_back({offset, Severity::Warning, rule.str(), std::move(message), nextStep.str()});
  };
  if (command.is({"message", "option"})) return;
  if (const std::optional<Mapping> package = table().packages.find(packageOf(command)); package && package->hip.empty())
    report(command.span.begin, fmt::format("'{}' has no counterpart on AMD", packageOf(command)), package->unsupported);
  if (command.name == "cuda_compile_ptx" || command.has("CUDA_PTX_COMPILATION"))
    report(command.span.begin, "AMD has no PTX", table().commands.find("cuda_compile_ptx").value_or(Mapping()).caveat);
  if (command.has("CUDA_OPTIX_COMPILATION")) reportIfToolkitLacks(file, rule, command.span.begin, "-optix-ir");
  for (const Word &word : splitWords(script.text(), command, {0, command.size()}).all) {
    const StringRef before = word.argument > 0 ? command[word.argument - 1] : "";
    if (StringRef name = word.text; name.consume_front("CUDA::")) {
      if (const CudaLibrary *library = table().toolkitLibrary(name))
        reportIfLibraryLacks(file, rule, word.span.begin, library->name);
    } else if ((before == "COMMAND" || before == "EXISTS") && toolkitRest(word.text)) {
      report(word.span.begin, "this path leads to CUDA in the build for AMD too",
             "put the toolkit's folder in a variable, and port again");
    } else if (word.text.starts_with("-") || before == "COMMAND") {
      reportIfToolkitLacks(file, rule, word.span.begin, word.text);
    }
  }
}

/// The files that a build of CUDA code can start from. A folder's own project may be built by itself.
std::set<const CMakeFile *> findTops(const Project &project) {
  std::set<const CMakeFile *> tops;
  const auto addIfTop = [&](const CMakeFile *file) {
    if (file->startsProject) tops.insert(file);
    return file->startsProject;
  };
  std::map<const FileGraph::Entrance *, bool> isTakenByTop;
  for (const CMakeFile &script : project.scripts) {
    if (script.isTemplate() ||
        llvm::none_of(script.syntax.commands, [&](const Command &command) { return usesCuda(project, command); }))
      continue;
    const llvm::SmallVector<const CMakeFile *> above = project.graph.listsAbove(script);
    bool hasTop = false;
    for (const CMakeFile *lists : above) hasTop |= addIfTop(lists);
    for (const FileGraph::Entrance *entrance : project.graph.entrancesOf(script)) {
      if (script.isListsFile()) break;
      const auto [isTaken, isNew] = isTakenByTop.try_emplace(entrance);
      if (isNew)
        for (const FileGraph::Call &call : entrance->calls) isTaken->second |= addIfTop(call.from);
      hasTop |= isTaken->second;
    }
    if (!hasTop && !above.empty()) tops.insert(above.back());
  }
  return tops;
}

/// After `cmake_minimum_required` where the file starts with that, and otherwise first.
void include(const Project &project, const CMakeFile &top, const BuildSwitch &buildSwitch) {
  const std::vector<Command> &commands = top.syntax.commands;
  if (llvm::any_of(commands, [&](const Command &command) {
        return command.name == "include" && namesSwitchFile(command[0], buildSwitch);
      }))
    return;
  const fs::path path = generatedFolderOf(project.context, *top.file) / buildSwitch.fileName.str();
  // A subfolder may be copied or packaged by itself.
  const StringRef option = isWithin(path, top.folder()) ? "" : " OPTIONAL";
  std::vector<Rewrite> rewrites(commands.size());
  Rewrite &first = rewrites.front();
  (commands.front().name == "cmake_minimum_required" ? first.after : first.before)
      .push_back(fmt::format("include({}{})", path.lexically_relative(top.folder()).string(), option));
  layOut(top, rewrites, "this project has no switch to build it for AMD");
}

} // namespace

void addSwitch(const Project &project, std::vector<AddedFile> &added) {
  std::set<const CMakeFile *> tops = findTops(project);
  const std::set<const CMakeFile *> buildingHip = project.graph.filesOver(setsUpHip);
  std::erase_if(tops, [&](const CMakeFile *top) {
    const bool servesAmd = buildingHip.contains(top) && Sources::in(project.context, top->folder()).haveOwnHipLayer();
    return top->syntax.commands.empty() || servesAmd;
  });
  const BuildSwitch buildSwitch = describeSwitch(project);
  for (const CMakeFile *top : tops) {
    include(project, *top, buildSwitch);
    addSwitchFiles(project.context, buildSwitch, *top->file, rule, added);
  }
  for (const CMakeFile &script : project.scripts)
    if (project.graph.isUnder(tops, script))
      for (const auto &[command, reach] : llvm::zip(script.syntax.commands, script.reach))
        if (reach != Reach::Untouched) reportWhatLacks(script, command);
}

} // namespace cu2hip::cmake
