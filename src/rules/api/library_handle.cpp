#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

bool isHandle(UnitContext &context, QualType type, Topic topic) {
  return type->isPointerType() && context.hasTopic(type->getPointeeType()->getAsTagDecl(), topic);
}

/// Also where it has passed through a variable of type `void *`.
bool holdsBlasHandle(UnitContext &context, const Expr &value) {
  return derivesFrom(value, [&](const Expr &part) { return isHandle(context, part.getType(), "blas-handle"); });
}

void checkCast(UnitContext &context, const ExplicitCastExpr &cast) {
  const Expr &operand = *cast.getSubExpr()->IgnoreParenCasts();
  const QualType type = cast.getType();
  if (!cast.isGLValue() && isHandle(context, type, "blaslt-handle")) {
    if (holdsBlasHandle(context, operand)) context.wrapInCall(operand, "cu2hipLtHandle", "blaslt_handle.h");
  } else if (isHandle(context, cast.isGLValue() || !type->isPointerType() ? type : type->getPointeeType(),
                      "blaslt-handle") &&
             holdsBlasHandle(context, operand)) {
    context.warning(cast.getBeginLoc(), "this reads cuBLAS's handle as cuBLASLt's, and on AMD the two are unrelated",
                    "cast the handle's value, and port again; or create a handle with cublasLtCreate");
  }
}

void matchHandleCasts(UnitContext &context) { context.on(match::explicitCastExpr(), checkCast); }

} // namespace

const Rule rules::libraryHandle{.name = "library-handle",
                                .family = Family::Api,
                                .matchUnit = matchHandleCasts,
                                .message = "on AMD, hipBLAS's handle is not one of hipBLASLt",
                                .isHazard = true};

} // namespace cu2hip
