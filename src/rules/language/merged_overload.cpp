#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/layout.h"

#include <llvm/ADT/Sequence.h>

#include <map>

namespace cu2hip {
namespace {

using namespace clang;

class Overloads {
public:
  explicit Overloads(UnitContext &context) : context(context) {}

  void addFunction(const FunctionDecl &function) {
    if (!function.isFirstDecl() && !function.isFunctionTemplateSpecialization()) return;
    // The types of an invalid one are not those that the program wrote.
    if (function.isInvalidDecl() || function.isImplicit() || function.isTemplateInstantiation() ||
        function.isDependentContext())
      return;
    const Library *library = nullptr;
    std::string key = function.getQualifiedNameAsString();
    for (const ParmVarDecl *parameter : function.parameters()) key += "," + hipSpelling(parameter->getType(), library);
    if (const TemplateArgumentList *arguments = function.getTemplateSpecializationArgs())
      key += hipSpelling(*arguments, library);
    if (const auto *method = dyn_cast<CXXMethodDecl>(&function); method && method->isConst()) key += " const";
    if (!library) return;
    const auto [first, isNew] = firstByKey.try_emplace(key, &function);
    if (!isNew && first->second->getCanonicalDecl() != function.getCanonicalDecl())
      twins.push_back({cast<FunctionDecl>(first->second), &function, library});
  }

  void addClass(const ClassTemplateSpecializationDecl &specialization) {
    if (!specialization.isExplicitSpecialization() || !specialization.isThisDeclarationADefinition()) return;
    const Library *library = nullptr;
    const std::string key =
        specialization.getQualifiedNameAsString() + hipSpelling(specialization.getTemplateArgs(), library);
    if (!library) return;
    const auto [first, isNew] = firstByKey.try_emplace(key, &specialization);
    if (!isNew && first->second != &specialization && !removeIfSame(wholeOf(*first->second), wholeOf(specialization)))
      reportClash(specialization);
  }

  void addUse(const Expr &use) {
    if (const auto *function = dyn_cast_or_null<FunctionDecl>(declarationOf(use));
        function && context.locator.isInProject(function->getLocation()))
      uses.emplace_back(function->getCanonicalDecl(),
                        isa<DeclRefExpr>(use) ? cast<DeclRefExpr>(use).getLocation() : use.getExprLoc());
  }

  void resolve() {
    for (const Twin &twin : twins) {
      const FunctionDecl *kept = twin.first->getDefinition();
      const FunctionDecl *later = twin.second->getDefinition();
      if (kept && later && removeIfSame(wholeDeclarationOf(context, *kept), wholeDeclarationOf(context, *later)))
        continue;
      const bool isAlwaysPaired = isSeenWith(context.locator.expansionOf(twin.first->getLocation()),
                                             context.locator.expansionOf(twin.second->getLocation()));
      if (isAlwaysPaired && twin.second->getIdentifier() && !twin.second->isFunctionTemplateSpecialization() &&
          !twin.second->isVirtualAsWritten())
        rename(twin);
      else if (!giveWay(twin))
        reportClash(*twin.second);
    }
  }

private:
  struct Twin {
    const FunctionDecl *first, *second;
    const Library *library; ///< Of the second's CUDA type.
  };

  std::string hipSpelling(QualType type, const Library *&library) const {
    type = type.getCanonicalType();
    if (type->isPointerType() || type->isReferenceType()) {
      const QualType inner = type->getPointeeType();
      return hipSpelling(inner, library) + (inner.isConstQualified() ? " const" : "") +
             (type->isPointerType() ? "*" : "&");
    }
    const Entry *entry = context.entryOf(type->getAsTagDecl());
    if (!entry || !entry->isRenamed()) return type.getUnqualifiedType().getAsString();
    library = entry->library;
    return entry->hip.str();
  }

  std::string hipSpelling(const TemplateArgumentList &arguments, const Library *&library) const {
    std::string text;
    llvm::raw_string_ostream out(text);
    for (const TemplateArgument &argument : arguments.asArray())
      if (argument.getKind() == TemplateArgument::Type)
        out << "<" << hipSpelling(argument.getAsType(), library);
      else
        argument.print(context.ast.getPrintingPolicy(), out << "<", true);
    return text;
  }

  Place wholeOf(const NamedDecl &specialization) const {
    Place place = context.locator.rangeOf(specialization.getSourceRange());
    if (place) place.span.end = place.file->scan[place.tokens().end].span.end;
    return place;
  }

  static bool isSeenWith(const Place &first, const Place &second) {
    return first && first.file == second.file && isAlwaysBefore(first.file->scan, first.span.begin, second.span.begin);
  }

