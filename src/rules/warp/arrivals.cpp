#include "rules/warp/arrivals.h"

#include "rules/shared/ast.h"
#include "rules/warp/spin_loop.h"
#include "rules/warp/turns.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

using namespace clang;
using Certainty = ThreadValue::Certainty;

/// An event, as one thread makes it.
struct Step {
  const Event *event = nullptr;
  unsigned thread = 0;
};

/// The arm around `first` that no thread takes together with one around `second`.
const Arm *armExcluding(const Arm *first, const Arm *second) {
  for (; first; first = first->outer)
    for (const Arm *other = second; other; other = other->outer)
      if (first->excludes(*other)) return first;
  return nullptr;
}

class ArrivalChecker {
public:
  explicit ArrivalChecker(BlockRun &run) : run(run), events(run.trace.events) {
    for (const Event &event : events) {
      if (event.kind == Event::Kind::Arrival) arrivals.push_back(&event);
      if (event.kind == Event::Kind::Await) waits.push_back(&event);
    }
  }

  void check() {
    for (const Event *wait : waits)
      for (const Event *arrival : arrivals) checkPair(*wait, *arrival);
    for (const Event *arrival : arrivals) checkWholeBlockPartner(*arrival);
    for (const Event *wait : waits) checkLateDrop(*wait);
    for (const auto &[branch, needs] : orders) {
      const auto &[arm, arrival] = needs.front();
      const bool isOneWay = llvm::all_of(needs, [&](const auto &need) { return !need.first->excludes(*arm); });
      if (!isOneWay || !runArmFirst(run, *arm, *arrival)) reportHang(*branch.first);
    }
  }

private:
  const Address &barrierOf(const Event &event) {
    const auto [found, isNew] = barriers.try_emplace(&event);
    if (!isNew) return found->second;
    if (!event.subject)
      found->second.index = {{{event.barrierName}}};
    else if (event.isNamed)
      found->second.index = run.evaluator.valueOf({event.subject, &event.frame()});
    else
      found->second = run.evaluator.targetOf({event.subject, &event.frame()});
    return found->second;
  }

  bool mayShareCounter(const Event &first, const Event &second) {
    if (first.operation != second.operation) return false;
    const Address &one = barrierOf(first), &other = barrierOf(second);
    return !one.root || !other.root || one.hasSameArray(other);
  }

  /// An index that is not known, and the same for all threads, may be any other such index.
  bool mayMeet(Step first, Step second) {
    if (!mayShareCounter(*first.event, *second.event)) return false;
    const ThreadValues &one = barrierOf(*first.event).index, &other = barrierOf(*second.event).index;
    if (one[first.thread].number == other[second.thread].number) return true;
    return !one.varies() && !other.varies() && !one[0].isExact() && !other[0].isExact();
  }

  /// Whether the thread that makes `step` does not make `event`.
  bool skips(Step step, const Event &event) { return run.partingArm(event.arm, step.event->arm, step.thread); }

  const Event *loopAround(const Event &event) const {
    for (const Event &loop : llvm::reverse(llvm::ArrayRef(events.data(), &event)))
      if (loop.kind == Event::Kind::Loop && &event < events.data() + loop.end && &loop != event.pollingLoop)
        return &loop;
    return nullptr;
  }

  /// Whether the whole wave meets between the two. Only a barrier also ends the wait for what comes after it.
  bool areSeparated(const Event &wait, const Event &arrival) const {
    const Event *first = std::min(&wait, &arrival), *last = std::max(&wait, &arrival);
    return llvm::any_of(llvm::ArrayRef(first + 1, last), [&](const Event &event) {
      const bool joinsLanes = event.kind == Event::Kind::WarpOperation || event.kind == Event::Kind::Arrival;
      const bool meets =
          event.kind == Event::Kind::Barrier || event.kind == Event::Kind::Await || (joinsLanes && first == &arrival);
      return meets && isWithin(wait.arm, event.arm) && isWithin(arrival.arm, event.arm);
    });
  }

