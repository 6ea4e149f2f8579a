// What processes share: device memory, and the state of events.
#pragma once

#include <atomic>
#include <cstring>
#include <functional>
#include <memory>

namespace cu2hip {

/// A range in a file that a process holds open. It is what an IPC handle holds.
struct SharedFile {
  int process, descriptor;
  size_t offset, bytes;
};

template <typename Handle> void store(const SharedFile &file, Handle &handle) {
  memcpy(handle.reserved, &file, sizeof file);
}

template <typename Handle> SharedFile sharedFileIn(const Handle &handle) {
  SharedFile file{};
  memcpy(&file, handle.reserved, sizeof file);
  return file;
}

/// Counts the recordings of an event that have begun and ended, in any process.
class SharedProgress : public std::enable_shared_from_this<SharedProgress> {
public:
  SharedProgress();
  explicit SharedProgress(const SharedFile &file);
  SharedProgress(const SharedProgress &) = delete;
  ~SharedProgress();

  void begin() { ++counts->begun; }
  void end() { ++counts->ended; }
  bool isIdle() const { return counts->ended >= counts->begun; }
  /// A function that returns when those that have begun by now have ended.
  std::function<void()> waiter();

  const SharedFile file;

private:
  struct Counts {
    std::atomic<uint64_t> begun, ended;
  };

  Counts *counts;
};

} // namespace cu2hip
