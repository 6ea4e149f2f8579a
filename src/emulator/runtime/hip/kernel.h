// The kernels and variables that host code names, and launches.
#pragma once

#include "emulator/runtime/device/launch.h"
#include "emulator/runtime/hip/stream.h"

namespace cu2hip {

/// `function` is a kernel's address in host code, or a hipFunction_t.
const abi::Kernel &kernelOf(const void *function);

/// The device's address of a range in a variable.
char *symbolAddress(const void *symbol, size_t offset, size_t bytes);

struct LaunchRequest {
  const void *function;
  dim3 grid, block;
  size_t sharedBytes;
  void **arguments;
  void **extra = nullptr; ///< Holds the arguments in one buffer instead.
  bool isCooperative = false;
};

/// A launch, with a copy of its arguments for `view` to point to.
struct StoredLaunch {
  Launch launch;
  std::vector<void *> arguments;
  hipKernelNodeParams view;
};
using KernelParameters = std::shared_ptr<const StoredLaunch>;

/// It refuses what the GPU would.
Operation kernelLaunch(const LaunchRequest &request);

/// The emulated device has few, since programs choose their amount of work by this count.
constexpr int reportedComputeUnits = 4;
constexpr uint32_t maxGridSize[3] = {INT32_MAX, 65536, 65536};

size_t stackLimit();

} // namespace cu2hip
