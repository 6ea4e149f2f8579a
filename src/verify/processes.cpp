#include "verify/processes.h"

#include "base/held_signals.h"
#include "base/process_pool.h"
#include "base/resource_limit.h"

#include <llvm/Support/Errno.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <map>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

constexpr const char *logName = "output.txt";
constexpr size_t maxOutputBytes = size_t{1} << 20;
constexpr rlim_t maxFileBytes = rlim_t{4} << 30;
constexpr rlim_t maxMemoryBytes = rlim_t{16} << 30;
constexpr int cannotRun = 127;

/// A command, and the folder that it runs in.
struct Task {
  Task() = default;
  Task(const Task &) = delete;
  ~Task() {
    // A child of the compiler's may add one last file as it dies.
    std::error_code error;
    for (int attempt = 0; attempt < 10 && !folder.empty(); ++attempt)
      if (fs::remove_all(folder, error); !error) break;
  }

  fs::path folder;
  std::vector<std::string> command;
};

llvm::Expected<fs::path> makeFolder() {
  const char *chosen = std::getenv("TMPDIR");
  const fs::path parent = resolved(chosen && *chosen ? chosen : "/tmp");
  std::string name = (parent / "cu2hip-verify-XXXXXX").string();
  if (mkdtemp(name.data())) return name;
  return failure("{}: cannot make a temporary folder: {}", shownPath(parent), llvm::sys::StrError());
}

[[noreturn]] void become(std::vector<std::string> &command, const fs::path &folder, const sigset_t &mask) {
  const int input = open("/dev/null", O_RDONLY);
  const int log = open((folder / logName).c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
  if (input < 0 || log < 0 || dup2(input, STDIN_FILENO) < 0 || dup2(log, STDOUT_FILENO) < 0 ||
      dup2(log, STDERR_FILENO) < 0 || chdir(folder.c_str()) != 0)
    _exit(cannotRun);
  lowerLimit(RLIMIT_CORE, 0);
  lowerLimit(RLIMIT_FSIZE, maxFileBytes);
  lowerLimit(RLIMIT_DATA, maxMemoryBytes);
  setenv("TMPDIR", folder.c_str(), 1);
  setenv("LC_ALL", "C", 1);
  // Only hipcc reads this, and only AMD's code is given to hipcc.
  setenv("HIP_PLATFORM", "amd", 1);
  sigprocmask(SIG_SETMASK, &mask, nullptr);

  std::vector<char *> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string &word) { return word.data(); });
  execv(words.front(), words.data());
  dprintf(STDERR_FILENO, "error: cannot run %s: %s\n", words.front(), strerror(errno));
  _exit(cannotRun);
}

ProcessResult finish(const fs::path &folder, const TaskResult &ended, unsigned seconds) {
  const int status = ended.status;
  ProcessResult result{ended.isLate, {}, std::string(maxOutputBytes, '\0')};
  if (ended.isLate)
    result.failure = fmt::format("did not finish in {} s", seconds);
  else if (WIFSIGNALED(status))
    result.failure = fmt::format("crashed ({})", strsignal(WTERMSIG(status)));
  else if (WEXITSTATUS(status) != EXIT_SUCCESS)
    result.failure = fmt::format("ended with exit status {}", WEXITSTATUS(status));
  std::ifstream log(folder / logName, std::ios::binary);
  result.output.resize(log.read(result.output.data(), maxOutputBytes).gcount());
  result.output.shrink_to_fit();
  return result;
}

} // namespace

llvm::Error runProcesses(size_t count, ProcessLimits limits,
                         llvm::function_ref<llvm::Expected<std::vector<std::string>>(size_t, const fs::path &)> prepare,
                         llvm::function_ref<void(size_t, const fs::path &, ProcessResult)> receive) {
  const HeldSignals signals;
  std::map<size_t, Task> tasks;
  ProcessPool pool{limits.jobs, limits.seconds};
  pool.prepare = [&](size_t index) {
    tasks.erase(index);
    Task &task = tasks[index];
    if (llvm::Error error = makeFolder().moveInto(task.folder)) return error;
    return prepare(index, task.folder).moveInto(task.command);
  };
  pool.work = [&](size_t index) -> std::string { become(tasks[index].command, tasks[index].folder, signals.before); };
  pool.receive = [&](size_t index, const TaskResult &ended) {
    receive(index, tasks[index].folder, finish(tasks[index].folder, ended, limits.seconds));
    tasks.erase(index);
  };
  return pool.run(count);
}

} // namespace cu2hip
