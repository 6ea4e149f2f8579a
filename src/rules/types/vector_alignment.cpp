#include "rules/rule.h"
#include "rules/shared/ast.h"

#include <clang/AST/RecordLayout.h>

namespace cu2hip {
namespace {

using namespace clang;

constexpr uint64_t cudaAlignmentBits = 128;
constexpr uint64_t amdAlignmentBits = 256;

const RecordDecl *wideVectorOf(UnitContext &context, QualType type) {
  const RecordDecl *record = type.isNull() ? nullptr : type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return context.hasTopic(record, "wide-vector") ? record : nullptr;
}

void checkField(UnitContext &context, const FieldDecl &field) {
  const RecordDecl *vector = wideVectorOf(context, field.getType());
  const RecordDecl &record = *field.getParent();
  if (!vector || record.isInvalidDecl() || record.isDependentType()) return;
  // The stand-in has no alignment of its own, so round up to what CUDA would do.
  const ASTRecordLayout &layout = context.ast.getASTRecordLayout(&record);
  const auto isAligned = [](uint64_t bits) { return llvm::alignTo(bits, cudaAlignmentBits) % amdAlignmentBits == 0; };
  if (!isAligned(layout.getFieldOffset(field.getFieldIndex())) || !isAligned(context.ast.toBits(layout.getSize())))
    context.warning(field.getLocation(),
                    fmt::format("{} is aligned to 32 bytes on AMD and to 16 in CUDA, so this struct's layout differs",
                                vector->getName()),
                    "if its bytes go to a file or to other code, pad it so that both layouts agree");
}

void checkCast(UnitContext &context, const ExplicitCastExpr &conversion) {
  const RecordDecl *vector = wideVectorOf(context, conversion.getType()->getPointeeType());
  const Expr &source = *conversion.getSubExprAsWritten()->IgnoreParenImpCasts();
  if (!vector || wideVectorOf(context, source.getType()->getPointeeType())) return;
  // A plain pointer is most likely the start of an allocation, which is aligned well enough.
  if (isa<BinaryOperator, UnaryOperator>(source) || source.getType()->isArrayType())
    context.warning(
        conversion.getBeginLoc(),
        fmt::format("{} needs an address that is a multiple of 32 on AMD, and of 16 in CUDA", vector->getName()),
        "check the alignment of this address");
}

void matchVectorAlignment(UnitContext &context) {
  context.on(match::fieldDecl(), checkField);
  context.on(match::explicitCastExpr(), checkCast);
}

} // namespace

const Rule rules::vectorAlignment{
    .name = "vector-alignment", .family = Family::Types, .matchUnit = matchVectorAlignment};

} // namespace cu2hip
