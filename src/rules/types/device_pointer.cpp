#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"
#include "rules/types/device_pointers.h"

// A device pointer is an integer in CUDA, and void * on AMD. Wherever one is used as a number it passes through
// address(), and wherever a number becomes one, through device_pointer(). Both are free on either platform.

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef header = "device_pointer.h";

class Conversions : DevicePointers {
public:
  explicit Conversions(UnitContext &context)
      : DevicePointers(context), context(context),
        isC(sourceKindOf(context.base.files[context.unit.file].path) == SourceKind::C) {}

  /// `value` initialises, or is assigned or passed to, something of type `target`.
  void flow(const Expr *value, QualType target) {
    if (!value || target.isNull() || isa<InitListExpr, CXXDefaultArgExpr>(value)) return;
    if (isPointerType(target))
      toPointer(*value);
    else if (target->isArithmeticType() && !target->isBooleanType() && !isDeduced(target))
      toNumber(*value);
  }

  void checkVariable(const VarDecl &variable) {
    const Expr *value = variable.getInit();
    if (const auto *list = dyn_cast_or_null<InitListExpr>(value);
        list && list->getNumInits() == 1 && list->getType()->isScalarType())
      value = list->getInit(0);
    // `auto end = base + size` has a pointer's type in CUDA, and its uses count on that.
    if (!variable.getType()->isReferenceType() && value) flow(value, variable.getType());
  }

  void checkList(const InitListExpr &list) {
    if (!list.isSemanticForm() || list.getType().isNull() || list.containsErrors()) return;
    if (holdsPointers(list.getType())) return fillHolder(list);
    // The list around it has dealt with the elements.
    const QualType elementType = context.ast.getBaseElementType(list.getType());
    if (isPointerSized(elementType)) return;
    // LLVM 19 drops the element's template parameter from the array behind a std::initializer_list.
    if (isa<BuiltinType>(elementType) && elementType->isSpecificBuiltinType(BuiltinType::ULongLong) &&
        context.holderOf(list).get<MaterializeTemporaryExpr>())
      return;
    const auto element = [&](const Expr *value, QualType target) {
      if (value && !isa<ImplicitValueInitExpr, CXXDefaultInitExpr>(value)) flow(value, target);
    };
    if (const ArrayType *array = context.ast.getAsArrayType(list.getType()))
      for (const Expr *value : list.inits()) element(value, array->getElementType());
    const CXXRecordDecl *record = list.getType()->getAsCXXRecordDecl();
    if (!record || !record->hasDefinition() || record->isUnion() || list.getNumInits() < record->getNumBases()) return;
    unsigned next = record->getNumBases();
    for (const FieldDecl *field : record->fields())
      if (!field->isUnnamedBitField() && next < list.getNumInits()) element(list.getInit(next++), field->getType());
  }

  void checkBinary(const BinaryOperator &operation) {
    const Expr &left = *operation.getLHS();
    const Expr &right = *operation.getRHS();
    if (operation.isLogicalOp() || operation.isCommaOp()) return;
    if (operation.getOpcode() == BO_Assign) return isPointer(left) ? toPointer(right) : flow(&right, left.getType());
    if (operation.isCompoundAssignmentOp() && isPointer(left)) return rewriteUpdate(operation);
    const bool comparesPointers =
        operation.isComparisonOp() && (isPointer(left) || isZero(left)) && (isPointer(right) || isZero(right));
    if (comparesPointers && (operation.isEqualityOp() || isPointer(left) == isPointer(right))) return;
    toNumber(left);
    toNumber(right);
  }

  void checkUnary(const UnaryOperator &operation) {
    if (!isPointer(*operation.getSubExpr())) return;
    if (operation.getOpcode() == UO_Not || operation.getOpcode() == UO_Minus) toNumber(*operation.getSubExpr());
    if (!operation.isIncrementDecrementOp()) return;
    const Place whole = context.placeOf(operation);
    const Place target = context.placeOf(*operation.getSubExpr());
    const bool isValueUsed =
        operation.isPostfix() && isa_and_nonnull<Expr, DeclStmt, ReturnStmt>(parentOf(context, operation));
    if (!whole || !target || isValueUsed || operation.getSubExpr()->HasSideEffects(context.ast))
      return reportUpdate(operation);
    context.fix(whole)
        .need(whole.span.begin, header)
        .replace(whole.span, fmt::format("({0} = {1}({2}({0}) {3} 1))", target.text(), pointerFunction(),
                                         numberFunction(), operation.isIncrementOp() ? '+' : '-'));
  }

