#include "buildfiles/make/edits.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::make {
namespace {

/// The order of the words that follow a compiler.
enum Rank : uint8_t { Flags, Language, Link };

bool hasSuffix(StringRef name, llvm::ArrayRef<StringRef> suffixes) {
  return !name.starts_with("-") && llvm::is_contained(suffixes, llvm::sys::path::extension(name));
}

bool isCudaSource(StringRef name) { return hasSuffix(name, {".cu"}); }
bool isHostSource(StringRef name) { return hasSuffix(name, {".c", ".cc", ".cpp", ".cxx"}); }
bool isSource(StringRef name) { return hasSuffix(name, {".cu", ".hip"}) || isHostSource(name); }
bool isLinkerInput(StringRef name) { return hasSuffix(name, {".o", ".obj", ".a", ".so"}); }

/// A command's words as make may expand them.
struct Expansion {
  Expansion(const Command &command, Variables &variables)
      : values(command.valuesOf(command.words, variables)), flags(classifyNvccFlags(values)) {
    for (const NvccFlag &flag : flags)
      if (flag.name.empty() && !values[flag.first].starts_with("-")) inputs.push_back(values[flag.first]);
    const bool makesObject = llvm::any_of(command.targets, [](StringRef target) {
      return hasSuffix(target, {".o", ".obj", ".d", ".ptx", ".cubin", ".fatbin", ".s"});
    });
    links = !makesObject && llvm::none_of(flags, [](const NvccFlag &flag) {
      return llvm::is_contained({"compile", "preprocess", "lib", "ptx", "cubin", "fatbin", "version"}, flag.name) ||
             flag.name.ends_with("dependencies");
    });
    // Flags that compile and link often share a variable, to which -dc is added after the link's copy is taken.
    links &= !has("device-c") || llvm::none_of(inputs, isSource);
  }

  bool has(StringRef name) const {
    return llvm::any_of(flags, [&](const NvccFlag &flag) { return flag.name == name; });
  }
  bool holds(StringRef value) const { return llvm::is_contained(values, value); }

  Values values, inputs;
  std::vector<NvccFlag> flags;
  bool links = false;
};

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

  void editHostCommand() {
    if (!expansion.holds("$(HIP_CPPFLAGS)") && !hasToolkitFolder("-I", "/include") &&
        llvm::any_of(expansion.inputs,
                     [&](StringRef name) { return isHostSource(name) && project.sources.needsHip(name); }))
      file.insert(command.words.front().span.end, " $(HIP_CPPFLAGS)", Flags);
    const auto isCudaLibrary = [](const NvccFlag &flag) {
      return flag.name == "library" && findCudaLibrary(flag.value);
    };
    if (llvm::any_of(expansion.flags, isCudaLibrary) && !writesRuntimeLibrary() && !hasToolkitFolder("-L", ""))
      file.insert(command.words.front().span.end, " $(HIP_LDFLAGS)", Link);
    if (llvm::any_of(expansion.inputs, isCudaSource) && !expansion.has("x") && !expansion.links &&
        !expansion.holds("-M") && !expansion.holds("-MM"))
      file.report(command.words.front().span.begin, Severity::Warning, "a compiler other than nvcc builds CUDA here",
                  "compile with $(HIPCC) $(HIP_FLAGS) from cu2hip/hip.mk");
  }

  /// Clang's OpenMP code calls libomp, and GCC links libgomp.
  void editOpenMpLink() {
    if (!expansion.links) return;
    if (command.program.mayBeNvcc)
      replaceOnAmd("-lgomp", "-fopenmp");
    else if ((expansion.holds("-fopenmp") || expansion.holds("-lgomp")) && !expansion.holds("-lomp"))
      file.report(command.words.front().span.begin, Severity::Warning,
                  "on AMD, OpenMP code that hipcc compiles needs libomp, which this link lacks",
                  "if the GPU sources use OpenMP, link with $(HIPCC), or add -L$(ROCM_PATH)/llvm/lib -lomp");
  }

  void editNvccCommand(bool projectHasRelocatableCode, const DeviceArchives &archives) {
    if (expansion.has("version")) return;
    if (llvm::any_of(command.program.spellings,
                     [&](const Word *word) { return !roles.has(*word, Role::CarriesFlags); }))
      addAfterCompiler("$(HIP_FLAGS)", Flags);
    editLanguage();
    if (expansion.has("device-link") && !expansion.has("lib")) return finishDeviceLink();
    if (!expansion.links) return;
    const bool needsDeviceLink = editArchives(archives) || projectHasRelocatableCode;
    const bool compilesToo = llvm::any_of(expansion.inputs, isSource) && expansion.has("relocatable-device-code");
    if (needsDeviceLink && !compilesToo && !mentions("--hip-link") &&
        llvm::any_of(expansion.values, [](StringRef value) {
          return isLinkerInput(value) || value.starts_with("$") || value.starts_with("-l");
        }))
      addAfterCompiler("$(if $(HIP_AMD),-fgpu-rdc --hip-link)", Link);
  }

private:
  bool mentions(StringRef text) const {
    return file.textOf({command.words.front().span.begin, command.words.back().span.end}).contains(text);
  }

  void addAfterCompiler(StringRef words, Rank rank) {
    const Word &compiler = command.words.front();
    file.insert(compiler.span.end,
                command.program.mayBeHost ? fmt::format(" $(if $(filter $(HIPCC),{}),{})", compiler.text, words)
                                          : " " + words.str(),
                rank);
  }

