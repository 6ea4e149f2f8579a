#include "mapping/standard_library.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/syntax.h"

// AMD's compiler includes more of the standard library than nvcc does. After `using namespace std`, a global name of
// the program's can then be one of two.

namespace cu2hip {
namespace {

using namespace clang;

class Clashes {
public:
  explicit Clashes(UnitContext &context) : context(context) {
    for (const Decl *declaration : context.ownDeclarations) addDeclaration(*declaration);
  }

  bool empty() const { return clashing.empty(); }
  void addDirective(const UsingDirectiveDecl &directive) {
    const NamespaceDecl *used = directive.getNominatedNamespace();
    usesStd |= used && used->isStdNamespace();
  }

  void addType(const TypeLoc &written) {
    const TypeLoc type = written.getUnqualifiedLoc();
    if (const auto alias = type.getAs<TypedefTypeLoc>()) addUse(alias.getTypePtr()->getDecl(), alias.getNameLoc());
    if (const auto tag = type.getAs<TagTypeLoc>()) addUse(type.getType()->getAsTagDecl(), tag.getNameLoc());
    if (const auto instance = type.getAs<TemplateSpecializationTypeLoc>())
      addUse(instance.getTypePtr()->getTemplateName().getAsTemplateDecl(), instance.getTemplateNameLoc());
  }

  void addUse(const NamedDecl *declaration, SourceLocation location) {
    if (!usesStd || !declaration || !declaration->getIdentifier() || !clashing.contains(declaration->getName()) ||
        !declaration->getDeclContext()->getRedeclContext()->isTranslationUnit() || declaration->isTemplateParameter())
      return;
    const Place name = context.locator.tokenAt(location);
    if (!name || name.text() != declaration->getName() || location == declaration->getLocation() ||
        isInsideItself(*declaration, location))
      return;
    const Scan &scan = name.file->scan;
    const TokenId word = name.tokens().begin;
    if (isAnyOf(scan, word - 1, {tok::coloncolon, tok::tilde})) return;
    // In `real Model::get()` nothing precedes it, but in `Size real::size()` the colons would join the two names.
    if (scan.is(word + 1, tok::coloncolon) && scan[word].braceDepth == 0) return;
    context.fix(name).wrap(
        name.span, scan.is(word - 1, tok::colon) && scan[word - 1].span.end == name.span.begin ? " ::" : "::", "");
  }

private:
  void addDeclaration(const Decl &declaration) {
    if (isa<LinkageSpecDecl, EnumDecl>(declaration))
      for (const Decl *inner : cast<DeclContext>(declaration).decls()) addDeclaration(*inner);
    const auto *named = dyn_cast<NamedDecl>(&declaration);
    if (!named || !named->getIdentifier() || isa<NamespaceDecl, UsingDecl, UsingShadowDecl>(named)) return;
    // Two functions are overloads, and no clash.
    const StandardLibrary &library = standardLibrary();
    if (library.addedTypes.contains(named->getName()) ||
        (!named->getAsFunction() && library.addedFunctions.contains(named->getName())))
      clashing.insert(named->getName());
  }

  /// A class finds its own name first.
  bool isInsideItself(const NamedDecl &declaration, SourceLocation location) const {
    return isa<TagDecl, ClassTemplateDecl>(declaration) &&
           context.locator.sources.isPointWithin(location, declaration.getBeginLoc(), declaration.getEndLoc());
  }

  UnitContext &context;
  llvm::StringSet<> clashing;
  bool usesStd = false;
};

void matchStdClashes(UnitContext &context) {
  if (!isCompiledAsHip(context)) return;
  auto &clashes = context.makeState<Clashes>();
  if (clashes.empty()) return;
  context.on<UsingDirectiveDecl>(match::usingDirectiveDecl(),
                                 [&](const UsingDirectiveDecl &directive) { clashes.addDirective(directive); });
  context.on<TypeLoc>(match::typeLoc(), [&](const TypeLoc &type) { clashes.addType(type); });
  context.on<DeclRefExpr>(match::declRefExpr(),
                          [&](const DeclRefExpr &use) { clashes.addUse(use.getDecl(), use.getLocation()); });
}

} // namespace

const Rule rules::stdClash{.name = "std-clash",
                           .family = Family::Language,
                           .matchUnit = matchStdClashes,
                           .message = "on AMD, 'using namespace std' makes this name ambiguous",
                           .isHazard = true,
                           .scope = Scope::CudaCode};

} // namespace cu2hip
