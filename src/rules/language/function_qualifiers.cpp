#include "rules/language/qualifier_macros.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/syntax.h"

#include <clang/Basic/DiagnosticSema.h>
#include <llvm/ADT/MapVector.h>

// To nvcc, a function has every qualifier that any of its declarations has. To Clang, qualifiers are part of the
// signature, so each declaration and each specialisation must have the same ones.

namespace cu2hip {
namespace {

using namespace clang;

struct Qualifiers {
  bool host = false, device = false;

  Qualifiers &operator|=(Qualifiers other) { return *this = {host || other.host, device || other.device}; }
  /// Host code needs no qualifier.
  Qualifiers missingFrom(Qualifiers whole) const {
    return {whole.device && whole.host && !host, whole.device && !device};
  }
  std::string text() const { return fmt::format("{}{}", host ? "__host__ " : "", device ? "__device__ " : ""); }
};

Qualifiers writtenOn(const FunctionDecl &function) {
  return {writtenQualifier<CUDAHostAttr>(function) != nullptr, writtenQualifier<CUDADeviceAttr>(function) != nullptr};
}

/// The first token after `template <...>`, `extern "C"` and `[[attributes]]`.
TokenId afterIntroducers(const Scan &scan, TokenId first) {
  for (;;) {
    std::optional<TokenId> last;
    if (scan.is(first, "extern") && scan.is(first + 1, tok::string_literal))
      last = first + 1;
    else if (scan.is(first, "template") && scan.is(first + 1, tok::less) && scan.is(first + 2, tok::greater))
      last = first + 2;
    else if (scan.is(first, tok::l_square))
      last = closerOf(scan, first);
    if (!last) return first;
    first = *last + 1;
  }
}

/// On the host, nvcc runs a device constructor's initialisers but not its body. So a body is safe there only if it is
/// empty, or has no argument to write through and calls nothing.
bool canRunOnHost(const CXXConstructorDecl &constructor) {
  const auto *definition = cast_or_null<CXXConstructorDecl>(constructor.getDefinition());
  if (!definition) return false;
  const auto isCall = [](const Stmt &part) { return isa<CallExpr, AsmStmt, RecoveryExpr>(part); };
  const auto isDeviceCall = [](const Stmt &part) {
    const auto *call = dyn_cast<CallExpr>(&part);
    return call && !runsOnHost(call->getDirectCallee());
  };
  return (definition->hasTrivialBody() || (definition->param_empty() && !contains(definition->getBody(), isCall))) &&
         llvm::none_of(definition->inits(),
                       [&](const CXXCtorInitializer *one) { return contains(one->getInit(), isDeviceCall); });
}

const CXXConstructorDecl *asWritten(const CXXConstructorDecl *constructor) {
  const FunctionDecl *pattern = constructor->getTemplateInstantiationPattern();
  return pattern ? cast<CXXConstructorDecl>(pattern) : constructor;
}

/// Clang works out such a function's side from what it calls.
bool isWrittenByCompiler(const FunctionDecl &function) { return function.isImplicit() || !function.isUserProvided(); }

class Families {
public:
  explicit Families(UnitContext &context) : context(context) {}

  void add(const FunctionDecl &function) {
    const auto *home = dyn_cast<CXXRecordDecl>(function.getLexicalDeclContext());
    if (function.isImplicit() || function.hasAttr<CUDAGlobalAttr>() || function.isTemplateInstantiation() ||
        (home && home->getTemplateInstantiationPattern()))
      return;
    if (function.getDescribedFunctionTemplate() && function.getIdentifier() && runsOnDevice(&function))
      deviceTemplates[function.getName()] = &function;
    if (const auto *method = dyn_cast<CXXMethodDecl>(&function); method && method->getParent()->isLambda()) return;
    const FunctionDecl *primary = function.isInvalidDecl() ? templateMeantBy(function) : specialisedBy(function);
    families[(primary ? primary : &function)->getCanonicalDecl()].push_back(&function);
  }

