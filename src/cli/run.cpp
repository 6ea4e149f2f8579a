#include "cli/commands.h"
#include "cli/console.h"
#include "cli/emulator_options.h"
#include "cli/setup.h"
#include "emulator/ported_view.h"

#include <llvm/Support/Errno.h>

#include <fcntl.h>
#include <unistd.h>

namespace cu2hip {
namespace {

constexpr Option ownOptions[] = {
    {"amd-flags", 0, "FLAGS", "More flags for hipcc, passed on as they are"},
    {"verbose", 0, "", "Show each compiler command"},
};

/// The code base follows an angled include only inside the inputs.
std::vector<fs::path> headersOutside(const CodeBase &base, const Job &job) {
  std::vector<fs::path> headers;
  for (const File &file : base.files) {
    headers.push_back(file.path);
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
      if (target.file || target.toolkitHeader || target.isHipHeader || !target.support.empty()) continue;
      for (const fs::path &folder : job.settings.flags.includeFolders)
        headers.push_back(resolved(folder / file.scan.textOf(include.pathSpan).str()));
    }
  }
  std::erase_if(headers, [&](const fs::path &path) { return job.tree.find(path) || !isFile(path); });
  return headers;
}

/// The headers that the inputs include must be ported with them.
llvm::Expected<Job> withIncludedHeaders(Job job, const Tables &tables) {
  std::vector<std::string> repeatedWarnings;
  for (;;) {
    llvm::Expected<CodeBase> base = loadCodeBase(job.tree, {}, job.settings, tables, repeatedWarnings);
    if (!base) return base.takeError();
    std::vector<fs::path> inputs = headersOutside(*base, job);
    llvm::append_range(inputs, job.tree.inputs);
    llvm::Expected<Tree> wider = locateInputs(inputs);
    if (!wider) return wider.takeError();
    if (wider->inputs == job.tree.inputs) return job;
    job.tree = std::move(*wider);
    if (llvm::Error error = listEntries(job.tree, job.settings.excludes, {}, repeatedWarnings)) return error;
  }
}

/// Source that is HIP already runs as it stands, faults and all.
bool isCuda(const Analysis &analysis) {
  return !analysis.generated.files.empty() || llvm::any_of(analysis.changes, [](const Changes &changes) {
    return llvm::any_of(changes.fixes, [](const Fix &fix) { return fix.kind == FixKind::Renaming || fix.includesHip; });
  });
}

Words wordsFor(const CompileFlags &flags) {
  Words words = flags.macros;
  for (const fs::path &folder : flags.quoteFolders) words.insert(words.end(), {"-iquote", folder});
  for (const fs::path &folder : flags.includeFolders) words.insert(words.end(), {"-I", folder});
  for (const fs::path &folder : flags.systemFolders) words.insert(words.end(), {"-isystem", folder});
  for (const fs::path &file : flags.forcedIncludes) words.insert(words.end(), {"-include", file});
  if (!flags.standard.empty()) words.push_back("-std=" + flags.standard);
  return words;
}

/// What the build of an additive port passes. The prelude is empty for C.
Words generatedHeadersFor(const GeneratedHeaders &generated) {
  if (generated.projectFolders.empty()) return {};
  const fs::path folder = *generated.projectFolders.begin() / generatedFolder.str();
  return {"-I", folder, "-include", folder / preludeName.str()};
}

class ProgramBuilder {
public:
  ProgramBuilder(const Arguments &arguments, const CompilerOptions &options, const Installation &installation,
                 Workshop &workshop)
      : options(options), installation(installation), workshop(workshop) {
    for (const auto &[name, value] : arguments.options)
      if (name == "amd-flags") llvm::append_range(flags, splitCommandLine(value));
  }

