#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef supportHeader = "half_conversions.h";

bool isHalf(UnitContext &context, QualType type) { return context.hasTopic(type->getAsRecordDecl(), "half"); }
bool isBfloat(UnitContext &context, QualType type) { return context.hasTopic(type->getAsRecordDecl(), "bfloat16"); }
bool isNarrow(UnitContext &context, QualType type) { return isHalf(context, type) || isBfloat(context, type); }
bool isRawHalf(UnitContext &context, QualType type) {
  return isHalf(context, type) && type->getAsCXXRecordDecl()->isAggregate();
}
bool isPair(UnitContext &context, QualType type) {
  return isNarrow(context, type) && sizeOfVector(*type->getAsRecordDecl()) == 2;
}

/// HIP's two types have no constructors from each other, and its bfloat16 has none from an integer of 64 bits.
bool isAmbiguousOnAmd(UnitContext &context, QualType to, QualType from) {
  if (isHalf(context, to)) return isBfloat(context, from);
  return isBfloat(context, to) &&
         (isHalf(context, from) || (from->isIntegerType() && context.ast.getTypeSize(from) > 32));
}

/// The nearest expression or declaration around the construction that the program wrote.
DynTypedNode writtenParentOf(UnitContext &context, const Expr &construction) {
  DynTypedNode node = DynTypedNode::create(construction);
  const auto isImplicit = [](const Expr *step) {
    const auto *copy = dyn_cast_or_null<CXXConstructExpr>(step);
    return copy ? copy->isElidable()
                : isa_and_nonnull<ImplicitCastExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(step);
  };
  do node = context.holderOf(node);
  while (isImplicit(node.get<Expr>()));
  return node;
}

/// The brackets of `(T)x`, `T(x)` or `T{x}`.
SourceRange bracketsOf(const Expr &cast) {
  if (const auto *plain = dyn_cast<CStyleCastExpr>(&cast)) return {plain->getLParenLoc(), plain->getRParenLoc()};
  if (const auto *functional = dyn_cast<CXXFunctionalCastExpr>(&cast))
    return functional->isListInitialization() ? bracketsOf(*functional->getSubExpr()->IgnoreImplicit())
                                              : SourceRange(functional->getLParenLoc(), functional->getRParenLoc());
  const auto *construction = dyn_cast<CXXConstructExpr>(&cast);
  return construction ? construction->getParenOrBraceRange() : SourceRange();
}

/// Makes `cu2hip::convert<T>(x)` of any form of cast, and leaves T and x where they stand.
bool convertCast(UnitContext &context, const Expr &cast) {
  const bool isNamed = isa<CXXStaticCastExpr>(cast);
  const SourceRange marks = isNamed ? SourceRange(cast.getBeginLoc()) : bracketsOf(cast);
  if (marks.isInvalid()) return false;
  const Place whole = context.placeOf(cast);
  const Place open = context.locator.tokenAt(marks.getBegin());
  const Place close = context.locator.tokenAt(marks.getEnd());
  const auto isInside = [&](const Place &token) { return token.file == whole.file && whole.span.contains(token.span); };
  if (!whole || !isInside(open) || !isInside(close)) return false;
  FixBuilder fix = context.fix(whole);
  fix.need(whole.span.begin, supportHeader);
  if (isNamed)
    fix.replace(open.span, "cu2hip::convert");
  else if (isa<CStyleCastExpr>(cast))
    fix.replace(open.span, "cu2hip::convert<").replace(close.span, ">(").append(whole.span.end, ")");
  else
    fix.wrap({whole.span.begin, open.span.begin}, "cu2hip::convert<", ">")
        .replace(open.span, "(")
        .replace(close.span, ")");
  return true;
}

bool convertInitialValue(UnitContext &context, const VarDecl &variable, const CXXConstructExpr &construction,
                         const Expr &source) {
  const Place name = context.locator.tokenAt(variable.getLocation());
  const Place whole = context.locator.rangeOf({variable.getLocation(), variable.getEndLoc()});
  if (isa<ParmVarDecl>(variable) || !name || !whole || whole.span.begin != name.span.begin) return false;
  const std::string call = fmt::format("cu2hip::convert<decltype({})>", name.text());
  // A variable's name is not in scope between its own parentheses.
  if (variable.getInitStyle() != VarDecl::CallInit)
    context.wrapInCall(source, call, supportHeader);
  else if (const Place open = context.locator.tokenAt(construction.getParenOrBraceRange().getBegin()))
    context.fix(open).need(open.span.begin, supportHeader).replace(open.span, fmt::format(" = {}(", call));
  else
    return false;
  return true;
}

bool isInTemplate(UnitContext &context, const Expr &code) {
  const FunctionDecl *function = functionAround(context, code);
  return function && function->isTemplateInstantiation();
}

