// The operations in which the lanes of a wave exchange values or wait, as AMD's instruction set manuals define them.
#include "emulator/runtime/device/block.h"
#include "emulator/runtime/device/faults.h"
#include "emulator/runtime/device/units.h"

namespace cu2hip {
namespace {

using Site = const abi::Site *;

/// For a register that the hardware would read, but that the program has not set.
constexpr uint64_t unsetRegister = 0x7b7b7b7b7b7b7b7b;
constexpr int noLane = -1;

Wave &meetWith(Site site, uint64_t offer) {
  Wave &wave = *runningLane().wave;
  wave.meet(site, offer);
  return wave;
}

unsigned ownLane() { return runningLane().lane; }

uint64_t offerOf(const Wave &wave, uint64_t lane, uint64_t otherwise) {
  return wave.isActive(lane) ? wave.offers[lane] : otherwise;
}

/// The permutes address lanes in bytes. On gfx10 and gfx11 they stay inside each half of a wave of 64.
unsigned laneAtAddress(uint64_t address) {
  static const bool spansWave = gpu().lanes == maxLanes && gpu().name[3] == '9';
  return spansWave ? address / 4 % maxLanes : (ownLane() & 32) | (address / 4 % 32);
}

/// Each lane of a group of four has two bits of `pattern` to name its source.
int laneInQuad(int lane, uint64_t pattern) { return (lane & ~3) | static_cast<int>(pattern >> 2 * (lane & 3) & 3); }

int dppSource(Site site, int lane, uint64_t control) {
  const int row = lane & ~15, column = lane & 15, amount = static_cast<int>(control & 15);
  if (control < 0x100) return laneInQuad(lane, control);
  switch (control & ~uint64_t{15}) {
  case 0x100: // row_shl
    return column + amount < 16 ? lane + amount : noLane;
  case 0x110: // row_shr
    return column >= amount ? lane - amount : noLane;
  case 0x120: // row_ror
    return row | ((column - amount) & 15);
  case 0x150: // row_share, row_newbcast
    return row | amount;
  case 0x160: // row_xmask
    return row | (column ^ amount);
  default:
    break;
  }
  switch (control) {
  case 0x130: // wave_shl
    return lane + 1;
  case 0x134: // wave_rol
    return (lane + 1) & 63;
  case 0x138: // wave_shr
    return lane - 1;
  case 0x13c: // wave_ror
    return (lane - 1) & 63;
  case 0x140: // row_mirror
    return lane ^ 15;
  case 0x141: // row_half_mirror
    return lane ^ 7;
  case 0x142: // row_bcast:15
    return row - 1;
  case 0x143: // row_bcast:31
    return lane >= 32 ? 31 : noLane;
  default:
    stopForLackAt(site, "this DPP control");
  }
}

uint64_t permuteRows(Site site, unsigned rowFlip, uint64_t old, uint64_t value, uint64_t selects, bool readsInactive,
                     bool zeroesInactive) {
  const Wave &wave = meetWith(site, value);
  const unsigned source = ((ownLane() & ~15U) ^ rowFlip) | (selects >> 4 * (ownLane() & 15) & 15);
  if (readsInactive && !wave.isActive(source)) stopForLackAt(site, "the registers of inactive lanes");
  return offerOf(wave, source, zeroesInactive ? 0 : old);
}

} // namespace

extern "C" {

void cu2hip_op_s_barrier(Site site) { runningLane().wave->meetAtBarrier(site); }
void cu2hip_op_wave_barrier(Site site) { meetWith(site, 0); }
void cu2hip_op_s_sleep(Site site) { meetWith(site, 0); }

/// `others` counts the waves, one of each block, that arrive beside the caller's.
void cu2hip_op_ds_gws_barrier(Site site, uint64_t others) {
  if (!meetWith(site, 0).isFirstActive(ownLane())) return;
  std::atomic<uint64_t> &arrivals = runningBlock().grid->barrierArrivals;
  const uint64_t goal = (arrivals++ / (others + 1) + 1) * (others + 1);
  for (uint64_t repeats = 0; arrivals < goal; ++repeats) runningLane().wave->meetInWait(site, repeats);
}

uint64_t cu2hip_op_ballot(Site site, uint64_t predicate) {
  Wave &wave = meetWith(site, predicate);
  if (wave.isFirstActive(ownLane())) {
    wave.sharedResult = 0;
    for (unsigned lane = 0; lane < wave.laneCount; ++lane) wave.sharedResult |= (wave.offers[lane] & 1) << lane;
  }
  return wave.sharedResult & wave.active;
}

/// A ballot in older headers. `comparison` is one of LLVM's predicates.
uint64_t cu2hip_op_icmp(Site site, uint64_t left, uint64_t right, uint64_t comparison) {
  constexpr uint64_t equal = 32, unequal = 33;
  if (comparison != equal && comparison != unequal) stopForLackAt(site, "this comparison across lanes");
  return cu2hip_op_ballot(site, (left == right) == (comparison == equal));
}

uint64_t cu2hip_op_readfirstlane(Site site, uint64_t value) {
  const Wave &wave = meetWith(site, value);
  return wave.offers[__builtin_ctzll(wave.active)];
}

uint64_t cu2hip_op_readlane(Site site, uint64_t value, uint64_t lane) {
  return offerOf(meetWith(site, value), lane % gpu().lanes, unsetRegister);
}

uint64_t cu2hip_op_ds_bpermute(Site site, uint64_t address, uint64_t value) {
  return offerOf(meetWith(site, value), laneAtAddress(address), 0);
}

/// Of the lanes that write to one, the highest wins.
uint64_t cu2hip_op_ds_permute(Site site, uint64_t address, uint64_t value) {
  const Wave &wave = meetWith(site, uint64_t{laneAtAddress(address)} << 32 | value);
  for (unsigned lane = wave.laneCount; lane-- > 0;)
    if (wave.isActive(lane) && wave.offers[lane] >> 32 == ownLane()) return wave.offers[lane];
  return 0;
}

uint64_t cu2hip_op_ds_swizzle(Site site, uint64_t value, uint64_t pattern) {
  if (pattern >= 0xc000) stopForLackAt(site, "the rotate and FFT modes of ds_swizzle");
  const unsigned lane = ownLane();
  const uint64_t masked = (((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31;
  return offerOf(meetWith(site, value), pattern & 0x8000 ? laneInQuad(lane, pattern) : (lane & 32) | masked, 0);
}

uint64_t cu2hip_op_update_dpp(Site site, uint64_t old, uint64_t value, uint64_t control, uint64_t rows, uint64_t banks,
                              uint64_t zeroesMissing) {
  const Wave &wave = meetWith(site, value);
  const unsigned lane = ownLane();
  if ((rows >> lane / 16 & 1) == 0 || (banks >> lane % 16 / 4 & 1) == 0) return old;
  return offerOf(wave, dppSource(site, lane, control), zeroesMissing ? 0 : old);
}

uint64_t cu2hip_op_mov_dpp(Site site, uint64_t value, uint64_t control, uint64_t rows, uint64_t banks,
                           uint64_t zeroesMissing) {
  return cu2hip_op_update_dpp(site, unsetRegister, value, control, rows, banks, zeroesMissing);
}

uint64_t cu2hip_op_permlane16(Site site, uint64_t old, uint64_t value, uint64_t low, uint64_t high,
                              uint64_t readsInactive, uint64_t zeroesInactive) {
  return permuteRows(site, 0, old, value, high << 32 | low, readsInactive, zeroesInactive);
}

uint64_t cu2hip_op_permlanex16(Site site, uint64_t old, uint64_t value, uint64_t low, uint64_t high,
                               uint64_t readsInactive, uint64_t zeroesInactive) {
  return permuteRows(site, 16, old, value, high << 32 | low, readsInactive, zeroesInactive);
}

uint64_t cu2hip_op_permlane64(Site site, uint64_t value) {
  return gpu().lanes == maxLanes ? offerOf(meetWith(site, value), ownLane() ^ 32, unsetRegister) : value;
}
}

} // namespace cu2hip
