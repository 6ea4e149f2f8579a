#include "rules/warp/waits.h"

#include "rules/shared/ast.h"
#include "rules/warp/spin_loop.h"
#include "rules/warp/turns.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

using namespace clang;
using Certainty = ThreadValue::Certainty;

class WaitChecker {
public:
  explicit WaitChecker(BlockRun &run) : run(run), context(run.context), events(run.trace.events) {
    for (const Event &event : events)
      if (event.kind == Event::Kind::Loop)
        if (const std::optional<SpinLoop> spin = asSpinLoop(run, event)) spins.push_back(*spin);
  }

  void check() {
    for (const Event &event : events) checkJumpBack(event);
    const Event *handledUntil = events.data();
    std::vector<const SpinLoop *> locks;
    for (const SpinLoop &spin : spins) {
      const bool isInSection = spin.loop < handledUntil;
      const auto isSameLock = [&](const SpinLoop *lock) { return touches(*spin.poll, *lock); };
      if (isInSection && llvm::any_of(locks, isSameLock)) continue;
      const std::optional<CriticalSection> section = sectionOf(spin);
      if (!section) {
        if (run.evaluator.block.index) checkFlag(spin);
      } else if (!isInSection && isContended(spin, widestWaveLanes)) {
        handledUntil = section->last;
        locks.push_back(&spin);
        if (const std::optional<StringRef> obstacle = takeTurns(run, *section)) reportLock(spin, *obstacle);
      }
    }
  }

private:
  bool touches(const Event &access, const SpinLoop &spin) {
    return run.addressOf(access).hasSameArray(run.addressOf(*spin.poll));
  }

  bool isPoll(const Event &event) const {
    return llvm::any_of(spins, [&](const SpinLoop &spin) { return spin.poll == &event; });
  }

  /// A store by another thread, or of anything but what the attempt expects, hands over as a flag does.
  bool releases(const Event &event, const SpinLoop &spin) {
    if (!event.writes() || isPoll(event) || !touches(event, spin)) return false;
    const auto constant = [&](const Expr *value) { return value ? constantValue(context, *value) : std::nullopt; };
    const std::optional<int64_t> free = constant(spin.poll->expected), stored = constant(event.stored);
    if (free && stored && free != stored) return false;
    return llvm::any_of(llvm::seq(run.evaluator.block.size()), [&](unsigned thread) {
      return !run.misses(spin.loop->arm, thread, Certainty::Sample) &&
             !run.misses(event.arm, thread, Certainty::Sample) &&
             run.canBeIn(spin.loop->arm, thread, event.arm, thread);
    });
  }

  /// The atomic update of another counter whose result the loop waits for.
  const Event *ticketOf(const SpinLoop &spin) {
    const Frame &frame = spin.loop->frame();
    for (const Event &draw : llvm::reverse(llvm::ArrayRef(events.data(), spin.loop))) {
      const Stmt *code = draw.writes() && isa<CallExpr>(draw.code) ? codeWithin(draw, frame) : nullptr;
      const auto isTicket = [&](const Stmt &part) {
        const auto *variable = isa<DeclRefExpr>(part) ? dyn_cast<VarDecl>(cast<DeclRefExpr>(part).getDecl()) : nullptr;
        return variable && contains(run.variables.sourceOf(*variable, frame).code,
                                    [&](const Stmt &source) { return &source == code; });
      };
      if (code && !touches(draw, spin) &&
          llvm::any_of(spin.exits, [&](const Expr *exit) { return contains(exit, isTicket); }))
        return &draw;
    }
    return nullptr;
  }

  /// It lasts until every lock that is taken within it is released, on each path.
  std::optional<CriticalSection> sectionOf(const SpinLoop &spin) {
    CriticalSection section{spin.poll->kind == Event::Kind::Attempt ? spin.loop : ticketOf(spin), nullptr, spin.loop};
    if (!section.first) return std::nullopt;
    std::vector<const SpinLoop *> taken{&spin};
    int held = 1;
    for (const Event &event : llvm::ArrayRef(spin.poll + 1, events.end())) {
      const auto next = llvm::find_if(spins, [&](const SpinLoop &other) { return other.loop == &event; });
      const bool takesLock = next != spins.end() && next->poll->kind == Event::Kind::Attempt;
      if (held <= 0 && (takesLock || event.kind == Event::Kind::Barrier)) break;
      if (takesLock) {
        taken.push_back(&*next);
        ++held;
      }
      if (llvm::none_of(taken, [&](const SpinLoop *lock) { return releases(event, *lock); })) continue;
      section.last = &event;
      const bool isOnEveryPath = isWithin(spin.loop->arm, event.arm) || &event < events.data() + spin.loop->end;
      if (--held <= 0 && isOnEveryPath) break;
    }
    if (!section.last) return std::nullopt;
    section.isContendedInWarp = isContended(spin, cudaWarpLanes);
    return section;
  }

