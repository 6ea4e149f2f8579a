#include "rules/language/deferred_call.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/layout.h"
#include "source/syntax.h"

#include <clang/Basic/Builtins.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>

// Code that nvcc accepts, mostly with a warning, and that Clang refuses. The parse's own errors show where it is. Only
// those errors are read that a missing header or a loose stand-in cannot cause.

namespace cu2hip {
namespace {

using namespace clang;

/// Makes the fix at the error's token, and says whether it could.
using Mender = bool (*)(UnitContext &, const ClangError &, const Place &);

bool addTemplateKeyword(UnitContext &context, const ClangError &, const Place &name) {
  context.fix(name).insert(name.span.begin, "template ");
  return true;
}

bool addTypenameKeyword(UnitContext &context, const ClangError &, const Place &start) {
  context.fix(start).insert(start.span.begin, "typename ");
  return true;
}

bool addThis(UnitContext &context, const ClangError &, const Place &name) {
  context.fix(name).wrap(name.span, "this->", "");
  return true;
}

/// `(unsigned)pointer`, `unsigned(pointer)` or `reinterpret_cast<unsigned>(pointer)`.
bool widenBeforeNarrowing(UnitContext &context, const ClangError &error, const Place &start) {
  const Scan &scan = start.file->scan;
  const TokenId first = start.tokens().begin;
  const Place whole = context.locator.rangeOf(error.range);
  const bool isCStyle = scan.is(first, tok::l_paren);
  const std::optional<TokenId> other = isCStyle ? closerOf(scan, first)
                                       : whole  ? openerOf(scan, whole.tokens().end - 1)
                                                : std::nullopt;
  if (!other) return false;
  FixBuilder fix = context.fix(start);
  if (isCStyle) {
    fix.append(scan[*other].span.end, "(unsigned long long)");
    return true;
  }
  fix.wrap(scan.spanOf({*other + 1, whole.tokens().end - 1}), "(unsigned long long)(", ")");
  if (start.text() == "reinterpret_cast") fix.replace(start.span, "static_cast");
  return true;
}

bool comparePointerForEquality(UnitContext &context, const ClangError &, const Place &sign) {
  const Scan &scan = sign.file->scan;
  const bool isZeroLast = llvm::is_contained({"0", "NULL"}, scan.spelling(sign.tokens().end));
  if (!isZeroLast || (sign.text() != ">" && sign.text() != "<=")) return false;
  context.fix(sign).replace(sign.span, sign.text() == ">" ? "!=" : "==");
  return true;
}

/// `int parts[count] = {0};`
bool clearAfterDeclaration(UnitContext &context, const ClangError &, const Place &near) {
  const Scan &scan = near.file->scan;
  TokenId end = near.tokens().begin;
  while (!isAnyOf(scan, end, {tok::r_brace, tok::semi, tok::eof})) ++end;
  const bool hasZero = scan.is(end - 1, tok::numeric_constant) && scan.spelling(end - 1).trim("0.fFuUlL").empty();
  const TokenId open = end - (hasZero ? 2 : 1);
  if (!scan.is(open, tok::l_brace) || !scan.is(end + 1, tok::semi)) return false;
  const TokenId lastBracket = open - (scan.is(open - 1, tok::equal) ? 2 : 1);
  TokenId name = lastBracket;
  while (scan.is(name, tok::r_square)) name = openerOf(scan, name).value_or(0) - 1;
  if (!scan.isWord(name)) return false;
  context.fix(near).replace({scan[lastBracket].span.end, scan[end].span.end},
                            fmt::format("; __builtin_memset({0}, 0, sizeof {0})", scan.spelling(name)));
  return true;
}

/// `Times &times = Times()`. Any other such error may come from a stand-in, and is passed over.
bool bindDefaultArgument(UnitContext &context, const ClangError &, const Place &name) {
  const Scan &scan = name.file->scan;
  const TokenId word = name.tokens().begin;
  const StringRef type = scan.spelling(word - 2);
  const std::optional<TokenId> close = scan.is(word + 3, tok::l_paren) ? closerOf(scan, word + 3) : std::nullopt;
  if (close && scan.is(word - 1, tok::amp) && scan.is(word + 1, tok::equal) && scan.is(word + 2, type))
    context.fix(name).wrap(scan.spanOf({word + 2, *close + 1}),
                           fmt::format("const_cast<{0} &>(static_cast<const {0} &>(", type), "))");
  return true;
}

/// A jump may pass `int x; x = 1;`, but not `int x = 1;`.
bool splitInitialisation(UnitContext &context, const ClangError &error, const Place &) {
  const auto isSplittable = [&](const VarDecl &variable) {
    const Place name = context.locator.tokenAt(variable.getLocation());
    if (!name || !variable.getType()->isScalarType() || variable.getType().isConstQualified() ||
        variable.getType()->getContainedAutoType() || !name.file->scan.is(name.tokens().end, tok::equal))
      return false;
    const Place end = context.locator.expansionOf(variable.getEndLoc());
    return end && end.file->scan.is(end.tokens().end, tok::semi);
  };
  size_t split = 0;
  for (const match::BoundNodes &nodes :
       match::match(match::varDecl(match::hasLocalStorage()).bind("it"), context.ast)) {
    const auto &variable = *nodes.getNodeAs<VarDecl>("it");
    if (!llvm::is_contained(error.notes, variable.getLocation())) continue;
    if (!isSplittable(variable)) return false;
    const Place name = context.locator.tokenAt(variable.getLocation());
    context.fix(name).append(name.span.end, fmt::format("; {}", name.text()));
    ++split;
  }
  return split > 0;
}

/// Programs define functions such as `__rdtsc` for GCC, which has them only in a header.
void checkBuiltinName(UnitContext &context, const FunctionDecl &function) {
  const unsigned builtin = function.getIdentifier() ? function.getIdentifier()->getBuiltinID() : 0;
  if (!builtin || !function.isThisDeclarationADefinition() ||
      context.ast.BuiltinInfo.isPredefinedLibFunction(builtin) ||
      !function.getDeclContext()->getRedeclContext()->isTranslationUnit() || !function.getName().starts_with("_"))
    return;
  if (const Place whole = wholeDeclarationOf(context, function))
    context.fix(whole).addLines(
        startOfLineIfFirst(whole.file->scan, whole.span.begin),
        fmt::format("#define {0} own{0} // Clang has a built-in of this name.", function.getName()), LineRank::Setting);
}

struct Laxity {
  unsigned diagnostic;
  Mender mend;
  StringRef advice;
};

constexpr Laxity laxities[] = {
    {diag::err_missing_dependent_template_keyword, addTemplateKeyword, "write 'template' before the name"},
    {diag::err_typename_missing, addTypenameKeyword, "write 'typename' before the name"},
    {diag::err_found_in_dependent_base, addThis, "write 'this->' before the name"},
    {diag::err_bad_reinterpret_cast_small_int, widenBeforeNarrowing, "cast the pointer to size_t first"},
    {diag::err_typecheck_ordered_comparison_of_pointer_and_zero, comparePointerForEquality, "compare with == or !="},
    {diag::err_variable_object_no_init, clearAfterDeclaration, "set the elements after the declaration"},
    {diag::err_switch_into_protected_scope, splitInitialisation, "put the earlier case's statements in braces"},
    {diag::err_goto_into_protected_scope, splitInitialisation, "declare the variable before the jump"},
    {diag::err_param_default_argument_template_redecl, nullptr, "give the default in the first declaration"},
    {diag::err_lvalue_reference_bind_to_temporary, bindDefaultArgument, "make the reference const"},
    {diag::err_main_surplus_args, nullptr, "make the further parameters local variables"},
};

void mendErrors(UnitContext &context) {
  for (const ClangError &error : context.errors) {
    const Laxity *laxity = std::ranges::find(laxities, error.id, &Laxity::diagnostic);
    if (laxity == std::end(laxities)) continue;
    const Place place = context.locator.tokenAt(error.location);
    if (!place || !laxity->mend || !laxity->mend(context, error, place))
      context.error(error.location, "nvcc accepts this, and Clang does not: " + error.message, laxity->advice);
  }
}

/// The `>` of `name<…>(`, if what stands between could be a template's arguments.
std::optional<TokenId> endOfArguments(const Scan &scan, TokenId name) {
  if (!scan.is(name + 1, tok::less)) return std::nullopt;
  int depth = 0;
  for (TokenId id = name + 1; !isAnyOf(
           scan, id,
           {tok::semi, tok::r_paren, tok::l_brace, tok::ampamp, tok::pipepipe, tok::question, tok::r_square, tok::eof});
       ++id) {
    if (scan.is(id, tok::l_paren)) id = closerOf(scan, id).value_or(id);
    depth += scan.is(id, tok::less) - scan.is(id, tok::greater) - 2 * scan.is(id, tok::greatergreater);
    if (depth <= 0) return depth == 0 && scan.is(id + 1, tok::l_paren) ? std::optional(id) : std::nullopt;
  }
  return std::nullopt;
}

bool isMemberTemplate(UnitContext &context, StringRef name) {
  const auto member = match::functionTemplateDecl(match::hasName(name), match::hasDeclContext(match::recordDecl()));
  return llvm::any_of(context.ownDeclarations, [&](const Decl *own) {
    return !match::match(match::decl(match::hasDescendant(member)), *own, context.ast).empty();
  });
}

/// `object.get<1>(x)` reads as two comparisons where the object's type depends on a template's parameter.
template <typename Access>
void checkMemberTemplate(UnitContext &context, const Access &access, SourceLocation location) {
  const Place name = access.hasExplicitTemplateArgs() ? Place() : context.locator.tokenAt(location);
  if (name && endOfArguments(name.file->scan, name.tokens().begin) && isMemberTemplate(context, name.text()))
    context.fix(name).insert(name.span.begin, "template ");
}

void checkChainedComparison(UnitContext &context, const BinaryOperator &comparison) {
  const auto *first = dyn_cast<BinaryOperator>(comparison.getLHS()->IgnoreImpCasts());
  if (!comparison.isRelationalOp() || !first || !first->isRelationalOp()) return;
  const Place sign = context.locator.tokenAt(first->getOperatorLoc());
  if (sign && first->getLHS()->isTypeDependent() && endOfArguments(sign.file->scan, sign.tokens().begin - 1)) return;
  if (const Place place = context.placeOf(*first)) context.fix(place).wrap(place.span, "(", ")");
}

/// `bytes + n` and `bytes - n` on a pointer to void, which nvcc counts in bytes.
void checkVoidArithmetic(UnitContext &context, const RecoveryExpr &failed) {
  const auto isAboutVoid = [&](const ClangError &error) {
    return error.id == diag::err_typecheck_pointer_arith_void_type &&
           context.locator.sources.isPointWithin(error.location, failed.getBeginLoc(), failed.getEndLoc());
  };
  if (failed.subExpressions().empty() || llvm::none_of(context.errors, isAboutVoid)) return;
  const Expr &pointer = *failed.subExpressions().front();
  if (!pointer.getType()->isVoidPointerType() || isa<CallExpr>(pointer.IgnoreParenImpCasts())) return;
  const Place whole = context.placeOf(failed), operand = context.placeOf(pointer);
  if (!whole || !operand || failed.subExpressions().size() != 2 ||
      !isAnyOf(operand.file->scan, operand.tokens().end, {tok::plus, tok::minus}) ||
      !failed.subExpressions()[1]->getType()->isIntegerType())
    return context.error(failed.getBeginLoc(), "nvcc counts bytes with a pointer to void, and Clang does not",
                         "cast it to 'char *' first");
  const StringRef constant = pointer.getType()->getPointeeType().isConstQualified() ? "const " : "";
  context.fix(whole).wrap(whole.span, fmt::format("({0}void *)(({0}char *)", constant), ")");
}

/// nvcc lets `template <…> void space::f(…) {…}` declare a new overload in that namespace.
void checkQualifiedDefinition(UnitContext &context, const FunctionDecl &function) {
  const auto isAboutIt = [&](const ClangError &error) {
    return error.id == diag::err_member_decl_does_not_match && error.location == function.getLocation();
  };
  if (!function.isInvalidDecl() || !function.getQualifierLoc() || !function.getDeclContext()->isNamespace() ||
      llvm::none_of(context.errors, isAboutIt))
    return;
  const FunctionTemplateDecl *pattern = function.getDescribedFunctionTemplate();
  const Place whole =
      pattern ? context.locator.rangeOf(pattern->getSourceRange()) : wholeDeclarationOf(context, function);
  const Place qualifier = context.locator.rangeOf(function.getQualifierLoc().getSourceRange());
  if (!whole || !qualifier) return;
  std::string opening, closing;
  for (const DeclContext *scope = function.getDeclContext();
       scope->isNamespace() && !scope->Equals(function.getLexicalDeclContext()); scope = scope->getParent()) {
    opening =
        fmt::format("namespace {} {{{}{}", cast<NamespaceDecl>(scope)->getName(), opening.empty() ? "" : " ", opening);
    closing += '}';
  }
  context.fix(whole).replace(qualifier.span, "").wrap(whole.span, opening + "\n", "\n" + closing);
}

void matchLaxSyntax(UnitContext &context) {
  if (!isCompiledAsHip(context)) return;
  context.on(match::binaryOperator(), checkChainedComparison);
  context.on<CXXDependentScopeMemberExpr>(
      match::cxxDependentScopeMemberExpr(),
      [&](const CXXDependentScopeMemberExpr &access) { checkMemberTemplate(context, access, access.getMemberLoc()); });
  const match::internal::VariadicDynCastAllOfMatcher<Stmt, DependentScopeDeclRefExpr> dependentName;
  context.on<DependentScopeDeclRefExpr>(dependentName(), [&](const DependentScopeDeclRefExpr &name) {
    checkMemberTemplate(context, name, name.getLocation());
  });
  const match::internal::VariadicDynCastAllOfMatcher<Stmt, RecoveryExpr> failedExpr;
  context.on(failedExpr(), checkVoidArithmetic);
  context.on(failedExpr(), deferCallInTemplate);
  context.on(match::functionDecl(), checkQualifiedDefinition);
  context.on(match::functionDecl(), checkBuiltinName);
  context.afterMatching([&] { mendErrors(context); });
}

} // namespace

const Rule rules::laxSyntax{.name = "lax-syntax",
                            .family = Family::Language,
                            .matchUnit = matchLaxSyntax,
                            .message = "nvcc accepts this, and Clang does not",
                            .isHazard = true};

} // namespace cu2hip
