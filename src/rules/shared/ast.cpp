#include "rules/shared/ast.h"

#include "mapping/hip_compiler.h"

namespace cu2hip {

using namespace clang;

namespace {

template <typename Attribute> bool hasWritten(const FunctionDecl *function) {
  if (!function) return false;
  const auto isQualified = [](const FunctionDecl *one) { return writtenQualifier<Attribute>(*one) != nullptr; };
  return llvm::any_of(function->redecls(), isQualified);
}

/// A specialisation with no qualifier has those of its template, and an instance has those of each declaration.
const FunctionDecl *holderOfQualifiers(const FunctionDecl *function) {
  if (!function) return nullptr;
  if (const FunctionDecl *pattern = function->getTemplateInstantiationPattern()) function = pattern;
  const FunctionDecl *primary = specialisedBy(*function);
  const bool hasOwn = hasWritten<CUDAHostAttr>(function) || hasWritten<CUDADeviceAttr>(function) ||
                      hasWritten<CUDAGlobalAttr>(function);
  return primary && !hasOwn ? primary : function;
}

bool derivesWithin(const Expr &value, llvm::function_ref<bool(const Expr &)> predicate, unsigned variablesLeft) {
  const Expr &bare = *value.IgnoreParenCasts();
  if (predicate(bare)) return true;
  if (const auto *name = dyn_cast<DeclRefExpr>(&bare)) {
    const auto *variable = dyn_cast<VarDecl>(name->getDecl());
    return variable && variable->isLocalVarDecl() && variable->getInit() && variablesLeft > 0 &&
           derivesWithin(*variable->getInit(), predicate, variablesLeft - 1);
  }
  if (!isa<BinaryOperator, UnaryOperator, MemberExpr>(bare)) return false;
  return llvm::any_of(bare.children(),
                      [&](const Stmt *part) { return derivesWithin(*cast<Expr>(part), predicate, variablesLeft); });
}

} // namespace

const FunctionDecl *specialisedBy(const FunctionDecl &function) {
  if (function.getTemplateSpecializationKind() != TSK_ExplicitSpecialization) return nullptr;
  const FunctionTemplateDecl *primary = function.getPrimaryTemplate();
  return primary ? primary->getTemplatedDecl() : function.getInstantiatedFromMemberFunction();
}

bool isCompiledAsHip(const CodeBase &base, const Unit &unit) {
  const auto needsIt = [](const IncludeTarget &target) {
    return (target.toolkitHeader || target.isHipHeader) && needsHipCompiler(target.path);
  };
  return unit.isCuda ||
         llvm::any_of(unit.closure, [&](FileId id) { return llvm::any_of(base.files[id].targets, needsIt); });
}

bool runsOnDevice(const FunctionDecl *function) {
  function = holderOfQualifiers(function);
  return hasWritten<CUDADeviceAttr>(function) || hasWritten<CUDAGlobalAttr>(function);
}

bool runsOnHost(const FunctionDecl *function) {
  return hasWritten<CUDAHostAttr>(holderOfQualifiers(function)) || !runsOnDevice(function);
}

const FunctionDecl *functionAround(UnitContext &context, const Stmt &code) {
  for (DynTypedNode parent = context.holderOf(code); !parent.getNodeKind().isNone();
       parent = context.holderOf(parent)) {
    const auto *function = parent.get<FunctionDecl>();
    if (const auto *lambda = parent.get<LambdaExpr>()) function = lambda->getCallOperator();
    const auto *method = dyn_cast_or_null<CXXMethodDecl>(function);
    if (function && (!method || !method->getParent()->isLambda() || runsOnDevice(function))) return function;
  }
  return nullptr;
}

const Stmt *parentOf(UnitContext &context, const Stmt &code) {
  const Stmt *parent = context.holderOf(code).get<Stmt>();
  const bool isImplicit = isa_and_nonnull<ParenExpr, ImplicitCastExpr, MaterializeTemporaryExpr, FullExpr>(parent);
  return isImplicit ? parentOf(context, *parent) : parent;
}

bool contains(const Stmt *code, llvm::function_ref<bool(const Stmt &)> predicate) {
  if (!code) return false;
  if (predicate(*code)) return true;
  for (const Stmt *part : code->children()) // NOLINT(readability-use-anyofallof): any_of copies these large iterators.
    if (contains(part, predicate)) return true;
  return false;
}

bool derivesFrom(const Expr &value, llvm::function_ref<bool(const Expr &)> predicate) {
  constexpr unsigned maxVariables = 3;
  return derivesWithin(value, predicate, maxVariables);
}

const ValueDecl *declarationOf(const Expr &expression) {
  const Expr *bare = expression.IgnoreParenImpCasts();
  if (const auto *name = dyn_cast<DeclRefExpr>(bare)) return name->getDecl();
  const auto *member = dyn_cast<MemberExpr>(bare);
  return member ? member->getMemberDecl() : nullptr;
}

std::optional<int64_t> constantValue(UnitContext &context, const Expr &expression) {
  Expr::EvalResult result;
  if (expression.isInstantiationDependent() || expression.containsErrors() ||
      !expression.EvaluateAsInt(result, context.ast))
    return std::nullopt;
  return result.Val.getInt().tryExtValue();
}

const RecordDecl *vectorOf(UnitContext &context, QualType type) {
  const RecordDecl *record = type.isNull() ? nullptr : type.getNonReferenceType()->getAsRecordDecl();
  return context.hasTopic(record, "vector") ? record : nullptr;
}

unsigned sizeOfVector(const RecordDecl &vector) { return std::distance(vector.field_begin(), vector.field_end()); }

Place wholeDeclarationOf(UnitContext &context, const FunctionDecl &function) {
  if (function.getLocation().isMacroID() || function.getEndLoc().isMacroID()) return {};
  const Place name = context.locator.tokenAt(function.getLocation());
  const Place end = context.locator.tokenAt(function.getEndLoc());
  if (!name || end.file != name.file) return {};
  const Scan &scan = name.file->scan;
  TokenId first = context.locator.expansionOf(function.getOuterLocStart()).tokens().begin;
  // A qualifier that expands to nothing is outside Clang's range.
  while (scan.isWord(first - 1) && !scan.directiveOf(first - 1)) --first;
  const TokenId last = end.tokens().begin;
  return {name.file, scan.spanOf({first, scan.is(last + 1, tok::semi) ? last + 2 : last + 1})};
}

} // namespace cu2hip
