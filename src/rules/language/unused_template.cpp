#include "rules/rule.h"
#include "rules/shared/ast.h"

#include <clang/Basic/DiagnosticSema.h>

// nvcc reads a function template's body only when it is instantiated, so old mistakes live on in unused ones. Where
// this rule has a finding, the ported build files ask Clang to do the same.

namespace cu2hip {
namespace {

using namespace clang;

bool isAboutUndeclaredName(const ClangError &error) {
  return llvm::is_contained({diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
                             diag::err_undeclared_use, diag::err_undeclared_use_suggest, diag::err_unknown_typename,
                             diag::err_unknown_typename_suggest},
                            error.id);
}

class UnusedTemplates {
public:
  explicit UnusedTemplates(UnitContext &context) : context(context) {}

  void see(const FunctionDecl &function) {
    if (!function.doesThisDeclarationHaveABody()) return;
    if (function.isDependentContext())
      patterns.push_back(&function);
    else if (const FunctionDecl *pattern = function.getTemplateInstantiationPattern())
      instantiated.insert(pattern);
  }

  /// Only a member of the project's own class is surely absent.
  void see(const RecoveryExpr &failed) {
    if (failed.subExpressions().size() != 1) return;
    const QualType type = failed.subExpressions().front()->getType();
    if (type.isNull()) return;
    const CXXRecordDecl *record = (type->isPointerType() ? type->getPointeeType() : type)->getAsCXXRecordDecl();
    if (record && record->hasDefinition() && !record->isInvalidDecl() && record->getNumBases() == 0 &&
        context.locator.isInProject(record->getLocation()))
      ownMembers.push_back(failed.getEndLoc());
  }

  void report() {
    std::map<const FunctionDecl *, const ClangError *> firstMistakes;
    for (const ClangError &error : context.errors) {
      if (!isMistake(error)) continue;
      const FunctionDecl *pattern = unusedPatternAround(error.location);
      // Code that is compiled lacks a name too, so the parse has not seen all that the build declares.
      if (!pattern) return;
      firstMistakes.try_emplace(pattern, &error);
    }
    for (const ClangError *error : llvm::make_second_range(firstMistakes))
      context.warning(error->location, "Clang checks this template though nothing instantiates it: " + error->message,
                      "correct it, or compile with -fdelayed-template-parsing, as the ported build files do");
  }

private:
  bool isMistake(const ClangError &error) const {
    if (error.id == diag::err_no_member || error.id == diag::err_no_member_suggest)
      return llvm::is_contained(ownMembers, error.location);
    const Place place = isAboutUndeclaredName(error) ? context.locator.tokenAt(error.location) : Place();
    if (!place) return false;
    const StringRef name = place.text();
    const bool mayComeFromFlags = name.upper() == name;
    // The parse drops an alias for a library's type that it has no model of.
    const Scan &scan = place.file->scan;
    for (TokenId id = 0; id < place.tokens().end; ++id)
      if (scan.is(id, name) &&
          (scan.is(id - 1, "using") || (scan.is(id - 1, tok::greater) && scan.is(id + 1, tok::semi))))
        return false;
    return !mayComeFromFlags && !name.starts_with("__") && !context.tables.find(name) &&
           !context.tables.matchPrefix(name);
  }

  const FunctionDecl *unusedPatternAround(SourceLocation location) const {
    const SourceManager &sources = context.locator.sources;
    const auto found = llvm::find_if(patterns, [&](const FunctionDecl *pattern) {
      const Stmt *body = pattern->getBody();
      return body && sources.isPointWithin(location, body->getBeginLoc(), body->getEndLoc());
    });
    return found == patterns.end() || instantiated.contains(*found) ? nullptr : *found;
  }

  UnitContext &context;
  std::vector<const FunctionDecl *> patterns;
  llvm::DenseSet<const FunctionDecl *> instantiated;
  std::vector<SourceLocation> ownMembers;
};

void matchUnusedTemplates(UnitContext &context) {
  if (!context.unit.isCuda || context.unit.isHeader || context.lacksHeaders() || context.errors.empty()) return;
  auto &templates = context.makeState<UnusedTemplates>();
  const match::internal::VariadicDynCastAllOfMatcher<Stmt, RecoveryExpr> failedExpr;
  context.on<FunctionDecl>(match::functionDecl(), [&](const FunctionDecl &function) { templates.see(function); });
  context.on<RecoveryExpr>(failedExpr(), [&](const RecoveryExpr &failed) { templates.see(failed); });
  context.afterMatching([&] { templates.report(); });
}

} // namespace

const Rule rules::unusedTemplate{
    .name = "unused-template", .family = Family::Language, .matchUnit = matchUnusedTemplates};

} // namespace cu2hip
