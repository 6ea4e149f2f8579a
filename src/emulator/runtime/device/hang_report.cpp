#include "emulator/runtime/device/hang_report.h"

#include "emulator/runtime/device/messages.h"
#include "emulator/runtime/device/units.h"

#include <algorithm>
#include <map>

namespace cu2hip {
namespace {

/// In the order of the report.
enum class Plight : uint8_t { Spins, HeldBack, AtBarrier };

using ThreadGroups = std::map<std::pair<Plight, std::string>, std::vector<unsigned>>;

/// A loop's own site is the last of those inside it.
Plight plightOf(const Wave &wave, unsigned lane, const abi::Site *loop) {
  if (wave.isActive(lane)) return loop ? Plight::Spins : Plight::AtBarrier;
  return loop && wave.siteOf(lane) == loop ? Plight::Spins : Plight::HeldBack;
}

ThreadGroups groupThreads(const Block &block) {
  ThreadGroups groups;
  for (size_t index = 0; index < block.waves.size(); ++index) {
    const Wave &wave = block.waves[index];
    const abi::Site *const loop = block.earlierSpins[index].site;
    for (unsigned lane = 0; lane < wave.laneCount; ++lane) {
      if (!wave.siteOf(lane)) continue;
      const Plight plight = plightOf(wave, lane, loop);
      groups[{plight, placeOf(wave.lanes[lane].shown(plight == Plight::Spins ? loop : wave.siteOf(lane)))}].push_back(
          index * gpu().lanes + lane);
    }
  }
  return groups;
}

bool showsCause(const ThreadGroups &groups) {
  return std::any_of(groups.begin(), groups.end(),
                     [](const auto &group) { return group.first.first == Plight::HeldBack; });
}

/// As in "threads 0, 32 and 64-95".
std::string listOf(const std::vector<unsigned> &threads) {
  constexpr size_t maxRuns = 8;
  std::vector<std::string> runs;
  for (size_t first = 0, last = 0; first < threads.size(); first = ++last) {
    while (last + 1 < threads.size() && threads[last + 1] == threads[last] + 1) ++last;
    if (runs.size() == maxRuns) {
      runs.push_back(formatted("%zu more", threads.size() - first));
      break;
    }
    runs.push_back(first == last ? std::to_string(threads[first]) : formatted("%u-%u", threads[first], threads[last]));
  }
  std::string text = threads.size() == 1 ? "thread " : "threads ";
  for (size_t run = 0; run < runs.size(); ++run)
    text += (run == 0 ? "" : run + 1 == runs.size() ? " and " : ", ") + runs[run];
  return text;
}

const char *wordsFor(Plight plight) {
  if (plight == Plight::Spins) return "spinning in this loop, on memory that nothing changes";
  if (plight == Plight::AtBarrier) return "at this barrier, waiting for the other waves";
  return "held here until the other lanes of the same wave go on";
}

} // namespace

HangReport explainHang(const std::vector<Block::Pointer> &blocks) {
  const auto telling = std::find_if(blocks.begin(), blocks.end(),
                                    [](const Block::Pointer &block) { return showsCause(groupThreads(*block)); });
  const Block &block = **(telling == blocks.end() ? blocks.begin() : telling);
  const Grid &grid = *block.grid;
  HangReport report{
      formatted("kernel '%s' hangs on %s, in block (%u,%u,%u):", demangled(grid.launch.kernel->name).c_str(),
                gpu().name, block.id[0], block.id[1], block.id[2]),
      telling != blocks.end()};
  for (const auto &[key, threads] : groupThreads(block))
    report.text += formatted("\n  %s: %s: %s", key.second.c_str(), listOf(threads).c_str(), wordsFor(key.first));
  if (report.namesCause)
    report.text += formatted("\n  = the %lu lanes of a wave run in lockstep, so a lane cannot wait for another lane of "
                             "its wave",
                             gpu().lanes);
  if (grid.unstartedBlocks() > 0)
    report.text += formatted("\n  = %lu blocks have not started, since the GPU holds %lu of them at a time",
                             grid.unstartedBlocks(), grid.residentLimit);
  return report;
}

} // namespace cu2hip
