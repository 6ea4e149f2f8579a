#include "rules/warp/trace.h"

#include "rules/shared/ast.h"
#include "rules/warp/barrier_table.h"

#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip {

using namespace clang;
using llvm::SaveAndRestore;

namespace {

class Tracer {
public:
  Tracer(UnitContext &context, Variables &variables, SilentFunctions &silentFunctions)
      : context(context), variables(variables), silentFunctions(silentFunctions) {}

  Trace run(const FunctionDecl &function) {
    enter(function, nullptr);
    for (const auto &[await, loop] : pollingLoops) trace.events[await].pollingLoop = &trace.events[loop];
    return std::move(trace);
  }

private:
  void enter(const FunctionDecl &function, const Expr *call) {
    constexpr size_t maxCalls = 2000;
    bool recurses = false;
    for (const Frame *outer = frame; outer; outer = outer->caller) recurses |= outer->function == &function;
    if (recurses || (call && silentFunctions.contains(&function))) return;
    if (trace.frames.size() >= maxCalls) return void(add(Event::Kind::Unreadable, *call));
    const SaveAndRestore inCallee(frame, &std::as_const(trace.frames.emplace_back(&function, call, frame)));
    const size_t eventsBefore = trace.events.size();
    visitStatement(nullptr, function.getBody());
    if (function.isConstexpr() && trace.events.size() == eventsBefore) silentFunctions.insert(&function);
  }

  Event &add(Event::Kind kind, const Stmt &code, const Expr *subject = nullptr) {
    return trace.events.emplace_back(
        Event{.kind = kind, .code = &code, .position = position, .arm = arm, .subject = subject});
  }

  const Arm *armOf(const Stmt &branch, const Expr *condition, bool holds) {
    return condition ? &trace.arms.emplace_back(arm, &branch, Bound{condition, frame}, holds) : arm;
  }

  void visitStatement(const Stmt *parent, const Stmt *statement) {
    if (!statement) return;
    const Position &here = trace.positions.emplace_back(position, parent, statement, frame, arm);
    const SaveAndRestore inStatement(position, &here);
    visit(statement);
  }

  void visitArm(const Stmt &branch, const Expr *condition, bool holds, const Stmt *code) {
    const SaveAndRestore inArm(arm, armOf(branch, condition, holds));
    isa<Expr>(branch) ? visit(code) : visitStatement(&branch, code);
  }

  void visit(const Stmt *code) {
    if (!code || isa<LambdaExpr, UnaryExprOrTypeTraitExpr>(code)) return;
    if (const auto *block = dyn_cast<CompoundStmt>(code)) return visitBlock(*block);
    if (const auto *choice = dyn_cast<IfStmt>(code)) {
      for (const Stmt *part : std::initializer_list<const Stmt *>{
               choice->getInit(), choice->getConditionVariableDeclStmt(), choice->getCond()})
        visit(part);
      visitArm(*choice, choice->getCond(), true, choice->getThen());
      return visitArm(*choice, choice->getCond(), false, choice->getElse());
    }
    if (const auto *choice = dyn_cast<ConditionalOperator>(code)) {
      visit(choice->getCond());
      visitArm(*choice, choice->getCond(), true, choice->getTrueExpr());
      return visitArm(*choice, choice->getCond(), false, choice->getFalseExpr());
    }
    if (const auto *loop = dyn_cast<ForStmt>(code)) {
      visit(loop->getInit());
      return visitLoop(*loop, loop->getCond(), loop->getBody(), loop->getInc());
    }
    if (const auto *loop = dyn_cast<WhileStmt>(code)) return visitLoop(*loop, loop->getCond(), loop->getBody());
    if (const auto *loop = dyn_cast<DoStmt>(code)) return visitLoop(*loop, nullptr, loop->getBody(), loop->getCond());
    for (const Stmt *part : code->children()) visit(part);
    record(*code);
  }

  void visitLoop(const Stmt &loop, const Expr *entryTest, const Stmt *body, const Expr *afterBody = nullptr) {
    const size_t index = trace.events.size();
    add(Event::Kind::Loop, loop);
    const SaveAndRestore inLoop(innermostLoop, std::optional(index));
    visit(entryTest);
    visitArm(loop, entryTest, true, body);
    visit(afterBody);
    trace.events[index].end = trace.events.size();
  }

