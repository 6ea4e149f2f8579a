#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"
#include "rules/shared/values.h"

#include <map>

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef stagingMacro = "CU2HIP_STAGED";

/// What a function's body does to host memory and to streams, numbered in the order in which it is done.
class Events {
public:
  struct Stretch {
    unsigned begin = 0, end = 0;
  };

  Events(UnitContext &context, const Stmt &body) : context(context) { read(&body); }

  /// The first of the events that lies in the stretch, or else its end.
  static unsigned firstIn(llvm::ArrayRef<unsigned> events, Stretch stretch) {
    const auto *const found = llvm::lower_bound(events, stretch.begin);
    return found == events.end() ? stretch.end : std::min(*found, stretch.end);
  }

  llvm::DenseMap<const Stmt *, Stretch> stretches;
  std::vector<unsigned> waits;
  /// A step of a pointer leaves alone what it has pointed to.
  llvm::DenseMap<const Decl *, std::vector<unsigned>> changes, steps;
  llvm::DenseSet<const Decl *> freed, registered;

private:
  void read(const Stmt *code) {
    if (!code) return;
    const unsigned begin = now;
    for (const Stmt *part : code->children()) read(part);
    if (const auto *deletion = dyn_cast<CXXDeleteExpr>(code)) noteFreed(*deletion->getArgument());
    if (const auto *assignment = dyn_cast<BinaryOperator>(code); assignment && assignment->isAssignmentOp())
      noteChanged(baseOfObject(*assignment->getLHS()));
    if (const auto *step = dyn_cast<UnaryOperator>(code); step && step->isIncrementDecrementOp())
      steps[baseOfObject(*step->getSubExpr()).declaration].push_back(now);
    if (const auto *call = dyn_cast<CallExpr>(code)) readCall(*call);
    stretches.try_emplace(code, Stretch{begin, ++now});
  }

  void readCall(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    if (callee && callee->getIdentifier() && call.getNumArgs() == 1 &&
        context.tables.hasTopic(callee->getName(), "frees-memory"))
      noteFreed(*call.getArg(0));
    if (call.getNumArgs() > 0 && context.tables.hasTopic(context.cudaCalleeOf(call), "registers-host-memory"))
      registered.insert(baseOf(*call.getArg(0)).declaration);
    if (isWait(call) || (callee && waitsInside(*callee))) waits.push_back(now);
    if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(&call)) {
      if (operation->isAssignmentOp()) noteChanged(baseOfObject(*operation->getArg(0)));
      return;
    }
    if (const auto *method = dyn_cast<CXXMemberCallExpr>(&call); method && method->getType()->isVoidType())
      noteChanged(baseOfObject(*method->getImplicitObjectArgument()));
    if (!callee) return;
    for (const auto &[argument, parameter] : llvm::zip(call.arguments(), callee->parameters())) {
      const QualType type = parameter->getType(), target = type->getPointeeType();
      if (target.isNull() ? type->isRecordType() : !target.isConstQualified())
        noteChanged(type->isReferenceType() ? baseOfObject(*argument)
                                            : baseOf(*argument->IgnoreUnlessSpelledInSource()));
    }
  }

  bool isWait(const Stmt &code) const {
    return isa<CallExpr>(code) &&
           context.tables.hasTopic(context.cudaCalleeOf(cast<CallExpr>(code)), "waits-for-stream");
  }

  bool waitsInside(const FunctionDecl &function) {
    const auto [answer, isNew] = waitingFunctions.try_emplace(&function);
    if (isNew) answer->second = contains(function.getBody(), [&](const Stmt &part) { return isWait(part); });
    return answer->second;
  }

  void noteChanged(const AddressBase &base) { changes[base.declaration].push_back(now); }
  void noteFreed(const Expr &pointer) {
    freed.insert(baseOf(pointer).declaration);
    noteChanged(baseOf(pointer));
  }

  UnitContext &context;
  unsigned now = 0;
  llvm::DenseMap<const FunctionDecl *, bool> waitingFunctions;
};

class EventsByBody {
public:
  explicit EventsByBody(UnitContext &context) : context(context) {}
  const Events &of(const Stmt &body) { return known.try_emplace(&body, context, body).first->second; }

private:
  UnitContext &context;
  std::map<const Stmt *, Events> known;
};

