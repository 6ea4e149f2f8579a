#include "parse/name_facts.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>

#include <set>

namespace cu2hip {
namespace {

using namespace clang;

ArgumentType typeOf(const ASTContext &ast, const Expr &argument) {
  using enum ArgumentType::Kind;
  const Expr &written = *argument.IgnoreUnlessSpelledInSource();
  if (written.isTypeDependent()) return {};
  QualType type = written.getType().getCanonicalType();
  type = type->isArrayType() ? ast.getArrayDecayedType(type) : type.getUnqualifiedType();
  ArgumentType result{.kind = Other, .isVariable = written.isLValue(), .name = type.getAsString()};
  result.isVolatile = written.getType().isVolatileQualified();
  if (type->isIntegerType() || type->isRealFloatingType()) {
    result.kind = type->isIntegerType() ? Integer : Floating;
    result.bits = ast.getTypeSize(type);
  } else if (type->isPointerType()) {
    result.kind = Pointer;
    result.pointsToVoid = type->isVoidPointerType();
    result.pointsToConst = type->getPointeeType().isConstQualified();
  } else if (const RecordDecl *record = type->getAsRecordDecl()) {
    result.kind = Record;
    result.name = record->getNameAsString();
  }
  return result;
}

/// Without the qualifier or the template arguments.
SourceLocation nameLocationOf(const CallExpr &call) {
  const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
  if (const auto *name = dyn_cast<DeclRefExpr>(callee)) return name->getLocation();
  const auto *lookup = dyn_cast<OverloadExpr>(callee);
  return lookup ? lookup->getNameLoc() : callee->getExprLoc();
}

class NameVisitor : public RecursiveASTVisitor<NameVisitor> {
public:
  NameVisitor(const ParseEnvironment &environment, const Locator &locator, llvm::ArrayRef<Decl *> ownDeclarations,
              UnitFacts &facts, std::set<Declaration> &declarations)
      : environment(environment), ast(ownDeclarations.front()->getASTContext()), locator(locator), facts(facts),
        declarations(declarations),
        definesOwnApi(llvm::any_of(ownDeclarations, [&](const Decl *own) { return definesConstants(own); })) {}

  static bool shouldVisitTemplateInstantiations() { return true; }

  bool VisitNamedDecl(NamedDecl *declaration) {
    if (!isCandidate(declaration) || declaration->isImplicit() || isStrayStatement(declaration)) return true;
    if (ownerOf(declaration) == Owner::User) declarations.insert({declaration->getName().str(), isData(declaration)});
    return record(declaration, declaration->getLocation());
  }

  bool VisitDeclRefExpr(DeclRefExpr *use) { return record(use->getDecl(), use->getLocation()); }
  bool VisitMemberExpr(MemberExpr *use) { return record(use->getMemberDecl(), use->getMemberLoc()); }
  bool VisitTypedefTypeLoc(TypedefTypeLoc use) { return record(use.getTypePtr()->getDecl(), use.getNameLoc()); }
  bool VisitTagTypeLoc(TagTypeLoc use) { return record(use.getDecl(), use.getNameLoc()); }
  bool VisitTemplateTypeParmTypeLoc(TemplateTypeParmTypeLoc use) { return record(use.getDecl(), use.getNameLoc()); }
  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc use) {
    return record(use.getTypePtr()->getTemplateName().getAsTemplateDecl(), use.getTemplateNameLoc());
  }

  bool VisitUsingDecl(UsingDecl *declaration) {
    for (const UsingShadowDecl *shadow : declaration->shadows()) record(shadow, declaration->getLocation());
    return true;
  }

  bool VisitOverloadExpr(OverloadExpr *use) {
    std::set<Owner> owners;
    for (const NamedDecl *option : use->decls())
      if (isCandidate(option)) owners.insert(ownerOf(option));
    if (owners.size() != 1) return true;
    // A global function may overload one of CUDA's that has no stand-in.
    const NamedDecl *option = *use->decls_begin();
    if (*owners.begin() == Owner::User && isGlobal(option) && environment.tables.find(option->getName())) return true;
    return record(option, use->getNameLoc());
  }

