#include "base/sort_unique.h"
#include "buildfiles/make/edits.h"
#include "buildfiles/make/expansion.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::make {
namespace {

constexpr StringRef thrustScript = "thrust.sh";

std::string thrustLauncher(llvm::ArrayRef<fs::path> files) {
  Values names;
  for (const fs::path &file : files) names.push_back(file.filename());
  sortUnique(names);
  return fmt::format("$(call hip_thrust,{})", llvm::join(names, " "));
}

/// Whether some call in the project puts this flag before each word of a list.
bool hasComputedFlags(const Project &project, StringRef flag) {
  const std::string forms[] = {fmt::format("addprefix {}", flag), fmt::format(",{}$", flag), fmt::format("{}%", flag)};
  return llvm::any_of(project.files, [&](const Makefile *other) {
    return llvm::any_of(forms, [&](StringRef form) { return StringRef(other->file.content.text).contains(form); });
  });
}

/// The folder among these flags in which the project has a header of its own named cuda.h.
std::optional<std::string> folderOfOwnCudaHeader(const BuildContext &build, const Project &project,
                                                 llvm::ArrayRef<NvccFlag> flags) {
  for (const NvccFlag &flag : flags) {
    if (flag.name != "include-path") continue;
    const fs::path folder = (project.folder / flag.value / "").lexically_normal().parent_path();
    if (build.tree.find(folder / "cuda.h") && !isToolkitCopy(folder / "cuda.h"))
      return folder.lexically_relative(project.folder).string();
  }
  return std::nullopt;
}

class HostEditor {
public:
  HostEditor(const BuildContext &build, Project &project, const Command &command)
      : build(build), project(project), command(command), compiler(command.words.front()), file(*command.file),
        expansion(command, project.variables) {}

  void putToolkitFirst() {
    const std::optional<std::string> folder = folderOfOwnCudaHeader(build, project, expansion.flags);
    if (!folder || command.mentions("hip_own_cuda_h") || (expansion.links && llvm::none_of(expansion.inputs, isSource)))
      return;
    const Program &program = command.program;
    const std::string forNvcc =
        program.mayBeHost ? fmt::format(",$(if $(filter $(HIPCC),{}),-Xcompiler)", compiler.text) : ",-Xcompiler";
    file.insert(compiler.span.end,
                fmt::format(" $(call hip_own_cuda_h,{}{})", *folder, program.mayBeNvcc ? forNvcc : ""), Headers);
  }

  void edit() {
    if (!expansion.holds("$(HIP_CPPFLAGS)") && !hasToolkitFolder("-I", "/include") && compilesHostFile())
      file.insert(compiler.span.end, " $(HIP_CPPFLAGS)", Flags);
    const auto isCudaLibrary = [](const NvccFlag &flag) {
      return flag.name == "library" && findCudaLibrary(flag.value);
    };
    // One variable may hold the linker or the archiver, which takes no flag.
    const bool mayArchive = llvm::is_contained(project.variables.valuesOf(compiler), "ar");
    if (llvm::any_of(expansion.flags, isCudaLibrary) && !writesRuntimeLibrary() && !hasToolkitFolder("-L", "") &&
        !command.mentions("HIP_LDFLAGS"))
      file.insert(
          compiler.span.end,
          mayArchive ? fmt::format(" $(if $(filter %ar,{}),,$(HIP_LDFLAGS))", compiler.text) : " $(HIP_LDFLAGS)", Link);
    if (!command.program.mayBeNvcc && llvm::any_of(expansion.inputs, isCudaSource) && !expansion.has("x") &&
        !expansion.links && !expansion.holds("-M") && !expansion.holds("-MM"))
      file.report(compiler.span.begin, Severity::Warning, "a compiler other than nvcc builds CUDA here",
                  "compile with $(HIPCC) $(HIP_FLAGS) from cu2hip/hip.mk");
    if (expansion.holds("-Werror") && compilesHostFile() && !command.mentions("hip_despite"))
      file.insert(compiler.span.end, " $(hip_despite_werror)", Language);
    handOverThrust();
  }

private:
  /// The runs of these files that the command may compile.
  std::vector<llvm::ArrayRef<fs::path>> compiledAmong(const PathsByEnd &files) const {
    std::vector<llvm::ArrayRef<fs::path>> runs;
    // As in a loop of the shell.
    if (expansion.has("compile") && llvm::none_of(expansion.inputs, isSource)) runs.push_back(files.all());
    for (const StringRef name : expansion.inputs)
      if (isHostSource(name)) runs.push_back(filesThatMayBe(name, files));
    std::erase_if(runs, [](llvm::ArrayRef<fs::path> run) { return run.empty(); });
    return runs;
  }

  bool compilesHostFile() const { return !compiledAmong(project.sources->hostFiles).empty(); }

  bool computesFlags(StringRef flag) const {
    return build.memo.of([&] { return hasComputedFlags(project, flag); }, &project, flag);
  }

  void handOverThrust() {
    std::vector<fs::path> files;
    for (const llvm::ArrayRef<fs::path> run : compiledAmong(project.sources->thrustFiles))
      llvm::append_range(files, run);
    const StringRef before = file.textOf({0, compiler.span.begin});
    if (files.empty() || before.substr(before.rfind('\n') + 1).contains("hip_thrust")) return;
    // What silences the command must stay first.
    const unsigned begin = compiler.references.size() > 1 && !compiler.text.contains('/')
                               ? compiler.references.back().span.begin
                               : compiler.span.begin;
    file.insert(begin, thrustLauncher(files) + " ");
    file.scripts.insert(thrustScript);
  }

