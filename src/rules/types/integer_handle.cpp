#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/types/device_pointers.h"

// Some handles are integers in CUDA and pointers on AMD. Programs give them markers such as -1, and compare with those.

namespace cu2hip {
namespace {

using namespace clang;

/// The entry of the handle that the type names, under any alias.
const Entry *handleOf(UnitContext &context, QualType type) {
  const TypedefNameDecl *alias = integerAliasWith(context, type, "integer-handle");
  return alias ? context.entryOf(alias) : nullptr;
}

const Entry *handleOf(UnitContext &context, const Expr &value) {
  const Expr *bare = value.IgnoreParenImpCasts();
  return isa<BinaryOperator>(bare) ? nullptr : handleOf(context, bare->getType());
}

/// What comes out of a template has lost its alias, and may be a handle all the same.
bool isSurelyNumber(UnitContext &context, const Expr &value) {
  const Expr *bare = value.IgnoreParenImpCasts();
  if (value.isTypeDependent() || value.containsErrors() || isa<InitListExpr, CXXScalarValueInitExpr>(bare) ||
      !bare->getType()->isIntegralOrEnumerationType() || handleOf(context, *bare))
    return false;
  return constantValue(context, *bare) ||
         (isa<DeclRefExpr>(bare) && !bare->getType()->getAs<SubstTemplateTypeParmType>() &&
          !bare->getType()->getContainedAutoType());
}

void putCast(UnitContext &context, const Expr &value, StringRef cast, FixKind kind) {
  const Expr *bare = value.IgnoreImpCasts();
  // A macro that stands for the marker has other uses.
  const SourceLocation start = bare->getBeginLoc();
  const Place macro = context.locator.expansionOf(start);
  const bool isWholeMacro = start.isMacroID() && macro && macro == context.locator.expansionOf(bare->getEndLoc()) &&
                            !macro.file->scan.is(macro.tokens().end, tok::l_paren);
  const Place place = isWholeMacro ? macro : context.placeOf(*bare);
  if (!place)
    return context.error(start, "this handle is an integer on NVIDIA, and a pointer on AMD",
                         "cast the number to its type");
  const bool needsParentheses = isa<BinaryOperator, ConditionalOperator>(bare);
  context.fix(place).setKind(kind).wrap(place.span, cast.str() + (needsParentheses ? "(" : ""),
                                        needsParentheses ? ")" : "");
}

void flow(UnitContext &context, const Expr *value, QualType target) {
  const Entry *handle = target.isNull() ? nullptr : handleOf(context, target.getNonReferenceType());
  if (!handle || !value || isa<CXXDefaultArgExpr, CXXDefaultInitExpr, ImplicitValueInitExpr>(value)) return;
  if (const auto *list = dyn_cast<InitListExpr>(value); list && list->getNumInits() == 1) value = list->getInit(0);
  if (const Entry *other = handleOf(context, *value); other && other->hipName() != handle->hipName())
    putCast(context, *value, fmt::format("({})", handle->hipName()), FixKind::HipOnly);
  else if (isSurelyNumber(context, *value) && !isZero(*value))
    putCast(context, *value,
            fmt::format("({}){}", handle->hipName(), constantValue(context, *value) ? "" : "(long long)"),
            FixKind::HipOnly);
}

/// The cast keeps the sign that the handle has in CUDA.
void toNumber(UnitContext &context, const Expr &value) {
  if (handleOf(context, value))
    putCast(context, value,
            value.IgnoreImpCasts()->getType()->isSignedIntegerType() ? "(long long)" : "(unsigned long long)",
            FixKind::ValidCuda);
}

void checkOperation(UnitContext &context, const BinaryOperator &operation) {
  const Expr &left = *operation.getLHS(), &right = *operation.getRHS();
  if (operation.getOpcode() == BO_Assign) return flow(context, &right, left.getType());
  if (!operation.isComparisonOp()) return;
  for (const auto &[handle, other] : {std::pair(&left, &right), std::pair(&right, &left)})
    if (operation.isEqualityOp() && handleOf(context, *handle))
      flow(context, other, handle->IgnoreParenImpCasts()->getType());
    else if (isSurelyNumber(context, *other))
      toNumber(context, *handle);
}

/// The stand-ins take any arguments, so the rules' table says which kind of handle a function wants.
void checkApiCall(UnitContext &context, const CallExpr &call, StringRef function) {
  const Entry *facts = context.tables.findRuleFacts(function);
  if (!facts || !context.tables.hasTopic(facts->type, "integer-handle")) return;
  const StringRef wanted = context.tables.find(facts->type)->hipName();
  for (const Expr *argument : call.arguments()) {
    const QualType target = argument->IgnoreImpCasts()->getType()->getPointeeType();
    const Entry *given = target.isNull() ? handleOf(context, *argument) : handleOf(context, target);
    if (given && given->hipName() != wanted)
      putCast(context, *argument, fmt::format("({}{})", wanted, target.isNull() ? "" : " *"), FixKind::HipOnly);
  }
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (const std::string function = context.cudaCalleeOf(call); !function.empty())
    return checkApiCall(context, call, function);
  if (!callee || isa<CXXOperatorCallExpr>(call)) return;
  for (const auto &[argument, parameter] : llvm::zip(call.arguments(), callee->parameters()))
    flow(context, argument, parameter->getType());
}

void checkVariable(UnitContext &context, const VarDecl &variable) {
  flow(context, variable.getInit(), variable.getType());
  // An array has no alias of its own.
  const ArrayType *array = context.ast.getAsArrayType(variable.getType());
  if (const auto *list = dyn_cast_or_null<InitListExpr>(variable.getInit()); list && array)
    for (const Expr *element : list->inits()) flow(context, element, array->getElementType());
}

void matchHandles(UnitContext &context) {
  context.on(match::varDecl(), checkVariable);
  context.on(match::binaryOperator(), checkOperation);
  context.on(match::callExpr(), checkCall);
  context.on<FieldDecl>(match::fieldDecl(),
                        [&](const FieldDecl &field) { flow(context, field.getInClassInitializer(), field.getType()); });
  context.on<CXXCtorInitializer>(match::cxxCtorInitializer(match::isWritten()), [&](const CXXCtorInitializer &one) {
    if (const FieldDecl *field = one.getAnyMember()) flow(context, one.getInit(), field->getType());
  });
  context.on<ReturnStmt>(match::returnStmt(), [&](const ReturnStmt &statement) {
    const Expr *value = statement.getRetValue();
    if (!value || !value->getType()->isIntegerType() || isZero(*value)) return;
    if (const FunctionDecl *function = functionAround(context, statement))
      flow(context, value, function->getReturnType());
  });
  context.on<CXXStaticCastExpr>(match::cxxStaticCastExpr(), [&](const CXXStaticCastExpr &conversion) {
    flow(context, conversion.getSubExprAsWritten(), conversion.getTypeAsWritten());
    if (conversion.getType()->isIntegerType() && !conversion.getType()->isBooleanType() &&
        !handleOf(context, conversion.getTypeAsWritten()))
      toNumber(context, *conversion.getSubExprAsWritten());
  });
}

} // namespace

const Rule rules::integerHandle{.name = "integer-handle",
                                .family = Family::Types,
                                .matchUnit = matchHandles,
                                .message = "this handle is an integer on NVIDIA, and a pointer on AMD",
                                .isHazard = true};

} // namespace cu2hip
