#include "buildfiles/make/edits.h"
#include "buildfiles/make/expansion.h"
#include "buildfiles/make/facts.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::make {
namespace {

bool makesRelocatableCode(llvm::ArrayRef<Command> commands, Variables &variables) {
  return llvm::any_of(commands, [&](const Command &command) {
    return command.program.mayBeNvcc &&
           llvm::any_of(Expansion(command, variables).flags, std::mem_fn(&NvccFlag::makesRelocatableCode));
  });
}

class CommandEditor {
public:
  CommandEditor(const BuildContext &build, Project &project, const Command &command, const Roles &roles)
      : build(build), project(project), variables(project.variables), command(command), file(*command.file),
        roles(roles), expansion(command, variables) {}

  /// Clang's OpenMP code calls libomp, and GCC links libgomp.
  void editOpenMpLink() {
    if (!expansion.links) return;
    if (command.program.mayBeNvcc) replaceOnAmd("-lgomp", "-fopenmp");
    const Word &compiler = command.words.front();
    // A -lomp in a variable is often for macOS alone.
    if (command.program.mayBeHost && project.sources->useOpenMp && !command.mentions("-lomp") &&
        !command.mentions("hip_openmp"))
      file.insert(compiler.span.end, fmt::format(" $(call hip_openmp,{})", compiler.text), Link);
  }

  void linkSupportLibraries() {
    const auto isCudaLibrary = [](const NvccFlag &flag) {
      return flag.name == "library" && findCudaLibrary(flag.value);
    };
    if (!expansion.links || expansion.has("device-link") || command.mentions("hip_optional") ||
        (!command.program.mayBeNvcc && llvm::none_of(expansion.flags, isCudaLibrary)))
      return;
    for (const StringRef row : facts().supportLibraries)
      if (const auto [header, library] = row.split(':'); project.sources->supportHeaders.contains(header.str()))
        file.insert(command.words.back().span.end, fmt::format(" $(call hip_optional,{})", library), Link);
  }

  void editNvccCommand(bool projectHasRelocatableCode, const DeviceArchives &archives) {
    if (expansion.has("version")) return;
    if (llvm::any_of(command.program.spellings,
                     [&](const Word *word) { return !roles.has(*word, Role::CarriesFlags); }))
      addAfterCompiler("$(HIP_FLAGS)", Flags);
    editLanguage();
    if (expansion.has("device-link") && !expansion.has("lib")) return finishDeviceLink();
    if (!expansion.links) return;
    groupLibraries();
    const bool needsDeviceLink = editArchives(archives) || projectHasRelocatableCode;
    const bool compilesToo = llvm::any_of(expansion.inputs, isSource) && expansion.has("relocatable-device-code");
    if (needsDeviceLink && !compilesToo && !command.mentions("--hip-link") &&
        llvm::any_of(expansion.values, [](StringRef value) {
          return isLinkerInput(value) || value.starts_with("$") || value.starts_with("-l");
        }))
      addForAmd("-fgpu-rdc --hip-link");
  }

private:
  bool mayRunAnother() const { return command.program.mayBeHost || command.program.mayBeOther; }

  void addAfterCompiler(StringRef words, Rank rank) {
    const Word &compiler = command.words.front();
    file.insert(compiler.span.end,
                mayRunAnother() ? fmt::format(" $(if $(filter $(HIPCC),{}),{})", compiler.text, words)
                                : " " + words.str(),
                rank);
  }

  /// For flags that may stand anywhere, so that they can share a test that the command has been given.
  void addForAmd(StringRef flags) {
    if (mayRunAnother() ||
        llvm::none_of(command.words, [&](const Word &word) { return file.addToChoice(word.span.begin, flags); }))
      addAfterCompiler(fmt::format("$(if $(HIP_AMD),{})", flags), Link);
  }