  /// `named` holds the sources that the user means; a source that one of them includes is not compiled again.
  llvm::Error build(const Analysis &analysis, const Tree &named, const Words &portFlags, const std::string &program) {
    std::vector<const Unit *> units;
    for (const Unit &unit : analysis.base.units)
      if (!unit.isHeader && named.find(analysis.base.files[unit.file].path)) units.push_back(&unit);
    if (units.empty()) return failure("nothing to run: the inputs hold no source file");
    Words link{"-o", program};
    for (const Unit *unit : units) {
      const fs::path &source = analysis.base.files[unit->file].path;
      Words words = generatedHeadersFor(analysis.generated);
      llvm::append_range(words, wordsFor(unit->flags));
      llvm::append_range(words, portFlags);
      if (sourceKindOf(source) == SourceKind::C) std::erase(words, "-std=" + unit->flags.standard);
      // With no build to say so, a file must be free to call another's device functions.
      if (units.size() > 1) words.emplace_back("-fgpu-rdc");
      link.push_back(workshop.newPath(".o"));
      words.insert(words.end(), {"-w", "-c", shownPath(source), "-o", link.back()});
      if (llvm::Error error = hipcc(std::move(words))) return error;
    }
    return llvm::handleErrors(hipcc(std::move(link)), [](const StepFailed &) {
      return failure("the program does not link; name all its sources, and its libraries with --amd-flags. Libraries "
                     "of GPU code, such as hipBLAS, cannot run on the emulator");
    });
  }

private:
  llvm::Error hipcc(Words words) {
    llvm::append_range(words, flags);
    llvm::Expected<CommandLine> line = readCommandLine(words, Dialect::Hipcc);
    return line ? compileForEmulator(*line, installation, options, workshop) : line.takeError();
  }

  const CompilerOptions &options;
  const Installation &installation;
  Workshop &workshop;
  Words flags;
};

/// Returns the open program, whose file is gone.
llvm::Expected<int> buildProgram(const Arguments &arguments, const Job &job, const Tables &tables) {
  llvm::Expected<CompilerOptions> options = readCompilerOptions(arguments);
  if (!options) return options.takeError();
  llvm::Expected<Installation> installation = chosenInstallation(arguments);
  if (!installation) return installation.takeError();
  llvm::Expected<Job> whole = withIncludedHeaders(job, tables);
  if (!whole) return whole.takeError();
  whole->settings.hipVersion = std::min(job.settings.hipVersion, installation->version);
  std::vector<std::string> warnings;
  llvm::Expected<Analysis> analysis = analyse(*whole, tables, warnings);
  if (!analysis) return analysis.takeError();

  llvm::Expected<std::unique_ptr<Workshop>> workshop = Workshop::open();
  if (!workshop) return workshop.takeError();
  (*workshop)->isVerbose = arguments.has("verbose");
  Words portFlags;
  if (isCuda(*analysis)) {
    printWarnings(std::move(warnings));
    printFindings(findingsOf(*analysis));
    printMessage("", "running a ported copy; your files stay as they are");
    if (llvm::Error error = showPortToCompiler(*analysis, whole->tree, **workshop).moveInto(portFlags)) return error;
  }
  const std::string program = (*workshop)->newPath("");
  ProgramBuilder builder(arguments, *options, *installation, **workshop);
  if (llvm::Error error = builder.build(*analysis, job.tree, portFlags, program)) return error;
  return open(program.c_str(), O_RDONLY | O_CLOEXEC);
}

llvm::Expected<ExitStatus> run(const Arguments &given) {
  if (given.operands.empty()) return failure("no input: name the program's source files, or their folder");
  Arguments arguments = given;
  arguments.compilerFlags.clear();
  for (const auto &[name, value] : given.options)
    if (name == "amd-flags") llvm::append_range(arguments.compilerFlags, splitCommandLine(value));
  std::vector<std::string> warnings;
  llvm::Expected<Job> job = prepareJob(arguments, {}, warnings);
  printWarnings(std::move(warnings));
  if (!job) return job.takeError();
  if (job->settings.keepCuda)
    return failure("source that is ported with --keep-cuda is HIP only once its framework has renamed it; run that");
  job->settings.rename = false;
  job->settings.skipsBuildFiles = true;
  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job->settings);
  if (!tables) return tables.takeError();
  llvm::Expected<int> program = buildProgram(arguments, *job, **tables);
  if (!program) return program.takeError();

  // Programs look for their data beside their own name.
  const fs::path first = given.operands.front();
  Words command{isFolder(first) ? first / resolved(first).filename() : fs::path(first).replace_extension()};
  llvm::append_range(command, given.compilerFlags);
  restoreSignalDefaults();
  fexecve(*program, argumentVector(command).data(), environ);
  return failure("cannot start the program: {}; set TMPDIR to a folder whose programs may run", llvm::sys::StrError());
}

} // namespace

Command runCommand() {
  static const std::vector<Option> options = withEmulatorOptions(ownOptions);
  return {"run",
          "FILE... [--gpu NAME] [-I DIR] [-D NAME] [-- ARGUMENTS]",
          "Build a program for an AMD GPU, and run it on the CPU. CUDA is ported first.",
          options,
          run,
          /*takesSettings=*/true,
          "compiler flags go in --amd-flags, and the program's own after '--'"};
}

} // namespace cu2hip
