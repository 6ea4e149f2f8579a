// A wave: lanes that each have a stack, and that advance together from one meeting point to the next.
//
// A lane runs alone until it reaches a meeting point. When all have stopped, those at the earliest point go on. So
// branches run one after the other and join again, as under the hardware's execution mask.
#pragma once

#include "emulator/runtime/abi.h"

#include <cstddef>

namespace cu2hip {

constexpr unsigned maxLanes = 64;

class Wave;

struct Lane : abi::Thread {
  void *stackPointer;
  uint64_t callDepth;
  Wave *wave;
  const abi::Site *userCall; ///< The latest call that the user's own code has made.

  /// The site to name to the user, for one that the lane is at.
  const abi::Site *shown(const abi::Site *site) const {
    return site->isInLibrary && callDepth > 0 && userCall ? userCall : site;
  }
};

extern "C" __attribute__((tls_model("initial-exec"))) __thread abi::Thread *cu2hip_thread;

inline Lane &runningLane() { return *static_cast<Lane *>(cu2hip_thread); }

/// A loop whose lanes have gone round it several times with nothing changed.
struct Spin {
  const abi::Site *site = nullptr;
  uint64_t repeats = 0;
};

class Wave {
public:
  enum class State : uint8_t { Running, Spinning, AtBarrier, Done };

  /// The first `count` lanes will call `body`, on the stacks that their limits and `stackBytes` give.
  void start(unsigned count, size_t stackBytes, void (*body)());
  /// Runs for a while, and sets the state.
  void advance();
  void leaveBarrier();

  /// Null for a lane that has ended.
  const abi::Site *siteOf(unsigned lane) const;

  // The running lane calls these.

  /// Returns once its site is the wave's earliest. The lanes that came there are then active, with their `offer`.
  void meet(const abi::Site *site, uint64_t offer = 0);
  void meetAtBarrier(const abi::Site *site);
  /// At the top of a loop that polls memory.
  void meetInWait(const abi::Site *site, uint64_t repeats);
  void endLane();

  bool isActive(uint64_t lane) const { return lane < maxLanes && (active >> lane & 1) != 0; }
  bool isFirstActive(unsigned lane) const { return (active & ((uint64_t{1} << lane) - 1)) == 0; }

  Lane lanes[maxLanes];
  unsigned laneCount = 0;
  State state = State::Done;
  uint64_t active = 0;
  uint64_t offers[maxLanes]; ///< Of the active lanes.
  uint64_t sharedResult = 0; ///< Where the first active lane leaves a result that is the same for all.

  // What it has done since these were last reset.
  bool hasRun = false, hasPolled = false;
  Spin longestSpin;

private:
  void switchToNextLane(void **saved);
  void noteWait(unsigned first);

  /// The lane's site, with its depth of calls above. Lanes inside a call come before those outside it.
  uint64_t positions[maxLanes];
  uint64_t nextOffers[maxLanes];
  uint64_t pending = 0; ///< The active lanes that have yet to go on.
  uint64_t atBarrier = 0, inWait = 0;
  void *scheduler = nullptr;
};

} // namespace cu2hip