  /// nvcc links all its inputs as one group, so an archive may come before the objects that need it.
  void groupLibraries() {
    bool hasArchive = false, isOutOfOrder = false;
    for (const NvccFlag &flag : expansion.flags) {
      const StringRef word = expansion.values[flag.first];
      const bool isArchive = flag.name == "library" ? !findCudaLibrary(flag.value) && isMadeHere("lib" + flag.value)
                                                    : flag.name.empty() && hasSuffix(word, {".a"});
      isOutOfOrder |= hasArchive && (isArchive || (flag.name.empty() && (isLinkerInput(word) || isSource(word))));
      hasArchive |= isArchive;
    }
    if (!isOutOfOrder || mayRunAnother() || command.mentions("--start-group")) return;
    addAfterCompiler("$(if $(HIP_AMD),-Xlinker --start-group)", Link);
    file.insert(command.words.back().span.end, " $(if $(HIP_AMD),-Xlinker --end-group)", Link);
  }

  /// A library of the system's is shared, and so may stand anywhere.
  bool isMadeHere(StringRef library) const {
    const auto findArchives = [&] {
      std::vector<fs::path> archives;
      for (const Makefile *other : project.files)
        for (const Statement &statement : other->script.statements)
          for (const Word &target : statement.targets)
            for (const std::string &name : variables.valuesOf(target))
              if (name.ends_with(".a")) archives.emplace_back(name);
      return PathsByEnd(std::move(archives));
    };
    return !build.memo.of(findArchives, &project).endingIn(library.str() + ".a").empty();
  }

  void editLanguage() {
    const Values &inputs = expansion.inputs;
    if (expansion.has("x")) return;
    const auto isCxxStandard = [](const NvccFlag &flag) {
      return flag.name == "std" && StringRef(flag.value).contains("++");
    };
    const auto isC = [](StringRef name) { return hasSuffix(name, {".c"}); };
    if (llvm::any_of(inputs, isC) && llvm::count_if(inputs, isC) == llvm::count_if(inputs, isSource) &&
        llvm::any_of(expansion.flags, isCxxStandard) && !command.mentions("-std=gnu17"))
      file.insert(command.words.back().span.end, " $(if $(HIP_AMD),-std=gnu17)", Language);
    // Clang refuses a C++ standard for the C files among the others, and its own default is C++17.
    if (llvm::any_of(inputs, isC) && llvm::any_of(inputs, isCudaSource))
      for (const NvccFlag &flag : expansion.flags)
        if (isCxxStandard(flag) && flag.count == 1 && StringRef(flag.value).split("++").second <= "17")
          replaceOnAmd(expansion.values[flag.first], "");
    const auto firstSource = llvm::find_if(inputs, isSource);
    if (std::any_of(firstSource, inputs.end(), isLinkerInput))
      for (const Word &word : command.words.drop_front())
        if (!word.text.starts_with("-") && llvm::any_of(command.valuesOf(word, variables), isSource))
          file.wrap(word.span, word.text.contains("$$") ? "$$(call hip_inputs," : "$(call hip_inputs,",
                    mayRunAnother() ? fmt::format(",{})", command.words.front().text) : ")");
    if (build.renames.empty() || llvm::none_of(inputs, isCudaSource)) return;
    // nvcc does not know the suffix .hip, and its -x holds for every input.
    addAfterCompiler("$(if $(HIP_AMD),,-x cu)", Language);
    if (llvm::any_of(inputs, isLinkerInput) || llvm::any_of(inputs, isC))
      file.report(command.words.front().span.begin, Severity::Warning,
                  "on NVIDIA, this command cannot take .hip files together with objects or C files",
                  "compile the .hip files in a command of their own");
  }

  void finishDeviceLink() {
    const std::vector<NvccFlag> flags = flagsOf(command.words);
    const auto output = llvm::find_if(flags, [](const NvccFlag &flag) { return flag.name == "output-file"; });
    if (output == flags.end() && !expansion.has("output-file"))
      return file.report(command.words.front().span.begin, Severity::Error, "this device link does not name its output",
                         "add -o a_dlink.o, and port again");
    const std::string name = output == flags.end() ? "$@" : output->value;
    file.insert(command.words.back().span.end,
                fmt::format(" {}$(call hip_device_object,{})", StringRef(name).contains("$$") ? "$" : "", name), Link);
  }