  /// nvcc ignores the qualifiers of a member that is defaulted where it is first declared.
  void addUse(const Expr &use, const CXXMethodDecl *member) {
    if (!member || !member->isExplicitlyDefaulted() || member->isUserProvided()) return;
    if (const FunctionDecl *pattern = member->getInstantiatedFromMemberFunction())
      member = cast<CXXMethodDecl>(pattern);
    const Qualifiers written = writtenOn(*member);
    if (written.host == written.device) return;
    const FunctionDecl *user = functionAround(context, use);
    if (user && (written.device ? runsOnHost(user) : runsOnDevice(user)))
      qualify(*member, written.missingFrom({true, true}), nullptr);
  }

  /// nvcc lets the host call a device constructor in a template, and through an implicit constructor.
  void addConstruction(const CXXConstructExpr &use) {
    const CXXConstructorDecl &constructor = *use.getConstructor();
    if (isWrittenByCompiler(constructor) ? constructor.isTrivial() : runsOnHost(&constructor)) return;
    const FunctionDecl *user = functionAround(context, use);
    if (user && !isWrittenByCompiler(*user) && !runsOnDevice(user)) openToHost(constructor, use.getLocation());
  }

  /// Clang takes an implicit constructor's side from each member's default one, even where the member has an
  /// initialiser. The holder need not be used here: other macros may instantiate it.
  void addMember(const FieldDecl &member) {
    const CXXRecordDecl *type = member.getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    const auto *holder = dyn_cast<CXXRecordDecl>(member.getParent());
    if (!member.hasInClassInitializer() || !type || !type->hasDefinition() || !holder ||
        holder->hasUserDeclaredConstructor())
      return;
    for (const CXXConstructorDecl *constructor : type->ctors())
      if (constructor->isDefaultConstructor() && canRunOnHost(*asWritten(constructor)))
        openToHost(*constructor, member.getLocation());
  }

  /// Clang checks a device function's calls in the host's pass too, where the program may have put a host function in
  /// place of the one that the device gets. The same holds the other way round.
  void addCall(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    const Place place = callee ? context.locator.expansionOf(callee->getLocation()) : Place();
    if (!place || callee->isImplicit() || callee->isConstexpr() || runsOnDevice(callee) == runsOnHost(callee)) return;
    const bool isForDevice = runsOnDevice(callee);
    const Reach &reach = place.file->scan.reachAt(place.span.begin);
    // At the top level, it is an overload beside HIP's own.
    const bool overloadsBuiltin = callee->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
                                  callee->getIdentifier() && context.tables.find(callee->getName());
    if (reach[isForDevice ? Target::AmdHost : Target::AmdDevice] != Truth::No || overloadsBuiltin ||
        callee->hasAttr<CUDAGlobalAttr>())
      return;
    const FunctionDecl *caller = functionAround(context, call);
    if (!caller || (isForDevice ? runsOnDevice(caller) : runsOnHost(caller))) return;
    const FunctionDecl *pattern = callee->getTemplateInstantiationPattern();
    for (const FunctionDecl *declaration : (pattern ? pattern : callee)->redecls())
      qualify(*declaration, writtenOn(*declaration).missingFrom({true, true}), nullptr);
  }

  void resolve() {
    for (const ClangError &error : context.errors)
      if (error.id == diag::err_explicit_instantiation_not_known) mendExplicitInstantiation(error);
    for (const auto &[primary, members] : families) {
      if (members.size() < 2 || !context.locator.isInProject(primary->getLocation())) continue;
      const Qualifiers whole = qualifiersOf(*primary, members);
      const auto isComplete = [&](const FunctionDecl *one) {
        return writtenOn(*one).missingFrom(whole).text().empty();
      };
      const FunctionDecl *const *model = llvm::find_if(llvm::ArrayRef(members), isComplete);
      for (const FunctionDecl *const &member : members)
        if (!isComplete(member) && !isLikeQualified(*member, whole))
          qualify(*member, writtenOn(*member).missingFrom(whole), model < &member ? *model : nullptr);
    }
  }

private:
  /// Gives `__host__` to the constructor, and to those that it calls for its members and bases.
  void openToHost(const CXXConstructorDecl &constructor, SourceLocation use) {
    if (!isWrittenByCompiler(constructor)) {
      const CXXConstructorDecl &written = *asWritten(&constructor);
      if (runsOnHost(&constructor) || !context.locator.isInProject(written.getLocation())) return;
      if (!canRunOnHost(written))
        return context.error(use,
                             fmt::format("host code calls a device constructor of '{}', which Clang refuses",
                                         constructor.getParent()->getName()),
                             "give the constructor __host__ too, if its body can run there");
      for (const FunctionDecl *declaration : written.redecls()) qualify(*declaration, {.host = true}, nullptr);
    }
    const auto *definition = cast_or_null<CXXConstructorDecl>(constructor.getDefinition());
    if (!definition || !opened.insert(definition).second) return;
    for (const CXXCtorInitializer *one : definition->inits())
      openAllIn(one->isInClassMemberInitializer() ? one->getAnyMember()->getInClassInitializer() : one->getInit(), use);
  }

