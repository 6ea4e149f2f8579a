#include "rules/warp/thread_values.h"

#include "rules/shared/ast.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/Support/SaveAndRestore.h>

namespace cu2hip {

using namespace clang;
using Certainty = ThreadValue::Certainty;

namespace {

constexpr unsigned maxSteps = 400;

ThreadValues shared(int64_t number, Certainty certainty = Certainty::Exact) { return {{{number, certainty}}}; }

ThreadValue label(int64_t kind, ThreadValue first, ThreadValue second = {}) {
  uint64_t mixed = kind;
  for (const uint64_t part : {first.number, second.number})
    mixed = (std::rotl(mixed, 23) + part + 1) * 0x9e3779b97f4a7c15;
  return {static_cast<int64_t>(mixed), std::max({first.certainty, second.certainty, Certainty::Opaque})};
}

std::optional<int64_t> compute(BinaryOperatorKind operation, int64_t left, int64_t right) {
  const uint64_t a = left, b = right;
  switch (operation) {
  case BO_Add:
    return a + b;
  case BO_Sub:
    return a - b;
  case BO_Mul:
    return a * b;
  case BO_Div:
    return right > 0 ? std::optional(left / right) : std::nullopt;
  case BO_Rem:
    return right > 0 ? std::optional(left % right) : std::nullopt;
  case BO_Shl:
    return a << b % 64;
  case BO_Shr:
    return left >> b % 64;
  case BO_And:
    return a & b;
  case BO_Or:
    return a | b;
  case BO_Xor:
    return a ^ b;
  case BO_LT:
    return left < right;
  case BO_GT:
    return left > right;
  case BO_LE:
    return left <= right;
  case BO_GE:
    return left >= right;
  case BO_EQ:
    return left == right;
  case BO_NE:
    return left != right;
  case BO_LAnd:
    return left && right;
  case BO_LOr:
    return left || right;
  default:
    return std::nullopt;
  }
}

ThreadValue apply(BinaryOperatorKind operation, ThreadValue left, ThreadValue right) {
  if (BinaryOperator::isLogicalOp(operation)) {
    const auto decides = [&](ThreadValue side) {
      return side.isNumber() && (side.number != 0) == (operation == BO_LOr);
    };
    if (decides(left) || decides(right)) {
      const bool leftIsSurer = decides(left) && (!decides(right) || left.certainty < right.certainty);
      return {operation == BO_LOr, (leftIsSurer ? left : right).certainty};
    }
  }
  Certainty certainty = std::max(left.certainty, right.certainty);
  if (certainty == Certainty::Sample && BinaryOperator::isRelationalOp(operation)) certainty = Certainty::Threshold;
  const std::optional<int64_t> result =
      certainty < Certainty::Opaque ? compute(operation, left.number, right.number) : std::nullopt;
  return result ? ThreadValue{*result, certainty} : label(operation, left, right);
}

/// A template's parameter, or a test such as `thread == 0` in a function that is called from another unit.
bool isLeftToCaller(const Expr &value, const Frame &frame) {
  if (isa<DeclRefExpr, DependentScopeDeclRefExpr>(value))
    return value.isValueDependent() && !isa_and_nonnull<VarDecl>(declarationOf(value));
  const auto *test = dyn_cast<BinaryOperator>(&value);
  return test && test->isEqualityOp() && isa_and_nonnull<ParmVarDecl>(declarationOf(*test->getLHS())) &&
         test->getLHS()->getType()->isIntegerType() && !frame.call && runsOnDevice(frame.function) &&
         !frame.function->hasAttr<CUDAGlobalAttr>();
}

/// The value that a function returns, if it has just one `return`.
const Expr *onlyResultOf(const FunctionDecl &function) {
  const Expr *result = nullptr;
  const bool hasSeveral = contains(function.getBody(), [&](const Stmt &part) {
    return isa<ReturnStmt>(part) && std::exchange(result, cast<ReturnStmt>(part).getRetValue());
  });
  return hasSeveral ? nullptr : result;
}

} // namespace

ThreadValues Evaluator::valueOf(Bound expression) {
  stepsLeft = maxSteps;
  return evaluate(*expression.code, *expression.frame);
}

ThreadValues Evaluator::firstValueOf(Bound expression) {
  const llvm::SaveAndRestore firstRound(isFirstRound, true);
  return valueOf(expression);
}

Address Evaluator::addressOf(Bound expression) {
  stepsLeft = maxSteps;
  return locate(*expression.code, *expression.frame);
}

Address Evaluator::targetOf(Bound expression) {
  const llvm::SaveAndRestore throughIntegers(followsIntegers, true);
  return addressOf(expression);
}

ThreadValues Evaluator::forEachThread(llvm::function_ref<ThreadValue(unsigned)> compute, bool varies) const {
  ThreadValues result{{compute(0)}};
  for (unsigned thread = 1; varies && thread < block.size(); ++thread) result.values.push_back(compute(thread));
  if (llvm::all_equal(result.values)) result.values.resize(1);
  return result;
}

ThreadValues Evaluator::combine(BinaryOperatorKind operation, const ThreadValues &left,
                                const ThreadValues &right) const {
  const bool varies = left.varies() || right.varies();
  ThreadValues result =
      forEachThread([&](unsigned thread) { return apply(operation, left[thread], right[thread]); }, varies);
  if (!BinaryOperator::isComparisonOp(operation) || result.varies() || result[0].isExact()) return result;
  // A test that singles out a thread finds none in this block.
  if (varies && result[0].certainty == Certainty::Sample) return shared(result[0].number);
  // A sample shows which threads part, but not which way they all go.
  return {{label(operation, left[0], right[0])}};
}

/// A value that the source does not show, and that two threads share where they share `source`.
ThreadValues Evaluator::unknown(const void *identity, QualType type, const ThreadValues &source) {
  // Odd, so that a limit of this size falls inside a warp or a wave.
  constexpr int64_t samples[] = {5, 3, 7};
  const int64_t serial = serialOf(identity);
  if (!source.varies() && source[0].certainty != Certainty::Unreadable && type->isIntegerType() &&
      !type->isBooleanType())
    return shared(samples[serial % std::size(samples)], Certainty::Sample);
  return forEachThread([&](unsigned thread) { return label(serial, source[thread]); }, source.varies());
}

ThreadValues Evaluator::evaluate(const Expr &expression, const Frame &frame) {
  if (stepsLeft == 0 || expression.containsErrors()) return shared(0, Certainty::Unreadable);
  --stepsLeft;
  const Expr &bare = *expression.IgnoreParens();
  if (const std::optional<int64_t> constant = constantValue(context, bare)) return shared(*constant);
  if (isLeftToCaller(bare, frame)) return shared(0, Certainty::Unreadable);
  if (const auto *conversion = dyn_cast<CastExpr>(&bare)) {
    const ThreadValues value = evaluate(*conversion->getSubExpr(), frame);
    if (conversion->getCastKind() == CK_IntegralToBoolean) return combine(BO_NE, value, shared(0));
    return conversion->getCastKind() == CK_IntegralToFloating ? unknown(&bare, bare.getType(), value) : value;
  }
  if (const auto *operation = dyn_cast<BinaryOperator>(&bare)) {
    ThreadValues right = evaluate(*operation->getRHS(), frame);
    if (operation->getOpcode() == BO_Assign || operation->isCommaOp()) return right;
    const ThreadValues result = combine(operation->getOpcode(), evaluate(*operation->getLHS(), frame), right);
    return bare.getType()->isSpecificBuiltinType(BuiltinType::UInt) ? combine(BO_And, result, shared(UINT32_MAX))
                                                                    : result;
  }
  if (const auto *choice = dyn_cast<ConditionalOperator>(&bare)) {
    const ThreadValues test = evaluate(*choice->getCond(), frame), yes = evaluate(*choice->getTrueExpr(), frame),
                       no = evaluate(*choice->getFalseExpr(), frame);
    return choose(test, yes, no);
  }
  if (const auto *operation = dyn_cast<UnaryOperator>(&bare)) return evaluateUnary(*operation, frame);
  if (const auto *call = dyn_cast<CallExpr>(&bare)) return evaluateCall(*call, frame);
  if (const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(bare))) return evaluateVariable(*variable, frame);
  if (const auto *member = dyn_cast<MemberExpr>(&bare))
    if (const std::optional<ThreadValues> value = evaluateBuiltIn(*member)) return *value;
  if (isa<MemberExpr, ArraySubscriptExpr>(bare)) return load(bare, frame);
  if (const auto *defaulted = dyn_cast<CXXDefaultArgExpr>(&bare)) return evaluate(*defaulted->getExpr(), frame);
  if (const auto *list = dyn_cast<InitListExpr>(&bare); list && list->getNumInits() == 1)
    return evaluate(*list->getInit(0), frame);
  if (bare.IgnoreImplicit() != &bare) return evaluate(*bare.IgnoreImplicit(), frame);
  return unknown(&bare, bare.getType());
}

