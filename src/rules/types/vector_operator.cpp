#include "parse/all_units.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"
#include "rules/types/element_wise.h"
#include "rules/types/scalar_operators.h"
#include "source/syntax.h"

#include <map>

namespace cu2hip {
namespace {

using namespace clang;

/// The operators that AMD's vectors have as plain functions, which are ambiguous with a program's own. Its others are
/// templates, and give way. Each has the name that it gets if it must stay.
const std::map<OverloadedOperatorKind, StringRef> clashingOperators = {
    {OO_Star, "multiply"},         {OO_Slash, "divide"},
    {OO_PlusEqual, "add_to"},      {OO_MinusEqual, "subtract_from"},
    {OO_StarEqual, "multiply_by"}, {OO_SlashEqual, "divide_by"}};

const RecordDecl *clashingVector(UnitContext &context, const FunctionDecl *function) {
  if (!function || !clashingOperators.contains(function->getOverloadedOperator()) || isa<CXXMethodDecl>(function) ||
      function->getNumParams() != 2 || function->getTemplatedKind() != FunctionDecl::TK_NonTemplate ||
      !context.locator.isInProject(function->getLocation()))
    return nullptr;
  if (const Place name = context.locator.expansionOf(function->getLocation());
      name && name.file->scan.isNvidiaOnly(name.span.begin))
    return nullptr;
  const QualType left = function->getParamDecl(0)->getType();
  const RecordDecl *vector = vectorOf(context, left);
  const bool isVolatile = left.getNonReferenceType().isVolatileQualified() ||
                          function->getParamDecl(1)->getType().getNonReferenceType().isVolatileQualified();
  return vector == vectorOf(context, function->getParamDecl(1)->getType()) && !isVolatile ? vector : nullptr;
}

std::string nameFor(const FunctionDecl &function, const RecordDecl &vector) {
  return fmt::format("{}_{}", clashingOperators.at(function.getOverloadedOperator()), vector.getName());
}

/// The operator stays, and forwards to the named function: a use that the port missed is then ambiguous on AMD, where
/// it would otherwise silently get HIP's arithmetic.
void giveName(UnitContext &context, const FunctionDecl &function, const RecordDecl &vector, const Place &whole) {
  const Place name = context.locator.rangeOf(function.getNameInfo().getSourceRange());
  const Scan &scan = whole.file->scan;
  const std::optional<TokenId> close = closerOf(scan, name.tokens().end);
  FixBuilder fix = context.fix(whole);
  fix.replace(name.span, nameFor(function, vector));
  if (!close) return;
  // The signature is copied as it will read after the port.
  std::string signature;
  unsigned copied = whole.span.begin;
  for (TokenId id = whole.tokens().begin; id <= *close; ++id) {
    const Entry *entry = context.tables.find(scan.spelling(id));
    signature += scan.textOf({copied, scan[id].span.begin});
    signature +=
        entry && entry->kind == Kind::Type && !context.settings.keepCuda ? entry->hipName() : scan.spelling(id);
    copied = scan[id].span.end;
  }
  fix.append(whole.span.end,
             "\n" + signature +
                 (!function.doesThisDeclarationHaveABody()
                      ? ";"
                      : fmt::format(" {{ return {}({}, {}); }}", nameFor(function, vector),
                                    function.getParamDecl(0)->getName(), function.getParamDecl(1)->getName())));
}

bool isForwarder(UnitContext &context, const FunctionDecl &function, const RecordDecl &vector) {
  const DeclarationName name = &context.ast.Idents.get(nameFor(function, vector));
  return !function.getDeclContext()->getRedeclContext()->lookup(name).empty();
}

/// Only Clang can be told which overload to prefer.
bool canBePreferred(UnitContext &context, const FunctionDecl &function) {
  const Place keyword = context.locator.tokenAt(function.getLocation());
  return keyword && keyword.text() == "operator" &&
         llvm::all_of(allUnits(context.base, context.locator.sources), [&](const Unit &unit) {
           return !llvm::is_contained(unit.closure, keyword.file->id) || isCompiledAsHip(context.base, unit);
         });
}

void prefer(UnitContext &context, const FunctionDecl &function) {
  constexpr StringRef mark = "CU2HIP_OWN_OPERATOR";
  const Place keyword = context.locator.tokenAt(function.getLocation());
  if (!keyword.file->scan.is(keyword.tokens().begin - 1, mark))
    context.fix(keyword).need(keyword.span.begin, "vector_operators.h").insert(keyword.span.begin, mark.str() + " ");
}

void checkDeclaration(UnitContext &context, const FunctionDecl &function) {
  const RecordDecl *vector = clashingVector(context, &function);
  if (!vector || isForwarder(context, function, *vector)) return;
  const Place whole = wholeDeclarationOf(context, function);
  const FunctionDecl *definition = function.getDefinition();
  const bool isUnderstood =
      whole && definition && !contains(definition->getBody(), [](const Stmt &part) { return isa<RecoveryExpr>(part); });
  if (isUnderstood && isElementWise(context, *definition))
    context.edit(whole).hideFromAmd(whole.span, "AMD's vectors have this operator built in.");
  else if (canBePreferred(context, function))
    prefer(context, function);
  else if (isUnderstood)
    giveName(context, function, *vector, whole);
  else
    context.error(
        context.locator.sources.getFileLoc(function.getLocation()),
        fmt::format("on AMD, this operator is ambiguous with the one that {} has built in", vector->getName()),
        "if it works member by member, put it under #ifndef __HIP_PLATFORM_AMD__; otherwise make it a named function");
}

void checkUse(UnitContext &context, const CXXOperatorCallExpr &use) {
  const FunctionDecl *function = use.getDirectCallee();
  const RecordDecl *vector = clashingVector(context, function);
  if (!vector || !function->getDefinition() || !wholeDeclarationOf(context, *function) ||
      isElementWise(context, *function->getDefinition()) || canBePreferred(context, *function))
    return;
  const Place whole = context.placeOf(use);
  const Place sign = context.locator.tokenAt(use.getOperatorLoc());
  // An operator that is declared with the same alias follows it.
  const ParmVarDecl *parameter = function->getParamDecl(0);
  const QualType declared = parameter->getType().getNonReferenceType();
  const bool followsAlias = declared->getAs<TypedefType>() && mayVary(context, use, declared, parameter);
  const auto isGeneric = [&](const Expr *operand) {
    return typeMayVary(context, *operand->IgnoreUnlessSpelledInSource());
  };
  if (!whole || context.locator.sources.isMacroBodyExpansion(use.getOperatorLoc()) ||
      (!followsAlias && llvm::any_of(use.arguments(), isGeneric)))
    return context.error(
        use.getOperatorLoc(),
        fmt::format(
            "on AMD, this is ambiguous between the program's operator and {}'s own, which works member by member",
            vector->getName()),
        fmt::format("call {} where the type is {}", nameFor(*function, *vector), vector->getName()));
  FixBuilder fix = context.fix(whole);
  fix.wrap(whole.span, nameFor(*function, *vector) + "(", ")");
  const unsigned before = sign.file->scan.text.take_front(sign.span.begin).rtrim(' ').size();
  fix.replace({before, sign.span.end}, ",");
}

bool derivesFromVector(UnitContext &context, QualType type) {
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  return record && record->hasDefinition() && llvm::any_of(record->bases(), [&](const CXXBaseSpecifier &base) {
           return vectorOf(context, base.getType()) || derivesFromVector(context, base.getType());
         });
}

/// A class that derives from a vector inherits AMD's operators, which are a better match than its conversion.
void checkConversion(UnitContext &context, const ImplicitCastExpr &conversion) {
  const auto *call = dyn_cast<CXXMemberCallExpr>(conversion.getSubExpr());
  if (!call || !conversion.getType()->isArithmeticType()) return;
  const Expr &object = *call->getImplicitObjectArgument()->IgnoreImplicit();
  const Stmt *user = parentOf(context, conversion);
  const auto *binary = dyn_cast_or_null<BinaryOperator>(user);
  const auto *unary = dyn_cast_or_null<UnaryOperator>(user);
  const bool isInherited = binary ? !binary->isAssignmentOp() && !binary->isLogicalOp() && !binary->isRelationalOp()
                                  : unary && unary->isArithmeticOp() && unary->getOpcode() != UO_LNot;
  if (!isInherited || !derivesFromVector(context, object.getType())) return;
  const std::string type = call->getMethodDecl()->getReturnType().getAsString();
  if (const Place place = context.placeOf(object); place && !typeMayVary(context, object))
    context.fix(place).wrap(place.span, fmt::format("static_cast<{}>(", type), ")");
  else
    context.error(object.getBeginLoc(), "on AMD, the operator of this class's base takes the place of its conversion",
                  fmt::format("cast it to {}", type));
}

void matchVectorOperators(UnitContext &context) {
  context.on(match::implicitCastExpr(match::hasCastKind(CK_UserDefinedConversion)), checkConversion);
  context.on(match::functionDecl(), checkDeclaration);
  context.on(match::cxxOperatorCallExpr(), checkUse);
  context.on(match::cxxOperatorCallExpr(), checkScalarOperand);
}

} // namespace

const Rule rules::vectorOperator{.name = "vector-operator",
                                 .family = Family::Types,
                                 .matchUnit = matchVectorOperators,
                                 .message = "this operator collides with one that AMD's vectors have built in",
                                 .isHazard = true};

} // namespace cu2hip