  void openAllIn(const Stmt *code, SourceLocation use) {
    if (!code || isa<LambdaExpr>(code)) return;
    if (const auto *made = dyn_cast<CXXConstructExpr>(code)) openToHost(*made->getConstructor(), use);
    if (const auto *inherited = dyn_cast<CXXInheritedCtorInitExpr>(code)) openToHost(*inherited->getConstructor(), use);
    for (const Stmt *part : code->children()) openAllIn(part, use);
  }

  static Qualifiers qualifiersOf(const FunctionDecl &primary, llvm::ArrayRef<const FunctionDecl *> members) {
    Qualifiers whole;
    for (const FunctionDecl *member : members) whole |= writtenOn(*member);
    // A template that only its specialisations put on the device still serves the host, if it has a body.
    if (primary.isDefined() && runsOnHost(&primary)) whole.host = true;
    return whole;
  }

  /// Clang takes a constexpr function with no qualifier for both sides.
  static bool isLikeQualified(const FunctionDecl &function, Qualifiers whole) {
    return function.isConstexpr() && whole.host && writtenOn(function).text().empty();
  }

  /// `model` is an earlier declaration that has all the qualifiers.
  void qualify(const FunctionDecl &function, Qualifiers missing, const FunctionDecl *model) {
    const SourceLocation start = function.getInnerLocStart();
    // A qualifier's own macro may be the first word.
    const Place name = context.locator.tokenAt(function.getLocation());
    Place first = context.locator.expansionOf(start);
    if (function.getLocation().isMacroID()) first = context.locator.tokenAt(start);
    if (!first || first.file != name.file)
      return context.error(function.getLocation(), "this function's declarations have different qualifiers",
                           fmt::format("add {}to this one", missing.text()));
    const Scan &scan = first.file->scan;
    const unsigned offset = scan[afterIntroducers(scan, first.tokens().begin)].span.begin;
    FixBuilder fix = context.fix(first);
    std::string text = model && writtenOn(function).text().empty() ? spellingOf(*model) : "";
    if (text.empty() && hasQualifiersOfItsOwn(*first.file)) text = missing.text();
    if (text.empty()) {
      text = fmt::format("{}{}", missing.host ? "CU2HIP_HOST " : "", missing.device ? "CU2HIP_DEVICE " : "");
      fix.need(offset, "execution_space.h");
    }
    // Its body may suit one side alone, and Clang compiles an inline function only for a side that calls it.
    if ((specialisedBy(function) || templateMeantBy(function)) && function.isThisDeclarationADefinition() &&
        !function.isInlined() && writtenOn(function).device)
      text += "inline ";
    fix.insert(offset, text);
  }

  /// The qualifiers as the program spells them, where a macro of its own stands for nothing more.
  std::string spellingOf(const FunctionDecl &model) const {
    const Attr *device = writtenQualifier<CUDADeviceAttr>(model);
    const Attr *host = writtenQualifier<CUDAHostAttr>(model);
    const Place macro = context.locator.expansionOf(device->getLocation());
    if (!macro || model.getLocation().isMacroID()) return {};
    if (host && context.locator.expansionOf(host->getLocation()) != macro) {
      const Place other = context.locator.expansionOf(host->getLocation());
      return other.span < macro.span ? fmt::format("{} {} ", other.text(), macro.text())
                                     : fmt::format("{} {} ", macro.text(), other.text());
    }
    const bool mayHoldMore = model.isStatic() || model.isInlineSpecified() || model.isVirtualAsWritten() ||
                             model.isExternC() || macro.file->scan.is(macro.tokens().end, tok::l_paren);
    return mayHoldMore && macro.text() != "__device__" ? "" : macro.text().str() + " ";
  }

