#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "rules/shared/matchers.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr unsigned placeFromEnd = 2;

void checkVariable(UnitContext &context, const CallExpr &call) {
  const Expr &argument = *call.getArg(call.getNumArgs() - placeFromEnd)->IgnoreParenImpCasts();
  const auto *type = dyn_cast_or_null<EnumDecl>(argument.getType()->getAsTagDecl());
  const Entry *entry = context.entryOf(type);
  if (!entry || entry->library == context.entryOf(call.getDirectCallee())->library) return;
  const Place place = context.placeOf(argument);
  if (!place || !context.tables.hasTopic(place.text(), "compute-type"))
    context.wrapInCall(argument, "cu2hipComputeType", "compute_type.h");
}

/// Before HIP 6.0, a support header supplies the compute types, and overloads that take them.
void supplyToOlderHip(FileContext &context) {
  if (context.settings.plain || sourceKindOf(context.file.path) == SourceKind::C) return;
  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.isUnsupported() || use.entry->since <= context.settings.hipVersion ||
        context.model.rocLibraries.contains(use.library))
      return;
    const StringRef type = use.is(Kind::Constant) ? use.entry->type : use.entry->name;
    if (!context.tables.hasTopic(use.name, "takes-compute-type") && !context.tables.hasTopic(type, "compute-enum"))
      return;
    context.fix().need(use.span.begin, "blas_types.h").replace(use.span, use.hip);
    context.claim(use);
  });
}

void matchComputeTypes(UnitContext &context) {
  context.on(match::callExpr(match::callee(match::functionDecl(match_cuda::hasTopic(context, "takes-compute-type"))),
                             match::argumentCountAtLeast(placeFromEnd)),
             checkVariable);
}

void portComputeTypes(FileContext &context) {
  context.forEachCall([&](const Use &callee, const Call &call) {
    if (!context.tables.hasTopic(callee.name, "takes-compute-type") || call.arguments.size() < placeFromEnd) return;
    const TokenRange argument = call.arguments[call.arguments.size() - placeFromEnd];
    const Use *type = argument.size() == 1 ? context.useAt(argument.begin) : nullptr;
    if (!type || !context.tables.hasTopic(type->name, "compute-type")) return;
    context.fix().replace(type->span, context.tables.findRuleFacts(type->name)->hip);
    context.claim(*type);
  });
  supplyToOlderHip(context);
}

} // namespace

const Rule rules::computeType{.name = "compute-type",
                              .family = Family::Api,
                              .matchUnit = matchComputeTypes,
                              .readFile = portComputeTypes,
                              .kind = FixKind::HipOnly,
                              .message = "hipBLAS needs a compute type here"};

} // namespace cu2hip
