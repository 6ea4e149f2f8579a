#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "source/syntax.h"

#include <clang/Basic/DiagnosticSema.h>

namespace cu2hip {
namespace {

using namespace clang;

bool hasEmptyBody(UnitContext &context, const CXXMethodDecl &method) {
  const FunctionDecl *pattern = method.getTemplateInstantiationPattern();
  const FunctionDecl *definition = (pattern ? pattern : &method)->getDefinition();
  if (!definition || definition->isDefaulted()) return definition != nullptr;
  if (!definition->hasSkippedBody()) return definition->hasTrivialBody();
  const Place end = context.locator.tokenAt(definition->getTypeSpecEndLoc());
  return end && end.file->scan.is(end.tokens().end, tok::l_brace) &&
         end.file->scan.is(end.tokens().end + 1, tok::r_brace);
}

bool isEmpty(UnitContext &context, const CXXMethodDecl &method) {
  if (method.isTrivial() || method.isImplicit()) return true;
  const auto *constructor = dyn_cast_or_null<CXXConstructorDecl>(method.getDefinition());
  if (constructor && llvm::any_of(constructor->inits(), std::mem_fn(&CXXCtorInitializer::isWritten))) return false;
  return method.getNumParams() == 0 && (runsOnDevice(&method) || method.isDefaulted()) && hasEmptyBody(context, method);
}

/// Whether making or destroying one takes code, which Clang refuses for shared memory and nvcc leaves out.
bool needsInitialisation(UnitContext &context, QualType type) {
  const CXXRecordDecl *record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || record->isInvalidDecl() ||
      (record->hasTrivialDefaultConstructor() && record->hasTrivialDestructor()))
    return false;
  const auto takesCode = [&](const CXXMethodDecl *method) {
    const auto *constructor = dyn_cast<CXXConstructorDecl>(method);
    return (constructor ? constructor->isDefaultConstructor() : isa<CXXDestructorDecl>(method)) &&
           !isEmpty(context, *method);
  };
  return record->isPolymorphic() || record->hasInClassInitializer() || llvm::any_of(record->methods(), takesCode) ||
         llvm::any_of(record->bases(),
                      [&](const auto &base) { return needsInitialisation(context, base.getType()); }) ||
         llvm::any_of(record->fields(),
                      [&](const auto *field) { return needsInitialisation(context, field->getType()); });
}

/// Clang drops a template's instance that has such a variable, so there only its error is left.
bool isRefused(UnitContext &context, const VarDecl &variable) {
  if (!variable.getType()->isDependentType()) return needsInitialisation(context, variable.getType());
  return llvm::any_of(context.errors, [&](const ClangError &error) {
    return error.id == diag::err_shared_var_init && error.location == variable.getLocation();
  });
}

/// A reference in place of the variable would be captured, where the variable was not.
bool isNamedInLambda(UnitContext &context, const DeclStmt &statement, StringRef name) {
  const FunctionDecl *function = functionAround(context, statement);
  return function && contains(function->getBody(), [&](const Stmt &part) {
           const auto *lambda = dyn_cast<LambdaExpr>(&part);
           const Place code = lambda && lambda->getCaptureDefault() != LCD_ByRef ? context.placeOf(part) : Place();
           return code && findWord(code.file->scan, code.tokens(), name);
         });
}

/// `__shared__ T a[4];` becomes `__shared__ cu2hip::raw<T> a_storage[4]; auto &a = cu2hip::objects(a_storage);`.
void giveRawStorage(UnitContext &context, const DeclStmt &statement, const Place &whole) {
  const Scan &scan = whole.file->scan;
  const auto &first = *cast<VarDecl>(*statement.decl_begin());
  const auto refuse = [&] {
    context.error(first.getLocation(), "AMD's compiler refuses a shared variable whose constructor does anything",
                  "declare aligned bytes instead, and refer to them as this type");
  };
  const TypeLoc written = first.getTypeSourceInfo()->getTypeLoc();
  TypeLoc element = written;
  while (const auto array = element.getAs<ArrayTypeLoc>()) element = array.getElementLoc();
  const Place type = context.locator.rangeOf(element.getSourceRange());
  std::vector<Place> names;
  for (const Decl *declaration : statement.decls()) {
    const auto *variable = dyn_cast<VarDecl>(declaration);
    const Place name = context.locator.tokenAt(declaration->getLocation());
    if (!variable || !isRefused(context, *variable) || !whole.span.contains(name.span) ||
        isNamedInLambda(context, statement, name.text()))
      return refuse();
    names.push_back(name);
  }
  if (type.file != whole.file || !whole.span.contains(type.span) || isMacroParameter(scan, names[0].tokens().begin))
    return refuse();
  FixBuilder fix = context.fix(whole);
  fix.need(whole.span.begin, "raw_storage.h").wrap(type.span, "cu2hip::raw<", ">");
  std::string references;
  for (const Place &name : names) {
    fix.append(name.span.end, "_storage");
    references += fmt::format(" auto &{0} = cu2hip::objects({0}_storage);", name.text());
  }
  fix.append(whole.span.end, references);
}

/// By its tokens, since the parse drops the qualifier inside device functions.
void checkDeclaration(UnitContext &context, const DeclStmt &statement) {
  const auto *first = dyn_cast<VarDecl>(*statement.decl_begin());
  const Place whole = first ? context.placeOf(statement) : Place();
  if (!whole) return;
  const Scan &scan = whole.file->scan;
  const Place name = context.locator.tokenAt(first->getLocation());
  const TokenRange specifiers{whole.tokens().begin, name.file == whole.file ? name.tokens().begin : 0};
  if (!first->hasAttr<CUDASharedAttr>() && (specifiers.empty() || !findWord(scan, specifiers, "__shared__"))) return;

  const auto remove = [&](StringRef word) {
    if (const std::optional<TokenId> found = specifiers.empty() ? std::nullopt : findWord(scan, specifiers, word))
      context.fix(whole).remove({scan[*found].span.begin, scan[*found + 1].span.begin});
  };
  if (first->hasExternalStorage() && first->getType()->isIncompleteArrayType()) return;
  if (!first->isStaticLocal() || !findWord(scan, whole.tokens(), "static")) remove("__device__");
  // nvcc takes this for a definition, unless it is an array with no size.
  if (!first->getType()->isDependentType() || first->getType()->isArrayType()) remove("extern");
  if (isRefused(context, *first)) giveRawStorage(context, statement, whole);
}

/// Before Clang 20, `alignas` cannot follow one of CUDA's qualifiers.
void putAlignmentFirst(FileContext &context) {
  const Scan &scan = context.scan;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.is(id, "alignas") ||
        !llvm::is_contained({"__shared__", "__constant__", "__device__"}, scan.spelling(id - 1)))
      continue;
    TokenId first = id - 1;
    while (llvm::is_contained({"static", "extern", "__device__"}, scan.spelling(first - 1))) --first;
    const std::optional<TokenId> close = scan.is(id + 1, tok::l_paren) ? closerOf(scan, id + 1) : std::nullopt;
    if (!close || scan[first].directive != scan[*close].directive) continue;
    // The qualifiers move, since the alignment's operand may have edits of its own.
    context.fix()
        .remove({scan[first].span.begin, scan[id].span.begin})
        .append(scan[*close].span.end, " " + scan.textOf(scan.spanOf({first, id})).str());
  }
}

void matchSharedVariables(UnitContext &context) {
  if (context.unit.isCuda) context.on(match::declStmt(), checkDeclaration);
}

} // namespace

const Rule rules::sharedVariable{.name = "shared-variable",
                                 .family = Family::Language,
                                 .matchUnit = matchSharedVariables,
                                 .readFile = putAlignmentFirst,
                                 .message = "nvcc accepts this shared variable, and Clang does not",
                                 .isHazard = true};

} // namespace cu2hip