  void checkCast(const ExplicitCastExpr &conversion) {
    const Expr &operand = *conversion.getSubExprAsWritten();
    const QualType target = conversion.getTypeAsWritten();
    const bool isStatic = isa<CXXStaticCastExpr>(conversion);
    if (isPointerType(target)) {
      const bool dropsConst = isa<CXXReinterpretCastExpr>(conversion) && operand.getType()->isPointerType() &&
                              operand.getType()->getPointeeType().hasQualifiers();
      if (dropsConst || (isStatic && !isPointer(operand))) context.wrapInCall(operand, pointerFunction(), header);
    } else if (target->isArithmeticType() && !target->isBooleanType() &&
               (isStatic || !target->isIntegerType() || context.ast.getTypeSize(target) < 64)) {
      toNumber(operand);
    }
  }

  void checkHolder(const DeclaratorDecl &holder) {
    if (mixesPointersAndNumbers(holder.getType()) && !holder.isImplicit())
      context.warning(holder.getLocation(),
                      "this holds device pointers beside numbers of the same type, so its uses are not converted",
                      fmt::format("where AMD's compiler objects, add {} or {}", numberFunction(), pointerFunction()));
    const CXXRecordDecl *record = holdsPointers(holder.getType()) ? holder.getType()->getAsCXXRecordDecl() : nullptr;
    if (record && record->hasDefinition() &&
        llvm::any_of(record->methods(), [&](const CXXMethodDecl *method) { return computesWithParameter(method); }))
      reportTemplate(holder.getLocation(), *record);
  }

  /// `isForHolder`: the callee is a member of something that holds device pointers.
  void checkArguments(const FunctionDecl *callee, llvm::ArrayRef<const Expr *> arguments, bool isForHolder) {
    if (!callee) return;
    if (const Entry *entry = context.entryOf(callee)) {
      for (const auto &[index, argument] : llvm::enumerate(arguments)) {
        const auto isAt = [index = index](const Numbered &fact) { return fact.number == index; };
        const auto role = llvm::find_if(entry->args, isAt);
        if (role != entry->args.end() && role->text == "device-pointer" && llvm::none_of(entry->casts, isAt))
          toPointer(*argument);
      }
      return;
    }
    // An operator's first argument may be its object.
    if (isa<CXXMethodDecl>(callee) && callee->isOverloadedOperator() && arguments.size() > callee->getNumParams())
      arguments = arguments.drop_front();
    for (const auto &[argument, parameter] : llvm::zip(arguments, callee->parameters())) {
      const QualType type = parameter->getType().getNonReferenceType();
      const bool isCopied = !parameter->getType()->isLValueReferenceType() || type.isConstQualified();
      if (isPointerSized(type) && !isForHolder && isPointer(*argument) && computesWithParameter(callee))
        passAsNumber(*argument, *callee, isCopied);
      else if (isCopied && isForHolder && (isPointerSized(type) || isa<CXXStdInitializerListExpr>(argument)))
        fillHolder(*argument);
      else if (isCopied)
        flow(argument, type);
    }
  }

  void checkCall(const CallExpr &call) {
    const auto *method = dyn_cast<CXXMemberCallExpr>(&call);
    const Expr *object = method ? method->getImplicitObjectArgument() : nullptr;
    if (isa<CXXOperatorCallExpr>(call) && isa_and_nonnull<CXXMethodDecl>(call.getDirectCallee()))
      object = call.getArg(0);
    checkArguments(call.getDirectCallee(), {call.getArgs(), call.getNumArgs()}, object && comesFromHolder(*object));
  }

  void checkConstruction(const CXXConstructExpr &call) {
    checkArguments(call.getConstructor(), {call.getArgs(), call.getNumArgs()}, holdsPointers(call.getType()));
  }

