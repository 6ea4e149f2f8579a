#include "cli/emulator_options.h"

#include "cli/console.h"
#include "cli/verify_options.h"
#include "emulator/gpus.h"

#include <llvm/Support/Process.h>

namespace cu2hip {

std::vector<Option> withEmulatorOptions(llvm::ArrayRef<Option> own) {
  std::vector<Option> options = own;
  options.push_back({"gpu", 0, "NAME", "The GPU to emulate: 'gfx942' (default) has 64 lanes, and 'gfx1100' has 32"});
  options.push_back({"lockstep", 0, "", "Keep the lanes of a wave in step at plain accesses to global memory too"});
  for (const Option &option : toolchainOptions())
    if (llvm::is_contained({"rocm-path", "amd-compiler", "device-libs"}, option.name)) options.push_back(option);
  return options;
}

llvm::Expected<CompilerOptions> readCompilerOptions(const Arguments &arguments) {
  const auto variable = [](const char *name) { return llvm::sys::Process::GetEnv(name).value_or(""); };
  CompilerOptions options{arguments.value("gpu").value_or(variable(gpuVariable)),
                          arguments.has("lockstep") || variable(lockstepVariable) == "1"};
  if (llvm::Error error = options.gpu.empty() ? llvm::Error::success() : gpuNamed(options.gpu).takeError())
    return failure("{}: {}", arguments.has("gpu") ? "--gpu" : gpuVariable, llvm::toString(std::move(error)));
  return options;
}

llvm::Expected<Installation> chosenInstallation(const Arguments &arguments) {
  return installationFor(amdToolchainChoice(arguments), [](StringRef news) { printMessage("", news); });
}

} // namespace cu2hip
