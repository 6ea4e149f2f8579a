#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"
#include "rules/shared/values.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef stagingMacro = "CU2HIP_STAGED";

/// Follows a function from an asynchronous copy to the first wait, or to where its source dies or changes.
class SourceTracker {
public:
  SourceTracker(UnitContext &context, const Expr &source) : context(context), base(baseOf(source)) {
    // A pointer such as `p = values.data()` stands for what it points into.
    const auto *pointer = base.isInside ? nullptr : dyn_cast_or_null<VarDecl>(base.declaration);
    const Expr *value = pointer && pointer->isLocalVarDecl() ? initialiserOf(*pointer) : nullptr;
    if (value && baseOf(*value).isInside) {
      alias = pointer;
      base = baseOf(*value);
    }
  }

  bool endsBeforeWait(const CallExpr &copy) {
    const auto *variable = dyn_cast_or_null<VarDecl>(base.declaration);
    if (!variable || !isPageable(*variable, copy)) return false;
    const bool diesWithScope = base.isInside && variable->hasLocalStorage();
    for (const Stmt *inner = &copy, *outer = nullptr; (outer = parentOf(context, *inner)); inner = outer) {
      if (const auto *block = dyn_cast<CompoundStmt>(outer)) {
        const auto holdsCopy = [&](const Stmt *part) {
          return contains(part, [&](const Stmt &code) { return &code == &copy; });
        };
        for (const Stmt *next :
             llvm::drop_begin(llvm::make_range(llvm::find_if(block->body(), holdsCopy), block->body_end())))
          follow(next);
        if (fate == Fate::Open && diesWithScope && declares(*block, *variable)) return true;
      } else if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(outer)) {
        follow(outer);
      }
      if (fate != Fate::Open) return fate == Fate::Ended;
    }
    return diesWithScope;
  }

private:
  enum class Fate : uint8_t { Open, Awaited, Ended };

  static bool declares(const CompoundStmt &block, const VarDecl &variable) {
    return llvm::any_of(block.body(), [&](const Stmt *part) {
      return isa<DeclStmt>(part) && llvm::is_contained(cast<DeclStmt>(part)->decls(), &variable);
    });
  }

  bool isSource(const AddressBase &other) const {
    return other.declaration && (other.declaration == base.declaration || other.declaration == alias);
  }

  bool frees(const Stmt &code) const {
    if (const auto *deletion = dyn_cast<CXXDeleteExpr>(&code)) return isSource(baseOf(*deletion->getArgument()));
    const auto *call = dyn_cast<CallExpr>(&code);
    const FunctionDecl *callee = call && call->getNumArgs() == 1 ? call->getDirectCallee() : nullptr;
    return callee && callee->getIdentifier() && context.tables.hasTopic(callee->getName(), "frees-memory") &&
           isSource(baseOf(*call->getArg(0)));
  }

  /// Memory that the program frees by itself is not CUDA's. Nor is a variable, unless a container was told otherwise.
  bool isPageable(const VarDecl &variable, const CallExpr &copy) const {
    const FunctionDecl *function = functionAround(context, copy);
    if (!function || !runsOnHost(function) || variable.hasAttr<CUDADeviceAttr>()) return false;
    const auto registers = [&](const Stmt &part) {
      const auto *call = dyn_cast<CallExpr>(&part);
      return call && context.tables.hasTopic(context.cudaCalleeOf(*call), "registers-host-memory") &&
             call->getNumArgs() > 0 && isSource(baseOf(*call->getArg(0)));
    };
    if (contains(function->getBody(), registers)) return false;
    if (!base.isInside) return contains(function->getBody(), [&](const Stmt &part) { return frees(part); });
    const auto *container = dyn_cast_or_null<ClassTemplateSpecializationDecl>(variable.getType()->getAsCXXRecordDecl());
    if (!container) return true;
    // The first argument is the element; an allocator or a deleter of the program's own may mean other memory.
    return container->isInStdNamespace() &&
           llvm::all_of(container->getTemplateArgs().asArray().drop_front(), [](const TemplateArgument &argument) {
             const CXXRecordDecl *policy =
                 argument.getKind() == TemplateArgument::Type ? argument.getAsType()->getAsCXXRecordDecl() : nullptr;
             return !policy || policy->isInStdNamespace();
           });
  }

  bool waits(const CallExpr &call) const {
    const auto isWait = [&](const Stmt &part) {
      return isa<CallExpr>(part) &&
             context.tables.hasTopic(context.cudaCalleeOf(cast<CallExpr>(part)), "waits-for-stream");
    };
    return isWait(call) || (call.getDirectCallee() && contains(call.getDirectCallee()->getBody(), isWait));
  }

  bool changes(const Stmt &code) const {
    if (const auto *assignment = dyn_cast<BinaryOperator>(&code))
      return assignment->isAssignmentOp() && isSource(baseOfObject(*assignment->getLHS()));
    if (const auto *step = dyn_cast<UnaryOperator>(&code))
      return step->isIncrementDecrementOp() && base.isInside && isSource(baseOfObject(*step->getSubExpr()));
    if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(&code))
      return operation->isAssignmentOp() && isSource(baseOfObject(*operation->getArg(0)));
    if (const auto *method = dyn_cast<CXXMemberCallExpr>(&code);
        method && method->getType()->isVoidType() && isSource(baseOfObject(*method->getImplicitObjectArgument())))
      return true;
    const auto *call = dyn_cast<CallExpr>(&code);
    const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    return callee && llvm::any_of(llvm::zip(call->arguments(), callee->parameters()), [&](const auto &pair) {
             const auto &[argument, parameter] = pair;
             const QualType type = parameter->getType();
             const QualType target = type->getPointeeType();
             if (target.isNull() ? !type->isRecordType() : target.isConstQualified()) return false;
             return isSource(type->isReferenceType() ? baseOfObject(*argument)
                                                     : baseOf(*argument->IgnoreUnlessSpelledInSource()));
           });
  }

  void follow(const Stmt *code) {
    if (!code || fate != Fate::Open) return;
    for (const Stmt *part : code->children()) follow(part);
    if (fate != Fate::Open) return;
    if (frees(*code) || changes(*code))
      fate = Fate::Ended;
    else if (const auto *call = dyn_cast<CallExpr>(code); call && waits(*call))
      fate = Fate::Awaited;
  }

  UnitContext &context;
  AddressBase base;
  const VarDecl *alias = nullptr;
  Fate fate = Fate::Open;
};

