#include "parse/analysis_scope.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

using namespace clang;

bool onlyGroups(const Decl &declaration) {
  return isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(declaration);
}

/// The name of the outermost class or function around it. Overloads and specialisations thereby count as one.
DeclarationName outermostNameOf(const Decl *declaration) {
  while (declaration->getDeclContext() && !onlyGroups(*cast<Decl>(declaration->getDeclContext())))
    declaration = cast<Decl>(declaration->getDeclContext());
  if (const auto *tag = dyn_cast<TagDecl>(declaration); tag && tag->getTypedefNameForAnonDecl())
    declaration = tag->getTypedefNameForAnonDecl();
  const auto *named = dyn_cast<NamedDecl>(declaration);
  return named ? named->getDeclName() : DeclarationName();
}

/// A constexpr function or a table of numbers is often long, and means the same to the rules whoever calls it.
bool isConstant(const Decl &declaration) {
  if (const auto *function = dyn_cast<FunctionDecl>(&declaration))
    return function->isConstexpr() && !isa<CXXMethodDecl>(function) && !function->isOverloadedOperator();
  const auto *table = dyn_cast<VarDecl>(&declaration);
  return table && table->getType()->isArrayType() && table->getType().isConstant(table->getASTContext()) &&
         table->getType()->getBaseElementTypeUnsafe()->isIntegerType();
}

/// Finds the shared declarations that others use.
class Uses : public RecursiveASTVisitor<Uses> {
public:
  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  void offer(Decl &shared) {
    if (isa<NamedDecl>(shared))
      (isConstant(shared) ? constantsByName : unusedByName)[outermostNameOf(&shared)].push_back(&shared);
  }

  void follow(Decl &start) {
    if (isa<NamedDecl>(start)) {
      use(&start);
      for (Decl *overload : constantsByName.lookup(outermostNameOf(&start))) add(*overload);
    }
    isInSharedCode = false;
    if (used.insert(&start).second) TraverseDecl(&start);
    isInSharedCode = true;
    while (!waiting.empty()) TraverseDecl(waiting.pop_back_val());
  }

  /// A shared template uses only what its instances do.
  bool TraverseDecl(Decl *declaration) {
    const auto *function = dyn_cast_or_null<FunctionDecl>(declaration);
    return (isInSharedCode && function && function->isDependentContext() && !function->getParentFunctionOrMethod()) ||
           RecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool VisitDeclRefExpr(DeclRefExpr *name) { return use(name->getDecl()); }
  bool VisitMemberExpr(MemberExpr *name) { return use(name->getMemberDecl()); }
  bool VisitOverloadExpr(OverloadExpr *name) { return use(name->getName()); }
  bool VisitCXXConstructExpr(CXXConstructExpr *call) { return use(call->getConstructor()); }
  bool VisitTypeLoc(TypeLoc type) { return use(type.getType()->getAsTagDecl()); }
  bool VisitTypedefTypeLoc(TypedefTypeLoc type) { return use(type.getTypePtr()->getDecl()); }
  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc type) {
    return use(type.getTypePtr()->getTemplateName().getAsTemplateDecl());
  }

  llvm::DenseSet<const Decl *> used;

private:
  void add(Decl &declaration) {
    if (used.insert(&declaration).second) waiting.push_back(&declaration);
  }

  bool use(const Decl *declaration) { return !declaration || use(outermostNameOf(declaration)); }
  bool use(DeclarationName name) {
    const auto found = unusedByName.find(name);
    if (found == unusedByName.end()) return true;
    for (Decl *shared : found->second) add(*shared);
    unusedByName.erase(found);
    return true;
  }

  llvm::DenseMap<DeclarationName, llvm::TinyPtrVector<Decl *>> unusedByName, constantsByName;
  llvm::SmallVector<Decl *> waiting;
  bool isInSharedCode = false;
};

class ScopeChooser {
public:
  ScopeChooser(const ParsedUnit &parsed, llvm::ArrayRef<SharedStretch> stretches)
      : parsed(parsed), stretches(stretches), shared(stretches.size()) {
    for (const ClangError &error : parsed.errors) errorOffsets.push_back(offsetOf(error.location));
    llvm::sort(errorOffsets);
    for (Decl *declaration : parsed.ownDeclarations) sortIn(*declaration);
  }

