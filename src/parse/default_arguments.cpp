#include "parse/default_arguments.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/Expr.h>

namespace cu2hip {
namespace {

using namespace clang;

bool hasRefusedDefault(const ParmVarDecl *parameter) {
  return parameter->isInvalidDecl() && isa_and_nonnull<RecoveryExpr>(parameter->getInit());
}

void keep(FunctionDecl &function) {
  const auto hasOtherFault = [](const ParmVarDecl *one) { return one->isInvalidDecl() && !hasRefusedDefault(one); };
  if (llvm::none_of(function.parameters(), hasRefusedDefault) || llvm::any_of(function.parameters(), hasOtherFault))
    return;
  for (ParmVarDecl *parameter : function.parameters()) parameter->setInvalidDecl(false);
  function.setInvalidDecl(false);
  if (FunctionTemplateDecl *pattern = function.getDescribedFunctionTemplate()) pattern->setInvalidDecl(false);
}

} // namespace

void keepFunctionsWithRefusedDefaults(Decl &declaration) {
  if (FunctionDecl *function = declaration.getAsFunction()) return keep(*function);
  if (const auto *pattern = dyn_cast<ClassTemplateDecl>(&declaration))
    return keepFunctionsWithRefusedDefaults(*pattern->getTemplatedDecl());
  if (const auto *scope = dyn_cast<DeclContext>(&declaration))
    for (Decl *member : scope->noload_decls()) keepFunctionsWithRefusedDefaults(*member);
}

} // namespace cu2hip
