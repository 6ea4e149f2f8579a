// Launches, with the GPU's limits, and what can be asked about a kernel.
#include "emulator/runtime/hip/kernel.h"

#include "emulator/runtime/device/units.h"

#include <algorithm>
#include <cstring>

namespace cu2hip {
namespace {

struct Configuration {
  dim3 grid, block;
  size_t sharedBytes;
  hipStream_t stream;
};

/// A kernel's argument may itself launch a kernel.
thread_local std::vector<Configuration> configurations;

/// Programs often ignore a launch's status, so a refusal is printed too.
void requireOfLaunch(bool condition, const Launch &launch, hipError_t status, const std::string &reason) {
  if (condition) return;
  printNote(formatted("the launch of '%s' fails with %s: %s", demangled(launch.kernel->name).c_str(),
                      hipGetErrorName(status), reason.c_str()));
  throw Failure{status};
}

void checkLimits(const Launch &launch) {
  const uint64_t threads = volumeOf(launch.block), blocks = volumeOf(launch.grid);
  const uint64_t sharedBytes = launch.kernel->sharedBytes + launch.dynamicSharedBytes;
  requireOfLaunch(threads > 0 && blocks > 0, launch, hipErrorInvalidConfiguration, "its grid or its block is empty");
  requireOfLaunch(threads <= maxBlockThreads, launch, hipErrorInvalidConfiguration,
                  formatted("a block has %lu threads, and the limit is %u", threads, maxBlockThreads));
  for (unsigned axis = 0; axis < 3; ++axis) {
    const uint64_t limit = std::min<uint64_t>(maxGridSize[axis], UINT32_MAX / launch.block[axis]);
    requireOfLaunch(launch.grid[axis] <= limit, launch, hipErrorInvalidConfiguration,
                    formatted("the grid has %u blocks in %c, and the limit for such blocks is %lu", launch.grid[axis],
                              "xyz"[axis], limit));
  }
  requireOfLaunch(threads <= launch.kernel->maxThreads, launch, hipErrorLaunchFailure,
                  formatted("a block has %lu threads, and the kernel's launch bounds allow %lu", threads,
                            launch.kernel->maxThreads));
  requireOfLaunch(launch.dynamicSharedBytes <= sharedBytes && sharedBytes <= gpu().sharedBytes, launch,
                  hipErrorInvalidValue,
                  formatted("a block needs %lu bytes of shared memory, and %s has %lu", sharedBytes, gpu().name,
                            gpu().sharedBytes));
  const uint64_t resident = gpu().computeUnits * blocksPerUnit(threads, sharedBytes);
  requireOfLaunch(!launch.isCooperative || blocks <= resident, launch, hipErrorCooperativeLaunchTooLarge,
                  formatted("it has %lu blocks, and %s holds %lu at a time", blocks, gpu().name, resident));
}

std::vector<char> gatherArguments(const abi::Kernel &kernel, const LaunchRequest &request) {
  if (kernel.parameters.size == 0) return {};
  const abi::Parameter &last = kernel.parameters.end()[-1];
  std::vector<char> buffer(last.offset + last.bytes);
  if (void **argument = request.arguments) {
    for (const abi::Parameter &parameter : kernel.parameters)
      std::copy_n(static_cast<const char *>(*argument++), parameter.bytes, buffer.data() + parameter.offset);
    return buffer;
  }
  void **const extra = &needed(request.extra);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): HIP defines them so.
  require(extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER && extra[2] == HIP_LAUNCH_PARAM_BUFFER_SIZE);
  std::copy_n(static_cast<const char *>(extra[1]), std::min(buffer.size(), *static_cast<size_t *>(extra[3])),
              buffer.data());
  return buffer;
}

hipError_t launchIn(hipStream_t stream, const LaunchRequest &request) {
  return api([&] { streamOf(stream).submit(kernelLaunch(request)); });
}

hipFuncAttributes attributesOf(const abi::Kernel &kernel) {
  hipFuncAttributes attributes{};
  attributes.maxThreadsPerBlock = static_cast<int>(kernel.maxThreads);
  attributes.sharedSizeBytes = kernel.sharedBytes;
  attributes.maxDynamicSharedSizeBytes = static_cast<int>(gpu().sharedBytes - kernel.sharedBytes);
  attributes.localSizeBytes = kernel.stackBytes;
  // Registers never limit occupancy here, and this is the most for which that holds on the GPU.
  attributes.numRegs = 32;
  return attributes;
}

} // namespace