ThreadValues Evaluator::blockIndex() const { return block.index ? shared(*block.index) : shared(1, Certainty::Sample); }

ThreadValues Evaluator::choose(const ThreadValues &test, const ThreadValues &yes, const ThreadValues &no) const {
  return forEachThread([&](unsigned thread) {
    if (!test[thread].isNumber()) return label(test[thread].number, label(0, test[thread], yes[thread]), no[thread]);
    const ThreadValue chosen = (test[thread].number ? yes : no)[thread];
    return ThreadValue{chosen.number, std::max(chosen.certainty, test[thread].certainty)};
  });
}

/// A variable that branches set to one of several constants, as the role of a warp is.
std::optional<ThreadValues> Evaluator::evaluateChoice(const Assignments &assigned, const Frame &frame) {
  if (assigned.values.size() < 2 || assigned.escapes || assigned.assembly || assigned.isStepped || assigned.isScaled)
    return std::nullopt;
  ThreadValues result;
  for (const Expr *value : assigned.values) {
    const std::optional<int64_t> constant = constantValue(context, *value);
    if (!constant) return std::nullopt;
    ThreadValues chosen = shared(*constant, Certainty::Sample);
    const Stmt *inner = parentOf(context, *value);
    for (const Stmt *outer; inner && (outer = parentOf(context, *inner)); inner = outer) {
      if (isa<ForStmt, WhileStmt, DoStmt, SwitchStmt>(outer)) return std::nullopt;
      if (const auto *choice = dyn_cast<IfStmt>(outer); choice && choice->getCond()) {
        const ThreadValues test = evaluate(*choice->getCond(), frame);
        chosen = inner == choice->getElse() ? choose(test, result, chosen) : choose(test, chosen, result);
      }
    }
    result = chosen;
  }
  return result;
}