  void visitBlock(const CompoundStmt &block) {
    const SaveAndRestore inBlock(arm);
    const Arm *const aroundBlock = arm;
    const auto *selection = dyn_cast<SwitchStmt>(position->statement);
    llvm::SmallVector<const SwitchCase *, 1> labels;
    for (const Stmt *statement : block.body()) {
      if (selection && selection->getBody() == &block && isa<SwitchCase>(statement)) {
        for (; isa<SwitchCase>(statement); statement = cast<SwitchCase>(statement)->getSubStmt())
          labels.push_back(cast<SwitchCase>(statement));
        arm = &trace.arms.emplace_back(aroundBlock, selection, Bound{selection->getCond(), frame}, true, labels);
      }
      visitStatement(&block, statement);
      if (alwaysLeaves(statement)) labels.clear();
      // What follows `if (...) return;` is in effect its `else`.
      const auto *choice = dyn_cast<IfStmt>(statement);
      if (choice && alwaysLeaves(choice->getThen()) != alwaysLeaves(choice->getElse()))
        arm = armOf(*choice, choice->getCond(), alwaysLeaves(choice->getElse()));
    }
  }

  void record(const Stmt &code) {
    if (isa<RecoveryExpr>(code)) add(Event::Kind::Unreadable, code);
    if (const auto *assembly = dyn_cast<AsmStmt>(&code)) return recordAssembly(*assembly);
    if (const auto *store = dyn_cast<BinaryOperator>(&code); store && store->isAssignmentOp())
      return recordStore(code, *store->getLHS(), store->isCompoundAssignmentOp() ? nullptr : store->getRHS());
    if (const auto *step = dyn_cast<UnaryOperator>(&code); step && step->isIncrementDecrementOp())
      return recordStore(code, *step->getSubExpr(), nullptr);
    if (const auto *read = dyn_cast<ImplicitCastExpr>(&code); read && read->getCastKind() == CK_LValueToRValue &&
                                                              read->getSubExpr()->getType().isVolatileQualified() &&
                                                              !isLocal(*read->getSubExpr()))
      add(Event::Kind::Load, code, read->getSubExpr());
    if (!isa<CallExpr, CXXConstructExpr>(code)) return;
    if (const FunctionDecl *callee = definitionCalledBy(context, cast<Expr>(code)))
      return enter(*callee, &cast<Expr>(code));
    if (const auto *call = dyn_cast<CallExpr>(&code)) recordCall(*call);
  }

  static bool isLocal(const Expr &place) {
    const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(place));
    return variable && variable->hasLocalStorage() && !variable->getType()->isReferenceType() &&
           !variable->hasAttr<CUDASharedAttr>();
  }

  void recordStore(const Stmt &code, const Expr &target, const Expr *value) {
    if (!isLocal(target)) add(Event::Kind::Store, code, &target).stored = value;
  }

  void recordCall(const CallExpr &call) {
    if (const std::optional<AtomicAccess> access = atomicAccessOf(context, call)) {
      constexpr Event::Kind kinds[] = {Event::Kind::Load, Event::Kind::Store, Event::Kind::Attempt};
      Event &event = add(kinds[llvm::to_underlying(access->kind)], call, access->target);
      event.expected = access->expected;
      event.stored = access->stored;
      return;
    }
    if (const BarrierOperation *operation = findBarrierOperation(qualifiedCalleeOf(context, call))) {
      const llvm::ArrayRef<const Expr *> arguments = argumentsOf(call);
      const unsigned index = operation->object.value_or(0);
      const Expr *object = objectOf(call) ? objectOf(call) : index < arguments.size() ? arguments[index] : nullptr;
      return recordBarrier(*operation, {.code = &call, .subject = object}, /*repeats=*/false);
    }
    const std::string name = operationOf(context, call);
    const auto has = [&](Topic topic) { return context.tables.hasTopic(name, topic); };
    if (has("block-barrier")) add(Event::Kind::Barrier, call);
    if (has("warp-operation")) {
      Event &event = add(Event::Kind::WarpOperation, call);
      event.operation = name;
      if (has("masked") && call.getNumArgs() > 0) event.subject = call.getArg(0);
      if (has("masked") && call.getNumArgs() == 0) event.width = cudaWarpLanes;
    }
    if (!has("group-operation")) return;
    const Group group = groupOf(context, variables, call, *frame);
    const bool spansWarps = group.kind > Group::Kind::Tile || group.size > cudaWarpLanes;
    Event &event = add(spansWarps ? Event::Kind::Barrier : Event::Kind::WarpOperation, call);
    event.operation = name;
    event.width = group.size;
  }

