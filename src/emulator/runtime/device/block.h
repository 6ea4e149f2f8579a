// A place for one block to run in: its waves, their stacks and its shared memory.
#pragma once

#include "emulator/runtime/device/grid.h"
#include "emulator/runtime/device/wave.h"

#include <memory>
#include <string>

namespace cu2hip {

class Block : public abi::Block {
public:
  /// What a turn showed.
  enum class Progress : uint8_t {
    Done,
    Computing,
    Polling, ///< It reads memory that others may be meant to change.
    Spinning ///< It does nothing else, and nothing changes.
  };

  struct Recycler {
    void operator()(Block *block) const;
  };
  using Pointer = std::unique_ptr<Block, Recycler>;

  /// One that is ready for the blocks of the grid.
  static Pointer forGrid(Grid &grid);

  void start(uint64_t index);
  Progress advance();

  bool isInSharedMemory(const void *address) const;
  bool isOnStack(const void *address) const;
  /// Where an address lies that is in shared memory, but in no variable.
  std::string describeSharedAddress(const char *address) const;

  Grid *grid = nullptr;
  std::vector<Wave> waves;
  /// The longest spin of each wave when the watch for hangs last looked.
  std::vector<Spin> earlierSpins;

private:
  Block();
  void bind(Grid &newGrid);
  void makeStacks(size_t bytes, size_t count);
  template <typename Visit> void forEachSharedRange(const Visit &visit);
  static void runLane();
  static void runAllThreads();

  char *stacks = nullptr;
  size_t stackBytes = 0, stackCount = 0;
};

inline Block &runningBlock() { return *static_cast<Block *>(const_cast<abi::Block *>(cu2hip_thread->block)); }

} // namespace cu2hip
