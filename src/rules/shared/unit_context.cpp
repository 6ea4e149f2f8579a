#include "rules/shared/unit_context.h"

#include "parse/name_facts.h"

namespace cu2hip {

using namespace clang;

void UnitContext::wrapInCall(const Expr &expression, StringRef function, StringRef header) {
  const Place place = placeOf(expression);
  if (!place)
    return error(expression.getBeginLoc(), "this expression must change, but is put together from several macros",
                 fmt::format("pass it through {}, from the support header {}", function, header));
  fix(place).need(place.span.begin, header).wrap(place.span, function.str() + "(", ")");
}

Place UnitContext::placeForFinding(SourceLocation location) const {
  const Place written = locator.tokenAt(location);
  return written && written.file->isPorted ? written : locator.expansionOf(location);
}

void UnitContext::error(SourceLocation location, StringRef message, StringRef nextStep) {
  if (const Place place = placeForFinding(location)) edit(place).error(place.span.begin, message, nextStep);
}

void UnitContext::warning(SourceLocation location, StringRef message, StringRef nextStep, Reason reason) {
  if (const Place place = placeForFinding(location)) edit(place).warning(place.span.begin, message, nextStep, reason);
}

std::string UnitContext::cudaNameOf(const NamedDecl *declaration) const {
  if (!declaration || !declaration->getIdentifier() || !locator.isInToolkit(declaration->getLocation())) return {};
  if (isInLibraryModel(locator, *declaration)) return declaration->getQualifiedNameAsString();
  const auto *field = dyn_cast<FieldDecl>(declaration);
  return field ? fieldKey(*field) : declaration->getNameAsString();
}

std::string UnitContext::cudaCalleeOf(const CallExpr &call) const {
  if (const FunctionDecl *callee = call.getDirectCallee()) return cudaNameOf(callee);
  const auto *lookup = dyn_cast<UnresolvedLookupExpr>(call.getCallee()->IgnoreParenImpCasts());
  if (!lookup || lookup->getNumDecls() == 0) return {};
  const auto isCudas = [&](const NamedDecl *option) {
    return locator.isInToolkit(option->getLocation()) && !isInLibraryModel(locator, *option);
  };
  return llvm::all_of(lookup->decls(), isCudas) ? lookup->getName().getAsString() : "";
}

} // namespace cu2hip
