#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr int64_t cudaLanes = 32;

/// The stand-in of warpSize has no value, so this never takes it for a literal.
bool isNumber(UnitContext &context, const Expr *value, int64_t number) {
  return value && constantValue(context, *value) == number;
}

bool usesWarp(UnitContext &context, const Stmt *code) {
  return contains(code, [&](const Stmt &part) {
    return isa<CallExpr>(part) && context.tables.hasTopic(context.cudaCalleeOf(cast<CallExpr>(part)), "warp-operation");
  });
}

void report(UnitContext &context, SourceLocation location, StringRef what, StringRef nextStep = "use warpSize") {
  context.warning(context.locator.sources.getFileLoc(location),
                  fmt::format("{}, but a warp has 64 lanes on some AMD GPUs", what), nextStep);
}

void checkArithmetic(UnitContext &context, const BinaryOperator &operation) {
  const BinaryOperatorKind kind = operation.getOpcode();
  const int64_t assumed = kind == BO_And ? cudaLanes - 1 : kind == BO_Shr ? llvm::Log2_64(cudaLanes) : cudaLanes;
  if (!llvm::is_contained({BO_And, BO_Shr, BO_Div, BO_Rem, BO_LT}, kind) ||
      !isNumber(context, operation.getRHS(), assumed))
    return;
  if (!derivesFrom(*operation.getLHS(),
                   [&](const Expr &part) { return context.hasTopic(declarationOf(part), "thread-index"); }))
    return;
  // Nothing says that HIP code has warps in mind, unless it uses them.
  const FunctionDecl *function = functionAround(context, operation);
  if (context.settings.nativeWarp || (function && usesWarp(context, function->getBody())))
    report(context, operation.getRHS()->getBeginLoc(), "this splits threads into warps of 32");
}

void checkLoop(UnitContext &context, const ForStmt &loop) {
  const auto *start = dyn_cast_or_null<DeclStmt>(loop.getInit());
  const auto *counter = start && start->isSingleDecl() ? dyn_cast<VarDecl>(start->getSingleDecl()) : nullptr;
  const auto *test = dyn_cast_or_null<BinaryOperator>(loop.getCond());
  const auto coversWarp = [&](const Expr *bound) {
    return isNumber(context, bound, cudaLanes) || isNumber(context, bound, cudaLanes / 2);
  };
  if (((counter && coversWarp(counter->getInit())) || (test && coversWarp(test->getRHS()))) &&
      usesWarp(context, loop.getBody()))
    report(context, loop.getBeginLoc(), "this loop covers 32 lanes");
}

bool isWidened(UnitContext &context, const Expr &value) {
  const auto *conversion = context.holderOf(value).get<CastExpr>();
  return conversion && conversion->getType()->isIntegerType() &&
         context.ast.getTypeSize(conversion->getType()) > cudaLanes;
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const std::string name = context.cudaCalleeOf(call);
  if (context.tables.hasTopic(name, "masked") && call.getNumArgs() > 0 && !call.getArg(0)->isTypeDependent()) {
    const Expr &mask = *call.getArg(0)->IgnoreParenImpCasts();
    const std::optional<int64_t> lanes = constantValue(context, mask);
    const bool isFull = lanes && static_cast<uint32_t>(*lanes) == ~0U;
    if (!isFull && !usesWarp(context, &mask) && context.ast.getTypeSize(mask.getType()) <= cudaLanes)
      report(context, mask.getBeginLoc(), "this mask has 32 bits", "use a 64-bit mask");
  }
  if (!context.tables.hasTopic(name, "gives-mask")) return;
  const Stmt *parent = parentOf(context, call);
  const auto *outer = dyn_cast_or_null<CallExpr>(parent);
  const std::string taker = outer ? context.cudaCalleeOf(*outer) : "";
  if (context.tables.hasTopic(taker, "masked") || context.tables.hasTopic(taker, "wide-mask") ||
      isWidened(context, call))
    return;
  const auto *test = dyn_cast_or_null<BinaryOperator>(parent);
  if (isa_and_nonnull<IfStmt, WhileStmt>(parent) ||
      (test && test->isEqualityOp() && isNumber(context, test->getRHS(), 0)))
    return;
  report(context, call.getBeginLoc(), "this mask of lanes is used as 32 bits",
         "keep it in 64 bits, and count it with __popcll");
}

void checkArray(UnitContext &context, const DeclStmt &statement) {
  for (const Decl *declaration : statement.decls()) {
    const auto *variable = dyn_cast<VarDecl>(declaration);
    const ConstantArrayType *array = variable && variable->hasAttr<CUDASharedAttr>()
                                         ? context.ast.getAsConstantArrayType(variable->getType())
                                         : nullptr;
    const FunctionDecl *function =
        array && array->getSize() == cudaLanes ? functionAround(context, statement) : nullptr;
    if (function && usesWarp(context, function->getBody()))
      report(context, variable->getLocation(), "this array has 32 elements", "if lanes index it, size it by warpSize");
  }
}

void matchWarpWidthAssumptions(UnitContext &context) {
  const auto showsHip = [&](FileId id) {
    const File &file = context.base.files[id];
    return sourceKindOf(file.path) == SourceKind::Hip ||
           llvm::any_of(file.targets, std::mem_fn(&IncludeTarget::isHipHeader));
  };
  if (context.unit.isLayered || (!context.settings.nativeWarp && llvm::none_of(context.unit.closure, showsHip))) return;
  context.on(match::binaryOperator(), checkArithmetic);
  context.on(match::forStmt(), checkLoop);
  context.on(match::callExpr(), checkCall);
  context.on(match::declStmt(), checkArray);
}

} // namespace

const Rule rules::warpWidth{.name = "warp-width",
                            .family = Family::Warp,
                            .matchUnit = matchWarpWidthAssumptions,
                            .scope = Scope::HardwareWarps};

} // namespace cu2hip
