#include "base/heap.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/out_of_memory.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Path.h>

#include <csignal>

namespace cu2hip {
namespace {

llvm::Expected<ExitStatus> show(StringRef text) {
  if (llvm::Error error = writeStandardOutput(text)) return error;
  return ExitStatus::Clean;
}

std::string overview(llvm::ArrayRef<Command> commands) {
  std::string text = "cu2hip ports CUDA source code to HIP, for AMD and NVIDIA. It needs no toolkit.\n\nUsage:\n";
  for (const Command &command : commands)
    text += fmt::format("  cu2hip {} {}\n      {}\n", command.name, command.usage, command.summary);
  return text + "  cu2hip hipcc ARGUMENTS\n      Compile and link as hipcc does, for the emulator.\n"
                "  cu2hip hipify-clang | hipify-perl ARGUMENTS\n      Take the command line of one of AMD's tools.\n"
                "\n'cu2hip COMMAND --help' lists a command's options.\n"
                "Exit status: 0 clean; 1 finished, with errors that need a person; 2 could not do the job.\n";
}

llvm::Expected<ExitStatus> run(StringRef program, llvm::ArrayRef<StringRef> words) {
  const StringRef hipifyTools[] = {"hipify-clang", "hipify-perl"};
  for (const StringRef tool : hipifyTools) {
    if (llvm::sys::path::filename(program) == tool) return runAsHipify(tool, words);
    if (!words.empty() && words.front() == tool) return runAsHipify(tool, words.drop_front());
  }
  if (!words.empty() && words.front() == "hipcc") return runAsHipcc(words.drop_front());
  const Command commands[] = {portCommand(), checkCommand(),   reportCommand(), verifyCommand(),
                              runCommand(),  emulateCommand(), explainCommand()};
  if (words.empty()) return failure("no command; 'cu2hip --help' lists them");
  if (llvm::is_contained({"--help", "-h", "help"}, words.front())) return show(overview(commands));
  if (words.front() == "--version") return show("cu2hip " CU2HIP_VERSION " (LLVM " LLVM_VERSION_STRING ")\n");

  std::vector<StringRef> names(std::begin(hipifyTools), std::end(hipifyTools));
  for (const Command &command : commands) {
    names.push_back(command.name);
    if (command.name != words.front()) continue;
    const std::vector<Option> options = withCommonOptions(command.options, command.takesSettings);
    llvm::Expected<Arguments> arguments = parseArguments(words.drop_front(), options, command.otherFlagsHint);
    if (!arguments) return arguments.takeError();
    if (!arguments->has("help")) return command.run(*arguments);
    return show(fmt::format("Usage: cu2hip {} {}\n\n{}\n\n{}", command.name, command.usage, command.summary,
                            describeOptions(options)));
  }
  const std::string hint = didYouMean(words.front(), names);
  return failure("unknown command '{}'{}", words.front(), hint.empty() ? "; 'cu2hip --help' lists the commands" : hint);
}

} // namespace

void restoreSignalDefaults() { std::signal(SIGXFSZ, SIG_DFL); }

} // namespace cu2hip

int main(int argc, char **argv) {
  using namespace cu2hip;
  tuneHeap();
  refuseWhenOutOfMemory();
  // A write past a file size limit must fail as a full disk does, and not kill the run.
  std::signal(SIGXFSZ, SIG_IGN);
  llvm::Expected<ExitStatus> status = run(argv[0], std::vector<StringRef>(argv + 1, argv + argc));
  if (status) return static_cast<int>(*status);
  printMessage("error", llvm::toString(status.takeError()));
  return static_cast<int>(ExitStatus::Failed);
}
