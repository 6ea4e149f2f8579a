#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

/// The support header that has the overload for this pointer's target, where HIP lacks it.
StringRef headerFor(UnitContext &context, StringRef function, QualType target) {
  const auto functionIs = [&](Topic topic) { return context.tables.hasTopic(function, topic); };
  const auto targetIs = [&](Topic topic) { return context.hasTopic(target->getAsRecordDecl(), topic); };
  if (functionIs("half-atomic") && targetIs("half")) return "half_atomics.h";
  if (functionIs("half-atomic") && targetIs("bfloat16")) return "bfloat16_atomics.h";
  if (functionIs("bfloat16-load") && targetIs("bfloat16")) return "bfloat16.h";
  if (functionIs("short-atomic") && target->isSpecificBuiltinType(BuiltinType::UShort)) return "short_atomics.h";
  if ((functionIs("vector-atomic") && targetIs("vector")) ||
      (functionIs("signed-wide-atomic") && target->isSpecificBuiltinType(BuiltinType::LongLong)))
    return "wide_atomics.h";
  return {};
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const std::string function = context.cudaCalleeOf(call);
  if (function.empty() || !call.getArg(0)->getType()->isPointerType()) return;
  const StringRef header = headerFor(context, function, call.getArg(0)->getType()->getPointeeType());
  if (const Place place = context.locator.expansionOf(call.getBeginLoc()); place && !header.empty())
    context.fix(place).need(place.span.begin, header);
}

void checkSineAndCosine(UnitContext &context, const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  const QualType result = call.getArg(1)->getType()->getPointeeType();
  if (result.isNull() || !result->isSpecificBuiltinType(BuiltinType::Float) ||
      !context.hasTopic(callee, "sine-and-cosine"))
    return;
  if (const Place place = context.locator.expansionOf(call.getBeginLoc()))
    context.fix(place).need(place.span.begin, "float_sincos.h");
}

void matchTypedFunctions(UnitContext &context) {
  context.on(match::callExpr(match::argumentCountIs(3)), checkSineAndCosine);
  context.on(match::callExpr(match::argumentCountAtLeast(1)), checkCall);
}

} // namespace

const Rule rules::typedFunction{.name = "typed-function",
                                .family = Family::Types,
                                .matchUnit = matchTypedFunctions,
                                .message = "HIP lacks this function for these types",
                                .isHazard = true};

} // namespace cu2hip
