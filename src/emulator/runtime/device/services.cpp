// What a kernel asks of its surroundings: clocks, the kind of an address, printf and malloc.
#include "emulator/runtime/device/block.h"
#include "emulator/runtime/device/faults.h"
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/messages.h"

#include <chrono>
#include <cstdio>
#include <cstring>
#include <deque>

namespace cu2hip {
namespace {

/// A call of printf, which arrives in pieces. The first string is its format.
struct PrintedMessage {
  FILE *stream;
  std::deque<std::string> strings;
  std::deque<uint64_t> arguments;

  uint64_t takeArgument() {
    if (arguments.empty()) return 0;
    const uint64_t first = arguments.front();
    arguments.pop_front();
    return first;
  }

  std::string convert(const std::string &specification) {
    const char kind = specification.back();
    if (kind == '%') return "%";
    const uint64_t bits = takeArgument();
    if (strchr("fFeEgGaA", kind)) return formatted(specification.c_str(), __builtin_bit_cast(double, bits));
    return formatted(specification.c_str(), bits);
  }

  std::string text() {
    takeArgument();
    std::string result, specification;
    for (const char c : strings.front()) {
      if (specification.empty()) {
        (c == '%' ? specification : result) += c;
      } else if (c == '*') {
        specification += std::to_string(static_cast<int>(takeArgument()));
      } else {
        specification += c;
        if (strchr("-+ #0123456789.hljzt", c)) continue;
        result += strchr("diouxXcspfFeEgGaA%", c) ? convert(specification) : specification;
        specification.clear();
      }
    }
    return result;
  }
};

PrintedMessage *goOn(PrintedMessage *message, bool isComplete) {
  if (!isComplete) return message;
  const std::unique_ptr<PrintedMessage> owner(message);
  const std::string text = message->text();
  fwrite(text.data(), 1, text.size(), message->stream);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): printf's result takes the place of the message.
  return reinterpret_cast<PrintedMessage *>(text.size());
}

uint64_t nanosecondsNow() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

extern "C" {

using Site = const abi::Site *;

// The shader clock runs at 1 GHz, and the wall clock at 100 MHz, as the device's attributes say.
uint64_t cu2hip_op_s_memtime(Site) { return nanosecondsNow(); }
uint64_t cu2hip_op_s_memrealtime(Site) { return nanosecondsNow() / 10; }

uint64_t cu2hip_op_s_sendmsg_rtn(Site site, uint64_t message) {
  constexpr uint64_t getRealTime = 131;
  if (message != getRealTime) stopForLackAt(site, "this message to the hardware");
  return cu2hip_op_s_memrealtime(site);
}

/// Every wave runs on the first compute unit.
uint64_t cu2hip_op_s_getreg(Site site, uint64_t field) {
  constexpr uint64_t hardwareId = 4, chipletId = 20, hardwareId1 = 23;
  const uint64_t name = field & 63;
  if (name != hardwareId && name != chipletId && name != hardwareId1) stopForLackAt(site, "this hardware register");
  return 0;
}

uint64_t cu2hip_op_dispatch_id(Site) { return runningBlock().grid->number; }

uint64_t cu2hip_op_is_shared(Site, const void *address) { return runningBlock().isInSharedMemory(address); }
uint64_t cu2hip_op_is_private(Site, const void *address) { return runningBlock().isOnStack(address); }

// assets/device_services.h sends the device library's calls here.

PrintedMessage *cu2hip_op_print_begin(Site, uint64_t isError) {
  return new PrintedMessage{isError ? stderr : stdout, {}, {}};
}

PrintedMessage *cu2hip_op_print_number(Site, PrintedMessage *message, uint64_t bits, uint64_t isLast) {
  message->arguments.push_back(bits);
  return goOn(message, isLast);
}

PrintedMessage *cu2hip_op_print_string(Site, PrintedMessage *message, const char *text, uint64_t isLast) {
  message->arguments.push_back(reinterpret_cast<uintptr_t>(message->strings.emplace_back(text ? text : "").c_str()));
  return goOn(message, isLast);
}

void *cu2hip_op_allocate(Site, uint64_t bytes) { return bytes ? allocate(bytes, MemoryKind::KernelHeap) : nullptr; }

void cu2hip_op_release(Site site, char *address) {
  if (!address) return;
  const std::optional<Allocation> found = allocationAt(address);
  if (!found || found->begin != address || found->kind != MemoryKind::KernelHeap || !found->isOpen)
    stopRunningThread(site, "frees memory that no kernel has allocated, or that is free already");
  release(address);
}
}

} // namespace cu2hip
