#include "rules/api/capability_answers.h"

#include "fix/lines.h"
#include "model/unseen_fields.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef unchangedMessage =
    "this gives the gfx version on AMD, not the level that device code is compiled for";
constexpr StringRef unchangedAdvice = "pass the result through CU2HIP_MAJOR or CU2HIP_MINOR, from levels.h";

void reportUnchanged(UnitContext &context, const Expr &query) {
  context.warning(query.getExprLoc(), unchangedMessage, unchangedAdvice, Reason::CannotEdit);
}

} // namespace

void answerRead(UnitContext &context, const MemberExpr &field) {
  const auto *call = dyn_cast_or_null<CallExpr>(parentOf(context, field));
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  const bool isPrinted = callee && (callee->isVariadic() || callee->getOverloadedOperator() == OO_LessLess);
  const auto *assignment = dyn_cast_or_null<BinaryOperator>(parentOf(context, field));
  const auto *unary = dyn_cast_or_null<UnaryOperator>(parentOf(context, field));
  const bool isChanged =
      (assignment && assignment->isAssignmentOp() && assignment->getLHS()->IgnoreParens() == &field) ||
      (unary && !unary->isArithmeticOp());
  if (context.settings.plain || isPrinted || isChanged) return;
  const StringRef macro = namesMinor(field.getMemberDecl()) ? "CU2HIP_MINOR" : "CU2HIP_MAJOR";
  const Place place = context.placeOf(field);
  if (!place) return reportUnchanged(context, field);
  if (!place.file->scan.is(place.tokens().begin - 2, macro))
    context.fix(place).need(place.span.begin, "levels.h").wrap(place.span, macro.str() + "(", ")");
}

void answerQuery(UnitContext &context, const CallExpr &call) {
  const bool givesBoth = context.hasTopic(call.getDirectCallee(), "compute-capability");
  const Place name = context.locator.tokenAt(call.getCallee()->IgnoreParenImpCasts()->getEndLoc());
  const auto isAttribute = [&](const Expr *argument) {
    return isa_and_nonnull<EnumConstantDecl>(declarationOf(*argument)) &&
           context.hasTopic(declarationOf(*argument), "compute-capability");
  };
  if (context.settings.plain || (!givesBoth && llvm::none_of(call.arguments(), isAttribute))) return;
  const Scan *scan = name ? &name.file->scan : nullptr;
  if (!name || call.getNumArgs() != 3 || !scan->is(name.tokens().end, tok::l_paren) ||
      (!givesBoth && (!context.hasTopic(call.getDirectCallee(), "attribute-query") || !isAttribute(call.getArg(1)))) ||
      sourceKindOf(context.base.files[context.unit.file].path) == SourceKind::C)
    return reportUnchanged(context, call);
  const StringRef part = givesBoth ? "capability" : namesMinor(declarationOf(*call.getArg(1))) ? "minor" : "major";
  const Span open = (*scan)[name.tokens().end].span;
  const TokenId first = name.tokens().begin - (scan->is(name.tokens().begin - 1, tok::coloncolon) ? 1 : 0);
  context.fix(name)
      .need(name.span.begin, "capability.h")
      .wrap(scan->spanOf({first, name.tokens().end + 1}), fmt::format("cu2hip::query_{}(", part), "")
      .replace(open, afterLineEnd(scan->text, open.end) ? "," : ", ");
}

void answerUnseenQueries(FileContext &context) {
  const Scan &scan = context.scan;
  if (context.file.isLayered) return;
  // Versions have members of these names too, so one of unknown type says nothing.
  for (const UnseenField &field : findUnseenFields(context.model, context.file, "compute-capability"))
    if (!field.access.empty())
      context.fix()
          .need(scan[field.access.begin].span.begin, "levels.h")
          .wrap(scan.spanOf(field.access), fmt::format("CU2HIP_{}(", scan.spelling(field.member).upper()), ")");
  context.forEachCall([&](const Use &callee, const Call &call) {
    const auto isAttribute = [&](const Argument &argument) {
      return context.tables.hasTopic(scan.spelling(argument.begin), "compute-capability");
    };
    if (!call.isParsed &&
        (context.tables.hasTopic(callee.name, "compute-capability") || llvm::any_of(call.arguments, isAttribute)))
      context.warning(callee.span.begin, unchangedMessage, unchangedAdvice, Reason::CannotEdit);
  });
}

} // namespace cu2hip
