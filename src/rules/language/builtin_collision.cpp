#include "parse/all_units.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/syntax.h"

namespace cu2hip {
namespace {

using namespace clang;

/// Whether the program declares an atomic that CUDA lacks and HIP has.
bool collides(UnitContext &context, const FunctionDecl &function) {
  if (!function.getIdentifier() || !function.getDeclContext()->getRedeclContext()->isTranslationUnit() ||
      function.getTemplatedKind() != FunctionDecl::TK_NonTemplate || function.getNumParams() < 2 ||
      !context.locator.isInProject(function.getLocation()))
    return false;
  if (const Place name = context.locator.expansionOf(function.getLocation());
      name && name.file->scan.isNvidiaOnly(name.span.begin))
    return false;
  const QualType target = function.getParamDecl(0)->getType()->getPointeeType();
  if (target.isNull() || target.hasQualifiers() || !target->isRealFloatingType()) return false;
  return context.tables.hasTopic(function.getName(), "has-float") ||
         (context.tables.hasTopic(function.getName(), "has-double") &&
          target->isSpecificBuiltinType(BuiltinType::Double));
}

/// A definition under a test of the architecture stands in for hardware that lacks the function.
bool isForOldHardware(const Place &place) {
  const Scan &scan = place.file->scan;
  for (const Branch *branch = scan.branchAt(place.span.begin); branch; branch = scan.parentOf(*branch)) {
    for (const Branch *other : scan.chainOf(*branch))
      if (other <= branch && findWord(scan, scan.directives[other->directive].operands(), "__CUDA_ARCH__")) return true;
  }
  return false;
}

bool isStandIn(UnitContext &context, const FunctionDecl &function) {
  return llvm::any_of(function.redecls(), [&](const FunctionDecl *other) {
    const Place place = context.locator.expansionOf(other->getLocation());
    return place && isForOldHardware(place) && !context.tables.hasTopic(function.getName(), "has-float");
  });
}

void rename(UnitContext &context, const FunctionDecl &function, SourceLocation location) {
  const std::string type = function.getParamDecl(0)->getType()->getPointeeType().getCanonicalType().getAsString();
  if (const Place name = context.locator.tokenAt(location); name && name.text() == function.getName())
    context.fix(name).replace(name.span, fmt::format("{}_{}", function.getName(), type));
}

/// hipcc compiles a .cpp file as GPU code, where nvcc hands it to the host's compiler. Its own copy of a function that
/// the GPU compiler supplies to host code then collides.
bool renameHostCopy(UnitContext &context, const FunctionDecl &function, SourceLocation location) {
  if (context.unit.isCuda || !function.getIdentifier() ||
      !context.tables.hasTopic(function.getName(), "host-builtin") || !function.getDeclContext()->isTranslationUnit() ||
      function.getTemplatedKind() != FunctionDecl::TK_NonTemplate ||
      (function.isExternallyVisible() && !function.isInlined()) ||
      llvm::none_of(allUnits(context.base, context.locator.sources), std::mem_fn(&Unit::isCuda)))
    return false;
  const Place home = context.locator.tokenAt(function.getLocation());
  const Place name = context.locator.tokenAt(location);
  if (!home || home.file->id != context.unit.file || home.file->scan.branchAt(home.span.begin) ||
      name.file != home.file)
    return false;
  context.fix(name).replace(name.span, function.getNameAsString() + "_host");
  return true;
}

void checkDeclaration(UnitContext &context, const FunctionDecl &function) {
  if (renameHostCopy(context, function, function.getLocation())) return;
  if (!collides(context, function)) return;
  if (!isStandIn(context, function)) return rename(context, function, function.getLocation());
  if (const Place whole = wholeDeclarationOf(context, function))
    context.edit(whole).hideFromAmd(whole.span, "Every AMD GPU has this function.");
  else
    context.error(function.getLocation(), "HIP defines this function on AMD too",
                  "keep yours under #ifndef __HIP_PLATFORM_AMD__");
}

void checkUse(UnitContext &context, const DeclRefExpr &use) {
  if (!isa<FunctionDecl>(use.getDecl())) return;
  const auto &function = *cast<FunctionDecl>(use.getDecl());
  if (renameHostCopy(context, function, use.getLocation())) return;
  if (!collides(context, function) || isStandIn(context, function)) return;
  const FunctionDecl *caller = functionAround(context, use);
  if ((caller && caller->isTemplateInstantiation()) || context.locator.sources.isMacroBodyExpansion(use.getLocation()))
    context.warning(
        use.getLocation(),
        fmt::format("this call may serve several types, so it now reaches HIP's '{}', and not the program's own",
                    function.getName()),
        "nothing to do, if the program's own is the plain atomic operation");
  else
    rename(context, function, use.getLocation());
}

void checkType(UnitContext &context, const TagDecl &type) {
  if (context.unit.isCuda || !type.getIdentifier() || !type.isThisDeclarationADefinition() ||
      !type.getDeclContext()->getRedeclContext()->isTranslationUnit() ||
      !context.tables.hasTopic(type.getName(), "host-builtin"))
    return;
  context.error(type.getLocation(),
                fmt::format("on NVIDIA, hipcc defines '{}' in every file that it compiles", type.getName()),
                "give yours another name, or compile this file with the host's compiler");
}

void matchBuiltinCollisions(UnitContext &context) {
  context.on(match::functionDecl(), checkDeclaration);
  context.on(match::tagDecl(), checkType);
  context.on(match::declRefExpr(), checkUse);
}

} // namespace

const Rule rules::builtinCollision{.name = "builtin-collision",
                                   .family = Family::Language,
                                   .matchUnit = matchBuiltinCollisions,
                                   .message = "this function collides with one of HIP's",
                                   .isHazard = true};

} // namespace cu2hip
