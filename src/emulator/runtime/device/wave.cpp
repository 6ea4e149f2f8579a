#include "emulator/runtime/device/wave.h"

#include <algorithm>
#include <cstring>

namespace cu2hip {

extern "C" {
__thread abi::Thread *cu2hip_thread;
/// Saves the registers that a call keeps, and goes on with another stack. swapcontext costs a system call.
__attribute__((visibility("hidden"))) void cu2hip_switch_stack(void **saved, void *next);
}

asm(R"(
  .text
  .p2align 4
cu2hip_switch_stack:
  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
  ret
)");

namespace {

constexpr unsigned savedRegisters = 6;
constexpr uint64_t endedPosition = UINT64_MAX;
constexpr uint64_t outermostDepth = 0xfffe;
constexpr unsigned depthShift = 48;
/// A wave makes this many steps before the next wave has its turn.
constexpr unsigned stepsInTurn = 256;

uint64_t bitOf(unsigned lane) { return uint64_t{1} << lane; }

} // namespace

void Wave::start(unsigned count, size_t stackBytes, void (*body)()) {
  laneCount = count;
  state = State::Running;
  atBarrier = inWait = 0;
  longestSpin = {};
  for (unsigned index = 0; index < count; ++index) {
    Lane &lane = lanes[index];
    positions[index] = 0;
    lane.callDepth = 0;
    lane.userCall = nullptr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): device code compares the limit as a number.
    void **const top = reinterpret_cast<void **>(lane.stackLimit + stackBytes);
    top[-1] = nullptr;
    top[-2] = reinterpret_cast<void *>(body);
    lane.stackPointer = static_cast<void *>(top - 2 - savedRegisters);
  }
}

void Wave::advance() {
  hasRun = true;
  state = State::Running;
  for (unsigned step = 0; step < stepsInTurn && state == State::Running; ++step) {
    const uint64_t earliest = *std::min_element(positions, positions + laneCount);
    if (earliest == endedPosition) {
      state = State::Done;
      return;
    }
    active = 0;
    for (unsigned lane = 0; lane < laneCount; ++lane) active |= uint64_t{positions[lane] == earliest} << lane;
    if ((active & atBarrier) != 0) {
      state = State::AtBarrier;
      return;
    }
    memcpy(offers, nextOffers, laneCount * sizeof *offers);
    if ((active & inWait) != 0) noteWait(__builtin_ctzll(active));
    pending = active;
    switchToNextLane(&scheduler);
  }
}

void Wave::leaveBarrier() {
  atBarrier &= ~active;
  state = State::Running;
}

void Wave::noteWait(unsigned first) {
  inWait &= ~active;
  hasPolled = true;
  uint64_t repeats = UINT64_MAX;
  for (unsigned lane = first; lane < laneCount; ++lane)
    if (isActive(lane)) repeats = std::min(repeats, offers[lane]);
  if (repeats > 0) state = State::Spinning;
  if (repeats > longestSpin.repeats) longestSpin = {siteOf(first), repeats};
}

const abi::Site *Wave::siteOf(unsigned lane) const {
  if (positions[lane] == endedPosition) return nullptr;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<const abi::Site *>(positions[lane] & (bitOf(depthShift) - 1));
}

inline void Wave::switchToNextLane(void **saved) {
  if (pending == 0) {
    cu2hip_switch_stack(saved, scheduler);
    return;
  }
  Lane &next = lanes[__builtin_ctzll(pending)];
  pending &= pending - 1;
  cu2hip_thread = &next;
  cu2hip_switch_stack(saved, next.stackPointer);
}

void Wave::meet(const abi::Site *site, uint64_t offer) {
  Lane &lane = runningLane();
  positions[lane.lane] = (outermostDepth - lane.callDepth) << depthShift | reinterpret_cast<uintptr_t>(site);
  nextOffers[lane.lane] = offer;
  switchToNextLane(&lane.stackPointer);
}

void Wave::meetAtBarrier(const abi::Site *site) {
  atBarrier |= bitOf(runningLane().lane);
  meet(site);
}

void Wave::meetInWait(const abi::Site *site, uint64_t repeats) {
  inWait |= bitOf(runningLane().lane);
  meet(site, repeats);
}

void Wave::endLane() {
  Lane &lane = runningLane();
  positions[lane.lane] = endedPosition;
  switchToNextLane(&lane.stackPointer);
}

extern "C" {

void cu2hip_meet(const abi::Site *site) { runningLane().wave->meet(site); }
void cu2hip_meet_in_wait(const abi::Site *site, uint64_t repeats) { runningLane().wave->meetInWait(site, repeats); }

void cu2hip_enter_call(const abi::Site *site) {
  cu2hip_meet(site);
  ++runningLane().callDepth;
  if (!site->isInLibrary) runningLane().userCall = site;
}
void cu2hip_leave_call() { --runningLane().callDepth; }
}

} // namespace cu2hip