void checkCopy(UnitContext &context, const CallExpr &copy) {
  const Entry &facts = *context.tables.findRuleFacts(context.cudaCalleeOf(copy));
  const Expr *source = argumentAt(copy, facts.value), *stream = argumentAt(copy, facts.hipValue);
  if (!source || !SourceTracker(context, *source).endsBeforeWait(copy)) return;
  const Place place = context.placeOf(copy), streamPlace = stream ? context.placeOf(*stream) : Place{};
  if (place && place.file->scan.is(place.tokens().begin - 2, stagingMacro)) return;
  // The stream is written a second time, where nothing renames it.
  const bool namesCuda =
      contains(stream,
               [&](const Stmt &part) {
                 return isa<Expr>(part) && !context.cudaNameOf(declarationOf(cast<Expr>(part))).empty();
               }) ||
      (streamPlace && context.tables.find(streamPlace.text()));
  if (!place ||
      (stream && (!streamPlace || namesCuda || stream->HasSideEffects(context.ast, /*IncludePossibleEffects=*/false))))
    return context.warning(copy.getBeginLoc(), "on AMD, this copy may read its source after it is freed or changed",
                           "synchronise the stream before then; or put the stream in a variable, and port again");
  context.fix(place)
      .need(place.span.begin, "staged_copy.h")
      .wrap(place.span, stagingMacro.str() + "(", fmt::format(", {})", stream ? streamPlace.text() : "0"));
}

void matchCopies(UnitContext &context) {
  context.on(match::callExpr(match_cuda::callsTopic(context, "async-copy")), checkCopy);
}

} // namespace

const Rule rules::pageableCopy{.name = "pageable-copy",
                               .family = Family::Api,
                               .matchUnit = matchCopies,
                               .message = "on AMD, this copy may read its source after it is freed or changed",
                               .isHazard = true};

} // namespace cu2hip