/// Follows a function from an asynchronous copy to the first wait, or to where its source dies or changes.
class SourceTracker {
public:
  SourceTracker(UnitContext &context, EventsByBody &bodies, const Expr &source)
      : context(context), bodies(bodies), base(baseOf(source)), names{base.declaration} {
    // A pointer such as `p = values.data()` stands for what it points into.
    const auto *pointer = base.isInside ? nullptr : dyn_cast_or_null<VarDecl>(base.declaration);
    const Expr *value = pointer && pointer->isLocalVarDecl() ? initialiserOf(*pointer) : nullptr;
    if (value && baseOf(*value).isInside) {
      base = baseOf(*value);
      names.push_back(base.declaration);
    }
  }

  bool endsBeforeWait(const CallExpr &copy) const {
    const auto *variable = dyn_cast_or_null<VarDecl>(base.declaration);
    if (!variable || !isPageable(*variable, copy)) return false;
    const bool diesWithScope = base.isInside && variable->hasLocalStorage();
    const auto *declaration = context.holderOf(DynTypedNode::create(*variable)).get<DeclStmt>();
    llvm::SmallVector<const Stmt *> outwards{&copy};
    while (const Stmt *outer = parentOf(context, *outwards.back())) outwards.push_back(outer);
    const Events &events = bodies.of(*outwards.back());
    unsigned innerEnd = 0;
    for (const Stmt *outer : outwards) {
      const Events::Stretch whole = events.stretches.lookup(outer);
      const bool isBlock = isa<CompoundStmt>(outer);
      if (isBlock || isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(outer)) {
        const Events::Stretch later{isBlock ? innerEnd : whole.begin, whole.end};
        const unsigned change = firstChangeIn(events, later), wait = Events::firstIn(events.waits, later);
        if (std::min(change, wait) < later.end) return change <= wait;
        if (isBlock && diesWithScope && declaration && parentOf(context, *declaration) == outer) return true;
      }
      innerEnd = std::max(innerEnd, whole.end);
    }
    return diesWithScope;
  }

private:
  unsigned firstChangeIn(const Events &events, Events::Stretch stretch) const {
    for (const Decl *name : names) {
      if (const auto found = events.changes.find(name); found != events.changes.end())
        stretch.end = Events::firstIn(found->second, stretch);
      if (const auto found = events.steps.find(name); found != events.steps.end() && base.isInside)
        stretch.end = Events::firstIn(found->second, stretch);
    }
    return stretch.end;
  }

  /// Memory that the program frees by itself is not CUDA's. Nor is a variable, unless a container was told otherwise.
  bool isPageable(const VarDecl &variable, const CallExpr &copy) const {
    const FunctionDecl *function = functionAround(context, copy);
    if (!function || !function->getBody() || !runsOnHost(function) || variable.hasAttr<CUDADeviceAttr>()) return false;
    const Events &events = bodies.of(*function->getBody());
    if (llvm::any_of(names, [&](const Decl *name) { return events.registered.contains(name); })) return false;
    if (!base.isInside) return events.freed.contains(&variable);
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

  UnitContext &context;
  EventsByBody &bodies;
  AddressBase base;
  llvm::SmallVector<const Decl *, 2> names; ///< Of the source.
};

void checkCopy(UnitContext &context, EventsByBody &bodies, const CallExpr &copy) {
  const Entry &facts = *context.tables.findRuleFacts(context.cudaCalleeOf(copy));
  const Expr *source = argumentAt(copy, facts.value), *stream = argumentAt(copy, facts.hipValue);
  if (!source || !SourceTracker(context, bodies, *source).endsBeforeWait(copy)) return;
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
  auto &bodies = context.makeState<EventsByBody>();
  context.on<CallExpr>(match::callExpr(match_cuda::callsTopic(context, "async-copy")),
                       [&](const CallExpr &copy) { checkCopy(context, bodies, copy); });
}

} // namespace

const Rule rules::pageableCopy{.name = "pageable-copy",
                               .family = Family::Api,
                               .matchUnit = matchCopies,
                               .message = "on AMD, this copy may read its source after it is freed or changed",
                               .isHazard = true};

} // namespace cu2hip