  /// `repeats` says that the statement has a loop of its own.
  void recordBarrier(const BarrierOperation &operation, Event event, bool repeats) {
    event.position = position;
    event.arm = arm;
    event.drops = operation.drops;
    const auto addAs = [&](Event::Kind kind, const std::string &counter) {
      event.kind = kind;
      event.operation = counter;
      if (!counter.empty()) trace.events.push_back(event);
    };
    addAs(Event::Kind::Arrival, operation.arrives);
    event.isAhead = operation.isAhead;
    addAs(Event::Kind::Await, repeats && operation.waits.empty() ? operation.polls : operation.waits);
    if (repeats || operation.polls.empty() || !innermostLoop) return;
    pollingLoops.emplace_back(trace.events.size(), *innermostLoop);
    addAs(Event::Kind::Await, operation.polls);
  }

  void recordAssembly(const AsmStmt &assembly) {
    for (const PtxOperation &operation : operationsOf(context, assembly)) {
      const auto has = [&](Topic topic) { return context.tables.hasTopic(operation.name, topic); };
      const BarrierOperation *counted = findBarrierOperation(operation.mnemonic);
      Event barrier{.code = &assembly, .subject = operation.address};
      if (counted && counted->object && *counted->object < operation.operands.size()) {
        barrier.isNamed = true;
        std::tie(barrier.subject, barrier.barrierName) = operation.operands[*counted->object];
      }
      if (counted && operation.operands.size() >= counted->operands)
        recordBarrier(*counted, barrier, operation.isInLoop);
      else if (has("block-barrier"))
        add(Event::Kind::Barrier, assembly).barrierName = barrier.subject ? -1 : barrier.barrierName;
      if (has("warp-operation")) {
        Event &event = add(Event::Kind::WarpOperation, assembly, has("masked") ? operation.lastOperand : nullptr);
        event.operation = operation.name;
        if (operation.endsInFullMask) event.width = cudaWarpLanes;
      }
      if (operation.address && (has("polls") || has("stores")))
        add(has("stores") ? Event::Kind::Store : Event::Kind::Load, assembly, operation.address);
    }
  }

  UnitContext &context;
  Variables &variables;
  SilentFunctions &silentFunctions;
  Trace trace;
  const Frame *frame = nullptr;
  const Arm *arm = nullptr;
  const Position *position = nullptr;
  // These hold indices of events.
  std::optional<size_t> innermostLoop;
  std::vector<std::pair<size_t, size_t>> pollingLoops;
};

} // namespace

bool Arm::excludes(const Arm &other) const {
  if (branch != other.branch || condition.frame != other.condition.frame) return false;
  if (labels.empty()) return holds != other.holds;
  return llvm::none_of(labels, [&](const SwitchCase *label) { return llvm::is_contained(other.labels, label); });
}

bool isWithin(const Arm *inner, const Arm *outer) { return inner == outer || (inner && isWithin(inner->outer, outer)); }

bool alwaysLeaves(const Stmt *statement) {
  if (const auto *block = dyn_cast_or_null<CompoundStmt>(statement))
    return !block->body_empty() && alwaysLeaves(block->body_back());
  if (const auto *choice = dyn_cast_or_null<IfStmt>(statement))
    return alwaysLeaves(choice->getThen()) && alwaysLeaves(choice->getElse());
  return isa_and_nonnull<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(statement);
}

Trace traceFunction(UnitContext &context, Variables &variables, SilentFunctions &silentFunctions,
                    const FunctionDecl &function) {
  return Tracer(context, variables, silentFunctions).run(function);
}

} // namespace cu2hip