void checkConstruction(UnitContext &context, const CXXConstructExpr &construction) {
  const QualType to = construction.getType();
  const Expr &source = *construction.getArg(0)->IgnoreUnlessSpelledInSource();
  if (construction.getConstructor()->isCopyOrMoveConstructor() || !isAmbiguousOnAmd(context, to, source.getType()))
    return;
  const DynTypedNode parent = writtenParentOf(context, construction);
  if (isa<CXXTemporaryObjectExpr>(construction) && convertCast(context, construction)) return;
  if (const auto *cast = parent.get<ExplicitCastExpr>(); cast && convertCast(context, *cast)) return;
  if (const auto *variable = parent.get<VarDecl>();
      variable && convertInitialValue(context, *variable, construction, source))
    return;
  const auto *operation = parent.get<CXXOperatorCallExpr>();
  const Expr *target = operation ? operation->getArg(0) : nullptr;
  if (target && operation->getOperator() == OO_Equal)
    return context.wrapInCall(*target, "cu2hip::assigned", supportHeader);
  // The host compiler's bfloat16 is the support header's, which takes any integer.
  if (!context.unit.isCuda && source.getType()->isIntegerType()) return;
  if (isInTemplate(context, construction) || !source.getType()->isIntegerType() || typeMayVary(context, source) ||
      mayVary(context, construction, to, nullptr) || (target && typeMayVary(context, *target)))
    return context.error(
        source.getBeginLoc(),
        fmt::format("on AMD, this conversion to {} is ambiguous", context.cudaNameOf(to->getAsRecordDecl())),
        "write it as a static_cast, and port again");
  context.wrapInCall(source, source.getType()->isSignedIntegerType() ? "__ll2bfloat16_rn" : "__ull2bfloat16_rn",
                     "bfloat16.h");
}

/// On AMD, braces fit a pair's raw type as well as the pair.
void assignBraces(UnitContext &context, const Expr &target, const Place &brace) {
  if (isInTemplate(context, target) || typeMayVary(context, target))
    return context.wrapInCall(target, "cu2hip::assigned", supportHeader);
  const Entry &pair = *context.entryOf(target.getType()->getAsRecordDecl());
  context.fix(brace)
      .setKind(pair.takesHipName() ? FixKind::HipOnly : FixKind::ValidCuda)
      .replace(brace.span, pair.hipName().str() + "{");
}

void checkAssignment(UnitContext &context, const CXXOperatorCallExpr &assignment) {
  const Expr &target = *assignment.getArg(0)->IgnoreImpCasts();
  const Expr &value = *assignment.getArg(1)->IgnoreImplicit();
  if (const Place first = context.locator.tokenAt(value.getBeginLoc());
      isPair(context, target.getType()) && first && first.text() == "{")
    assignBraces(context, target, first);
  else if (isRawHalf(context, value.getType()) && value.getType().isVolatileQualified() &&
           target.getType().isVolatileQualified() && runsOnDevice(functionAround(context, assignment)))
    context.error(assignment.getOperatorLoc(), "on AMD, only host code can assign a volatile __half_raw to a half",
                  "assign __ushort_as_half(raw.x)");
}

/// AMD would take the bits for a number, and convert that.
void checkRawBraces(UnitContext &context, const InitListExpr &braces) {
  if (!braces.isSemanticForm() || braces.getNumInits() != 1 || !isRawHalf(context, braces.getType())) return;
  const InitListExpr *written = braces.getSyntacticForm();
  if (written && written->getNumInits() == 1 && isa<DesignatedInitExpr>(written->getInit(0))) return;
  const Expr &bits = *braces.getInit(0)->IgnoreUnlessSpelledInSource();
  if (isa<ImplicitValueInitExpr>(bits) || !bits.getType()->isIntegralOrUnscopedEnumerationType() ||
      constantValue(context, bits) == 0)
    return;
  if (const Place place = context.placeOf(bits); !place || !place.text().starts_with("cu2hip::raw_bits"))
    context.wrapInCall(bits, "cu2hip::raw_bits", supportHeader);
}

/// HIP 6.4 looks for the common type of the operands of `fmax(h, 0.0f)`, and finds the half's conversions ambiguous.
void checkMixedMath(UnitContext &context, const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee || !callee->getIdentifier() || context.locator.isInProject(callee->getLocation()) ||
      !(context.tables.hasTopic(callee->getName(), "min-max") || context.tables.find(callee->getName().str() + "f")))
    return;
  const Expr *narrow = call.getArg(0)->IgnoreUnlessSpelledInSource();
  const Expr *real = call.getArg(1)->IgnoreUnlessSpelledInSource();
  if (narrow->getType()->isRealFloatingType()) std::swap(narrow, real);
  if (!isNarrow(context, narrow->getType()) || !real->getType()->isRealFloatingType()) return;
  if (isInTemplate(context, call) || typeMayVary(context, *narrow))
    context.wrapInCall(*narrow, "cu2hip::widened", supportHeader);
  else if (const Place place = context.placeOf(*narrow))
    context.fix(place).wrap(place.span, "static_cast<float>(", ")");
}

void checkConstant(UnitContext &context, const VarDecl &constant) {
  const auto takesValue = [&](const Stmt &part) {
    const auto *construction = dyn_cast<CXXConstructExpr>(&part);
    return construction && construction->getNumArgs() != 0 && isNarrow(context, construction->getType()) &&
           !construction->getConstructor()->isCopyOrMoveConstructor();
  };
  if (context.settings.hipVersion < HipVersion{7, 0} && constant.getInit() && contains(constant.getInit(), takesValue))
    context.error(constant.getLocation(), "HIP 6 has no constexpr constructors for half and bfloat16",
                  "make it const, or port with --hip-version 7.2");
}

void matchHalfConversions(UnitContext &context) {
  context.on(match::cxxConstructExpr(match::argumentCountIs(1)), checkConstruction);
  context.on(match::cxxOperatorCallExpr(match::hasOverloadedOperatorName("=")), checkAssignment);
  context.on(match::initListExpr(), checkRawBraces);
  context.on(match::callExpr(match::argumentCountIs(2)), checkMixedMath);
  if (context.unit.isCuda) context.on(match::varDecl(match::isConstexpr()), checkConstant);
}

} // namespace

const Rule rules::halfConversion{.name = "half-conversion",
                                 .family = Family::Numerics,
                                 .matchUnit = matchHalfConversions,
                                 .message = "on AMD, this conversion is ambiguous or gives another value",
                                 .isHazard = true};

} // namespace cu2hip
