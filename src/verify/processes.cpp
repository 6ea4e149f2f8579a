#include "verify/processes.h"

#include "base/held_signals.h"
#include "base/resource_limit.h"

#include <llvm/Support/Errno.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <list>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char *logName = "output.txt";
constexpr size_t maxOutputBytes = size_t{1} << 20;
constexpr rlim_t maxFileBytes = rlim_t{4} << 30;
constexpr rlim_t maxMemoryBytes = rlim_t{16} << 30;
constexpr int cannotRun = 127;

/// Waits for a child to end, or for a second. Returns false if the run must end.
bool waitForChild(const HeldSignals &signals) {
  const timespec second{1, 0};
  const int number = sigtimedwait(&signals.held, nullptr, &second);
  if (number < 0 || number == SIGCHLD) return true;
  raise(number);
  return false;
}

/// A process, with all that it starts and its folder.
struct Process {
  explicit Process(size_t task) : task(task) {}
  Process(const Process &) = delete;
  ~Process() {
    if (id > 0) stop();
    // A child of the compiler's may add one last file as it dies.
    std::error_code error;
    for (int attempt = 0; attempt < 10 && !folder.empty(); ++attempt)
      if (fs::remove_all(folder, error); !error) break;
  }

  bool hasEnded() const {
    siginfo_t state{};
    return waitid(P_PID, id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
  }

  /// Returns the status that `waitpid` gives.
  int stop() {
    int status = 0;
    kill(-id, SIGKILL);
    llvm::sys::RetryAfterSignal(-1, waitpid, std::exchange(id, 0), &status, 0);
    return status;
  }

  size_t task;
  fs::path folder;
  pid_t id = 0;
  Clock::time_point deadline;
};

llvm::Expected<fs::path> makeFolder() {
  const char *chosen = std::getenv("TMPDIR");
  const fs::path parent = resolved(chosen && *chosen ? chosen : "/tmp");
  std::string name = (parent / "cu2hip-verify-XXXXXX").string();
  if (mkdtemp(name.data())) return name;
  return failure("{}: cannot make a temporary folder: {}", shownPath(parent), llvm::sys::StrError());
}

[[noreturn]] void become(std::vector<std::string> &command, const fs::path &folder, const sigset_t &mask) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpgid(0, 0);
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

ProcessResult finish(Process &process, bool isLate, unsigned seconds) {
  const int status = process.stop();
  ProcessResult result{isLate, {}, std::string(maxOutputBytes, '\0')};
  if (isLate)
    result.failure = fmt::format("did not finish in {} s", seconds);
  else if (WIFSIGNALED(status))
    result.failure = fmt::format("crashed ({})", strsignal(WTERMSIG(status)));
  else if (WEXITSTATUS(status) != EXIT_SUCCESS)
    result.failure = fmt::format("ended with exit status {}", WEXITSTATUS(status));
  std::ifstream log(process.folder / logName, std::ios::binary);
  result.output.resize(log.read(result.output.data(), maxOutputBytes).gcount());
  result.output.shrink_to_fit();
  return result;
}

} // namespace

llvm::Error runProcesses(size_t count, ProcessLimits limits,
                         llvm::function_ref<llvm::Expected<std::vector<std::string>>(size_t, const fs::path &)> prepare,
                         llvm::function_ref<void(size_t, const fs::path &, ProcessResult)> receive) {
  // A parent that ignores this signal would make our children vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  const HeldSignals signals({SIGCHLD});
  std::list<Process> running;
  for (size_t next = 0; next < count || !running.empty();) {
    for (; next < count && running.size() < limits.jobs; ++next) {
      Process &process = running.emplace_back(next);
      if (llvm::Error error = makeFolder().moveInto(process.folder)) return error;
      llvm::Expected<std::vector<std::string>> command = prepare(next, process.folder);
      if (!command) return command.takeError();
      process.deadline = Clock::now() + std::chrono::seconds(limits.seconds);
      process.id = fork();
      if (process.id == 0) become(*command, process.folder, signals.before);
      if (process.id < 0) return failure("cannot start {}: {}", command->front(), llvm::sys::StrError());
      // The group must exist before it can be killed, whichever process runs first.
      setpgid(process.id, process.id);
    }
    if (!waitForChild(signals)) return failure("interrupted");
    running.remove_if([&](Process &process) {
      const bool hasEnded = process.hasEnded();
      if (!hasEnded && Clock::now() < process.deadline) return false;
      receive(process.task, process.folder, finish(process, !hasEnded, limits.seconds));
      return true;
    });
  }
  return llvm::Error::success();
}

} // namespace cu2hip
