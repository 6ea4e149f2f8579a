#include "rules/warp/spin_loop.h"

#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;
using Names = std::set<const ValueDecl *>;

bool mentions(const Stmt *code, const Names &names) {
  return contains(code, [&](const Stmt &part) {
    return isa<DeclRefExpr>(part) && names.contains(cast<DeclRefExpr>(part).getDecl());
  });
}

/// Whether the code may give another value each time.
bool readsMemory(const Stmt &code) {
  const auto *read = dyn_cast<ImplicitCastExpr>(&code);
  if (!read || read->getCastKind() != CK_LValueToRValue) return isa<CallExpr, AsmStmt>(code);
  const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(*read->getSubExpr()));
  return !read->getType()->isPointerType() && (!variable || !variable->hasLocalStorage());
}

/// The statements of one loop that set local variables or end it.
class LoopReader {
public:
  explicit LoopReader(const Stmt &loop) {
    const auto *counted = dyn_cast<ForStmt>(&loop);
    const Expr *test = counted                ? counted->getCond()
                       : isa<WhileStmt>(loop) ? cast<WhileStmt>(loop).getCond()
                                              : cast<DoStmt>(loop).getCond();
    if (test) exits.push_back(test);
    for (const Stmt *part : loop.children())
      if (!counted || part != counted->getInit()) read(part, nullptr, /*breakLeaves=*/true);
  }

  /// The variables whose values come from code that satisfies the predicate, or are chosen by it.
  Names fedBy(llvm::function_ref<bool(const Stmt &)> isSource, bool countsSteps) const {
    Names fed;
    const auto isFed = [&](const Stmt *code) { return contains(code, isSource) || mentions(code, fed); };
    for (size_t known = -1; std::exchange(known, fed.size()) != fed.size();)
      for (const Update &update : updates)
        if (update.value ? isFed(update.value) || (!countsSteps && isFed(update.condition)) : countsSteps)
          fed.insert(update.variable);
    return fed;
  }

  bool resets(const ValueDecl *variable) const {
    return llvm::any_of(updates, [&](const Update &update) { return update.variable == variable; });
  }

  llvm::SmallVector<const Expr *, 2> exits;

private:
  struct Update {
    const ValueDecl *variable;
    const Stmt *value; ///< Null for a step.
    const Expr *condition;
  };

  void read(const Stmt *code, const Expr *condition, bool breakLeaves) {
    if (!code || isa<LambdaExpr>(code)) return;
    if (condition && (isa<ReturnStmt, GotoStmt>(code) || (breakLeaves && isa<BreakStmt>(code))))
      exits.push_back(condition);
    if (const auto *store = dyn_cast<BinaryOperator>(code); store && store->isAssignmentOp())
      add(*store->getLHS(), store->isCompoundAssignmentOp() ? nullptr : store->getRHS(), condition);
    if (const auto *step = dyn_cast<UnaryOperator>(code); step && step->isIncrementDecrementOp())
      add(*step->getSubExpr(), nullptr, condition);
    if (const auto *assembly = dyn_cast<AsmStmt>(code))
      for (const Expr *output : assembly->outputs()) add(*output, assembly, condition);
    if (const auto *statement = dyn_cast<DeclStmt>(code))
      for (const Decl *declaration : statement->decls())
        if (const auto *variable = dyn_cast<VarDecl>(declaration); variable && variable->getInit())
          updates.push_back({variable, variable->getInit(), nullptr});
    const auto *choice = dyn_cast<IfStmt>(code);
    for (const Stmt *part : code->children()) {
      read(part, choice && part != choice->getCond() ? choice->getCond() : condition,
           breakLeaves && !isa<ForStmt, WhileStmt, DoStmt, SwitchStmt>(code));
      // What follows `if (...) continue;` depends on that test.
      if (const auto *skip = dyn_cast_or_null<IfStmt>(part); skip && !choice && alwaysLeaves(skip->getThen()))
        condition = skip->getCond();
    }
  }

  void add(const Expr &target, const Stmt *value, const Expr *condition) {
    const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(target));
    if (!variable || !variable->hasLocalStorage()) return;
    const bool isStep = isa_and_nonnull<Expr>(value) && mentions(value, {variable}) && !contains(value, readsMemory);
    updates.push_back({variable, isStep ? nullptr : value, condition});
  }

  std::vector<Update> updates;
};