  std::vector<Decl *> choose(llvm::ArrayRef<Decl *> explicitInstances, const Coverage &coverage) {
    if (llvm::all_of(shared, std::mem_fn(&std::vector<Decl *>::empty))) return parsed.ownDeclarations;
    for (Decl *declaration : llvm::concat<Decl *const>(alwaysSeen, explicitInstances)) uses.follow(*declaration);
    for (const auto &[stretch, parts] : llvm::zip(stretches, shared)) {
      PartSet covered{hashOf(stretch, parts), {}};
      PartSet skipped = covered;
      const PartSet &known = coverage.of(covered.code);
      for (const auto &[index, part] : llvm::enumerate(parts)) {
        if (uses.used.contains(part)) continue;
        (known.contains(index) ? skipped : covered).insert(index);
        if (known.contains(index)) leftOut.insert(part);
      }
      if (!covered.bits.empty()) parsed.facts.covered.push_back(std::move(covered));
      if (!skipped.bits.empty()) parsed.facts.leftToOthers.push_back(std::move(skipped));
    }
    std::vector<Decl *> scope;
    for (Decl *declaration : parsed.ownDeclarations) addTo(scope, *declaration);
    return scope;
  }

private:
  SourceLocation::UIntTy offsetOf(SourceLocation location) const {
    return parsed.locator.sources.getExpansionLoc(location).getRawEncoding();
  }

  bool holdsError(const Decl &declaration) const {
    if (errorOffsets.empty()) return false;
    const auto first = llvm::lower_bound(errorOffsets, offsetOf(declaration.getBeginLoc()));
    return first != errorOffsets.end() && *first <= offsetOf(declaration.getEndLoc());
  }

  void sortIn(Decl &declaration) {
    if (onlyGroups(declaration)) {
      for (Decl *inner : cast<DeclContext>(declaration).noload_decls()) sortIn(*inner);
      return;
    }
    const SourceLocation::UIntTy offset = offsetOf(declaration.getLocation());
    const auto *stretch = llvm::partition_point(stretches, [&](const SharedStretch &one) { return one.end <= offset; });
    // Clang adds the implicit ones for whichever code needs them, and rules weigh a unit's errors together.
    if (stretch == stretches.end() || declaration.isImplicit() ||
        isa<UsingDirectiveDecl, VarTemplateSpecializationDecl>(declaration) || holdsError(declaration))
      return alwaysSeen.push_back(&declaration);
    shared[stretch - stretches.begin()].push_back(&declaration);
    uses.offer(declaration);
  }

  /// The same numbers must mean the same parts.
  static uint64_t hashOf(const SharedStretch &stretch, llvm::ArrayRef<Decl *> parts) {
    std::string shape = std::to_string(stretch.meaning);
    for (const Decl *part : parts) shape += static_cast<char>(part->getKind());
    return llvm::xxh3_64bits(shape);
  }

  /// Returns whether it is added whole.
  bool addTo(std::vector<Decl *> &scope, Decl &declaration) const {
    if (leftOut.contains(&declaration)) return false;
    if (onlyGroups(declaration)) {
      const size_t before = scope.size();
      bool isWhole = true;
      for (Decl *inner : cast<DeclContext>(declaration).noload_decls()) isWhole &= addTo(scope, *inner);
      if (!isWhole) return false;
      scope.resize(before);
    }
    scope.push_back(&declaration);
    return true;
  }

  const ParsedUnit &parsed;
  llvm::ArrayRef<SharedStretch> stretches;
  std::vector<std::vector<Decl *>> shared; ///< By stretch.
  std::vector<Decl *> alwaysSeen;
  std::vector<SourceLocation::UIntTy> errorOffsets;
  Uses uses;
  llvm::DenseSet<const Decl *> leftOut;
};

} // namespace

std::vector<Decl *> chooseAnalysisScope(const ParsedUnit &parsed, llvm::ArrayRef<Decl *> explicitInstances,
                                        llvm::ArrayRef<SharedStretch> stretches, const Coverage &coverage) {
  return ScopeChooser(parsed, stretches).choose(explicitInstances, coverage);
}

} // namespace cu2hip
