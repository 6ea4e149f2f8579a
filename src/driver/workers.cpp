#include "driver/workers.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/raw_ostream.h>

#include <csignal>
#include <cstring>
#include <vector>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

// CPU time, so that a busy machine does not change the result.
constexpr rlim_t cpuSecondsForTask = 120;
constexpr rlim_t bytesForTask = rlim_t{8} << 30;

struct Worker {
  size_t task;
  pid_t process;
  int pipe;
  std::string bytes;
};

[[noreturn]] void serve(int pipe, llvm::function_ref<std::string()> work) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit time{cpuSecondsForTask, cpuSecondsForTask + 1};
  const rlimit noCore{0, 0};
  setrlimit(RLIMIT_CPU, &time);
  setrlimit(RLIMIT_CORE, &noCore);
  // ASan reserves far more than it uses.
  if (rlimit memory{};
      !LLVM_ADDRESS_SANITIZER_BUILD && getrlimit(RLIMIT_DATA, &memory) == 0 && memory.rlim_cur > bytesForTask) {
    memory.rlim_cur = bytesForTask;
    setrlimit(RLIMIT_DATA, &memory);
  }
  llvm::raw_fd_ostream out(pipe, /*shouldClose=*/false);
  out << work();
  out.flush();
  _exit(out.has_error() ? EXIT_FAILURE : EXIT_SUCCESS);
}

llvm::Expected<Worker> start(size_t task, llvm::function_ref<std::string(size_t)> work) {
  int ends[2];
  if (pipe(ends) != 0) return failure("could not start: {}", llvm::sys::StrError());
  const pid_t process = fork();
  if (process == 0) serve(ends[1], [&] { return work(task); });
  const std::string cause = process < 0 ? llvm::sys::StrError() : "";
  close(ends[1]);
  if (process > 0) return Worker{task, process, ends[0], {}};
  close(ends[0]);
  return failure("could not start: {}", cause);
}

/// Returns false at the end of the worker's output.
bool readFrom(Worker &worker) {
  char buffer[1 << 16];
  const ssize_t size = llvm::sys::RetryAfterSignal(-1, read, worker.pipe, static_cast<void *>(buffer), sizeof buffer);
  if (size > 0) worker.bytes.append(buffer, size);
  return size > 0;
}

llvm::Expected<std::string> finish(Worker &worker) {
  close(worker.pipe);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, worker.process, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS) return std::move(worker.bytes);
  if (!WIFSIGNALED(status)) return failure("gave up");
  if (WTERMSIG(status) == SIGXCPU) return failure("took more than {} seconds", cpuSecondsForTask);
  return failure("crashed ({})", strsignal(WTERMSIG(status)));
}

} // namespace

void runInWorkers(size_t taskCount, unsigned jobs, llvm::function_ref<std::string(size_t)> work,
                  llvm::function_ref<void(size_t, llvm::Expected<std::string>)> receive) {
  // A parent that ignores this signal would make our children vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  std::vector<Worker> running;
  for (size_t next = 0; next < taskCount || !running.empty();) {
    for (; next < taskCount && running.size() < jobs; ++next) {
      llvm::Expected<Worker> worker = start(next, work);
      if (worker) {
        running.push_back(std::move(*worker));
      } else if (running.empty()) {
        receive(next, worker.takeError());
      } else {
        llvm::consumeError(worker.takeError());
        break;
      }
    }
    std::vector<pollfd> pipes;
    pipes.reserve(running.size());
    for (const Worker &worker : running) pipes.push_back({worker.pipe, POLLIN, 0});
    if (pipes.empty() || poll(pipes.data(), pipes.size(), -1) < 0) continue;
    for (size_t index = running.size(); index-- > 0;) {
      if (pipes[index].revents == 0 || readFrom(running[index])) continue;
      receive(running[index].task, finish(running[index]));
      running.erase(running.begin() + static_cast<ptrdiff_t>(index));
    }
  }
}

} // namespace cu2hip
