#include "emulator/runtime/device/block.h"

#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/messages.h"
#include "emulator/runtime/device/units.h"

#include <algorithm>
#include <cstring>
#include <mutex>

#include <sys/mman.h>

namespace cu2hip {
namespace {

/// Below a lane's limit, for the runtime library's own calls and for a frame's spilled registers.
constexpr size_t stackReserveBytes = size_t{32} << 10;
constexpr size_t leastStackBytes = size_t{32} << 10;
/// Keeps the tops of the stacks out of one set of the processor's cache.
constexpr size_t stackSkewBytes = 320;
/// A frame is larger here than on the GPU, which keeps more in registers.
constexpr size_t frameGrowth = 16;
/// Offsets just below zero must not reach another block's memory.
constexpr size_t sharedPreludeBytes = size_t{1} << 20;
/// A block goes round its waves this often before another block has its turn.
constexpr unsigned roundsInTurn = 16;

struct SpareBlocks {
  std::mutex lock;
  std::vector<Block *> blocks;
};

SpareBlocks &spareBlocks() {
  static SpareBlocks &all = *new SpareBlocks;
  return all;
}

void setCoordinates(uint32_t (&id)[3], uint64_t index, const Extent &extent) {
  id[0] = index % extent[0];
  id[1] = index / extent[0] % extent[1];
  id[2] = index / extent[0] / extent[1];
}

bool liesIn(const void *address, const char *begin, size_t bytes) {
  return reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(begin) < bytes;
}

} // namespace

Block::Block() : abi::Block{} {
  sharedMemory = reserveAddresses(sharedPreludeBytes + sharedAddressSpace) + sharedPreludeBytes;
  shadow = cu2hip::shadow();
}

template <typename Visit> void Block::forEachSharedRange(const Visit &visit) {
  visit(sharedMemory + abi::dynamicSharedOffset, grid->launch.dynamicSharedBytes + slackBytes());
  for (const abi::SharedVariable *variable : grid->sharedVariables)
    visit(sharedMemory + variable->offset, variable->bytes + slackBytes());
}

Block::Pointer Block::forGrid(Grid &grid) {
  Block *block = nullptr;
  {
    const std::lock_guard hold(spareBlocks().lock);
    if (std::vector<Block *> &spare = spareBlocks().blocks; !spare.empty()) {
      block = spare.back();
      spare.pop_back();
    }
  }
  if (!block) block = new Block;
  block->bind(grid);
  return Pointer(block);
}

void Block::Recycler::operator()(Block *block) const {
  block->forEachSharedRange(forbidRange);
  const std::lock_guard hold(spareBlocks().lock);
  spareBlocks().blocks.push_back(block);
}

void Block::makeStacks(size_t bytes, size_t count) {
  if (bytes <= stackBytes && count <= stackCount) return;
  if (stacks) {
    forbidRange(stacks, stackBytes * stackCount);
    munmap(stacks, stackBytes * stackCount);
  }
  stackBytes = std::max(stackBytes, roundedUp(bytes, pageBytes) + stackSkewBytes);
  stackCount = std::max(stackCount, count);
  stacks = reserveAddresses(stackBytes * stackCount);
  allowRange(stacks, stackBytes * stackCount);
}

void Block::bind(Grid &newGrid) {
  grid = &newGrid;
  const Launch &launch = grid->launch;
  arguments = grid->arguments;
  implicitArguments = &grid->view.implicit;
  dispatchPacket = &grid->view.packet;
  forEachSharedRange(allowRange);

  const uint64_t count = launch.kernel->meets ? grid->threadCount : 1, width = gpu().lanes;
  const size_t callBytes = launch.kernel->callsUnknownCode ? launch.callStackBytes * frameGrowth : 0;
  makeStacks(stackReserveBytes + leastStackBytes + launch.kernel->stackBytes + callBytes, count);
  waves.resize(roundedUp(count, width) / width);
  for (uint64_t thread = 0; thread < count; ++thread) {
    Wave &wave = waves[thread / width];
    Lane &lane = wave.lanes[thread % width];
    setCoordinates(lane.id, thread, launch.block);
    lane.lane = thread % width;
    lane.block = this;
    lane.wave = &wave;
    lane.stackLimit = reinterpret_cast<uintptr_t>(stacks) + thread * stackBytes + stackReserveBytes;
    wave.laneCount = lane.lane + 1;
  }
}

void Block::start(uint64_t index) {
  setCoordinates(id, index, grid->launch.grid);
  forEachSharedRange([](char *begin, size_t bytes) { memset(begin, freshByte, bytes); });
  earlierSpins.clear();
  for (Wave &wave : waves)
    wave.start(wave.laneCount, stackBytes - stackReserveBytes, grid->launch.kernel->meets ? runLane : runAllThreads);
}

void Block::runLane() {
  const Grid &grid = *runningBlock().grid;
  grid.launch.kernel->entry(grid.arguments);
  runningLane().wave->endLane();
}

/// Threads that never wait for each other take turns on one stack.
void Block::runAllThreads() {
  Lane &lane = runningLane();
  const Grid &grid = *runningBlock().grid;
  const auto entry = grid.launch.kernel->entry;
  const Extent size = grid.launch.block;
  const uint32_t lastLane = gpu().lanes - 1;
  for (lane.id[2] = 0; lane.id[2] < size[2]; ++lane.id[2])
    for (lane.id[1] = 0; lane.id[1] < size[1]; ++lane.id[1])
      for (lane.id[0] = 0; lane.id[0] < size[0]; ++lane.id[0]) {
        entry(grid.arguments);
        lane.lane = (lane.lane + 1) & lastLane;
      }
  lane.lane = 0;
  lane.wave->endLane();
}

Block::Progress Block::advance() {
  for (Wave &wave : waves) wave.hasPolled = false;
  for (unsigned round = 0; round < roundsInTurn; ++round) {
    size_t live = 0, atBarrier = 0, spinning = 0;
    for (Wave &wave : waves) {
      if (wave.state == Wave::State::Running || wave.state == Wave::State::Spinning) wave.advance();
      live += wave.state != Wave::State::Done;
      atBarrier += wave.state == Wave::State::AtBarrier;
      spinning += wave.state == Wave::State::Spinning;
    }
    if (live == 0) return Progress::Done;
    if (spinning > 0 && spinning + atBarrier == live && round > 0) return Progress::Spinning;
    // The barrier counts waves, not lanes, and does not ask where they are.
    if (atBarrier == live)
      for (Wave &wave : waves)
        if (wave.state == Wave::State::AtBarrier) wave.leaveBarrier();
  }
  const bool polls = std::any_of(waves.begin(), waves.end(), [](const Wave &wave) { return wave.hasPolled; });
  return polls ? Progress::Polling : Progress::Computing;
}

bool Block::isInSharedMemory(const void *address) const {
  return liesIn(address, sharedMemory - sharedPreludeBytes, sharedPreludeBytes + sharedAddressSpace);
}

bool Block::isOnStack(const void *address) const { return liesIn(address, stacks, stackBytes * stackCount); }

std::string Block::describeSharedAddress(const char *address) const {
  const abi::SharedVariable dynamic{abi::dynamicSharedOffset, grid->launch.dynamicSharedBytes, 0, nullptr, 0};
  const auto offsetIn = [&](const abi::SharedVariable *variable) { return address - sharedMemory - variable->offset; };
  const auto distanceTo = [&](const abi::SharedVariable *variable) {
    const ptrdiff_t offset = offsetIn(variable);
    return offset < 0 ? -offset : offset - static_cast<ptrdiff_t>(variable->bytes);
  };
  const abi::SharedVariable *nearest = &dynamic;
  for (const abi::SharedVariable *variable : grid->sharedVariables)
    if (distanceTo(variable) < distanceTo(nearest)) nearest = variable;
  return describeOffset(offsetIn(nearest), nearest->bytes,
                        nearest->name ? "the shared variable '" + demangled(nearest->name) + "'"
                                      : "dynamic shared memory");
}

} // namespace cu2hip
