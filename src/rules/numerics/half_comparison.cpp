#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/variation.h"

namespace cu2hip {
namespace {

using namespace clang;

/// The function that CUDA's operator calls, where AMD's operator gives other results.
const Entry *functionFor(UnitContext &context, StringRef type, StringRef sign) {
  const std::string topic = fmt::format("{} {}", type, sign);
  for (const Entry &entry : context.tables.findLibrary("rule-topics")->entries)
    if (llvm::is_contained(entry.topics, topic)) {
      const Entry *supported = context.tables.findSupported(entry.name);
      return supported ? supported : context.tables.find(entry.name);
    }
  return nullptr;
}

void check(UnitContext &context, const Expr &comparison, const Expr &left, const Expr &right, StringRef sign) {
  const Expr &first = *left.IgnoreUnlessSpelledInSource();
  const Expr &second = *right.IgnoreUnlessSpelledInSource();
  const RecordDecl *record = first.getType()->getAsRecordDecl();
  const std::string type = context.cudaNameOf(record);
  if (type.empty() || second.getType()->getAsRecordDecl() != record) return;
  const Entry *function = functionFor(context, type, sign);
  if (!function) return;
  const Place whole = context.placeOf(comparison);
  const Place symbol = context.locator.tokenAt(comparison.getExprLoc());
  if (!whole || !symbol || context.locator.sources.isMacroBodyExpansion(comparison.getExprLoc()) ||
      typeMayVary(context, first) || typeMayVary(context, second))
    return context.warning(comparison.getExprLoc(),
                           fmt::format("on AMD, '{}' on {} gives other results for {}", sign, type,
                                       sizeOfVector(*record) == 1 ? "a NaN" : "pairs whose halves compare differently"),
                           fmt::format("call {} where the type is {}, and port again", function->name, type));
  FixBuilder fix = context.fix(whole);
  if (!function->library->support.empty()) fix.need(whole.span.begin, function->library->support);
  if (function->takesHipName()) fix.setKind(FixKind::HipOnly);
  fix.wrap(whole.span, function->hipName().str() + "(", ")");
  const unsigned before = symbol.file->scan.text.take_front(symbol.span.begin).rtrim(' ').size();
  fix.replace({before, symbol.span.end}, ",");
}

void checkScalars(UnitContext &context, const BinaryOperator &comparison) {
  check(context, comparison, *comparison.getLHS(), *comparison.getRHS(), comparison.getOpcodeStr());
}

void checkPairs(UnitContext &context, const CXXOperatorCallExpr &comparison) {
  const FunctionDecl *callee = comparison.getDirectCallee();
  if (callee && context.locator.isInToolkit(callee->getLocation()))
    check(context, comparison, *comparison.getArg(0), *comparison.getArg(1),
          getOperatorSpelling(comparison.getOperator()));
}

void matchHalfComparisons(UnitContext &context) {
  context.on(match::binaryOperator(match::hasAnyOperatorName("<", "<=", ">", ">=")), checkScalars);
  context.on(match::cxxOperatorCallExpr(match::isComparisonOperator(), match::argumentCountIs(2)), checkPairs);
}

} // namespace

const Rule rules::halfComparison{.name = "half-comparison",
                                 .family = Family::Numerics,
                                 .matchUnit = matchHalfComparisons,
                                 .message = "on AMD, this comparison of halves gives another result",
                                 .isHazard = true};

} // namespace cu2hip
