#pragma once

#include <csignal>
#include <initializer_list>

namespace cu2hip {

/// While it lives, the signals that would end the run wait, so that no temporary file or process is left behind.
struct HeldSignals {
  HeldSignals() {
    sigemptyset(&held);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
      if (struct sigaction action{}; sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaddset(&held, number);
    sigprocmask(SIG_BLOCK, &held, &before);
  }
  HeldSignals(const HeldSignals &) = delete;
  ~HeldSignals() { sigprocmask(SIG_SETMASK, &before, nullptr); }

  bool mustEnd() const {
    sigset_t pending;
    sigpending(&pending);
    sigandset(&pending, &pending, &held);
    return sigisemptyset(&pending) == 0;
  }

  sigset_t held{}, before{};
};

} // namespace cu2hip
