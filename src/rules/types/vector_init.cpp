#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"
#include "rules/shared/variation.h"

// On AMD a vector is a class with constructors, and no aggregate: one value fills every member, and fewer values than
// members, left-out braces and designators do not compile.

namespace cu2hip {
namespace {

using namespace clang;

void reportByHand(UnitContext &context, const InitListExpr &list, const RecordDecl &vector) {
  context.error(list.getBeginLoc(), fmt::format("on AMD, a {} cannot be initialised in this way", vector.getName()),
                fmt::format("set the members one by one, or use make_{}", vector.getName()));
}

std::string zeros(size_t count) {
  std::string text;
  for (size_t added = 0; added < count; ++added) text += ", 0";
  return text;
}

bool isZero(const Place &value) { return llvm::is_contained({"0", "0.f", "0.0f", "0.0"}, value.text()); }

void portDesignated(UnitContext &context, const InitListExpr &written, const RecordDecl &vector) {
  unsigned next = 0;
  Place last;
  std::vector<Edit> designators;
  for (const Expr *element : written.inits()) {
    const auto *designated = dyn_cast<DesignatedInitExpr>(element);
    const Place whole = context.placeOf(*element);
    last = designated ? context.placeOf(*designated->getInit()) : whole;
    const FieldDecl *field = designated ? designated->getDesignator(0)->getFieldDecl() : nullptr;
    if (!whole || !last || (field && field->getFieldIndex() < next)) return reportByHand(context, written, vector);
    std::string skipped;
    for (; field && next < field->getFieldIndex(); ++next) skipped += "0, ";
    if (designated) designators.push_back({{whole.span.begin, last.span.begin}, skipped});
    ++next;
  }
  FixBuilder fix = context.fix(last);
  for (const Edit &designator : designators) fix.replace(designator.span, designator.text);
  if (next < sizeOfVector(vector)) fix.append(last.span.end, zeros(sizeOfVector(vector) - next));
}

void checkList(UnitContext &context, const InitListExpr &list) {
  const RecordDecl *vector = vectorOf(context, list.getType());
  if (!list.isSemanticForm() || list.containsErrors()) return;
  const InitListExpr *written = list.getSyntacticForm();
  if (written && llvm::any_of(written->inits(), [](const Expr *element) { return isa<DesignatedInitExpr>(element); }))
    return portDesignated(context, *written, *vector);

  const auto given = list.inits().take_until([](const Expr *element) { return isa<ImplicitValueInitExpr>(element); });
  if (given.empty() || vectorOf(context, given.front()->getType())) return;
  const size_t missing = sizeOfVector(*vector) - given.size();
  const bool hasBraces = written != nullptr;
  if (hasBraces && missing == 0 && given.size() > 1) return;
  const Place values = context.locator.rangeOf({given.front()->getBeginLoc(), given.back()->getEndLoc()});
  const FunctionDecl *function = functionAround(context, list);
  if (!values ||
      (function && function->isTemplateInstantiation() && list.getType()->getAs<SubstTemplateTypeParmType>())) {
    // Filling every member with zero is what CUDA does too.
    const bool isDirectZero =
        given.size() == 1 && values && values.file->scan.isWord(values.tokens().begin - 2) && isZero(values);
    return isDirectZero ? void() : reportByHand(context, list, *vector);
  }

  FixBuilder fix = context.fix(values);
  if (sizeOfVector(*vector) == 1) {
    // Its one constructor is explicit, so the type must be named.
    const Scan &scan = values.file->scan;
    if (!hasBraces || !scan.isWord(values.tokens().begin - 2) || scan.is(values.tokens().begin - 2, "return"))
      fix.wrap(hasBraces ? context.placeOf(*written).span : values.span,
               vector->getName().str() + (hasBraces ? "" : "{"), hasBraces ? "" : "}");
  } else if (hasBraces && typeMayVary(context, list)) {
    // Empty braces suit every type, where a count of zeros suits just one size.
    if (isZero(values))
      fix.replace(values.span, "");
    else
      reportByHand(context, list, *vector);
  } else if (hasBraces) {
    fix.append(values.span.end, zeros(missing));
  } else {
    fix.wrap(values.span, "{", zeros(missing) + "}");
  }
}

void checkBinding(UnitContext &context, const DecompositionDecl &binding) {
  if (const RecordDecl *vector = vectorOf(context, binding.getType()))
    context.error(binding.getLocation(),
                  fmt::format("on AMD, a {} cannot be taken apart by a structured binding", vector->getName()),
                  "name its members x, y, z and w");
}

void matchVectorInitializers(UnitContext &context) {
  context.on(match::initListExpr(match::hasType(match_cuda::isTypeWithTopic(context, "vector"))), checkList);
  context.on(match::decompositionDecl(), checkBinding);
}

} // namespace

const Rule rules::vectorInit{.name = "vector-init",
                             .family = Family::Types,
                             .matchUnit = matchVectorInitializers,
                             .message = "on AMD, this initialiser gives the vector other values",
                             .isHazard = true};

} // namespace cu2hip
