// What the blocks of a running launch share.
#pragma once

#include "emulator/runtime/device/launch.h"

#include <atomic>
#include <optional>

namespace cu2hip {

/// What AMD's device library reads behind a kernel's own arguments, as in version 5 of the code object format.
struct ImplicitArguments {
  uint32_t blockCount[3];
  uint16_t blockSize[3], remainder[3];
  uint64_t reserved[2], globalOffset[3];
  uint16_t dimensions;
  void *printfBuffer, *hostcallBuffer, *gridSync, *heap, *defaultQueue, *completionAction;
  uint32_t dynamicSharedBytes;
  uint32_t rest[33];
};

/// HSA's kernel dispatch packet.
struct DispatchPacket {
  uint16_t header, dimensions, blockSize[3], reserved;
  uint32_t gridThreads[3], privateBytes, sharedBytes;
  uint64_t rest[4];
};

/// What the device library's grid barrier works on.
struct GridSync {
  void *multiGrid;
  uint32_t gridId, gridCount;
  uint64_t threadsBefore, allThreads;
  uint32_t barrier[2], blockCount;
};

class Grid {
public:
  explicit Grid(const Launch &launch);
  Grid(const Grid &) = delete;
  ~Grid();

  /// The next block to start, unless none is left or the GPU holds no more at a time.
  std::optional<uint64_t> claimBlock();
  void endBlock() { --residentBlocks; }
  uint64_t unstartedBlocks() const { return blockCount - std::min(nextBlock.load(), blockCount); }

  struct alignas(abi::granuleBytes) KernelView {
    ImplicitArguments implicit;
    DispatchPacket packet;
    GridSync gridSync;
  };

  const Launch &launch;
  /// No other launch of the process has it.
  const uint64_t number = launches++;
  const uint64_t blockCount, threadCount;
  const uint64_t residentLimit;
  const std::vector<const abi::SharedVariable *> sharedVariables;
  KernelView view{};
  char *arguments;
  /// The hardware's own barrier across blocks counts these.
  std::atomic<uint64_t> barrierArrivals{0};

private:
  size_t argumentBytes() const;

  static inline std::atomic<uint64_t> launches{0};
  std::atomic<uint64_t> nextBlock{0}, residentBlocks{0};
};

} // namespace cu2hip
