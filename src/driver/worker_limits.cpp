#include "driver/worker_limits.h"

#include "base/resource_limit.h"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/Signals.h>

#include <csignal>
#include <cstring>
#include <optional>

#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cu2hip {
namespace {

constexpr rlim_t bytesForTask = rlim_t{8} << 30;
constexpr int outOfMemoryStatus = 3;
constexpr const char *timeVariable = "CU2HIP_PARSE_SECONDS";

/// CPU time, so that a busy machine does not change the result. Nothing if the setting is not a number.
std::optional<unsigned> secondsForTask() {
  const StringRef setting = std::getenv(timeVariable);
  unsigned seconds = 120;
  return setting.empty() || !setting.getAsInteger(10, seconds) ? std::optional(seconds) : std::nullopt;
}

} // namespace

llvm::Error checkWorkerLimits() {
  if (secondsForTask()) return llvm::Error::success();
  return failure("{} must be a whole number of seconds, not '{}'", timeVariable, StringRef(std::getenv(timeVariable)));
}

void limitWorker() {
  const rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  // ASan reserves far more than it uses.
  if (!LLVM_ADDRESS_SANITIZER_BUILD) lowerLimit(RLIMIT_DATA, bytesForTask);
  llvm::remove_bad_alloc_error_handler();
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { _exit(outOfMemoryStatus); });
  std::set_new_handler([] { _exit(outOfMemoryStatus); });
  // A crash here must not remove the parent's temporary files.
  llvm::sys::unregisterHandlers();
  std::signal(SIGPROF, SIG_DFL);
}

void limitNextTask() {
  const itimerval once{{}, {secondsForTask().value_or(0), 0}};
  setitimer(ITIMER_PROF, &once, nullptr);
}

bool hasRunOutOfTime(int status) { return WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF; }

llvm::Error causeOfEnd(int status) {
  if (!WIFSIGNALED(status))
    return WEXITSTATUS(status) == outOfMemoryStatus ? failure("ran out of memory") : failure("gave up");
  if (hasRunOutOfTime(status)) return failure("passed its limit of {} s", secondsForTask().value_or(0));
  return failure("crashed ({})", strsignal(WTERMSIG(status)));
}

} // namespace cu2hip