ThreadValues Evaluator::evaluateUnary(const UnaryOperator &operation, const Frame &frame) {
  if (operation.getOpcode() == UO_Deref) return load(operation, frame);
  ThreadValues operand = evaluate(*operation.getSubExpr(), frame);
  switch (operation.getOpcode()) {
  case UO_LNot:
    return combine(BO_EQ, operand, shared(0));
  case UO_Minus:
    return combine(BO_Sub, shared(0), operand);
  case UO_Not:
    return combine(BO_Xor, operand, shared(-1));
  default:
    return operand;
  }
}

ThreadValues Evaluator::evaluateVariable(const VarDecl &variable, const Frame &frame) {
  if (context.hasTopic(&variable, "lane-count")) return shared(warpLanes);
  if (!variable.hasLocalStorage() || variable.hasAttr<CUDASharedAttr>()) return unknown(&variable, variable.getType());
  const Assignments &assigned = variables.assignmentsOf(variable);
  if (const Bound source = variables.sourceOf(variable, frame)) {
    ThreadValues start = evaluate(*source.code, *source.frame);
    if (isFirstRound || (!assigned.isStepped && !assigned.isScaled)) return start;
    if (!assigned.isScaled || !start.varies()) return combine(BO_Add, start, shared(0, Certainty::Sample));
  }
  if (const std::optional<ThreadValues> chosen = evaluateChoice(assigned, frame)) return *chosen;
  if (assigned.assembly)
    for (const PtxOperation &operation : operationsOf(context, *assigned.assembly))
      for (const StringRef name : operation.names)
        if (const std::optional<ThreadValues> value = evaluateNumbering(name, {})) return *value;
  const bool isNeverSet = assigned.values.empty() && !assigned.escapes && !assigned.assembly;
  if (isNeverSet && !isa<ParmVarDecl>(variable)) return shared(0, Certainty::Unreadable);
  return unknown(&variable, variable.getType());
}

