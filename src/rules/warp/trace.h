// What a kernel does that concerns other threads, in program order and with its calls followed.
#pragma once

#include "rules/warp/operations.h"

#include <deque>

namespace cu2hip {

/// One way through a branch. With those around it, it says which threads run the code inside.
struct Arm {
  const Arm *outer = nullptr;
  const clang::Stmt *branch = nullptr; ///< An `if`, a `switch`, a `?:` or a loop.
  Bound condition;
  bool holds = true;
  llvm::SmallVector<const clang::SwitchCase *, 1> labels; ///< Those that lead here, in a `switch`.

  bool isLoop() const { return isa<clang::ForStmt, clang::WhileStmt>(branch); }
  /// Whether no thread takes both.
  bool excludes(const Arm &other) const;
};
bool isWithin(const Arm *inner, const Arm *outer);

/// A statement, and through `outer` the statements that hold or call it.
struct Position {
  const Position *outer = nullptr;
  const clang::Stmt *parent = nullptr;
  const clang::Stmt *statement = nullptr;
  const Frame *frame = nullptr;
  const Arm *arm = nullptr;
};

struct Event {
  enum class Kind : uint8_t { Barrier, WarpOperation, Loop, Load, Store, Attempt, Arrival, Await, Unreadable };

  Kind kind = Kind::Unreadable;
  const clang::Stmt *code = nullptr;
  const Position *position = nullptr;
  const Arm *arm = nullptr;
  std::string operation; ///< For an arrival or an await, the counter of its barrier.
  /// The mask of a warp operation, the memory that is accessed, or the barrier.
  const clang::Expr *subject = nullptr;
  /// The lanes that a warp operation without a mask joins; zero if they are not known.
  unsigned width = 0;
  const clang::Expr *expected = nullptr;
  const clang::Expr *stored = nullptr;
  size_t end = 0;                     ///< For a loop, the index of the first event after it.
  bool isNamed = false;               ///< The barrier is one of PTX's sixteen, and not an object.
  int64_t barrierName = 0;            ///< Where no `subject` gives it.
  bool isAhead = false;               ///< An await that serves an earlier round of its loop.
  bool drops = false;                 ///< An arrival after which the thread takes no part.
  const Event *pollingLoop = nullptr; ///< The loop that makes an await of a test.

  const Frame &frame() const { return *position->frame; }
  bool writes() const { return kind == Kind::Store || kind == Kind::Attempt; }
};

/// It can be moved, but not copied, since its parts point to each other.
struct Trace {
  std::vector<Event> events;
  std::deque<Frame> frames; ///< The first is the function that was traced.
  std::deque<Arm> arms;
  std::deque<Position> positions;
};

/// The constexpr functions in which a trace has found no event. No later call of one is followed.
using SilentFunctions = llvm::DenseSet<const clang::FunctionDecl *>;

Trace traceFunction(UnitContext &context, Variables &variables, SilentFunctions &silentFunctions,
                    const clang::FunctionDecl &function);

/// Whether the statement always ends in a jump.
bool alwaysLeaves(const clang::Stmt *statement);

} // namespace cu2hip
