#include "verify/compile.h"

#include "verify/command.h"

#include <llvm/ADT/StringExtras.h>

#include <fstream>

namespace cu2hip {
namespace {

constexpr const char *trialKernel = "__global__ void trial(float *values) { values[threadIdx.x] = sinf(*values); }\n";

std::vector<CompilerError> errorsOf(const ProcessResult &result, const fs::path &folder) {
  if (result.failure.empty() && isFile(folder / objectName)) return {};
  if (result.failure.empty()) return {{"the compiler wrote no object file", {}}};
  std::vector<CompilerError> errors = readErrors(result.output, folder);
  if (errors.empty() || result.isLate) {
    constexpr size_t shownBytes = 200;
    const StringRef said = StringRef(result.output).ltrim().split('\n').first.take_front(shownBytes);
    errors.push_back({fmt::format("the compiler {}{}{}", result.failure, said.empty() ? "" : ": ", said), {}});
  }
  return errors;
}

/// Returns why the toolchain cannot compile a kernel, or nothing.
llvm::Expected<std::string> tryOut(const Toolchain &toolchain, ProcessLimits limits) {
  std::string fault;
  const auto prepare = [&](size_t, const fs::path &folder) {
    std::ofstream(folder / "trial.cu") << (toolchain.choice.isPlainCuda ? "" : "#include <hip/hip_runtime.h>\n")
                                       << trialKernel;
    return prepareCommand({folder / "trial.cu"}, Side::Both, toolchain, folder);
  };
  const auto receive = [&](size_t, const fs::path &folder, const ProcessResult &result) {
    if (const std::vector<CompilerError> errors = errorsOf(result, folder); !errors.empty())
      fault = errors.front().message;
  };
  if (llvm::Error error = runProcesses(1, limits, prepare, receive)) return error;
  return fault;
}

llvm::Error listArchitectures(Toolchain &toolchain, ProcessLimits limits) {
  const auto prepare = [&](size_t, const fs::path &) -> llvm::Expected<std::vector<std::string>> {
    return std::vector<std::string>{toolchain.choice.compiler, "--list-gpu-code"};
  };
  return runProcesses(1, limits, prepare, [&](size_t, const fs::path &, const ProcessResult &result) {
    for (const StringRef line : llvm::split(result.output, '\n'))
      if (isNvidiaArchitecture(line)) toolchain.knownArchitectures.push_back(line.str());
  });
}

} // namespace

llvm::Expected<Toolchain> workingToolchain(const ToolchainChoice &choice, ProcessLimits limits) {
  llvm::Expected<std::vector<Toolchain>> candidates = findToolchains(choice);
  if (!candidates) return candidates.takeError();
  // A short limit is meant for the tree's files, and says nothing of the toolchain.
  limits.seconds = std::max(limits.seconds, ProcessLimits().seconds);
  std::string faults;
  for (Toolchain &toolchain : *candidates) {
    llvm::Expected<std::string> fault = tryOut(toolchain, limits);
    if (!fault) return fault.takeError();
    if (!fault->empty()) {
      faults += fmt::format("{} fails on a small kernel ({}); ", shownPath(toolchain.choice.compiler), *fault);
      continue;
    }
    if (choice.vendor == Vendor::Nvidia)
      if (llvm::Error error = listArchitectures(toolchain, limits)) return error;
    return std::move(toolchain);
  }
  return failure("cannot compile for {}: {}{}", nameOf(choice.vendor), faults, adviceFor(choice.vendor));
}

llvm::Expected<std::vector<Verdict>> compileAll(llvm::ArrayRef<Compilation> compilations,
                                                llvm::ArrayRef<Toolchain> toolchains, ProcessLimits limits,
                                                llvm::function_ref<void(size_t done, size_t total)> showProgress) {
  std::vector<std::tuple<const Compilation *, Side, const Toolchain *>> tasks;
  for (const Compilation &compilation : compilations)
    for (const Toolchain &toolchain : toolchains)
      for (const Side side : sidesOf(compilation, toolchain.choice.vendor))
        tasks.emplace_back(&compilation, side, &toolchain);

  std::vector<Verdict> verdicts(tasks.size());
  const auto prepare = [&](size_t task, const fs::path &folder) {
    const auto [compilation, side, toolchain] = tasks[task];
    llvm::Expected<std::vector<std::string>> command = prepareCommand(*compilation, side, *toolchain, folder);
    if (command) verdicts[task] = {compilation->file, toolchain->choice.vendor, *command};
    return command;
  };
  size_t done = 0;
  const auto receive = [&](size_t task, const fs::path &folder, ProcessResult result) {
    verdicts[task].errors = errorsOf(result, folder);
    verdicts[task].result = std::move(result);
    showProgress(++done, tasks.size());
  };
  if (llvm::Error error = runProcesses(tasks.size(), limits, prepare, receive)) return error;
  return verdicts;
}

} // namespace cu2hip