std::optional<ThreadValues> Evaluator::evaluateBuiltIn(const MemberExpr &member) {
  const ValueDecl *vector = declarationOf(*member.getBase());
  const auto *field = dyn_cast<FieldDecl>(member.getMemberDecl());
  if (!field || field->getFieldIndex() >= block.shape.size()) return std::nullopt;
  const unsigned axis = field->getFieldIndex();
  if (context.hasTopic(vector, "block-index")) return axis == 0 ? blockIndex() : shared(0);
  if (context.hasTopic(vector, "block-size"))
    return shared(block.shape[axis], block.isShapeKnown ? Certainty::Exact : Certainty::Sample);
  if (!isThreadIndex(context, *member.getBase())) return std::nullopt;
  const unsigned stride = axis == 0 ? 1 : axis == 1 ? block.shape[0] : block.shape[0] * block.shape[1];
  return forEachThread([&](unsigned thread) { return ThreadValue{thread / stride % block.shape[axis]}; });
}

std::optional<ThreadValues> Evaluator::evaluateNumbering(StringRef operation, Group group) {
  const Tables &tables = context.tables;
  ThreadValues rank = forEachThread([](unsigned thread) { return ThreadValue{thread}; });
  if (tables.hasTopic(operation, "lane-index")) return combine(BO_Rem, rank, shared(warpLanes));
  if (tables.hasTopic(operation, "warp-index")) return combine(BO_Div, rank, shared(warpLanes));
  if (tables.hasTopic(operation, "tile-rank") && group.size != 0) return combine(BO_Div, rank, shared(group.size));
  if (!tables.hasTopic(operation, "thread-rank")) return std::nullopt;
  switch (group.kind) {
  case Group::Kind::Unknown:
    return combine(BO_Rem, rank, shared(cudaWarpLanes, Certainty::Opaque));
  case Group::Kind::Tile:
    return combine(BO_Rem, rank, shared(group.size));
  case Group::Kind::Block:
    return rank;
  case Group::Kind::Grid:
    return combine(BO_Add, rank, combine(BO_Mul, blockIndex(), shared(block.size())));
  }
}

ThreadValues Evaluator::evaluateCall(const CallExpr &call, const Frame &frame) {
  const Tables &tables = context.tables;
  const FunctionDecl *callee = definitionCalledBy(context, call);
  if (const Expr *result = callee ? onlyResultOf(*callee) : nullptr) return evaluate(*result, {callee, &call, &frame});
  // Nothing shows that the threads get different results.
  if (callee) return unknown(&call, call.getType());
  const std::string name = operationOf(context, call);
  if (const auto value = evaluateNumbering(name, groupOf(context, variables, call, frame))) return *value;
  if (tables.hasTopic(name, "block-barrier")) return unknown(&call, call.getType());
  if (tables.hasTopic(name, "same-in-warp")) {
    // A broadcast of what the lanes agree on anyway only tells the compiler so.
    const bool isBroadcast =
        call.getNumArgs() > 2 && tables.hasTopic(name, "masked") && !tables.hasTopic(name, "gives-mask");
    if (ThreadValues sent = isBroadcast ? evaluate(*call.getArg(1), frame) : ThreadValues();
        sent.varies() && llvm::all_of(llvm::seq(block.size()), [&](unsigned thread) {
          return sent[thread] == sent[thread - thread % warpLanes];
        }))
      return sent;
    return unknown(&call, call.getType(),
                   forEachThread([&](unsigned thread) { return ThreadValue{thread / warpLanes}; }));
  }
  // A reduction by shuffles leaves all lanes the same value, which its operands do not show.
  const bool exchanges = tables.hasTopic(name, "group-operation") || tables.hasTopic(name, "warp-operation");
  if (exchanges && !tables.hasTopic(name, "gives-mask"))
    return forEachThread([&](unsigned) { return label(serialOf(&call), {}); }, /*varies=*/false);
  if (const std::optional<AtomicAccess> access = atomicAccessOf(context, call))
    return access->kind == AtomicAccess::Kind::Load
               ? load(*access->target, frame)
               : unknown(&call, call.getType(), forEachThread([](unsigned thread) { return ThreadValue{thread}; }));
  ThreadValues inputs;
  for (const Expr *argument : argumentsOf(call)) inputs = combine(BO_Comma, inputs, evaluate(*argument, frame));
  return unknown(&call, call.getType(), inputs);
}