Operation kernelLaunch(const LaunchRequest &request) {
  const auto stored = std::make_shared<StoredLaunch>();
  Launch &launch = stored->launch;
  launch.kernel = &kernelOf(request.function);
  launch.grid = {request.grid.x, request.grid.y, request.grid.z};
  launch.block = {request.block.x, request.block.y, request.block.z};
  launch.dynamicSharedBytes = request.sharedBytes;
  launch.callStackBytes = stackLimit();
  launch.isCooperative = request.isCooperative;
  checkLimits(launch);
  launch.arguments = gatherArguments(*launch.kernel, request);
  for (const abi::Parameter &parameter : launch.kernel->parameters)
    stored->arguments.push_back(launch.arguments.data() + parameter.offset);
  stored->view = {request.block,
                  nullptr,
                  const_cast<void *>(request.function),
                  request.grid,
                  stored->arguments.data(),
                  static_cast<unsigned>(request.sharedBytes)};
  return queued(hipGraphNodeTypeKernel, [stored] { runLaunch(stored->launch); }, KernelParameters(stored));
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes, hipStream_t stream) {
  configurations.push_back({grid, block, sharedBytes, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *sharedBytes, hipStream_t *stream) {
  return api([&] {
    require(!configurations.empty(), hipErrorMissingConfiguration);
    const Configuration last = configurations.back();
    configurations.pop_back();
    *grid = last.grid;
    *block = last.block;
    *sharedBytes = last.sharedBytes;
    *stream = last.stream;
  });
}

hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments, size_t sharedBytes,
                           hipStream_t stream) {
  return launchIn(stream, {function, grid, block, sharedBytes, arguments});
}

hipError_t hipLaunchCooperativeKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                      unsigned sharedBytes, hipStream_t stream) {
  return launchIn(stream, {function, grid, block, sharedBytes, arguments, nullptr, true});
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                 unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                                 hipStream_t stream, void **arguments, void **extra) {
  return launchIn(stream, {function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes, arguments, extra});
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                            unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                                            hipStream_t stream, void **arguments) {
  return hipLaunchCooperativeKernel(function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, arguments, sharedBytes,
                                    stream);
}

#if HIP_VERSION_MAJOR >= 7
/// The other attributes only tune speed.
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *launch, const void *function, void **arguments) {
  return api([&] {
    const bool isCooperative = std::any_of(needed(launch).attrs, launch->attrs + launch->numAttrs, [](auto &attribute) {
      return attribute.id == hipLaunchAttributeCooperative && attribute.val.cooperative;
    });
    streamOf(launch->stream)
        .submit(kernelLaunch({function, launch->gridDim, launch->blockDim, launch->dynamicSmemBytes, arguments, nullptr,
                              isCooperative}));
  });
}
#endif

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *function) {
  return api([&] { needed(attributes) = attributesOf(kernelOf(function)); });
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute, hipFunction_t function) {
  return api([&] {
    const hipFuncAttributes all = attributesOf(kernelOf(function));
    const std::pair<hipFunction_attribute, size_t> values[] = {
        {HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, all.maxThreadsPerBlock},
        {HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, all.sharedSizeBytes},
        {HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, all.localSizeBytes},
        {HIP_FUNC_ATTRIBUTE_NUM_REGS, all.numRegs},
        {HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, all.maxDynamicSharedSizeBytes}};
    const auto *const found = std::find_if(values, std::end(values), [&](auto &one) { return one.first == attribute; });
    if (found == std::end(values)) stopForLack(formatted("function attribute %d", attribute));
    needed(value) = static_cast<int>(found->second);
  });
}

hipError_t hipFuncSetAttribute(const void *function, hipFuncAttribute attribute, int value) {
  return api([&] {
    const int limit = attributesOf(kernelOf(function)).maxDynamicSharedSizeBytes;
    if (attribute != hipFuncAttributeMaxDynamicSharedMemorySize || value <= limit) return;
    printNote(formatted("'%s' cannot have %d bytes of dynamic shared memory: %s has %d for it",
                        demangled(kernelOf(function).name).c_str(), value, gpu().name, limit));
    throw Failure{hipErrorInvalidValue};
  });
}

hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t) { return withoutEffect(); }
hipError_t hipFuncSetSharedMemConfig(const void *, hipSharedMemConfig) { return withoutEffect(); }

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *function, int threads,
                                                        size_t sharedBytes) {
  return api([&] {
    require(threads > 0);
    needed(blocks) = static_cast<int>(blocksPerUnit(threads, kernelOf(function).sharedBytes + sharedBytes));
  });
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *blocks, int *threads, const void *function, size_t sharedBytes,
                                             int threadLimit) {
  return api([&] {
    const abi::Kernel &kernel = kernelOf(function);
    needed(threads) = std::min(threadLimit > 0 ? threadLimit : INT32_MAX, static_cast<int>(kernel.maxThreads));
    needed(blocks) = reportedComputeUnits * static_cast<int>(blocksPerUnit(*threads, kernel.sharedBytes + sharedBytes));
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *function, int threads,
                                                                 size_t sharedBytes, unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, sharedBytes);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function, int threads,
                                                              size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, static_cast<const void *>(function), threads,
                                                      sharedBytes);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *blocks, int *threads, hipFunction_t function,
                                                   size_t sharedBytes, int threadLimit) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, static_cast<const void *>(function), sharedBytes,
                                           threadLimit);
}
