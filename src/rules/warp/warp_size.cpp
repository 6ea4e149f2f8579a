#include "model/unseen_fields.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "rules/shared/matchers.h"

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef header = "warp.h";

bool reportsInC(UnitContext &context, const Expr &query) {
  if (sourceKindOf(context.base.files[context.unit.file].path) != SourceKind::C) return false;
  context.warning(query.getExprLoc(), "this is 64 on some AMD GPUs, while the ported kernels keep warps of 32",
                  "use 32");
  return true;
}

void checkField(UnitContext &context, const MemberExpr &member) {
  const Stmt *parent = parentOf(context, member);
  const auto *assignment = dyn_cast_or_null<BinaryOperator>(parent);
  const auto *unary = dyn_cast_or_null<UnaryOperator>(parent);
  if ((assignment && assignment->isAssignmentOp() && assignment->getLHS()->IgnoreParens() == &member) ||
      (unary && !unary->isArithmeticOp()) || reportsInC(context, member))
    return;
  context.wrapInCall(member, "cu2hip::host_warp_size", header);
}

void checkQuery(UnitContext &context, const CallExpr &call) {
  // An attribute that is no constant may be the warp size too.
  const ValueDecl *attribute = declarationOf(*call.getArg(1));
  const bool isWarpSize = context.hasTopic(attribute, "warp-size");
  if (!isWarpSize && (!isa_and_nonnull<VarDecl>(attribute) || context.settings.plain ||
                      sourceKindOf(context.base.files[context.unit.file].path) == SourceKind::C))
    return;
  const Place name = context.locator.tokenAt(call.getCallee()->IgnoreParenImpCasts()->getEndLoc());
  if (!name || reportsInC(context, call)) return;
  context.fix(name).need(name.span.begin, header).replace(name.span, "cu2hip::device_get_attribute");
}

void matchWarpSizeQueries(UnitContext &context) {
  if (context.settings.nativeWarp) return;
  context.on(match::memberExpr(match::member(match_cuda::hasTopic(context, "warp-size"))), checkField);
  context.on(match::callExpr(match_cuda::callsTopic(context, "attribute-query"), match::argumentCountAtLeast(2)),
             checkQuery);
}

/// In an inactive branch, in a macro that is not expanded, or behind a missing header.
void portUnseenQueries(FileContext &context) {
  const Scan &scan = context.scan;
  if (context.settings.nativeWarp) return;
  const bool isC = sourceKindOf(context.file.path) == SourceKind::C;
  const auto report = [&](unsigned offset) {
    context.warning(offset,
                    "if this is the device's warp size, it is 64 on some AMD GPUs, while the kernels keep warps of 32",
                    "use 32, or pass the -I and -D flags that this code needs and port again");
  };
  for (const UnseenField &field : findUnseenFields(context.model, context.file, "warp-size")) {
    if (field.access.empty() || isC) {
      report(scan[field.member].span.begin);
      continue;
    }
    const Span span = scan.spanOf(field.access);
    context.fix().need(span.begin, header).wrap(span, "cu2hip::host_warp_size(", ")");
  }
  context.forEachCall([&](const Use &callee, const Call &call) {
    if (call.isParsed || call.arguments.size() < 2 || !context.tables.hasTopic(callee.name, "attribute-query") ||
        !context.tables.hasTopic(scan.spelling(call.arguments[1].begin), "warp-size") ||
        context.file.isHipAt(callee.span.begin))
      return;
    if (isC || context.settings.plain) return report(callee.span.begin);
    context.fix().need(callee.span.begin, header).replace(callee.span, "cu2hip::device_get_attribute");
    context.claim(callee);
  });
}

} // namespace

const Rule rules::warpSize{.name = "warp-size",
                           .family = Family::Warp,
                           .matchUnit = matchWarpSizeQueries,
                           .readFile = portUnseenQueries,
                           .message = "this is 64 on some AMD GPUs, while the kernels count on warps of 32",
                           .scope = Scope::CudaCode};

} // namespace cu2hip