ThreadValues Evaluator::load(const Expr &place, const Frame &frame) {
  const Address address = locate(place, frame);
  const void *identity = address.members.empty() ? address.root : address.members.back();
  return unknown(identity ? identity : &place, place.getType(), address.index);
}

Address Evaluator::locate(const Expr &place, const Frame &frame) {
  // Keeps the rows of an array of arrays apart.
  constexpr int64_t rowLength = 4099;
  if (stepsLeft == 0) return {};
  --stepsLeft;
  const Expr &bare = *place.IgnoreImplicit()->IgnoreParenCasts();
  const auto offset = [&](const Expr &base, BinaryOperatorKind direction, const Expr &index) {
    Address address = locate(base, frame);
    const ThreadValues step = shared(bare.getType()->isArrayType() ? rowLength : 1);
    address.index = combine(direction, address.index, combine(BO_Mul, evaluate(index, frame), step));
    return address;
  };
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(&bare))
    return offset(*element->getBase(), BO_Add, *element->getIdx());
  if (const auto *sum = dyn_cast<BinaryOperator>(&bare); sum && sum->isAdditiveOp())
    return offset(*sum->getLHS(), sum->getOpcode(), *sum->getRHS());
  if (const auto *operation = dyn_cast<UnaryOperator>(&bare)) return locate(*operation->getSubExpr(), frame);
  if (const auto *member = dyn_cast<MemberExpr>(&bare)) {
    Address address = locate(*member->getBase(), frame);
    address.members.push_back(member->getMemberDecl());
    return address;
  }
  // An atomic_ref, or a copy of an object that holds a pointer.
  if (const auto *wrapper = dyn_cast<CXXConstructExpr>(&bare); wrapper && wrapper->getNumArgs() == 1)
    return locate(*wrapper->getArg(0), frame);
  if (isa<CXXThisExpr>(bare)) {
    const Bound object = frame.object();
    return object ? locate(*object.code, *object.frame) : Address{frame.function};
  }
  if (const auto *call = dyn_cast<CallExpr>(&bare)) {
    const FunctionDecl *callee = definitionCalledBy(context, *call);
    const Expr *result = callee ? onlyResultOf(*callee) : nullptr;
    if (followsIntegers && !callee && call->getNumArgs() == 1) return locate(*call->getArg(0), frame);
    return result ? locate(*result, {callee, call, &frame}) : Address{};
  }
  const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(bare));
  if (const AsmStmt *conversion = followsIntegers && variable ? variables.assignmentsOf(*variable).assembly : nullptr)
    return conversion->getNumInputs() == 1 ? locate(*conversion->getInputExpr(0), frame) : Address{};
  const bool mayPoint =
      variable && (followsIntegers || !variable->getType()->isArithmeticType()) && !variable->getType()->isArrayType();
  if (const Bound source = mayPoint ? variables.sourceOf(*variable, frame) : Bound{})
    if (Address address = locate(*source.code, *source.frame); address.root) return address;
  return {variable};
}

} // namespace cu2hip