  /// Whether a word that the port turns into HIP's folders reaches the command.
  bool hasToolkitFolder(StringRef flag, StringRef end) const {
    const auto isReplaced = [&](const Makefile *other) {
      return flag == "-L" ? other->namesHipLibraries : other->namesHipIncludes;
    };
    return !computesFlags(flag) && llvm::any_of(project.files, isReplaced) &&
           llvm::any_of(expansion.flags, [&](const NvccFlag &found) {
             const std::optional<StringRef> rest = toolkitRest(found.value);
             return rest && rest->ends_with(end) && (flag == "-L") == (found.name == "library-path");
           });
  }

  bool writesRuntimeLibrary() const {
    return !computesFlags("-l") &&
           (expansion.holds("-lcudart") || expansion.holds("-lcuda") || expansion.holds("$(HIP_LIBS)"));
  }

  const BuildContext &build;
  Project &project;
  const Command &command;
  const Word &compiler;
  Makefile &file;
  const Expansion expansion;
};

/// Names and patterns of files, without their folders.
class FileNames {
public:
  void add(llvm::ArrayRef<std::string> values) {
    for (const StringRef value : values) {
      names.insert(llvm::sys::path::filename(value));
      if (const size_t open = value.find_last_of("%*?)"); open != StringRef::npos) ends.insert(value.substr(open + 1));
    }
  }

  bool fit(const fs::path &path) const {
    const StringRef name = llvm::sys::path::filename(path.native());
    return names.contains(name) ||
           llvm::any_of(llvm::seq(name.size()), [&](size_t at) { return ends.contains(name.substr(at)); });
  }

  bool mayFitObject() const {
    const auto mayEndObject = [](StringRef end) { return end == "o" || end.ends_with(".o"); };
    return llvm::any_of(names.keys(), mayEndObject) || llvm::any_of(ends.keys(), mayEndObject);
  }

private:
  llvm::StringSet<> names, ends;
};

/// The sources for which the project has no rule, so that make compiles them by one of its own.
std::vector<fs::path> leftToMake(Project &project, llvm::ArrayRef<Command> commands, const PathsByEnd &sources) {
  if (sources.empty()) return {};
  FileNames objects, compiled;
  llvm::StringSet<> prerequisites;
  for (const Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      for (const Word &word : statement.words)
        if (statement.kind == Statement::Kind::Rule && prerequisites.insert(word.text).second)
          objects.add(project.variables.valuesOf(word));
  if (!objects.mayFitObject()) return {};
  for (const Command &command : commands) compiled.add(Expansion(command, project.variables).inputs);
  std::vector<fs::path> left;
  for (const fs::path &source : sources.all())
    if (!compiled.fit(source) && objects.fit(fs::path(source).replace_extension(".o"))) left.push_back(source);
  return left;
}

void editBuiltInRules(const BuildContext &build, Project &project, llvm::ArrayRef<Command> commands) {
  const auto lacksHeaders = [&](StringRef compiler) {
    const Values flags = project.variables.valuesOf(compiler);
    return llvm::none_of(flags, [](StringRef flag) {
      return flag.contains("$(HIP") || flag.ends_with("nvcc") ||
             toolkitRest(flag.drop_until([](char c) { return c == '/'; }));
    });
  };
  Makefile &file = *project.files.front();
  const StringRef text = file.file.content.text;
  const std::vector<fs::path> sources = leftToMake(project, commands, project.sources->hostFiles);
  const Values command = project.variables.valuesOf("COMPILE.cc");
  if (sources.empty() ||
      llvm::any_of(command, [](StringRef word) { return word.ends_with("nvcc") || word == "$(HIPCC)"; }))
    return;

  std::string lines;
  const auto isC = [](const fs::path &source) { return source.extension() == ".c"; };
  if ((llvm::any_of(sources, isC) && lacksHeaders("COMPILE.c")) ||
      (!llvm::all_of(sources, isC) && lacksHeaders("COMPILE.cc")))
    lines += "CPPFLAGS += $(HIP_CPPFLAGS)\n";
  if (const auto folder = folderOfOwnCudaHeader(build, project, classifyNvccFlags(command));
      folder && !text.contains("CXX += $(call hip_own"))
    lines += fmt::format("CC += $(call hip_own_cuda_h,{0})\nCXX += $(call hip_own_cuda_h,{0})\n", *folder);
  if (const std::vector<fs::path> files = leftToMake(project, commands, project.sources->thrustFiles);
      !files.empty() && !text.contains("COMPILE.cc =")) {
    lines += fmt::format("COMPILE.cc = {} $(CXX) $(CXXFLAGS) $(CPPFLAGS) $(TARGET_ARCH) -c\n", thrustLauncher(files));
    file.scripts.insert(thrustScript);
  }
  if (!lines.empty()) file.insert(text.size(), (text.ends_with("\n") ? "\n" : "\n\n") + lines, Link + 1);
}

} // namespace

void editHostCommands(const BuildContext &build, Project &project, llvm::ArrayRef<Command> commands) {
  for (const Command &command : commands) {
    HostEditor editor(build, project, command);
    editor.putToolkitFirst();
    if (command.program.mayBeHost) editor.edit();
  }
  editBuiltInRules(build, project, commands);
}

} // namespace cu2hip::make