  void checkReturn(const ReturnStmt &statement) {
    const Expr *value = statement.getRetValue();
    if (!value || !value->getType()->isIntegerType()) return;
    if (const FunctionDecl *function = functionAround(context, statement);
        function && !function->getReturnType()->getContainedAutoType())
      flow(value, function->getReturnType());
  }

private:
  StringRef pointerFunction() const { return isC ? "CU2HIP_DEVICE_POINTER" : "cu2hip::device_pointer"; }
  StringRef numberFunction() const { return isC ? "CU2HIP_ADDRESS" : "cu2hip::address"; }

  /// A template's parameter takes whatever type the pointer has.
  static bool isDeduced(QualType type) {
    return type->getAs<SubstTemplateTypeParmType>() || type->getContainedAutoType();
  }

  void toNumber(const Expr &value) {
    if (!isPointer(value)) return;
    context.wrapInCall(*value.IgnoreImpCasts(), numberFunction(), header);
    if (typeMayVary(context, value))
      context.warning(
          value.getBeginLoc(),
          "this is ported as a device pointer, but may have another type in other sources or under other macros",
          "check that counting in bytes suits those too");
  }

  void fillHolder(const Expr &value) {
    const Expr *bare = value.IgnoreImplicit();
    if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(bare)) return fillHolder(*list->getSubExpr());
    if (const auto *list = dyn_cast<InitListExpr>(bare)) {
      for (const Expr *element : list->inits())
        if (element &&
            (isa<InitListExpr>(element) || element->getType()->isSpecificBuiltinType(BuiltinType::ULongLong)))
          fillHolder(*element);
    } else if (!isa<ImplicitValueInitExpr, CXXDefaultInitExpr, CXXDefaultArgExpr>(bare)) {
      toPointer(*bare);
    }
  }

  /// A template that computes with its argument is given the number, and so makes the instance that it made in CUDA.
  void passAsNumber(const Expr &argument, const FunctionDecl &callee, bool isCopied) {
    const auto *call = dyn_cast_or_null<CallExpr>(parentOf(context, *argument.IgnoreImplicit()));
    const auto *name = call ? dyn_cast<DeclRefExpr>(call->getCallee()->IgnoreParenImpCasts()) : nullptr;
    const auto isPointerArgument = [&](const TemplateArgumentLoc &given) {
      return given.getArgument().getKind() == TemplateArgument::Type && isPointerType(given.getArgument().getAsType());
    };
    if (isCopied && (!name || llvm::none_of(name->template_arguments(), isPointerArgument)))
      toNumber(argument);
    else
      reportTemplate(argument.getBeginLoc(), callee);
  }

  void reportTemplate(SourceLocation where, const NamedDecl &instance) {
    context.error(
        where, fmt::format("'{}' computes with a device pointer, which is void * on AMD", instance.getNameAsString()),
        fmt::format("give the template unsigned long long, and convert with {} and {}", numberFunction(),
                    pointerFunction()));
  }

  void toPointer(const Expr &value) {
    if (const auto *choice = dyn_cast<ConditionalOperator>(value.IgnoreParenImpCasts()); choice && isPointer(value)) {
      toPointer(*choice->getTrueExpr());
      toPointer(*choice->getFalseExpr());
    } else if (!isPointer(value) && !isZero(value) && !value.isTypeDependent()) {
      context.wrapInCall(*value.IgnoreImpCasts(), pointerFunction(), header);
    }
  }

  void rewriteUpdate(const BinaryOperator &update) {
    const Place target = context.placeOf(*update.getLHS());
    const Place amount = context.placeOf(*update.getRHS());
    const Place sign = context.locator.tokenAt(update.getOperatorLoc());
    if (!target || !amount || !context.placeOf(update) || update.getLHS()->HasSideEffects(context.ast) ||
        update.getOperatorLoc().isMacroID())
      return reportUpdate(update);
    FixBuilder fix = context.fix(sign);
    fix.need(sign.span.begin, header);
    const bool isWhole = !isa<BinaryOperator, ConditionalOperator>(update.getRHS()->IgnoreImpCasts()) &&
                         !update.getRHS()->getBeginLoc().isMacroID();
    fix.replace(sign.span, fmt::format("= {}({}({}) {}", pointerFunction(), numberFunction(), target.text(),
                                       sign.text().drop_back()));
    if (!isWhole) fix.wrap(amount.span, "(", ")");
    fix.append(amount.span.end, ")");
    toNumber(*update.getRHS());
  }

  void reportUpdate(const Expr &update) {
    context.error(update.getExprLoc(), "a device pointer is void * on AMD, and cannot be changed in place",
                  fmt::format("write p = {}({}(p) + n)", pointerFunction(), numberFunction()));
  }

  UnitContext &context;
  bool isC;
};

