#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

/// From this version on, HIP keeps an error until it is read, as CUDA does.
constexpr HipVersion keepsErrors{7, 0};

/// Follows one block's statements from a launch to the check of its error.
class LaunchTracker {
public:
  explicit LaunchTracker(UnitContext &context) : context(context) {}

  void follow(const Stmt *code) {
    if (!code || isa<LambdaExpr>(code)) return;
    for (const Stmt *part : code->children()) follow(part);
    if (isa<CUDAKernelCallExpr>(code)) {
      isPending = true;
      eraser = nullptr;
    } else if (const auto *call = dyn_cast<CallExpr>(code); call && isPending) {
      followCall(*call);
    }
  }

private:
  bool readsError(const FunctionDecl *function) const {
    if (context.hasTopic(function, "last-error")) return true;
    // A checking function of the program's own that starts by reading the error.
    const auto *body = function && context.locator.isInProject(function->getLocation())
                           ? dyn_cast_or_null<CompoundStmt>(function->getBody())
                           : nullptr;
    return body && !body->body_empty() && contains(body->body_front(), [&](const Stmt &part) {
             return isa<CallExpr>(part) && context.hasTopic(cast<CallExpr>(part).getDirectCallee(), "last-error");
           });
  }

  void followCall(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    if (readsError(callee)) {
      if (eraser)
        context.warning(
            context.locator.sources.getFileLoc(call.getBeginLoc()),
            fmt::format(
                "before HIP 7.0, a failed launch goes unseen here: the successful '{}' in between clears its error",
                eraser->hip),
            "check the error directly after the launch");
      isPending = false;
      return;
    }
    const Entry *entry = context.entryOf(callee);
    if (entry && !eraser && entry->isRenamed() && entry->type.empty() && !context.hasTopic(callee, "keeps-error") &&
        entry->library == context.tables.runtimeHeader().library)
      eraser = entry;
  }

  UnitContext &context;
  bool isPending = false;
  const Entry *eraser = nullptr;
};

void checkFunction(UnitContext &context, const FunctionDecl &function) {
  if (function.doesThisDeclarationHaveABody() && runsOnHost(&function))
    LaunchTracker(context).follow(function.getBody());
}

void matchLastErrors(UnitContext &context) {
  if (context.settings.hipVersion < keepsErrors) context.on(match::functionDecl(), checkFunction);
}

} // namespace

const Rule rules::lastError{.name = "last-error", .family = Family::Api, .matchUnit = matchLastErrors};

} // namespace cu2hip
