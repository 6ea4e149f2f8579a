// Shares a launch's blocks among the cores. A block stays on the thread that started it.
#include "emulator/runtime/device/launch.h"

#include "emulator/runtime/device/block.h"
#include "emulator/runtime/device/faults.h"
#include "emulator/runtime/device/hangs.h"
#include "emulator/runtime/device/messages.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include <sched.h>

namespace cu2hip {
namespace {

using Clock = std::chrono::steady_clock;

/// Runs one block at a time, and takes on more only while those that it has seem to wait for other blocks.
class Worker {
public:
  explicit Worker(Grid &grid) : grid(grid) {}

  void run() {
    const DeviceWork working;
    HangWatch watch;
    while (!resident.empty() || startBlock()) {
      const Block::Progress most = giveTurns();
      if (most == Block::Progress::Done) {
        waitingSince = {};
        watch.noteProgress();
      } else if (most != Block::Progress::Computing && isTimeForAnother(most) && startBlock()) {
        watch.noteProgress();
      } else {
        watch.look(resident);
        if (most == Block::Progress::Spinning) std::this_thread::yield();
      }
    }
  }

private:
  bool startBlock() {
    const std::optional<uint64_t> index = grid.claimBlock();
    if (!index) return false;
    resident.push_back(spare ? std::move(spare) : Block::forGrid(grid));
    resident.back()->start(*index);
    return true;
  }

  /// The most that any block did.
  Block::Progress giveTurns() {
    Block::Progress most = Block::Progress::Spinning;
    for (Block::Pointer &block : resident) {
      const Block::Progress progress = block->advance();
      most = std::min(most, progress);
      if (progress != Block::Progress::Done) continue;
      grid.endBlock();
      spare = std::move(block);
    }
    resident.erase(std::remove(resident.begin(), resident.end(), nullptr), resident.end());
    return most;
  }

  bool isTimeForAnother(Block::Progress progress) {
    using namespace std::chrono_literals;
    if (grid.launch.isCooperative) return true;
    const Clock::time_point now = Clock::now();
    if (waitingSince == Clock::time_point()) waitingSince = now;
    // The block that it waits for is most likely running on another core.
    if (progress == Block::Progress::Spinning) return now - waitingSince > 5ms;
    // It may as well be doing long work with atomics, so the count of blocks must grow slowly.
    if (now - waitingSince < 50ms) return false;
    waitingSince = now;
    return true;
  }

  Grid &grid;
  std::vector<Block::Pointer> resident;
  Block::Pointer spare;
  Clock::time_point waitingSince;
};

/// The threads that help with launches: one for each core but the first.
class Helpers {
public:
  Helpers() {
    cpu_set_t cores;
    const unsigned usable = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    for (uint64_t count = settingOr("CU2HIP_THREADS", usable); count > 1; --count) startOwnThread([this] { serve(); });
  }

  void share(Grid &grid) {
    std::unique_lock hold(lock);
    const auto job = jobs.insert(jobs.end(), {&grid, 0});
    hold.unlock();
    hasJob.notify_all();
    Worker(grid).run();
    hold.lock();
    hasLeft.wait(hold, [&] { return job->helpers == 0 && grid.unstartedBlocks() == 0; });
    jobs.erase(job);
  }

private:
  struct Job {
    Grid *grid;
    unsigned helpers;
    bool wantsHelp = true;
  };

  [[noreturn]] void serve() {
    std::unique_lock hold(lock);
    for (;;) {
      const auto job = std::find_if(jobs.begin(), jobs.end(), [](const Job &open) { return open.wantsHelp; });
      if (job == jobs.end()) {
        hasJob.wait(hold);
        continue;
      }
      ++job->helpers;
      hold.unlock();
      Worker(*job->grid).run();
      hold.lock();
      --job->helpers;
      job->wantsHelp = false;
      hasLeft.notify_all();
    }
  }

  std::mutex lock;
  std::condition_variable hasJob, hasLeft;
  std::list<Job> jobs;
};

} // namespace

void runLaunch(const Launch &launch) {
  explainCrashesInKernels();
  Grid grid(launch);
  if (grid.blockCount == 1) {
    Worker(grid).run();
  } else {
    static Helpers &helpers = *new Helpers;
    helpers.share(grid);
  }
  cu2hip_thread = nullptr;
}

} // namespace cu2hip
