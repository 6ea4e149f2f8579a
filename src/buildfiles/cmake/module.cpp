// Delivers the helper modules of src/buildfiles/assets, and includes them.
#include "buildfiles/cmake/rewrite.h"

#include "base/sort_unique.h"
#include "base/sorted_paths.h"
#include "buildfiles/common/assets.h"
#include "buildfiles/common/sources.h"
#include "buildfiles/nvcc/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip::cmake {
namespace {

/// An earlier port with --roc has left such includes.
bool includesRocHeader(const BuildContext &context, const CudaLibrary &library) {
  return llvm::any_of(context.base.files, [&](const File &file) {
    return llvm::any_of(file.targets, [&](const IncludeTarget &target) {
      return llvm::is_contained(library.roc, StringRef(target.path).split('/').first);
    });
  });
}

llvm::StringSet<> neededHeaders(const BuildContext &context) {
  llvm::StringSet<> headers;
  for (const Changes &changes : context.sourceChanges)
    for (const SupportNeed &need : changes.needs()) headers.insert(need.header);
  return headers;
}

std::string describeLibraries(const BuildContext &context, const fs::path &folder) {
  const llvm::StringSet<> &needed = context.memo.of([&] { return neededHeaders(context); });
  std::string lines;
  for (const LibraryTarget &target : table().targets) {
    const CudaLibrary &library = *findCudaLibrary(target.libraries.front());
    std::vector<std::string> amd = library.amd;
    if (context.settings.roc || context.memo.of([&] { return includesRocHeader(context, library); }, &library))
      llvm::append_range(amd, library.roc);
    const bool hadHeader = !target.support.empty() && context.tree.find(folder / target.support);
    const bool isAlwaysNeeded = hadHeader || needed.contains(target.support);
    lines += fmt::format("_cu2hip_library({} VARIABLE {} AMD {} NVIDIA {}\n                STANDS_FOR {}{})\n",
                         target.name, target.variable, llvm::join(amd, " "),
                         llvm::join(target.nvidia.empty() ? library.nvidia : target.nvidia, " "),
                         llvm::join(target.libraries, " "), isAlwaysNeeded ? " ALWAYS_ON_AMD" : "");
  }
  return lines;
}

void addFiles(const Project &project, const fs::path &folder, std::vector<AddedFile> &added) {
  std::vector<StringRef> names = {moduleName,        "flags.cmake",   "settings.cmake",   "libraries.cmake",
                                  "compilers.cmake", "targets.cmake", "device_link.cmake"};
  if (project.installs) names.emplace_back("install.cmake");
  if (project.compilesWithFindCuda || project.context.tree.find(folder / "find_cuda.cmake"))
    names.emplace_back("find_cuda.cmake");
  const std::string libraries = describeLibraries(project.context, folder);
  for (const StringRef name : names) {
    std::string text = assetText(project.context, name);
    text = replaced(text, "@CAPABILITY@", nvccTable().answers.lookup("__nvcc_device_query"));
    text = replaced(text, "@LIBRARIES@", libraries);
    text = replaced(text, "@CUDA_VERSION@", table().versionOnAmd);
    added.push_back({folder / name.str(), std::move(text)});
  }
}

/// The files with support includes of which the build makes a header or a source in another folder.
std::vector<fs::path> copiedFiles(const Project &project) {
  llvm::StringSet<> names; // Of files and folders.
  bool copiesUnknownFiles = false;
  for (const CMakeFile &script : project.scripts)
    for (const Command &command : script.syntax.commands) {
      if (command.name != "configure_file" && command.find({"COPY", "copy", "copy_directory"}) == command.size())
        continue;
      copiesUnknownFiles |= command.has("COPYONLY") && !referencedVariable(command[0]).empty();
      for (const Argument &argument : command.arguments) {
        const StringRef path = argument.text.rtrim('/');
        names.insert(path.substr(path.find_last_of("/}") + 1));
      }
    }
  std::vector<fs::path> files = filesWithSupportIncludes(project.context);
  std::erase_if(files, [&](const fs::path &path) {
    const bool isHeader = llvm::is_contained({SourceKind::Header, SourceKind::CudaHeader}, sourceKindOf(path));
    return nameInBuild(path) == path && !(copiesUnknownFiles && isHeader) &&
           std::ranges::none_of(path.lexically_relative(project.context.tree.root),
                                [&](const fs::path &part) { return names.contains(part.native()); });
  });
  return files;
}

std::string callWithPaths(StringRef function, llvm::ArrayRef<fs::path> paths, const fs::path &folder) {
  std::vector<std::string> words;
  for (const fs::path &path : paths) {
    const std::string relative = path.lexically_relative(folder);
    words.push_back(relative.find_first_of(" ()#") == std::string::npos ? relative : '"' + relative + '"');
  }
  sortUnique(words);
  return fmt::format("{}({})", function, llvm::join(words, words.size() > 3 ? "\n" : " "));
}

/// What the project's sources need from the module.
std::vector<std::string> callsFor(const Project &project, const CMakeFile &script, llvm::ArrayRef<fs::path> copied) {
  const Sources &sources = Sources::in(project.context, script.folder());
  std::vector<std::string> calls;
  if (sources.needCxx17()) calls.emplace_back("cu2hip_require_cxx17()");
  if (!sources.thrustFiles.empty())
    calls.push_back(callWithPaths("cu2hip_compile_as_hip", sources.thrustFiles.all(), script.folder()));
  std::vector<fs::path> folders;
  for (const fs::path &path : itemsWithin(copied, script.folder())) folders.push_back(path.parent_path());
  if (!folders.empty()) calls.push_back(callWithPaths("cu2hip_copies_from", folders, script.folder()));
  return calls;
}

/// After `cmake_minimum_required` where the file starts with that, and otherwise first.
void include(const Project &project, const CMakeFile &script, const fs::path &module, llvm::ArrayRef<fs::path> copied,
             std::vector<Rewrite> &rewrites) {
  const std::string relative = module.lexically_relative(script.folder()).string();
  std::vector<std::string> added;
  if (script.isListsFile()) added = callsFor(project, script, copied);
  added.insert(added.begin(), script.isListsFile() ? fmt::format("include({})", relative)
                              : script.isTemplate()
                                  ? fmt::format("include(\"@CU2HIP_PORT_ROOT@/{}/{}\")", supportFolderName, moduleName)
                                  : fmt::format("include(\"${{CMAKE_CURRENT_LIST_DIR}}/{}\")", relative));
  std::vector<std::string> &lines = script.syntax.commands.front().name == "cmake_minimum_required"
                                        ? rewrites.front().after
                                        : rewrites.front().before;
  lines.insert(lines.begin(), added.begin(), added.end());
}

} // namespace

