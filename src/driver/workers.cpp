#include "driver/workers.h"

#include "driver/worker_limits.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>

#include <csignal>
#include <vector>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

using Work = llvm::function_ref<std::string(size_t)>;

/// The parent sends a task's number. The worker answers with the result's size, and then its bytes.
struct Worker {
  pid_t process;
  int socket;
  size_t task;
};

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

[[noreturn]] void serve(int socket, size_t task, Work work) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  limitWorker();
  do {
    limitNextTask();
    const std::string result = work(task);
    if (!sendNumber(socket, result.size()) || !transfer(send, socket, result.data(), result.size())) break;
  } while (receiveNumber(socket, task));
  _exit(EXIT_SUCCESS);
}

llvm::Expected<Worker> start(size_t task, Work work, llvm::ArrayRef<Worker> others) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return failure("could not start: {}", llvm::sys::StrError());
  const pid_t process = fork();
  if (process == 0) {
    // A worker stops when the parent's end closes, so no copy of one may stay open.
    close(ends[0]);
    for (const Worker &other : others) close(other.socket);
    serve(ends[1], task, work);
  }
  const std::string cause = process < 0 ? llvm::sys::StrError() : "";
  close(ends[1]);
  if (process > 0) return Worker{process, ends[0], task};
  close(ends[0]);
  return failure("could not start: {}", cause);
}

std::optional<std::string> resultOf(const Worker &worker) {
  size_t size = 0;
  if (!receiveNumber(worker.socket, size)) return std::nullopt;
  std::string bytes(size, '\0');
  return transfer(recv, worker.socket, bytes.data(), size) ? std::optional(std::move(bytes)) : std::nullopt;
}

/// Returns the worker's wait status.
int stop(const Worker &worker) {
  close(worker.socket);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, worker.process, &status, 0);
  return status;
}

} // namespace

void runInWorkers(size_t taskCount, unsigned jobs, Work work,
                  llvm::function_ref<void(size_t, llvm::Expected<std::string>)> receive) {
  // A parent that ignores this signal would make our children vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  std::vector<Worker> running;
  for (size_t next = 0; next < taskCount || !running.empty();) {
    for (; next < taskCount && running.size() < jobs; ++next) {
      llvm::Expected<Worker> worker = start(next, work, running);
      if (worker) {
        running.push_back(*worker);
      } else if (running.empty()) {
        receive(next, worker.takeError());
      } else {
        llvm::consumeError(worker.takeError());
        break;
      }
    }
    std::vector<pollfd> sockets;
    sockets.reserve(running.size());
    for (const Worker &worker : running) sockets.push_back({worker.socket, POLLIN, 0});
    if (sockets.empty() || poll(sockets.data(), sockets.size(), -1) < 0) continue;
    for (size_t index = running.size(); index-- > 0;) {
      if (sockets[index].revents == 0) continue;
      const Worker worker = running[index];
      std::optional<std::string> result = resultOf(worker);
      int status = 0;
      if (result && next < taskCount && sendNumber(worker.socket, next)) {
        running[index].task = next++;
      } else {
        status = stop(worker);
        running.erase(running.begin() + static_cast<ptrdiff_t>(index));
      }
      if (result)
        receive(worker.task, std::move(*result));
      else
        receive(worker.task, causeOfEnd(status));
    }
  }
}

} // namespace cu2hip