/// In `Handle<CUdeviceptr, 0>`, the second argument has the type of the first. There a pointer takes no 0.
void checkTemplateArguments(UnitContext &context, const TypeLoc &type) {
  const auto instance = type.getAs<TemplateSpecializationTypeLoc>();
  const TemplateDecl *pattern = instance ? instance.getTypePtr()->getTemplateName().getAsTemplateDecl() : nullptr;
  if (!pattern) return;
  const TemplateParameterList &parameters = *pattern->getTemplateParameters();
  for (unsigned index = 0; index < std::min(parameters.size(), instance.getNumArgs()); ++index) {
    const auto *parameter = dyn_cast<NonTypeTemplateParmDecl>(parameters.getParam(index));
    const auto *earlier = parameter ? parameter->getType()->getAs<TemplateTypeParmType>() : nullptr;
    const TemplateArgument value = instance.getArgLoc(index).getArgument();
    if (!earlier || earlier->getDepth() != parameters.getDepth() || earlier->getIndex() >= index ||
        value.getKind() != TemplateArgument::Expression || !isZero(*value.getAsExpr()))
      continue;
    const TemplateArgumentLoc written = instance.getArgLoc(earlier->getIndex());
    if (written.getArgument().getKind() != TemplateArgument::Type ||
        !DevicePointers(context).isPointerType(written.getArgument().getAsType()))
      continue;
    const Place name = context.locator.rangeOf(written.getSourceRange()), zero = context.placeOf(*value.getAsExpr());
    const Entry *renamed = name && !context.settings.keepCuda ? context.tables.find(name.text()) : nullptr;
    if (name && zero)
      context.fix(zero).replace(zero.span, fmt::format("{}{{}}", renamed ? renamed->hipName() : name.text()));
  }
}

void matchDevicePointers(UnitContext &context) {
  context.on(match::typeLoc(), checkTemplateArguments);
  auto &all = context.makeState<Conversions>();
  context.on<VarDecl>(match::varDecl(), [&](const VarDecl &variable) { all.checkVariable(variable); });
  context.on<InitListExpr>(match::initListExpr(), [&](const InitListExpr &list) { all.checkList(list); });
  context.on<BinaryOperator>(match::binaryOperator(),
                             [&](const BinaryOperator &operation) { all.checkBinary(operation); });
  context.on<UnaryOperator>(match::unaryOperator(), [&](const UnaryOperator &operation) { all.checkUnary(operation); });
  context.on<ExplicitCastExpr>(match::explicitCastExpr(),
                               [&](const ExplicitCastExpr &conversion) { all.checkCast(conversion); });
  context.on<ReturnStmt>(match::returnStmt(), [&](const ReturnStmt &statement) { all.checkReturn(statement); });
  context.on<DeclaratorDecl>(match::declaratorDecl(), [&](const DeclaratorDecl &holder) { all.checkHolder(holder); });
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) { all.checkCall(call); });
  context.on<CXXConstructExpr>(match::cxxConstructExpr(),
                               [&](const CXXConstructExpr &call) { all.checkConstruction(call); });
  context.on<CXXCtorInitializer>(match::cxxCtorInitializer(match::isWritten()),
                                 [&](const CXXCtorInitializer &initializer) {
                                   if (const FieldDecl *field = initializer.getAnyMember())
                                     all.flow(initializer.getInit(), field->getType());
                                 });
}

} // namespace

const Rule rules::devicePointer{.name = "device-pointer",
                                .family = Family::Types,
                                .matchUnit = matchDevicePointers,
                                .message = "a device pointer is an integer on NVIDIA, and a pointer on AMD",
                                .isHazard = true};

} // namespace cu2hip
