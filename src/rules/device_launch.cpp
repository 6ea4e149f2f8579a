#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef advice = "launch the work from the host, or call a __device__ function";

/// Clang drops such a launch from the AST, so it is found among the function's tokens.
void checkFunction(UnitContext &context, const FunctionDecl &function) {
  if (runsOnHost(&function) || !function.doesThisDeclarationHaveABody() || !function.getBody()) return;
  const Place body = context.placeOf(*function.getBody());
  if (!body) return;
  for (const Launch &launch : body.file->scan.launches)
    if (body.span.contains(launch.open.begin))
      context.edit(body).error(launch.open.begin, "on AMD, a kernel cannot launch a kernel", advice);
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const Entry *entry = context.entryOf(call.getDirectCallee());
  if (!entry || !entry->isRenamed() || entry->library != context.tables.runtimeHeader().library || !entry->type.empty()) return;
  if (!runsOnHost(functionAround(context, call)))
    context.error(call.getBeginLoc(), fmt::format("on AMD, device code cannot call '{}'", entry->hip), advice);
}

} // namespace

void matchDeviceLaunches(UnitContext &context) {
  context.on(match::functionDecl(), checkFunction);
  context.on(match::callExpr(), checkCall);
}

} // namespace cu2hip