  /// Otherwise a host compiler may read the file with no header that defines them.
  static bool hasQualifiersOfItsOwn(const File &file) {
    if (file.path.extension().string().starts_with(".cu")) return true;
    const Scan &scan = file.scan;
    return llvm::any_of(scan.tokens, [&](const Token &token) {
      return token.directive == none && scan.textOf(token.span) == "__device__" && !scan.branchAt(token.span.begin);
    });
  }

  /// Clang could not tell which template this specialises, since their qualifiers differ.
  static const FunctionDecl *templateMeantBy(const FunctionDecl &function) {
    const unsigned lists = function.getNumTemplateParameterLists();
    if (!function.isInvalidDecl() || lists == 0 || function.getTemplateParameterList(lists - 1)->size() > 0)
      return nullptr;
    for (const NamedDecl *found : function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()))
      if (const auto *candidate = dyn_cast<FunctionTemplateDecl>(found);
          candidate && candidate->getTemplatedDecl()->getNumParams() == function.getNumParams() &&
          writtenOn(*candidate->getTemplatedDecl()).text() != writtenOn(function).text())
        return candidate->getTemplatedDecl();
    return nullptr;
  }

  /// The AST has no node for `template void f<int>(int);`, so Clang's error shows where one lacks its qualifiers.
  void mendExplicitInstantiation(const ClangError &error) {
    const Place name = context.locator.tokenAt(error.location);
    const FunctionDecl *pattern = name ? deviceTemplates.lookup(name.text()) : nullptr;
    if (!pattern) return;
    const Scan &scan = name.file->scan;
    for (TokenId id = name.tokens().begin; !isAnyOf(scan, id, {tok::semi, tok::l_brace, tok::r_brace, tok::eof});
         --id) {
      if (scan.is(id, "__device__")) return;
      if (!scan.is(id, "template")) continue;
      context.fix(name).insert(scan[id + 1].span.begin, Qualifiers{runsOnHost(pattern), true}.text());
      return;
    }
  }

  UnitContext &context;
  llvm::MapVector<const FunctionDecl *, std::vector<const FunctionDecl *>> families;
  llvm::StringMap<const FunctionDecl *> deviceTemplates;
  llvm::DenseSet<const CXXConstructorDecl *> opened;
};

void matchQualifiers(UnitContext &context) {
  if (!context.unit.isCuda) return;
  auto &families = context.makeState<Families>();
  context.on<FunctionDecl>(match::functionDecl(), [&](const FunctionDecl &function) { families.add(function); });
  context.on<CXXConstructExpr>(match::cxxConstructExpr(), [&](const CXXConstructExpr &use) {
    families.addConstruction(use);
    families.addUse(use, use.getConstructor());
    families.addUse(use, use.getConstructor()->getParent()->getDestructor());
  });
  context.on<FieldDecl>(match::fieldDecl(), [&](const FieldDecl &member) { families.addMember(member); });
  context.on<CXXOperatorCallExpr>(match::cxxOperatorCallExpr(), [&](const CXXOperatorCallExpr &use) {
    families.addUse(use, dyn_cast_or_null<CXXMethodDecl>(use.getDirectCallee()));
  });
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) { families.addCall(call); });
  context.afterMatching([&] { families.resolve(); });
}

} // namespace

const Rule rules::functionQualifiers{.name = "function-qualifiers",
                                     .family = Family::Language,
                                     .matchUnit = matchQualifiers,
                                     .readFile = qualifyInBothPasses,
                                     .message = "Clang needs this declaration to have all of the function's qualifiers",
                                     .isHazard = true,
                                     .scope = Scope::CudaCode};

} // namespace cu2hip
