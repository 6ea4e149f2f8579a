#include "emulator/runtime/device/grid.h"

#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"

#include <algorithm>
#include <cstdlib>

namespace cu2hip {

static_assert(offsetof(ImplicitArguments, gridSync) == 88 && offsetof(ImplicitArguments, dynamicSharedBytes) == 120);

unsigned blocksPerUnit(uint64_t threads, uint64_t sharedBytes) {
  if (threads == 0 || threads > maxBlockThreads) return 0;
  return std::min({uint64_t{maxUnitBlocks}, maxUnitThreads / roundedUp(threads, gpu().lanes),
                   gpu().sharedBytes / std::max<uint64_t>(sharedBytes, 1)});
}

Grid::Grid(const Launch &launch)
    : launch(launch), blockCount(volumeOf(launch.grid)), threadCount(volumeOf(launch.block)),
      residentLimit(gpu().computeUnits *
                    blocksPerUnit(threadCount, launch.kernel->sharedBytes + launch.dynamicSharedBytes)),
      sharedVariables(sharedVariablesOf(*launch.kernel)),
      arguments(static_cast<char *>(aligned_alloc(allocationAlignment, argumentBytes()))) {
  for (unsigned axis = 0; axis < 3; ++axis) {
    view.implicit.blockCount[axis] = launch.grid[axis];
    view.implicit.blockSize[axis] = view.packet.blockSize[axis] = launch.block[axis];
    view.packet.gridThreads[axis] = launch.grid[axis] * launch.block[axis];
  }
  view.implicit.dimensions = view.packet.dimensions = 3;
  view.implicit.dynamicSharedBytes = launch.dynamicSharedBytes;
  view.packet.sharedBytes = launch.kernel->sharedBytes + launch.dynamicSharedBytes;
  view.gridSync = {nullptr, 0, 1, 0, blockCount * threadCount, {}, static_cast<uint32_t>(blockCount)};
  if (launch.isCooperative) view.implicit.gridSync = &view.gridSync;
  std::copy(launch.arguments.begin(), launch.arguments.end(), arguments);
  allowRange(&view, sizeof view);
  allowRange(arguments, argumentBytes());
}

Grid::~Grid() {
  forbidRange(&view, sizeof view);
  forbidRange(arguments, argumentBytes());
  free(arguments);
}

size_t Grid::argumentBytes() const { return roundedUp(launch.arguments.size() + 1, allocationAlignment); }

std::optional<uint64_t> Grid::claimBlock() {
  if (++residentBlocks <= residentLimit)
    if (const uint64_t index = nextBlock++; index < blockCount) return index;
  endBlock();
  return std::nullopt;
}

} // namespace cu2hip