  bool VisitDesignatedInitExpr(DesignatedInitExpr *initializer) {
    for (const DesignatedInitExpr::Designator &part : initializer->designators())
      if (part.isFieldDesignator()) record(part.getFieldDecl(), part.getFieldLoc());
    return true;
  }

  bool VisitCXXConstructorDecl(CXXConstructorDecl *constructor) {
    record(constructor->getParent(), constructor->getLocation());
    for (const CXXCtorInitializer *initializer : constructor->inits())
      if (initializer->isWritten()) record(initializer->getAnyMember(), initializer->getMemberLocation());
    return true;
  }

  bool VisitCallExpr(CallExpr *call) {
    const NamedDecl *callee = call->getDirectCallee();
    // In a template, the unit rules judge the call, and its instances give the types.
    if (const auto *lookup = dyn_cast<UnresolvedLookupExpr>(call->getCallee()); lookup && lookup->getNumDecls() > 0)
      callee = *lookup->decls_begin();
    if (call->containsErrors() || !isCandidate(callee) || !locator.isInToolkit(callee->getLocation())) return true;
    const Entry *entry = environment.tables.find(callee->getName());
    const Place name = locator.tokenAt(nameLocationOf(*call));
    const bool isAdapted = entry && (!entry->args.empty() || !entry->casts.empty() || !entry->adapter.empty() ||
                                     !entry->overloads.empty() || !entry->defaults.empty());
    if (!name || (!isAdapted && !environment.tables.findRuleFacts(callee->getName()))) return true;
    CallFact fact{name.span.begin, {}};
    for (const Expr *argument : call->arguments()) fact.argumentTypes.push_back(typeOf(ast, *argument));
    facts.of(name.file->id).calls.push_back(std::move(fact));
    return true;
  }

private:
  static bool isData(const NamedDecl *declaration) {
    return isa<VarDecl, FieldDecl>(declaration) && !cast<ValueDecl>(declaration)->getType()->isFunctionPointerType();
  }

  /// In a fragment of statements, Clang takes `cudaFree(p);` for a declaration that lacks its type.
  static bool isStrayStatement(const NamedDecl *declaration) {
    return isa<FunctionDecl, VarDecl>(declaration) && isGlobal(declaration) &&
           declaration->getBeginLoc() == declaration->getLocation();
  }

  static bool isGlobal(const Decl *declaration) {
    return declaration->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
           !isa<ParmVarDecl, TemplateTypeParmDecl, NonTypeTemplateParmDecl>(declaration);
  }

  bool isCandidate(const NamedDecl *declaration) const {
    return declaration && declaration->getIdentifier() &&
           environment.vocabulary.candidates.contains(declaration->getName());
  }

  /// A program may declare CUDA's handles for itself, to spare its users the toolkit's headers.
  bool redeclaresHandle(const NamedDecl *declaration) const {
    const Entry *entry = environment.tables.find(declaration->getName());
    if (!entry || entry->kind != Kind::Type || !isGlobal(declaration)) return false;
    if (const auto *tag = dyn_cast<TagDecl>(declaration)) return !tag->getDefinition() && !definesOwnApi;
    const auto *alias = dyn_cast<TypedefNameDecl>(declaration);
    if (!alias || !alias->getUnderlyingType()->isPointerType()) return false;
    const TagDecl *handle = alias->getUnderlyingType()->getPointeeType()->getAsTagDecl();
    return handle && handle->getIdentifier() && redeclaresHandle(handle);
  }

  /// Programs declare built-in functions for the sake of their editors.
  bool redeclaresBuiltin(const NamedDecl *declaration) const {
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    return function && function->getStorageClass() == SC_Extern && !function->isDefined() && isGlobal(function) &&
           function->getName().starts_with("__") && environment.tables.find(function->getName());
  }

