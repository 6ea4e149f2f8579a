#include "emulator/runtime/device/hangs.h"

#include "emulator/runtime/device/hang_report.h"
#include "emulator/runtime/device/messages.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <thread>
#include <utility>

#include <pthread.h>

namespace cu2hip {
namespace {

constexpr std::chrono::milliseconds windowLength(100);
constexpr std::chrono::milliseconds patience(500);
/// Where a thread of the program is free, and could yet end the wait with a write or a copy.
constexpr std::chrono::seconds patienceWithHost(10);
constexpr uint64_t leastRepeats = 8;
constexpr const char *ownThreadName = "cu2hip";

struct Activity {
  std::mutex lock;
  unsigned working = 0, hostWaits = 0;
  /// It counts up at every sign of progress, which voids what follows.
  uint64_t epoch = 1;
  unsigned stuck = 0;
  HangReport report;
  std::chrono::steady_clock::time_point stuckSince, lastPoll;
  bool hasWarned = false;

  void advance() {
    ++epoch;
    stuck = 0;
  }
};

Activity &activity() {
  static Activity &all = *new Activity;
  return all;
}

unsigned programThreads() {
  unsigned count = 0;
  std::error_code error;
  for (const std::filesystem::directory_entry &task : std::filesystem::directory_iterator("/proc/self/task", error)) {
    std::string name;
    std::getline(std::ifstream(task.path() / "comm"), name);
    count += name != ownThreadName;
  }
  return count;
}

/// Also starts the block's next window.
bool wasStuck(Block &block) {
  bool isStuck = true;
  block.earlierSpins.resize(block.waves.size());
  for (size_t index = 0; index < block.waves.size(); ++index) {
    Wave &wave = block.waves[index];
    const Spin earlier = std::exchange(block.earlierSpins[index], std::exchange(wave.longestSpin, {}));
    const Spin &latest = block.earlierSpins[index];
    const bool spinsOn = latest.site == earlier.site && latest.repeats > std::max(earlier.repeats, leastRepeats);
    if (std::exchange(wave.hasRun, false) && !spinsOn) isStuck = false;
  }
  return isStuck;
}

void judge(Activity &all, std::chrono::steady_clock::duration stuckFor) {
  if (stuckFor < patience) return;
  const bool nobodyCanHelp = all.hostWaits > 0 && all.hostWaits >= programThreads();
  const bool isAwaited = all.hostWaits > 0 || all.lastPoll > all.stuckSince + patience;
  if (nobodyCanHelp || (isAwaited && stuckFor > patienceWithHost)) stopForFault(all.report.text);
  if (stuckFor > patienceWithHost && !std::exchange(all.hasWarned, true))
    printNote("unless the host ends the wait, " + all.report.text);
}

} // namespace

DeviceWork::DeviceWork() {
  const std::lock_guard hold(activity().lock);
  ++activity().working;
  activity().advance();
}

DeviceWork::~DeviceWork() {
  const std::lock_guard hold(activity().lock);
  --activity().working;
  activity().advance();
}

HostWait::HostWait() {
  const std::lock_guard hold(activity().lock);
  ++activity().hostWaits;
  // The thread may just have written what a kernel waits for.
  activity().advance();
}

HostWait::~HostWait() {
  const std::lock_guard hold(activity().lock);
  --activity().hostWaits;
}

void noteHostPoll() {
  const std::lock_guard hold(activity().lock);
  activity().lastPoll = std::chrono::steady_clock::now();
}

void startOwnThread(std::function<void()> body) {
  std::thread([body = std::move(body)] {
    pthread_setname_np(pthread_self(), ownThreadName);
    body();
  }).detach();
}

void HangWatch::look(const std::vector<Block::Pointer> &blocks) {
  const auto now = std::chrono::steady_clock::now();
  if (now - windowStart < windowLength) return;
  windowStart = now;
  bool isStuck = !std::exchange(hasProgressed, false);
  for (const Block::Pointer &block : blocks) isStuck = wasStuck(*block) && isStuck;

  Activity &all = activity();
  const std::lock_guard hold(all.lock);
  if (!isStuck) all.advance();
  if (std::exchange(windowEpoch, all.epoch) != all.epoch) return;
  if (std::exchange(countedEpoch, all.epoch) != all.epoch) {
    HangReport report = explainHang(blocks);
    if (all.stuck++ == 0 || report.namesCause > all.report.namesCause) all.report = std::move(report);
    all.stuckSince = now;
  }
  if (all.stuck == all.working) judge(all, now - all.stuckSince);
}

} // namespace cu2hip