  std::vector<StringRef> hipTokensOf(const Place &place) const {
    std::vector<StringRef> tokens;
    for (const TokenId id : llvm::seq(place.tokens().begin, place.tokens().end)) {
      const Entry *entry = context.tables.find(place.file->scan.spelling(id));
      tokens.push_back(entry ? entry->hipName() : place.file->scan.spelling(id));
    }
    return tokens;
  }

  bool removeIfSame(const Place &first, const Place &second) {
    if (!second || !isSeenWith(first, second) || hipTokensOf(first) != hipTokensOf(second)) return false;
    context.fix(second).setKind(FixKind::HipOnly).remove(second.span);
    return true;
  }

  /// A call in a template or a macro may serve both overloads, and then stays with the first.
  void rename(const Twin &twin) {
    const std::string name = fmt::format("{}_{}", twin.second->getName(), twin.library->name);
    const auto renameAt = [&](SourceLocation location) {
      if (const Place place = context.locator.tokenAt(location)) context.fix(place).replace(place.span, name);
    };
    for (const FunctionDecl *declaration : twin.second->redecls()) renameAt(declaration->getLocation());
    for (const auto &[function, location] : uses) {
      if (function != twin.second->getCanonicalDecl()) continue;
      if (!isSharedWithOthers(location, *twin.second))
        renameAt(location);
      else
        context.warning(location,
                        fmt::format("this call used two overloads whose types are the same in HIP, and no longer "
                                    "reaches the one now named '{}'",
                                    name),
                        "check that the remaining overload suits both, and then remove the other");
    }
  }

  /// Where a unit may have the second overload without the first, it must keep its name. As a template it can stand
  /// beside the first, and a call can still choose it, with `<>`.
  bool giveWay(const Twin &twin) {
    const FunctionDecl &second = *twin.second;
    const Place whole = wholeDeclarationOf(context, second);
    if (!whole || !second.getIdentifier() || !second.isThisDeclarationADefinition() ||
        second.getMostRecentDecl() != &second || isa<CXXMethodDecl>(second) || second.isInExternCContext() ||
        second.isFunctionTemplateSpecialization() || (second.isExternallyVisible() && !second.isInlined()))
      return false;
    context.fix(whole).wrap(whole.span, "template <int = 0> ", "");
    for (const auto &[function, location] : uses) {
      if (function != second.getCanonicalDecl()) continue;
      const Place name = context.locator.tokenAt(location);
      // Other units share a header's calls, and may not have this overload.
      if (name && name.file->id == context.unit.file && !isSharedWithOthers(location, second))
        context.fix(name).wrap(name.span, "", "<>");
      else
        context.warning(
            location,
            fmt::format(
                "two overloads of '{}' are one in HIP, so this call now reaches the first wherever both are declared",
                second.getName()),
            "check that the first suits both, and then remove the other");
    }
    return true;
  }

  bool isSharedWithOthers(SourceLocation call, const FunctionDecl &callee) const {
    const SourceManager &sources = context.locator.sources;
    return llvm::any_of(uses, [&](const auto &use) {
      return use.first != callee.getCanonicalDecl() &&
             sources.getSpellingLoc(use.second) == sources.getSpellingLoc(call);
    });
  }

  void reportClash(const NamedDecl &second) {
    context.error(second.getLocation(),
                  fmt::format("this '{}' and an earlier one differ only by types that are one type in HIP",
                              second.getNameAsString()),
                  "merge the two, or give one another name");
  }

  UnitContext &context;
  std::map<std::string, const NamedDecl *> firstByKey;
  std::vector<Twin> twins;
  std::vector<std::pair<const FunctionDecl *, SourceLocation>> uses;
};

void matchMergedOverloads(UnitContext &context) {
  auto &overloads = context.makeState<Overloads>();
  context.on<FunctionDecl>(match::functionDecl(),
                           [&](const FunctionDecl &function) { overloads.addFunction(function); });
  context.on<ClassTemplateSpecializationDecl>(
      match::classTemplateSpecializationDecl(),
      [&](const ClassTemplateSpecializationDecl &found) { overloads.addClass(found); });
  context.on<Expr>(match::declRefExpr(), [&](const Expr &use) { overloads.addUse(use); });
  context.on<Expr>(match::memberExpr(), [&](const Expr &use) { overloads.addUse(use); });
  context.afterMatching([&] { overloads.resolve(); });
}

} // namespace

const Rule rules::mergedOverload{.name = "merged-overload",
                                 .family = Family::Language,
                                 .matchUnit = matchMergedOverloads,
                                 .message = "this function collides with another, since their types are one in HIP",
                                 .isHazard = true};

} // namespace cu2hip