  bool isContended(const SpinLoop &spin, unsigned lanes) {
    const ThreadValues &index = run.addressOf(*spin.poll).index;
    return run.anyPair(lanes, spin.loop->arm, spin.loop->arm, Certainty::Sample, [&](unsigned thread, unsigned other) {
      return !index[thread].isNumber() || !index[other].isNumber() || index[thread].number == index[other].number;
    });
  }

  void reportLock(const SpinLoop &spin, StringRef nextStep) {
    context.warning(spin.loop->code->getBeginLoc(),
                    "on AMD this spin lock can hang: a lane that holds it waits for the lanes of its wave that spin",
                    nextStep);
  }

  /// A lock whose loop is made with `goto`.
  void checkJumpBack(const Event &attempt) {
    const auto isConstant = [&](const Expr *value) { return value && constantValue(context, *value); };
    if (attempt.kind != Event::Kind::Attempt || !isConstant(attempt.expected ? attempt.expected : attempt.stored))
      return;
    const auto jumpsBack = [&](const Stmt &part) {
      return isa<GotoStmt>(part) && context.locator.sources.isBeforeInTranslationUnit(
                                        cast<GotoStmt>(part).getLabel()->getLocation(), attempt.code->getBeginLoc());
    };
    const SpinLoop spin{&attempt, &attempt};
    if (contains(attempt.position->statement, jumpsBack) && isContended(spin, widestWaveLanes))
      reportLock(spin, "retry in a while loop, and port again");
  }

  /// Whether `waiter` may be waiting for the element that `writer` sets. In global memory, an index that is not known
  /// is taken for another block's unless each thread sets an element of its own.
  bool mayAwait(const Address &awaited, unsigned waiter, const Address &written, unsigned writer) const {
    const ThreadValue read = awaited.index[waiter], set = written.index[writer];
    if (read.number == set.number) return true;
    if (awaited.isShared()) return !read.isExact() || !set.isExact();
    return !read.isNumber() && set != written.index[waiter];
  }

  /// Whether a thread of the waiter's wave may make the store only once the wait has ended.
  bool isHeldUp(const Event &store, const SpinLoop &spin) {
    const Event &loop = *spin.loop;
    const auto separates = [&](const Event &event) {
      return event.kind == Event::Kind::Barrier && (isWithin(loop.arm, event.arm) || isWithin(store.arm, event.arm));
    };
    if (llvm::any_of(llvm::ArrayRef(std::min(&store, &loop), std::max(&store, &loop)), separates)) return false;
    const Address &awaited = run.addressOf(*spin.poll), &written = run.addressOf(store);
    std::vector<ThreadValues> tests{awaited.index};
    for (const Expr *exit : spin.exits) tests.push_back(run.evaluator.valueOf({exit, &loop.frame()}));
    return run.anyPair(
        widestWaveLanes, loop.arm, store.arm, Certainty::Threshold, [&](unsigned waiter, unsigned writer) {
          if (!mayAwait(awaited, waiter, written, writer)) return false;
          if (run.partingArm(loop.arm, store.arm, writer)) return true;
          // The writer waits here too. That is safe if it has written already, or if both wait for the same thing.
          return &store > &loop &&
                 llvm::any_of(tests, [&](const ThreadValues &test) { return test[waiter] != test[writer]; });
        });
  }

  /// A function that only takes a lock is judged where it is called, which for one in a header may be another unit.
  bool mayBeCalledElsewhere() const {
    const FunctionDecl &entry = *run.trace.frames.front().function;
    const bool isInSource =
        context.locator.expansionOf(entry.getLocation()).file == &context.base.files[context.unit.file];
    return !entry.hasAttr<CUDAGlobalAttr>() &&
           (entry.isReferenced() || entry.isInlined() || entry.isTemplated() || !isInSource);
  }

  void checkFlag(const SpinLoop &spin) {
    bool isWritten = false, hangs = false;
    for (const Event &store : events)
      if (store.writes() && &store != spin.poll && touches(store, spin)) {
        isWritten |= spin.poll->kind == Event::Kind::Load;
        hangs = hangs || isHeldUp(store, spin);
      }
    if (!hangs && (isWritten || mayBeCalledElsewhere())) return;
    const bool takesLock = spin.poll->stored && constantValue(context, *spin.poll->stored);
    if (!hangs && takesLock && isContended(spin, widestWaveLanes))
      reportLock(spin, "put the code from taking the lock to releasing it in cu2hip::one_lane_at_a_time");
    else if (hangs || (!takesLock && run.addressOf(*spin.poll).isShared()))
      context.warning(spin.loop->code->getBeginLoc(),
                      "on AMD this wait can hang: the thread that would end it cannot run while its wave spins",
                      "use __syncthreads(), or give the waiting threads whole waves of 64");
  }

  BlockRun &run;
  UnitContext &context;
  llvm::ArrayRef<Event> events;
  std::vector<SpinLoop> spins;
};

} // namespace

void checkWaits(BlockRun &run) { WaitChecker(run).check(); }

} // namespace cu2hip
