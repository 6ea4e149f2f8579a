#include "emulator/runtime/device/faults.h"

#include "emulator/runtime/device/block.h"
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/messages.h"
#include "emulator/runtime/device/units.h"

#include <csignal>
#include <mutex>

namespace cu2hip {
namespace {

struct sigaction earlierHandlers[NSIG];

void onCrash(int signal) {
  if (cu2hip_thread)
    stopRunningThread(nullptr, "crashed; it may have overrun a local array, or called through a bad pointer");
  // The instruction runs again, and faults again.
  sigaction(signal, &earlierHandlers[signal], nullptr);
}

} // namespace

void stopRunningThread(const abi::Site *site, const std::string &deed) {
  const Block &block = runningBlock();
  const uint32_t *const id = cu2hip_thread->id;
  stopForFault(formatted("%s%sthread (%u,%u,%u) of block (%u,%u,%u) of kernel '%s' %s",
                         site ? placeOf(runningLane().shown(site)).c_str() : "", site ? ": " : "", id[0], id[1], id[2],
                         block.id[0], block.id[1], block.id[2], demangled(block.grid->launch.kernel->name).c_str(),
                         deed.c_str()));
}

void stopForLackAt(const abi::Site *site, const std::string &what) {
  stopForLack(what + ", which " + placeOf(runningLane().shown(site)) + " uses");
}

void explainCrashesInKernels() {
  static std::once_flag once;
  std::call_once(once, [] {
    struct sigaction action{};
    action.sa_handler = onCrash;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL}) sigaction(signal, &action, &earlierHandlers[signal]);
  });
}

extern "C" {

[[noreturn]] void cu2hip_bad_access(const abi::Site *site, const char *address, uint64_t bytes, uint64_t writes) {
  const Block &block = runningBlock();
  const std::string where =
      block.isInSharedMemory(address) ? block.describeSharedAddress(address) : describeAddress(address);
  stopRunningThread(
      site, formatted("%s %lu byte%s %s", writes ? "writes" : "reads", bytes, bytes == 1 ? "" : "s", where.c_str()));
}

void cu2hip_check_range(const abi::Site *site, const char *address, uint64_t bytes, uint64_t writes) {
  if (!isAllowed(address, bytes)) cu2hip_bad_access(site, address, bytes, writes);
}

[[noreturn]] void cu2hip_trap(const abi::Site *site) {
  stopRunningThread(site, "traps, which ends the whole program on AMD");
}

[[noreturn]] void cu2hip_unreachable(const abi::Site *site) {
  stopRunningThread(site, "reaches a place that the compiler took for unreachable, such as the end of a function that "
                          "must return a value");
}

[[noreturn]] void cu2hip_stack_overflow(const abi::Site *site) {
  stopRunningThread(site, "overflows its stack; raise hipLimitStackSize with hipDeviceSetLimit");
}

[[noreturn]] void cu2hip_lacks(const abi::Site *site) { stopForLackAt(site, site->operation); }
}

} // namespace cu2hip
