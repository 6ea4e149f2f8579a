// Tells a hang from long work, and explains it.
//
// A wave is stuck while it goes round a loop that reads and writes the same values every time, or waits at a barrier.
// The device hangs once every thread that works for it has seen only stuck waves for a while, with no news in between.
#pragma once

#include "emulator/runtime/device/block.h"

#include <chrono>
#include <functional>

namespace cu2hip {

/// Lives while a thread does something that a kernel could be waiting for: a launch, a copy or a callback.
struct DeviceWork {
  DeviceWork();
  DeviceWork(const DeviceWork &) = delete;
  ~DeviceWork();
};

/// Lives while a thread of the program waits for the device.
struct HostWait {
  HostWait();
  HostWait(const HostWait &) = delete;
  ~HostWait();
};

/// The program has asked whether the device is done, and may do nothing else.
void noteHostPoll();

/// Starts a thread that is not taken for one of the program's, and that nobody joins.
void startOwnThread(std::function<void()> body);

/// One worker's part in the watch.
class HangWatch {
public:
  void noteProgress() { hasProgressed = true; }
  /// Call it after each round of turns. It ends the program if the device hangs.
  void look(const std::vector<Block::Pointer> &blocks);

private:
  std::chrono::steady_clock::time_point windowStart;
  uint64_t windowEpoch = 0, countedEpoch = 0;
  bool hasProgressed = true;
};

} // namespace cu2hip
