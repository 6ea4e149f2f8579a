#include "rules/shared/variation.h"

#include "parse/all_units.h"
#include "rules/shared/ast.h"
#include "source/declarations.h"
#include "source/syntax.h"

#include <clang/Lex/Lexer.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

using namespace clang;

bool declares(const Scan &scan, Span code, StringRef name) {
  const TokenRange tokens = scan.tokensIn(code);
  return llvm::any_of(llvm::seq(tokens.begin, tokens.end), [&](TokenId id) {
    return scan.is(id, name) && (scan.is(id - 1, "define") || scan.is(id - 1, "using") || looksDeclared(scan, id));
  });
}

bool isDeclaredInOtherBranch(const Place &declaration, const Place &use, StringRef name) {
  const Scan &scan = declaration.file->scan;
  const auto leadsTo = [&](const Branch *from, const Branch *to) {
    while (from != to && from->next != none) from = &scan.branches[from->next];
    return from == to;
  };
  for (const Branch *own = scan.branchAt(declaration.span.begin); own; own = scan.parentOf(*own)) {
    if (use.file == declaration.file && own->body.contains(use.span)) break;
    for (const Branch &other : scan.branches)
      if (&other != own && (leadsTo(&other, own) || leadsTo(own, &other)) && declares(scan, other.body, name))
        return true;
  }
  return false;
}

auto unitsWith(const UnitContext &context, const Place &use) {
  return llvm::make_filter_range(
      allUnits(context.base, context.locator.sources),
      [id = use.file->id](const Unit &unit) { return llvm::is_contained(unit.closure, id); });
}

bool hasOtherDeclaration(const UnitContext &context, const Place &declaration, const Place &use, StringRef name) {
  if (!declaration) return false;
  const auto declaresName = [&](FileId id) {
    const Scan &scan = context.base.files[id].scan;
    return id != use.file->id && declares(scan, {0, static_cast<unsigned>(scan.text.size())}, name);
  };
  // Code under a condition may well be compiled with just one of the declarations.
  const bool isUnconditional = !use.file->scan.branchAt(use.span.begin);
  return (isUnconditional && isDeclaredInOtherBranch(declaration, use, name)) ||
         llvm::any_of(unitsWith(context, use), [&](const Unit &unit) {
           return !llvm::is_contained(unit.closure, declaration.file->id) && llvm::any_of(unit.closure, declaresName);
         });
}

StringRef flagFor(const Unit &unit, StringRef macro) {
  StringRef last;
  for (const StringRef flag : unit.flags.macros)
    if (flag.drop_front(2).split('=').first == macro) last = flag;
  return last;
}

bool comesFromVaryingMacro(const UnitContext &context, const TypeSourceInfo *written, const Place &use) {
  if (!written) return false;
  const SourceManager &sources = context.locator.sources;
  for (SourceLocation at = written->getTypeLoc().getBeginLoc(); at.isMacroID();
       at = sources.getImmediateMacroCallerLoc(at)) {
    if (sources.isMacroArgExpansion(at)) continue;
    const StringRef macro = Lexer::getImmediateMacroName(at, sources, context.ast.getLangOpts());
    if (hasOtherDeclaration(context, context.locator.tokenAt(at), use, macro) ||
        llvm::any_of(unitsWith(context, use),
                     [&](const Unit &unit) { return flagFor(unit, macro) != flagFor(context.unit, macro); }))
      return true;
  }
  return false;
}

bool declarationVaries(const UnitContext &context, const NamedDecl &declaration, const Place &use) {
  if (!declaration.getIdentifier() || !context.locator.isInProject(declaration.getLocation())) return false;
  const auto *alias = dyn_cast<TypedefNameDecl>(&declaration);
  const auto *declarator = dyn_cast<DeclaratorDecl>(&declaration);
  const TypeSourceInfo *written = declarator ? declarator->getTypeSourceInfo() : nullptr;
  return comesFromVaryingMacro(context, alias ? alias->getTypeSourceInfo() : written, use) ||
         hasOtherDeclaration(context, context.locator.expansionOf(declaration.getLocation()), use,
                             declaration.getName());
}

} // namespace

bool mayVary(UnitContext &context, const Expr &where, QualType type, const ValueDecl *declaration) {
  const Place use = context.locator.expansionOf(where.getBeginLoc());
  if (!use) return false;
  if (declaration && declarationVaries(context, *declaration, use)) return true;
  const FunctionDecl *function = functionAround(context, where);
  for (QualType previous; type != previous; type = type.getSingleStepDesugaredType(context.ast)) {
    previous = type;
    if (isa<SubstTemplateTypeParmType>(type) && function && function->isTemplateInstantiation()) return true;
    if (const auto *alias = dyn_cast<TypedefType>(type); alias && declarationVaries(context, *alias->getDecl(), use))
      return true;
  }
  return false;
}

bool typeMayVary(UnitContext &context, const Expr &expression) {
  const Expr &bare = *expression.IgnoreParenImpCasts();
  if (const auto *conversion = dyn_cast<ExplicitCastExpr>(&bare))
    if (const Place use = context.locator.expansionOf(bare.getBeginLoc());
        use && comesFromVaryingMacro(context, conversion->getTypeInfoAsWritten(), use))
      return true;
  return mayVary(context, bare, bare.getType(), declarationOf(bare));
}

} // namespace cu2hip
