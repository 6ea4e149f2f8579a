// The commands that put the emulator under a project's own build: `emulate`, and the compiler `hipcc`.
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/emulator_options.h"
#include "emulator/gpus.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/Process.h>

#include <unistd.h>

namespace cu2hip {
namespace {

constexpr StringRef hipccHelp =
    "Usage: cu2hip hipcc ARGUMENTS\n\n"
    "Compile and link as hipcc does, for the emulator. The GPU is CU2HIP_GPU, or the first --offload-arch, or "
    "gfx942.\n\n"
    "      --as-clang                 As the first argument: take the command line of ROCm's clang++ instead\n"
    "      --help                     Show this help\n";

void putFirstIn(const char *variable, const fs::path &folder) {
  const std::string rest = llvm::sys::Process::GetEnv(variable).value_or("");
  setenv(variable, (folder.string() + (rest.empty() ? "" : ":" + rest)).c_str(), 1);
}

void leadBuildsTo(const fs::path &rocm, const CompilerOptions &options) {
  std::vector<std::pair<const char *, std::string>> variables{{installationVariable, rocm},
                                                              {"ROCM_PATH", rocm},
                                                              {"HIP_PATH", rocm},
                                                              {"HIP_PLATFORM", "amd"},
                                                              {"HIP_CLANG_PATH", rocm / "llvm/bin"},
                                                              {"HIPCXX", rocm / "llvm/bin/clang++"}};
  if (!options.gpu.empty())
    variables.insert(variables.end(), {{gpuVariable, options.gpu}, {"GPU_TARGETS", options.gpu}});
  if (options.isLockstep) variables.emplace_back(lockstepVariable, "1");
  for (const auto &[name, value] : variables) setenv(name, value.c_str(), 1);
  putFirstIn("PATH", rocm / "bin");
  putFirstIn("CMAKE_PREFIX_PATH", rocm);
  putFirstIn("LIBRARY_PATH", rocm / "lib");
}

/// The runtime library reads this where nothing in the program names a GPU.
void describeToPrograms(const GpuModel &gpu) {
  const std::string facts = fmt::format("{} {} {} {} {:d} {:d} {:d}", gpu.name, gpu.lanes, gpu.sharedBytes,
                                        gpu.computeUnits, gpu.hasTextures, gpu.interpolatesFloats, gpu.hasOcpFp8);
  setenv("CU2HIP_GPU_FACTS", facts.c_str(), 1);
}

llvm::Expected<ExitStatus> emulate(const Arguments &arguments) {
  Words command = arguments.operands;
  llvm::append_range(command, arguments.compilerFlags);
  if (command.empty()) return failure("no command; write it after '--', as in 'cu2hip emulate -- make test'");
  llvm::Expected<CompilerOptions> options = readCompilerOptions(arguments);
  if (!options) return options.takeError();
  llvm::Expected<Installation> installation = chosenInstallation(arguments);
  if (!installation) return installation.takeError();
  llvm::Expected<GpuModel> gpu = gpuNamed(options->gpu.empty() ? defaultGpu : options->gpu);
  if (!gpu) return gpu.takeError();
  leadBuildsTo(installation->folder, *options);
  describeToPrograms(*gpu);
  restoreSignalDefaults();
  execvp(command.front().c_str(), argumentVector(command).data());
  return failure("cannot run '{}': {}", command.front(), llvm::sys::StrError());
}

} // namespace

Command emulateCommand() {
  static const std::vector<Option> options = withEmulatorOptions({});
  return {"emulate",
          "[--gpu NAME] -- COMMAND...",
          "Run a build or its tests, with the emulator in the place of ROCm.",
          options,
          emulate,
          /*takesSettings=*/false,
          "the command goes after '--'"};
}

llvm::Expected<ExitStatus> runAsHipcc(llvm::ArrayRef<StringRef> words) {
  if (words.size() == 1 && words.front() == "--help") {
    if (llvm::Error error = writeStandardOutput(hipccHelp)) return error;
    return ExitStatus::Clean;
  }
  const bool isClang = !words.empty() && words.front() == "--as-clang";
  llvm::Expected<CommandLine> line =
      readCommandLine(Words(words.begin() + isClang, words.end()), isClang ? Dialect::Clang : Dialect::Hipcc);
  if (!line) return line.takeError();
  llvm::Expected<CompilerOptions> options = readCompilerOptions({});
  if (!options) return options.takeError();
  llvm::Expected<Installation> installation = chosenInstallation({});
  if (!installation) return installation.takeError();
  llvm::Expected<std::unique_ptr<Workshop>> workshop = Workshop::open();
  if (!workshop) return workshop.takeError();

  ExitStatus status = ExitStatus::Clean;
  llvm::Error error = llvm::handleErrors(compileForEmulator(*line, *installation, *options, **workshop),
                                         [&](const StepFailed &) { status = ExitStatus::NeedsPerson; });
  if (error) return error;
  return status;
}

} // namespace cu2hip