  /// Clang finds relocatable device code in an archive that is named by its path, but not always behind -l.
  bool editArchives(const DeviceArchives &archives) {
    bool found = llvm::any_of(expansion.inputs,
                              [&](StringRef name) { return archives.contains(llvm::sys::path::filename(name).str()); });
    for (const NvccFlag &flag : expansion.flags) {
      const auto [first, last] =
          archives.equal_range(fmt::format("lib{}.a", flag.name == "library" ? flag.value : "/"));
      if (first == last) continue;
      found = true;
      const auto own = std::find_if(first, last, [&](const auto &entry) { return entry.second.second == &project; });
      const std::string path = own != last ? own->second.first->text.str() : pathThroughFolders(first->first);
      if (!path.empty() && replaceOnAmd("-l" + flag.value, path)) continue;
      file.report(command.words.front().span.begin, Severity::Warning,
                  fmt::format("on AMD, the device code in {} may not be found through -l", first->first),
                  "name the archive by its path");
    }
    return found;
  }

  /// The archive's path, if the command searches only one folder of the project.
  std::string pathThroughFolders(StringRef archive) const {
    Values folders;
    for (const NvccFlag &flag : expansion.flags)
      if (flag.name == "library-path" && !toolkitRest(flag.value)) folders.push_back(flag.value);
    const bool isKnown = folders.size() == 1 && !folders[0].starts_with("/") && !StringRef(folders[0]).contains('$');
    return isKnown ? fmt::format("{}/{}", folders[0], archive) : "";
  }

  /// Wherever it is written as one of nvcc's arguments. False if that is nowhere.
  bool replaceOnAmd(StringRef flag, StringRef amd) {
    const auto findArguments = [&] {
      std::multimap<StringRef, std::pair<Makefile *, Span>> places;
      for (Makefile *other : project.files)
        for (const Statement &statement : other->script.statements)
          for (const Word &word : statement.words)
            if (roles.has(word, Role::NvccArgument)) places.emplace(word.text, std::pair(other, word.span));
      return places;
    };
    const auto replace = [&] {
      const auto places = llvm::make_range(build.memo.of(findArguments, &project).equal_range(flag));
      for (const auto &[other, span] : llvm::make_second_range(places)) other->choose(span, amd);
      return !places.empty();
    };
    return build.memo.of(replace, &project, flag.str(), amd.str());
  }

  const BuildContext &build;
  Project &project;
  Variables &variables;
  const Command &command;
  Makefile &file;
  const Roles &roles;
  const Expansion expansion;
};

} // namespace

void addDeviceArchives(Project &project, llvm::ArrayRef<Command> commands, DeviceArchives &archives) {
  if (!makesRelocatableCode(commands, project.variables)) return;
  const auto add = [&](const Word &path) {
    if (const Values names = project.variables.valuesOf(path); names.size() == 1 && hasSuffix(names[0], {".a"}))
      archives.emplace(llvm::sys::path::filename(names[0]), std::pair(&path, &project));
  };
  for (const Makefile *file : project.files)
    for (const Statement &statement : file->script.statements) std::ranges::for_each(statement.targets, add);
  // A recipe may make an archive that its rule does not name.
  for (const Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      if (statement.kind == Statement::Kind::Recipe && !statement.words.empty() &&
          (llvm::is_contained({"ar", "$(AR)", "${AR}"}, statement.words.front().text) ||
           llvm::any_of(statement.words, [](const Word &word) { return word.text == "-lib"; })))
        std::ranges::for_each(statement.words, add);
}

void editCommands(const BuildContext &build, Project &project, llvm::ArrayRef<Command> commands, const Roles &roles,
                  const DeviceArchives &archives) {
  const bool hasRelocatableCode = makesRelocatableCode(commands, project.variables);
  const bool usesOpenMp = llvm::any_of(commands, [&](const Command &command) {
    return command.program.mayBeNvcc && llvm::any_of(project.variables.valuesOf(command.words),
                                                     [](StringRef value) { return value.contains("-fopenmp"); });
  });
  for (const Command &command : commands) {
    CommandEditor editor(build, project, command, roles);
    if (command.program.mayBeNvcc) editor.editNvccCommand(hasRelocatableCode, archives);
    editor.linkSupportLibraries();
    if (usesOpenMp) editor.editOpenMpLink();
  }
}

} // namespace cu2hip::make