  /// A loader that declares the whole API for itself, constants and all, keeps its own names.
  bool definesConstants(const Decl *declaration) const {
    if (isa<LinkageSpecDecl, EnumDecl>(declaration))
      return llvm::any_of(cast<DeclContext>(declaration)->decls(),
                          [&](const Decl *inner) { return definesConstants(inner); });
    const auto *constant = dyn_cast<EnumConstantDecl>(declaration);
    const Entry *entry = constant ? environment.tables.find(constant->getName()) : nullptr;
    return entry && entry->isRenamed();
  }

  Owner ownerOf(const NamedDecl *declaration) {
    const auto [known, isNew] = owners.try_emplace(declaration, Owner::Cuda);
    if (!isNew) return known->second;
    const NamedDecl *original = declaration->getUnderlyingDecl();
    if (const auto *declared = dyn_cast<UsingDecl>(declaration); declared && declared->shadow_size() > 0)
      original = declared->shadow_begin()->getTargetDecl();
    if (locator.isInToolkit(original->getCanonicalDecl()->getLocation()) || redeclaresHandle(original) ||
        redeclaresBuiltin(original))
      return Owner::Cuda;
    return known->second = Owner::User;
  }

  bool record(const NamedDecl *declaration, SourceLocation location) {
    if (!isCandidate(declaration) || isStrayStatement(declaration)) return true;
    // A name in a library's namespace is read with its qualifiers, from the tokens.
    if (isInLibraryModel(locator, *declaration->getUnderlyingDecl())) return true;
    const Place place = locator.tokenAt(location);
    if (!place) return true;
    NameFact fact{place.span.begin, ownerOf(declaration), {}};
    if (const auto *field = dyn_cast<FieldDecl>(declaration); field && fact.owner == Owner::Cuda)
      fact.field = fieldKey(*field);
    if (place.file->scan.is(place.tokens().begin, declaration->getName()))
      facts.of(place.file->id).names.push_back(std::move(fact));
    return true;
  }

  const ParseEnvironment &environment;
  const ASTContext &ast;
  const Locator &locator;
  UnitFacts &facts;
  std::set<Declaration> &declarations;
  bool definesOwnApi;
  llvm::DenseMap<const NamedDecl *, Owner> owners;
};

} // namespace

std::string fieldKey(const FieldDecl &field) {
  const RecordDecl *record = field.getParent();
  const std::string suffix = "." + field.getNameAsString();
  if (const auto *outer = dyn_cast<RecordDecl>(record->getDeclContext()); outer && !record->getIdentifier())
    for (const FieldDecl *member : outer->fields())
      if (member->getType()->getAsRecordDecl() == record) return fieldKey(*member) + suffix;
  return record->getNameAsString() + suffix;
}

bool isInLibraryModel(const Locator &locator, const Decl &declaration) {
  return locator.isInToolkit(declaration.getLocation()) &&
         declaration.getDeclContext()->getEnclosingNamespaceContext()->isNamespace();
}

void collectDeclaredNames(const ParseEnvironment &environment, const Locator &locator, llvm::ArrayRef<Decl *> own,
                          llvm::ArrayRef<Decl *> wanted, std::set<Declaration> &declared) {
  if (wanted.empty()) return;
  UnitFacts unused;
  NameVisitor visitor(environment, locator, own, unused, declared);
  for (Decl *declaration : wanted) visitor.TraverseDecl(declaration);
}

void collectNameFacts(const ParseEnvironment &environment, const ParsedUnit &parsed, std::set<Declaration> &declared) {
  if (parsed.ownDeclarations.empty()) return;
  NameVisitor(environment, parsed.locator, parsed.ownDeclarations, parsed.facts, declared).TraverseAST(parsed.ast);
  llvm::append_range(parsed.facts.declarations, declared);
  for (Paste &paste : parsed.facts.pastes)
    paste.isUsersName |= declared.contains({paste.name(), false}) || declared.contains({paste.name(), true});
}

} // namespace cu2hip
