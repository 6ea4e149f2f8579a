#include "parse/analysis_scope.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>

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
  ScopeChooser(const ParsedUnit &parsed, llvm::ArrayRef<HeaderReading> readings) : parsed(parsed) {
    for (const HeaderReading &reading : readings) {
      const size_t size = reading.excused.size();
      if (!reading.keys.empty()) headers[reading.file] = {&reading, llvm::BitVector(size), {}};
    }
    // Rules weigh a unit's errors together.
    for (const ClangError &error : parsed.errors)
      if (const auto [header, part] = partAt(error.location); header) header->inUse.set(part);
    for (Decl *declaration : parsed.ownDeclarations) sortIn(*declaration);
  }

  std::vector<Decl *> choose(llvm::ArrayRef<Decl *> explicitInstances, const Coverage &coverage) {
    if (headers.empty()) return parsed.ownDeclarations;
    for (Decl *declaration : llvm::concat<Decl *const>(alwaysSeen, explicitInstances)) uses.follow(*declaration);
    for (Header &header : llvm::make_second_range(headers)) cover(header, coverage);
    // What is analysed for all may instantiate a template that others have covered.
    for (const Header &header : llvm::make_second_range(headers))
      for (const auto &[declaration, part] : header.declarations)
        if (!isDealtWith(header, part, coverage)) uses.follow(*declaration);
    for (const Header &header : llvm::make_second_range(headers)) leaveOutUnused(header);
    std::vector<Decl *> scope;
    for (Decl *declaration : parsed.ownDeclarations) addTo(scope, *declaration);
    return scope;
  }

private:
  struct Header {
    const HeaderReading *reading = nullptr;
    llvm::BitVector inUse; ///< By part. One part may declare several things.
    std::vector<std::pair<Decl *, size_t>> declarations;
  };

  std::pair<Header *, size_t> partAt(SourceLocation location) {
    const SourceManager &sources = parsed.locator.sources;
    location = sources.getExpansionLoc(location);
    const File *file = parsed.locator.fileOf(location);
    auto *const header = file ? headers.find(file->id) : headers.end();
    if (!file || header == headers.end()) return {};
    const std::optional<size_t> part = header->second.reading->outline->declarationAt(sources.getFileOffset(location));
    return {part ? &header->second : nullptr, part.value_or(0)};
  }

  void sortIn(Decl &declaration) {
    if (onlyGroups(declaration)) {
      for (Decl *inner : cast<DeclContext>(declaration).noload_decls()) sortIn(*inner);
      return;
    }
    const auto [header, part] = partAt(declaration.getLocation());
    // Clang adds the implicit ones for whichever code needs them.
    if (!header || declaration.isImplicit() || isa<UsingDirectiveDecl, VarTemplateSpecializationDecl>(declaration) ||
        (header->inUse.test(part) && !header->reading->excused.test(part)))
      return alwaysSeen.push_back(&declaration);
    header->declarations.emplace_back(&declaration, part);
    uses.offer(declaration);
  }

  /// Some rules hold back where a header is missing, so that analysis does not count for other units.
  PartKey keyOf(const Header &header, size_t part) const {
    return header.reading->keys[part] ^ static_cast<PartKey>(parsed.facts.hasMissingHeader);
  }

  bool isDealtWith(const Header &header, size_t part, const Coverage &coverage) const {
    return header.reading->excused.test(part) || coverage.contains(keyOf(header, part));
  }

  /// A part that declares nothing here, as in an inactive branch, does so wherever it has this key.
  void cover(Header &header, const Coverage &coverage) {
    for (const auto &[declaration, part] : header.declarations)
      if (uses.used.contains(declaration)) header.inUse.set(part);
    for (size_t part = 0; part < header.inUse.size(); ++part)
      if (!header.inUse.test(part) && !isDealtWith(header, part, coverage))
        parsed.facts.covered.push_back(keyOf(header, part));
  }

  void leaveOutUnused(const Header &header) {
    for (const auto &[declaration, part] : header.declarations) {
      if (uses.used.contains(declaration)) continue;
      leftOut.insert(declaration);
      if (!header.reading->excused.test(part)) parsed.facts.leftToOthers.push_back(keyOf(header, part));
    }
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
  llvm::MapVector<FileId, Header> headers;
  std::vector<Decl *> alwaysSeen;
  Uses uses;
  llvm::DenseSet<const Decl *> leftOut;
};

} // namespace

std::vector<Decl *> chooseAnalysisScope(const ParsedUnit &parsed, llvm::ArrayRef<Decl *> explicitInstances,
                                        llvm::ArrayRef<HeaderReading> headers, const Coverage &coverage) {
  return ScopeChooser(parsed, headers).choose(explicitInstances, coverage);
}

} // namespace cu2hip
