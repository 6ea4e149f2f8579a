#include "rules/language/deferred_call.h"

#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

/// The declarations that the call might have meant, and its arguments.
std::pair<std::vector<const NamedDecl *>, llvm::ArrayRef<const Expr *>> partsOf(const RecoveryExpr &failed) {
  const llvm::ArrayRef<const Expr *> parts = failed.subExpressions();
  std::vector<const NamedDecl *> candidates;
  if (const auto *overloads = dyn_cast<OverloadExpr>(parts.front())) {
    for (const NamedDecl *found : overloads->decls()) candidates.push_back(found->getUnderlyingDecl());
    return {candidates, parts.drop_front()};
  }
  if (const auto *function = dyn_cast_or_null<FunctionDecl>(declarationOf(*parts.front())))
    return {{function}, parts.drop_front()};
  const CXXRecordDecl *record = failed.getType()->getAsCXXRecordDecl();
  if (record && record->hasDefinition() && failed.getBeginLoc() != parts.front()->getBeginLoc())
    for (const Decl *member : record->decls())
      if (isa_and_nonnull<CXXConstructorDecl>(member->getAsFunction())) candidates.push_back(cast<NamedDecl>(member));
  return {candidates, parts};
}

/// The number of arguments is the one mismatch that our loose stand-ins cannot cause.
bool surelyDoesNotFit(UnitContext &context, const NamedDecl &candidate, size_t arguments) {
  const FunctionDecl *function = candidate.getAsFunction();
  if (!function || function->isInvalidDecl() || !context.locator.isInProject(function->getLocation())) return false;
  const bool takesAnyNumber =
      function->isVariadic() || llvm::any_of(function->parameters(), std::mem_fn(&ParmVarDecl::isParameterPack));
  return arguments < function->getMinRequiredArguments() || (!takesAnyNumber && arguments > function->getNumParams());
}

const NamedDecl *firstParameterAround(const FunctionDecl &function) {
  for (const DeclContext *scope = &function; scope; scope = scope->getParent())
    if (const TemplateParameterList *list = cast<Decl>(scope)->getDescribedTemplateParams())
      for (const NamedDecl *parameter : *list) {
        const auto *value = dyn_cast<NonTypeTemplateParmDecl>(parameter);
        if (parameter->getIdentifier() && !parameter->isParameterPack() &&
            (value ? value->getType()->isIntegerType() : isa<TemplateTypeParmDecl>(parameter)))
          return parameter;
      }
  return nullptr;
}

} // namespace

void deferCallInTemplate(UnitContext &context, const RecoveryExpr &failed) {
  const auto isUnsure = [](const Expr *part) { return part->containsErrors(); };
  if (failed.subExpressions().empty() || llvm::any_of(failed.subExpressions(), isUnsure)) return;
  const auto [candidates, arguments] = partsOf(failed);
  const size_t count = arguments.size();
  const auto doesNotFit = [&](const NamedDecl *one) { return surelyDoesNotFit(context, *one, count); };
  if (candidates.empty() || arguments.empty() || !llvm::all_of(candidates, doesNotFit)) return;
  const FunctionDecl *function = functionAround(context, failed);
  if (const NamedDecl *parameter =
          function && function->isDependentContext() ? firstParameterAround(*function) : nullptr)
    context.wrapInCall(*arguments.front(), fmt::format("cu2hip::once_instantiated<{}>", parameter->getName()),
                       "deferred.h");
}

} // namespace cu2hip
