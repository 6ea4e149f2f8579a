#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/syntax.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef advice = "launch the work from the host, or call a __device__ function";

/// Clang drops such a launch from the AST, so it is found among the function's tokens.
void checkFunction(UnitContext &context, const FunctionDecl &function) {
  if (runsOnHost(&function) || !function.doesThisDeclarationHaveABody() || !function.getBody()) return;
  const Place body = context.placeOf(*function.getBody());
  if (!body) return;
  const Scan &scan = body.file->scan;
  const auto report = [&](unsigned offset) {
    context.edit(body).error(offset, "on AMD, a kernel cannot launch a kernel", advice);
  };
  for (const Launch &launch : scan.launches) {
    const Directive *macro = scan.directiveOf(launch.first);
    if (body.span.contains(launch.open.begin))
      report(launch.open.begin);
    else if (macro && macro->name == "define")
      if (const std::optional<TokenId> use = findWord(scan, body.tokens(), scan.spelling(macro->operands().begin)))
        report(scan[*use].span.begin);
  }
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const Entry *entry = context.entryOf(call.getDirectCallee());
  if (!entry || !entry->isRenamed() || entry->library != context.tables.runtimeHeader().library || !entry->type.empty())
    return;
  const auto *launch = dyn_cast_or_null<CUDAKernelCallExpr>(parentOf(context, call));
  if (launch && launch->getConfig() == &call) return;
  if (!runsOnHost(functionAround(context, call)))
    context.error(call.getBeginLoc(), fmt::format("on AMD, device code cannot call '{}'", entry->hip), advice);
}

void matchDeviceLaunches(UnitContext &context) {
  context.on(match::functionDecl(), checkFunction);
  context.on(match::callExpr(), checkCall);
}

} // namespace

const Rule rules::deviceLaunch{.name = "device-launch", .family = Family::Launch, .matchUnit = matchDeviceLaunches};

} // namespace cu2hip
