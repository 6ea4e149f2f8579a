// Delivers the helper modules of src/buildfiles/assets, and includes them.
#include "buildfiles/cmake/rewrite.h"

#include "mapping/embedded.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip::cmake {
namespace {

std::string describeLibraries(const BuildContext &context) {
  std::string lines;
  for (const LibraryTarget &target : table().targets) {
    const CudaLibrary &library = *findCudaLibrary(target.libraries.front());
    std::vector<std::string> amd = library.amd;
    if (context.settings.roc) llvm::append_range(amd, library.roc);
    const bool isAlwaysNeeded = llvm::any_of(context.sourceChanges, [&](const Changes &changes) {
      return llvm::any_of(changes.needs(), [&](const SupportNeed &need) { return need.header == target.support; });
    });
    lines += fmt::format("_cu2hip_library({} VARIABLE {} AMD {} NVIDIA {}{})\n", target.name, target.variable,
                         llvm::join(amd, " "), llvm::join(target.nvidia.empty() ? library.nvidia : target.nvidia, " "),
                         isAlwaysNeeded ? " ALWAYS_ON_AMD" : "");
  }
  return lines;
}

void addFiles(const Project &project, const fs::path &folder, std::vector<AddedFile> &added) {
  std::vector<StringRef> names = {moduleName, "libraries.cmake", "targets.cmake", "device_link.cmake"};
  if (project.compilesWithFindCuda) names.emplace_back("find_cuda.cmake");
  for (const StringRef name : names) {
    std::string text = embeddedFile("src/buildfiles/assets/" + name.str()).str();
    text = llvm::join(llvm::split(text, "@LIBRARIES@"), describeLibraries(project.context));
    text = llvm::join(llvm::split(text, "@CUDA_VERSION@"), table().versionOnAmd);
    added.push_back({folder / name.str(), std::move(text)});
  }
}

bool startsProject(const CMakeFile &script) {
  return script.isListsFile() &&
         llvm::any_of(script.syntax.commands, [](const Command &command) { return command.name == "project"; });
}

/// The nearest file that can be the top of a build. Null if there is none above the script.
const CMakeFile *projectOf(const Project &project, const CMakeFile &script) {
  const CMakeFile *nearest = nullptr;
  for (const CMakeFile &other : project.scripts)
    if (other.governs(script) && startsProject(other) && (!nearest || nearest->governs(other))) nearest = &other;
  return nearest;
}

/// After `cmake_minimum_required` where the file starts with that, and otherwise first.
void include(const CMakeFile &script, const fs::path &module, std::vector<Rewrite> &rewrites) {
  const std::string relative = module.lexically_relative(script.folder()).string();
  const std::string line = script.isListsFile() ? fmt::format("include({})", relative)
                                                : fmt::format("include(\"${{CMAKE_CURRENT_LIST_DIR}}/{}\")", relative);
  std::vector<std::string> &lines = script.syntax.commands.front().name == "cmake_minimum_required"
                                        ? rewrites.front().after
                                        : rewrites.front().before;
  lines.insert(lines.begin(), line);
}

} // namespace

void addModule(const Project &project, llvm::MutableArrayRef<std::vector<Rewrite>> rewrites,
               std::vector<AddedFile> &added) {
  std::set<const CMakeFile *> hosts;
  for (const auto &[script, ofScript] : llvm::zip(project.scripts, rewrites)) {
    // A toolchain file, or another that stands by itself, can test the platform without the module.
    const bool isNeedy = llvm::any_of(ofScript, [&, &script = script](const Rewrite &rewrite) {
      return rewrite.needsModule || (rewrite.splits() && script.isListsFile());
    });
    if (!isNeedy) continue;
    const CMakeFile *top = projectOf(project, script);
    hosts.insert(top && !top->syntax.mistake ? top : &script);
    for (const CMakeFile &other : project.scripts)
      if (startsProject(other) &&
          llvm::any_of(llvm::zip(other.syntax.commands, other.reach), [&, &script = script](const auto &call) {
            return std::get<1>(call) != Reach::Untouched && loads(std::get<0>(call), script);
          }))
        hosts.insert(&other);
  }

  std::set<fs::path> folders;
  for (const CMakeFile *host : hosts) {
    const fs::path folder = project.context.tree.inputFolderOf(host->file->path) / supportFolderName.str();
    if (folders.insert(folder).second) addFiles(project, folder, added);
    if (!host->includesModule()) include(*host, folder / moduleName.str(), rewrites[host - project.scripts.data()]);
  }
}

} // namespace cu2hip::cmake