/// Whether each round makes the same access. One that moves on, or that retries with the value that it saw, gets on.
bool repeats(const Event &access, const Frame &frame, const LoopReader &loop, const Names &changing) {
  if (&access.frame() != &frame) return !mentions(codeWithin(access, frame), changing);
  if (mentions(access.subject, changing)) return false;
  if (access.kind == Event::Kind::Load) return true;
  // compare_exchange overwrites what it expects, so a lock has to set that again.
  const bool learns = access.expected && access.expected->isLValue() && !access.expected->isInstantiationDependent() &&
                      !loop.resets(declarationOf(*access.expected));
  return !learns && !mentions(access.expected, changing) && !mentions(access.stored, changing);
}

} // namespace

const Stmt *codeWithin(const Event &event, const Frame &frame) {
  const Stmt *code = event.code;
  for (const Frame *inner = &event.frame(); inner; code = inner->call, inner = inner->caller)
    if (inner == &frame) return code;
  return nullptr;
}

llvm::SmallVector<const Expr *, 2> exitsOf(const Stmt &loop) { return LoopReader(loop).exits; }

std::optional<SpinLoop> asSpinLoop(BlockRun &run, const Event &loop) {
  const llvm::ArrayRef<Event> inside(&loop + 1, run.trace.events.data() + loop.end);
  const auto isPoll = [](const Event &event) {
    return event.kind == Event::Kind::Load || event.kind == Event::Kind::Attempt;
  };
  if (llvm::none_of(inside, isPoll) ||
      llvm::any_of(inside, [](const Event &event) { return event.kind == Event::Kind::Barrier; }))
    return std::nullopt;
  const LoopReader reader(*loop.code);
  const Names changing = reader.fedBy(readsMemory, /*countsSteps=*/true);
  SpinLoop spin{&loop, nullptr, reader.exits};
  Names polled;
  std::set<const Stmt *> polls;
  const auto isPolling = [&](const Stmt &part) { return polls.contains(&part); };
  for (const Event &access : llvm::make_filter_range(inside, isPoll)) {
    const Stmt *code = codeWithin(access, loop.frame());
    const auto isAccess = [&](const Stmt &part) { return &part == code; };
    const Names fed = reader.fedBy(isAccess, /*countsSteps=*/false);
    if (llvm::none_of(spin.exits, [&](const Expr *exit) { return contains(exit, isAccess) || mentions(exit, fed); }))
      continue;
    const bool isSame = repeats(access, loop.frame(), reader, changing);
    if (!isSame && access.kind == Event::Kind::Attempt) return std::nullopt;
    if (!isSame) continue;
    polls.insert(code);
    polled.insert(fed.begin(), fed.end());
    if (!spin.poll || spin.poll->kind < access.kind) spin.poll = &access;
  }
  if (!spin.poll) return std::nullopt;
  // A count of tries, or the progress of the loop's own work, ends it too.
  Names progress = changing;
  std::erase_if(progress, [&](const ValueDecl *variable) { return polled.contains(variable); });
  const Names counters = reader.fedBy([](const Stmt &) { return false; }, /*countsSteps=*/true);
  if (llvm::any_of(spin.exits, [&](const Expr *exit) {
        return mentions(exit, counters) || (mentions(exit, progress) && !contains(exit, isPolling));
      }))
    return std::nullopt;
  const auto changesFlag = [&](const Event &event) {
    return event.writes() && &event != spin.poll && run.addressOf(event).hasSameArray(run.addressOf(*spin.poll));
  };
  // A warp operation in each round keeps the work that sets the flag inside the loop, where it does not hang.
  const auto joinsLanes = [&](const Event &event) {
    return event.kind == Event::Kind::WarpOperation && isWithin(spin.poll->arm, event.arm);
  };
  if (llvm::any_of(inside, changesFlag) && (spin.poll->kind == Event::Kind::Load || llvm::any_of(inside, joinsLanes)))
    return std::nullopt;
  return spin;
}

} // namespace cu2hip