void addModule(const Project &project, llvm::MutableArrayRef<std::vector<Rewrite>> rewrites,
               std::vector<AddedFile> &added) {
  std::set<const CMakeFile *> hosts;
  std::set<const FileGraph::Entrance *> entrances;
  for (const auto &[script, ofScript] : llvm::zip(project.scripts, rewrites)) {
    // A toolchain file, or another that stands by itself, can test the platform without the module.
    const bool isNeedy = llvm::any_of(ofScript, [&, &script = script](const Rewrite &rewrite) {
      return rewrite.needsModule || (rewrite.splits() && script.isListsFile());
    });
    if (!isNeedy) continue;
    const CMakeFile *top = project.graph.projectOf(script);
    if (script.isPackageFile()) hosts.insert(&script);
    hosts.insert(top && !top->syntax.mistake ? top : &script);
    if (script.isListsFile()) continue;
    for (const FileGraph::Entrance *entrance : project.graph.entrancesOf(script)) entrances.insert(entrance);
  }
  for (const FileGraph::Entrance *entrance : entrances)
    for (const auto &[from, index] : entrance->calls)
      if (from->startsProject && from->reach[index] != Reach::Untouched) hosts.insert(from);
  // The module of an earlier port is renewed, even where no script needs a further edit.
  for (const CMakeFile &script : project.scripts)
    if (script.includesModule &&
        project.context.tree.find(project.context.tree.inputFolderOf(script.file->path) / supportFolderName.str()))
      hosts.insert(&script);

  const std::vector<fs::path> copied = copiedFiles(project);
  std::set<fs::path> folders;
  for (const CMakeFile *host : hosts) {
    const fs::path folder = project.context.tree.inputFolderOf(host->file->path) / supportFolderName.str();
    if (folders.insert(folder).second) addFiles(project, folder, added);
    if (!host->includesModule)
      include(project, *host, folder / moduleName.str(), copied, rewrites[host - project.scripts.data()]);
  }
}

} // namespace cu2hip::cmake
