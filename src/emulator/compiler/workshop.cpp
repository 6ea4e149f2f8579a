#include "emulator/compiler/workshop.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include <cstring>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {

std::vector<char *> argumentVector(const Words &words) {
  std::vector<char *> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(),
                         [](const std::string &word) { return const_cast<char *>(word.c_str()); });
  return pointers;
}

llvm::Expected<std::unique_ptr<Workshop>> Workshop::open() {
  std::unique_ptr<Workshop> workshop(new Workshop);
  llvm::SmallString<128> path;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("cu2hip-run", path))
    return failure("cannot make a temporary folder: {}", error.message());
  workshop->folder = resolved(path.c_str());
  return workshop;
}

Workshop::~Workshop() {
  std::error_code ignored;
  if (!folder.empty()) fs::remove_all(folder, ignored);
}

std::string Workshop::newPath(StringRef suffix) { return folder / fmt::format("{}{}", ++paths, suffix); }

llvm::Expected<int> Workshop::start(const Words &command, bool isSilent) const {
  if (signals.mustEnd()) return llvm::make_error<StepFailed>();
  if (isVerbose) {
    for (const std::string &word : command) llvm::sys::printArg(llvm::errs() << ' ', word, /*Quote=*/false);
    llvm::errs() << '\n';
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &signals.before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (isSilent) posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, command.front().c_str(), &actions, &attributes, argumentVector(command).data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return failure("cannot run {}: {}", command.front(), llvm::sys::StrError(error));
  return process;
}

llvm::Error Workshop::finish(int process) {
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, process, &status, 0);
  if (WIFSIGNALED(status)) return failure("the compiler was ended by a signal ({})", strsignal(WTERMSIG(status)));
  return WEXITSTATUS(status) == 0 ? llvm::Error::success() : llvm::make_error<StepFailed>();
}

llvm::Error Workshop::run(const Words &command) const {
  llvm::Expected<int> process = start(command);
  return process ? finish(*process) : process.takeError();
}

} // namespace cu2hip
