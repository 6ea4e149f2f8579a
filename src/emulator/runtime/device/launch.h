// One launch of a kernel, and running it.
#pragma once

#include "emulator/runtime/abi.h"

#include <array>
#include <cstddef>
#include <vector>

namespace cu2hip {

using Extent = std::array<uint32_t, 3>;

inline uint64_t volumeOf(const Extent &extent) { return uint64_t{extent[0]} * extent[1] * extent[2]; }

constexpr unsigned maxBlockThreads = 1024, maxUnitThreads = 2048, maxUnitBlocks = 32;

struct Launch {
  const abi::Kernel *kernel = nullptr;
  Extent grid{}, block{};
  size_t dynamicSharedBytes = 0;
  size_t callStackBytes = 0; ///< What the program allows for recursion and for calls through pointers.
  bool isCooperative = false;
  std::vector<char> arguments;
};

/// How many such blocks a compute unit holds at a time, going by threads and shared memory.
unsigned blocksPerUnit(uint64_t threads, uint64_t sharedBytes);

/// Returns when the kernel has ended. Other cores help, and several threads may each run a launch.
void runLaunch(const Launch &launch);

} // namespace cu2hip