  /// Whether the arriving thread is ahead, so that the wait needs one of its earlier arrivals and not this one.
  bool isServedEarlier(Step wait, Step arrival) {
    const Event *loop = loopAround(*wait.event);
    if (wait.event->isAhead && (!loopAround(*arrival.event) || loopAround(*arrival.event) == loop ||
                                (loop && loopAround(*loop) == loopAround(*arrival.event))))
      return true;
    if (loop && loop != loopAround(*arrival.event)) return false;
    const bool isRival = armExcluding(arrival.event->arm, wait.event->arm);
    const auto served = llvm::count_if(arrivals, [&](const Event *earlier) {
      const bool runsFirst = armExcluding(earlier->arm, wait.event->arm) ? !isRival : earlier < wait.event;
      return runsFirst && !skips(arrival, *earlier) && mayMeet(wait, {earlier, arrival.thread});
    });
    // Whoever has waited there before has used one up.
    return served > llvm::count_if(waits, [&](const Event *earlier) {
             return earlier < wait.event && mayMeet(wait, {earlier, wait.thread}) &&
                    (!barrierOf(*earlier).index.varies() || !skips(wait, *earlier));
           });
  }

  /// The waits of other threads that pass `arrival` on: after each, its thread arrives where `wait` waits.
  std::vector<Step> relaysOf(const Event &wait, const Event &arrival) {
    std::vector<Step> relays;
    for (const Event *relay : waits) {
      if (!armExcluding(relay->arm, wait.arm) || !armExcluding(relay->arm, arrival.arm) ||
          !mayShareCounter(*relay, arrival))
        continue;
      for (unsigned thread = 0; thread < run.evaluator.block.size(); thread += cudaWarpLanes)
        if (!run.misses(relay->arm, thread) && llvm::any_of(arrivals, [&](const Event *onward) {
              return onward > relay && isWithin(relay->arm, onward->arm) && mayMeet({onward, thread}, {&wait, thread});
            }))
          relays.push_back({relay, thread});
    }
    return relays;
  }

  bool mayHoldUp(Step wait, Step arrival, llvm::ArrayRef<Step> relays) {
    // An arrival that the waiting thread makes too would hold it up on NVIDIA as well.
    const ThreadValues &target = barrierOf(*arrival.event).index, &awaited = barrierOf(*wait.event).index;
    if (!skips(wait, *arrival.event) && target[wait.thread] == target[arrival.thread]) return false;
    // Two threads that wait together hold each other up only if they wait for different things.
    const bool isWaitingToo = !skips(arrival, *wait.event);
    if (isWaitingToo && (arrival.event < wait.event || awaited[wait.thread] == awaited[arrival.thread])) return false;
    if (!mayMeet(wait, arrival)) return llvm::any_of(relays, [&](Step relay) { return mayMeet(relay, arrival); });
    const bool comesFirst = arrival.event < wait.event && !armExcluding(arrival.event->arm, wait.event->arm);
    return comesFirst || !isServedEarlier(wait, arrival);
  }

  void checkPair(const Event &wait, const Event &arrival) {
    if (isWithin(wait.arm, arrival.arm) && !barrierOf(arrival).index.varies()) return;
    if (wait.pollingLoop && wait.pollingLoop < &arrival && &arrival < events.data() + wait.pollingLoop->end) return;
    const Arm *rival = armExcluding(arrival.arm, wait.arm);
    const std::vector<Step> relays = rival ? relaysOf(wait, arrival) : std::vector<Step>();
    if ((relays.empty() && !mayShareCounter(wait, arrival)) || (!rival && areSeparated(wait, arrival))) return;
    if (!run.anyPair(
            widestWaveLanes, wait.arm, arrival.arm, Certainty::Threshold,
            [&](unsigned waiter, unsigned other) { return mayHoldUp({&wait, waiter}, {&arrival, other}, relays); }))
      return rival ? guardExit(*rival, arrival) : void();
    if (rival)
      needOrder(*rival, arrival);
    else if (&arrival > &wait || !rejoinBetween(run, arrival, wait))
      reportHang(*statementOf(wait, arrival));
  }