  /// Whether a word that the port turns into HIP's folders reaches the command.
  bool hasToolkitFolder(StringRef flag, StringRef end) const {
    const auto isReplaced = [&](const Makefile *other) {
      return flag == "-L" ? other->namesHipLibraries : other->namesHipIncludes;
    };
    return !hasComputedFlags(flag) && llvm::any_of(project.files, isReplaced) &&
           llvm::any_of(expansion.flags, [&](const NvccFlag &found) {
             const std::optional<StringRef> rest = toolkitRest(found.value);
             return rest && rest->ends_with(end) && (flag == "-L") == (found.name == "library-path");
           });
  }

  bool writesRuntimeLibrary() const {
    return !hasComputedFlags("-l") &&
           (expansion.holds("-lcudart") || expansion.holds("-lcuda") || expansion.holds("$(HIP_LIBS)"));
  }

  /// Whether some call in the project puts this flag before each word of a list.
  bool hasComputedFlags(StringRef flag) const {
    const std::string forms[] = {fmt::format("addprefix {}", flag), fmt::format(",{}$", flag),
                                 fmt::format("{}%", flag)};
    return llvm::any_of(project.files, [&](const Makefile *other) {
      return llvm::any_of(forms, [&](StringRef form) { return StringRef(other->file.content.text).contains(form); });
    });
  }

  void editLanguage() {
    const Values &inputs = expansion.inputs;
    if (expansion.has("x")) return;
    const auto isC = [](StringRef name) { return hasSuffix(name, {".c"}); };
    if (llvm::any_of(inputs, isC) && llvm::count_if(inputs, isC) == llvm::count_if(inputs, isSource) &&
        expansion.has("std") && !mentions("-std=gnu17"))
      file.insert(command.words.back().span.end, " $(if $(HIP_AMD),-std=gnu17)", Language);
    const auto firstSource = llvm::find_if(inputs, isSource);
    if (std::any_of(firstSource, inputs.end(), isLinkerInput))
      for (const Word &word : command.words.drop_front())
        if (!word.text.starts_with("-") && llvm::any_of(command.valuesOf(word, variables), isSource))
          file.wrap(word.span, word.text.contains("$$") ? "$$(call hip_inputs," : "$(call hip_inputs,", ")");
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
    bool isWritten = false;
    for (Makefile *other : project.files)
      for (const Statement &statement : other->script.statements)
        for (const Word &word : statement.words)
          if (word.text == flag && roles.has(word, Role::NvccArgument)) {
            other->choose(word.span, amd);
            isWritten = true;
          }
    return isWritten;
  }

  const BuildContext &build;
  Project &project;
  Variables &variables;
  const Command &command;
  Makefile &file;
  const Roles &roles;
  const Expansion expansion;
};

/// Make compiles a source for which it has no rule by a rule of its own, which takes its flags from CPPFLAGS.
void editBuiltInRules(Project &project, llvm::ArrayRef<Command> commands) {
  Variables &variables = project.variables;
  Values objects, compiled;
  for (const Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      if (statement.kind == Statement::Kind::Rule) llvm::append_range(objects, variables.valuesOf(statement.words));
  for (const Command &command : commands) llvm::append_range(compiled, Expansion(command, variables).inputs);
  const auto isLeftToMake = [&](const fs::path &source) {
    const auto names = [&](const fs::path &path) {
      return [name = path.filename().string()](StringRef value) {
        const size_t open = value.find_last_of("%*?)");
        const StringRef end = open == StringRef::npos ? "" : value.substr(open + 1);
        return llvm::sys::path::filename(value) == name || (!end.empty() && StringRef(name).ends_with(end));
      };
    };
    const bool isC = source.extension() == ".c";
    Values flags = variables.valuesOf(isC ? "COMPILE.c" : "COMPILE.cc");
    const bool hasHeaders = llvm::any_of(flags, [](StringRef flag) {
      return flag.contains("$(HIP") || flag.ends_with("nvcc") ||
             toolkitRest(flag.drop_until([](char c) { return c == '/'; }));
    });
    return !hasHeaders && llvm::any_of(objects, names(fs::path(source).replace_extension(".o"))) &&
           llvm::none_of(compiled, names(source));
  };
  if (llvm::none_of(project.sources.hostFilesThatNeedHip(), isLeftToMake)) return;
  Makefile &file = *project.files.front();
  const StringRef text = file.file.content.text;
  file.insert(text.size(), fmt::format("{}\nCPPFLAGS += $(HIP_CPPFLAGS)\n", text.ends_with("\n") ? "" : "\n"),
              Link + 1);
}

} // namespace

void addDeviceArchives(Project &project, llvm::ArrayRef<Command> commands, DeviceArchives &archives) {
  if (!makesRelocatableCode(commands, project.variables)) return;
  for (const Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      for (const Word &target : statement.targets)
        if (const Values names = project.variables.valuesOf(target); names.size() == 1 && hasSuffix(names[0], {".a"}))
          archives.emplace(llvm::sys::path::filename(names[0]), std::pair(&target, &project));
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
    if (command.program.mayBeNvcc)
      editor.editNvccCommand(hasRelocatableCode, archives);
    else
      editor.editHostCommand();
    if (usesOpenMp) editor.editOpenMpLink();
  }
  editBuiltInRules(project, commands);
}

} // namespace cu2hip::make
