#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"

namespace cu2hip {
namespace {

using namespace clang;

/// One of CUDA's enums in which some constant has another value on AMD.
struct ShiftedEnum {
  const Entry *type = nullptr;
  std::vector<const Entry *> constants;

  const Entry *withValue(int64_t number) const {
    const auto found = llvm::find_if(constants, [&](const Entry *constant) {
      int64_t value = 0;
      return !constant->value.getAsInteger(0, value) && value == number;
    });
    return found == constants.end() ? nullptr : *found;
  }
  const Entry &example() const { return **llvm::find_if(constants, isShifted); }
  static bool isShifted(const Entry *constant) { return constant && !constant->hipValue.empty(); }
  /// A status whose only shifted values are a few rare errors is as good as unchanged.
  bool isMostlyShifted() const { return llvm::count_if(constants, isShifted) * 8 >= std::ssize(constants); }
};

std::optional<ShiftedEnum> shiftedEnumOf(UnitContext &context, QualType type) {
  if (type.isNull() || !type->isEnumeralType()) return std::nullopt;
  ShiftedEnum found{context.entryOf(type->getAsTagDecl()), {}};
  if (!found.type) return std::nullopt;
  for (const Entry &entry : found.type->library->entries)
    if (entry.kind == Kind::Constant && entry.type == found.type->name) found.constants.push_back(&entry);
  return llvm::any_of(found.constants, ShiftedEnum::isShifted) ? std::optional(std::move(found)) : std::nullopt;
}

void report(UnitContext &context, const Expr &where, StringRef what, const Entry &example) {
  context.warning(
      where.getBeginLoc(),
      fmt::format("{}, but {} is {} in CUDA and {} on AMD", what, example.name, example.value, example.hipValue),
      "use the named constants");
}

/// Replaces a number by the constant that it stands for, where that constant's value changes. `typed` has the enum's
/// type.
void nameNumber(UnitContext &context, const Expr &replaced, const Expr &number, const Expr &typed,
                const ShiftedEnum &shifted) {
  const std::optional<int64_t> value = constantValue(context, number);
  const Entry *constant = value ? shifted.withValue(*value) : nullptr;
  if (!ShiftedEnum::isShifted(constant)) return;
  if (typeMayVary(context, typed))
    return context.error(number.getBeginLoc(),
                         fmt::format("this number stands for {}, which is {} on AMD, but its type may differ between "
                                     "source files, #if branches or template instances",
                                     constant->name, constant->hipValue),
                         "give each type its own named constant");
  const Place place = context.placeOf(replaced);
  const Expr *literal = number.IgnoreParenImpCasts();
  if (const auto *negation = dyn_cast<UnaryOperator>(literal)) literal = negation->getSubExpr();
  if (place && isa<IntegerLiteral, CXXBoolLiteralExpr>(literal) &&
      !context.locator.sources.isMacroBodyExpansion(literal->getBeginLoc()))
    context.fix(place).replace(place.span, constant->hipName());
  else
    report(context, number, "this number stands for a constant", *constant);
}

void checkCast(UnitContext &context, const ExplicitCastExpr &conversion) {
  const Expr &operand = *conversion.getSubExprAsWritten();
  if (!operand.getType()->isIntegerType() || context.entryOf(operand.getType()->getAsTagDecl())) return;
  const std::optional<ShiftedEnum> shifted = shiftedEnumOf(context, conversion.getType());
  if (!shifted) return;
  const auto isNamed = [&](const Stmt &part) {
    return isa<DeclRefExpr>(part) && context.entryOf(cast<DeclRefExpr>(part).getDecl());
  };
  if (contains(&operand, isNamed) || derivesFrom(operand, isNamed)) return;
  if (constantValue(context, operand))
    nameNumber(context, conversion, operand, conversion, *shifted);
  else if (shifted->isMostlyShifted())
    report(context, conversion, fmt::format("this makes a {} from a number", shifted->type->name), shifted->example());
}

void checkTruthTest(UnitContext &context, const ImplicitCastExpr &test) {
  const std::optional<ShiftedEnum> shifted = shiftedEnumOf(context, test.getSubExpr()->getType());
  if (shifted && ShiftedEnum::isShifted(shifted->withValue(0)))
    report(context, test, "this tests a constant for truth", *shifted->withValue(0));
}

void checkIndex(UnitContext &context, const ArraySubscriptExpr &element) {
  const std::optional<ShiftedEnum> shifted = shiftedEnumOf(context, element.getIdx()->IgnoreParenCasts()->getType());
  if (shifted && shifted->isMostlyShifted())
    report(context, *element.getIdx(), "this indexes an array by a constant", shifted->example());
}

void checkOperator(UnitContext &context, const BinaryOperator &operation) {
  const Expr *sides[] = {operation.getLHS(), operation.getRHS()};
  for (const size_t side : {0, 1}) {
    const Expr &other = *sides[1 - side];
    const std::optional<ShiftedEnum> shifted = shiftedEnumOf(context, sides[side]->IgnoreParenCasts()->getType());
    if (!shifted || other.IgnoreParenCasts()->getType()->isEnumeralType() ||
        isa<ExplicitCastExpr>(other.IgnoreParenImpCasts()))
      continue;
    if (operation.isEqualityOp())
      nameNumber(context, other, other, *sides[side]->IgnoreParenCasts(), *shifted);
    else if ((operation.isAdditiveOp() || operation.isMultiplicativeOp()) && shifted->isMostlyShifted())
      report(context, *sides[side], "this computes with a constant's value", shifted->example());
  }
}

void checkSwitch(UnitContext &context, const SwitchStmt &choice) {
  const std::optional<ShiftedEnum> shifted = shiftedEnumOf(context, choice.getCond()->IgnoreParenCasts()->getType());
  if (!shifted) return;
  for (const SwitchCase *label = choice.getSwitchCaseList(); label; label = label->getNextSwitchCase()) {
    const Expr *value = isa<CaseStmt>(label) ? cast<CaseStmt>(label)->getLHS()->IgnoreParenImpCasts() : nullptr;
    if (value && !isa<ExplicitCastExpr>(value) && !value->getType()->isEnumeralType())
      nameNumber(context, *value, *value, *choice.getCond()->IgnoreParenCasts(), *shifted);
  }
}

/// The first such enum in a value of the type, through arrays and the members of the program's own structs.
std::optional<ShiftedEnum> shiftedEnumIn(UnitContext &context, QualType type) {
  type = context.ast.getBaseElementType(type);
  if (std::optional<ShiftedEnum> shifted = shiftedEnumOf(context, type); shifted && shifted->isMostlyShifted())
    return shifted;
  const RecordDecl *record = type->getAsRecordDecl();
  if (!record || !context.locator.isInProject(record->getLocation())) return std::nullopt;
  for (const FieldDecl *field : record->fields())
    if (std::optional<ShiftedEnum> shifted = shiftedEnumIn(context, field->getType())) return shifted;
  return std::nullopt;
}

void checkTransfer(UnitContext &context, const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee || !callee->getIdentifier() || !context.tables.hasTopic(callee->getName(), "transfers-bytes")) return;
  for (const Expr *argument : call.arguments()) {
    const QualType type = argument->IgnoreParenCasts()->getType();
    if (!type->isPointerType() && !type->isArrayType()) continue;
    if (const std::optional<ShiftedEnum> shifted = shiftedEnumIn(context, {type->getPointeeOrArrayElementType(), 0}))
      report(context, *argument, fmt::format("this reads or writes a {} as a number", shifted->type->name),
             shifted->example());
  }
}

void matchEnumValues(UnitContext &context) {
  context.on(match::explicitCastExpr(), checkCast);
  context.on(match::implicitCastExpr(match::hasCastKind(CK_IntegralToBoolean)), checkTruthTest);
  context.on(match::arraySubscriptExpr(), checkIndex);
  context.on(match::binaryOperator(), checkOperator);
  context.on(match::switchStmt(), checkSwitch);
  context.on(match::callExpr(), checkTransfer);
}

} // namespace

const Rule rules::enumValue{.name = "enum-value",
                            .family = Family::Types,
                            .matchUnit = matchEnumValues,
                            .kind = FixKind::HipOnly,
                            .message = "this number stands for a constant that has another value on AMD",
                            .isHazard = true};

} // namespace cu2hip