  /// Threads may leave for a reason that the source does not show to differ between them. The order costs little.
  void guardExit(const Arm &arm, const Event &arrival) {
    const auto *choice = dyn_cast<IfStmt>(arm.branch);
    const auto isInArm = [&](const Event *wait) { return isWithin(wait->arm, &arm); };
    if (choice && alwaysLeaves(choice->getThen()) && !run.evaluator.valueOf(arm.condition)[0].isExact() &&
        llvm::none_of(waits, isInArm))
      runArmFirst(run, arm, arrival);
  }

  void needOrder(const Arm &first, const Event &arrival) {
    const std::pair key{first.branch, first.condition.frame};
    auto found = llvm::find_if(orders, [&](const auto &order) { return order.first == key; });
    if (found == orders.end()) found = orders.insert(found, {key, {}});
    found->second.emplace_back(&first, &arrival);
  }

  /// The statement that leads to the wait, in the innermost function that also leads to the arrival.
  static const Stmt *statementOf(const Event &wait, const Event &arrival) {
    for (const Position *position = wait.position; position; position = position->outer)
      for (const Frame *frame = &arrival.frame(); frame; frame = frame->caller)
        if (frame == position->frame) return position->statement;
    return wait.code;
  }

  void reportHang(const Stmt &place) {
    run.context.warning(place.getBeginLoc(),
                        "on AMD this can hang: a thread waits here for another of its wave, which cannot run meanwhile",
                        "give each role whole waves of 64 threads, or let all threads arrive before any waits");
  }

  /// Whether the condition is computed from anything that differs within a wave.
  bool mayPartWave(const Stmt *condition, const Frame &frame) {
    return contains(condition, [&](const Stmt &part) {
      const auto *value = dyn_cast<Expr>(&part);
      if (!isa<DeclRefExpr, MemberExpr>(part) || !value->getType()->isIntegerType()) return false;
      const ThreadValues values = run.evaluator.valueOf({value, &frame});
      return llvm::any_of(llvm::seq(run.evaluator.block.size()),
                          [&](unsigned thread) { return values[thread] != values[thread - thread % widestWaveLanes]; });
    });
  }

  /// A lane that has left a loop drops out only once the rest of its wave has left too.
  void checkLateDrop(const Event &wait) {
    const Event *loop = loopAround(wait);
    if (!loop || llvm::none_of(arrivals, [&](const Event *drop) {
          return drop->drops && drop >= events.data() + loop->end && mayShareCounter(wait, *drop) &&
                 isWithin(loop->arm, drop->arm);
        }))
      return;
    const auto partsWave = [&](const Expr *exit) { return mayPartWave(exit, loop->frame()); };
    if (llvm::any_of(exitsOf(*loop->code), partsWave))
      run.context.warning(
          loop->code->getBeginLoc(),
          "on AMD this can hang: a thread that leaves this loop early cannot drop out of the barrier "
          "until the rest of its wave has left",
          "drop out inside the loop, as in 'if (done) { bar.arrive_and_drop(); break; }', and port again");
  }

  /// With no count, a named barrier is the hardware's, which does not see the arrivals of those with one.
  void checkWholeBlockPartner(const Event &arrival) {
    if (!arrival.isNamed || barrierOf(arrival).index.varies() || !barrierOf(arrival).index[0].isExact()) return;
    for (const Event &barrier : events) {
      const Arm *arm = barrier.kind == Event::Kind::Barrier ? armExcluding(barrier.arm, arrival.arm) : nullptr;
      if (arm && !run.isUniform(arm, arm->outer) && barrier.barrierName == barrierOf(arrival).index[0].number)
        return run.context.warning(arm->branch->getBeginLoc(),
                                   "one branch gives this barrier a count of threads and one does not, so on AMD they "
                                   "do not meet",
                                   "give the count in both, as in 'bar.sync 0, 256'");
    }
  }

  BlockRun &run;
  llvm::ArrayRef<Event> events;
  std::vector<const Event *> arrivals, waits;
  std::map<const Event *, Address> barriers;
  /// For each branch in one call of its function, the arms that must run first, and an arrival in each.
  std::vector<std::pair<std::pair<const Stmt *, const Frame *>, std::vector<std::pair<const Arm *, const Event *>>>>
      orders;
};

} // namespace

void checkArrivals(BlockRun &run) { ArrivalChecker(run).check(); }

} // namespace cu2hip
