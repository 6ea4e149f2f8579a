#include "base/process_pool.h"

#include "base/held_signals.h"

#include <llvm/Support/Errno.h>

#include <chrono>
#include <list>
#include <utility>
#include <vector>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

using Clock = std::chrono::steady_clock;

template <typename Byte, typename Call> bool transfer(Call call, int socket, Byte *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t more = llvm::sys::RetryAfterSignal(-1, call, socket, bytes + done, size - done, MSG_NOSIGNAL);
    if (more <= 0) return false;
    done += more;
  }
  return true;
}

bool sendNumber(int socket, size_t number) {
  return transfer(send, socket, reinterpret_cast<const char *>(&number), sizeof number);
}

bool receiveNumber(int socket, size_t &number) {
  return transfer(recv, socket, reinterpret_cast<char *>(&number), sizeof number);
}

/// A process, with all that it starts. The parent sends a task's number, and it answers with the size of the result
/// and then its bytes.
struct Worker {
  Worker(pid_t id, int socket) : id(id), socket(socket) {}
  Worker(const Worker &) = delete;
  ~Worker() {
    if (id > 0) stop();
  }

  bool hasEnded() const {
    siginfo_t state{};
    return waitid(P_PID, id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
  }

  /// Nothing if the process has closed its end, by ending or by becoming another program.
  std::optional<std::string> readResult() {
    if (size_t size = 0; receiveNumber(socket, size))
      if (std::string bytes(size, '\0'); transfer(recv, socket, bytes.data(), size)) return bytes;
    close(std::exchange(socket, -1));
    return std::nullopt;
  }

  int stop() {
    int status = 0;
    if (socket >= 0) close(socket);
    kill(-id, SIGKILL);
    llvm::sys::RetryAfterSignal(-1, waitpid, std::exchange(id, 0), &status, 0);
    return status;
  }

  pid_t id;
  int socket;
  size_t task = 0;
  Clock::time_point start;
};

class Run {
public:
  Run(const ProcessPool &pool, size_t taskCount) : pool(pool), taskCount(taskCount) {}

  llvm::Error toEnd() {
    while (next < taskCount || !running.empty()) {
      while (next < taskCount && running.size() < pool.jobs) {
        if (pool.prepare)
          if (llvm::Error error = pool.prepare(next)) return error;
        if (startWorker()) continue;
        if (running.empty()) return failure("cannot start a process: {}", llvm::sys::StrError());
        break;
      }
      const std::vector<pollfd> sockets = waitForNews();
      if (signals.mustEnd()) return failure("interrupted");
      const pollfd *socket = sockets.data();
      running.remove_if([&](Worker &worker) { return !attendTo(worker, (socket++)->revents != 0); });
    }
    return llvm::Error::success();
  }

private:
  [[noreturn]] void serve(int socket) const {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    sigprocmask(SIG_SETMASK, &signals.before, nullptr);
    size_t task = next;
    do {
      const std::string result = pool.work(task);
      if (!sendNumber(socket, result.size()) || !transfer(send, socket, result.data(), result.size())) break;
    } while (receiveNumber(socket, task));
    _exit(EXIT_SUCCESS);
  }

  bool startWorker() {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    const pid_t id = fork();
    if (id == 0) serve(ends[1]);
    close(ends[1]);
    if (id < 0) {
      close(ends[0]);
      return false;
    }
    // The group must exist before it can be killed, whichever process runs first.
    setpgid(id, id);
    assignNext(running.emplace_back(id, ends[0]));
    return true;
  }

  void assignNext(Worker &worker) {
    worker.task = next++;
    worker.start = Clock::now();
  }

  /// A process that has become another program, and a signal, are noticed by looking again.
  std::vector<pollfd> waitForNews() const {
    constexpr int milliseconds = 20;
    std::vector<pollfd> sockets;
    sockets.reserve(running.size());
    for (const Worker &worker : running) sockets.push_back({worker.socket, POLLIN, 0});
    poll(sockets.data(), sockets.size(), milliseconds);
    return sockets;
  }

  /// Returns whether the worker goes on.
  bool attendTo(Worker &worker, bool hasSpoken) {
    const size_t task = worker.task;
    if (std::optional<std::string> bytes = hasSpoken ? worker.readResult() : std::nullopt) {
      const bool goesOn = next < taskCount && sendNumber(worker.socket, next);
      if (goesOn) assignNext(worker);
      pool.receive(task, {std::move(bytes)});
      return goesOn;
    }
    const bool hasEnded = worker.hasEnded();
    const bool isLate =
        !hasEnded && pool.seconds != 0 && Clock::now() - worker.start >= std::chrono::seconds(pool.seconds);
    if (!hasEnded && !isLate) return true;
    pool.receive(task, {std::nullopt, worker.stop(), isLate});
    return false;
  }

  const ProcessPool &pool;
  const size_t taskCount;
  const HeldSignals signals;
  std::list<Worker> running;
  size_t next = 0;
};

} // namespace

llvm::Error ProcessPool::run(size_t taskCount) const {
  // A parent that ignores this signal would make our children vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  return Run(*this, taskCount).toEnd();
}

} // namespace cu2hip
