#include "rules/api/taken_names.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "rules/warp/mixed_widths.h"

namespace cu2hip {
namespace {

void reportUncertain(FileContext &context, const Use &use) {
  if (use.hip == context.scan.textOf(use.span) && !use.isUnsupported()) return;
  // PyTorch renames a word whoever declares it.
  if (context.settings.keepCuda && use.library->support.empty() && !use.isUnsupported()) return;
  if (use.certainty == Use::Certainty::Disputed)
    context.error(
        use.span.begin,
        fmt::format("'{}' is CUDA's name in one source file or use of this macro, and your own in another", use.name),
        "it is left as it was; rename yours, and port again");
  else
    context.warning(
        use.span.begin,
        fmt::format("cannot tell whether this '{}' is CUDA's, since the program declares that name too", use.name),
        "it is left as it was; port it by hand, or pass the -D flags that make this code active");
}

void describe(FixBuilder &fix, const Tables &tables, const Use &use) {
  if (hipHasTheName(tables, use))
    fix.setMessage(fmt::format("'{}' does not do on AMD all that it does in CUDA", use.name), /*isHazard=*/true);
  else
    fix.setMessage(fmt::format("'{}' is unported CUDA", use.name), /*isHazard=*/false);
  // Most support headers serve NVIDIA without HIP. The others supply HIP's own names.
  if (!use.library->support.empty() && !use.entry->takesHipName()) fix.setKind(FixKind::ValidCuda);
}

bool usesConstantOf(const FileContext &context, StringRef header) {
  return llvm::any_of(context.model.files, [&](const FileModel &file) {
    return llvm::any_of(file.uses, [&](const Use &use) {
      return (use.is(Kind::Constant) || use.is(Kind::Field)) && use.library->support == header;
    });
  });
}

/// A header that supplies a constant also teaches it to the function. A variable may bring it from another file.
void supplyToReaders(FileContext &context) {
  context.forEachCall([&](const Use &callee, const Call &call) {
    if (!context.tables.hasTopic(callee.name, "takes-supplied-constant")) return;
    const StringRef header = context.tables.findRuleFacts(callee.name)->hip;
    const auto isConstant = [&](const Argument &argument) {
      const Use *use = argument.size() == 1 ? context.useAt(argument.begin) : nullptr;
      return use && use->is(Kind::Constant);
    };
    if (llvm::none_of(call.arguments, isConstant) && usesConstantOf(context, header))
      context.fix().need(callee.span.begin, header);
  });
}

void renameUses(FileContext &context) {
  supplyToReaders(context);
  reportMixedWidths(context);
  TakenNames taken(context);
  for (const Use &use : context.known.uses)
    if (use.certainty != Use::Certainty::Cuda) reportUncertain(context, use);

  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.is(Kind::Header) || use.isUnsupported()) return;
    const Scan &scan = context.scan;
    if (scan.is(use.tokens.begin - 1, "namespace") && scan.is(use.tokens.end, tok::l_brace) &&
        StringRef(use.hip).contains("::"))
      return context.error(use.span.begin, fmt::format("the port cannot add to the namespace '{}'", use.name),
                           "move these declarations to a namespace of your own");
    if (taken.takes(use))
      context.error(use.span.begin,
                    fmt::format("'{}' becomes '{}', which the program declares for itself", use.name, use.hip),
                    "rename yours");
    FixBuilder fix = context.fix();
    describe(fix, context.tables, use);
    if (!use.library->support.empty()) fix.need(use.span.begin, use.library->support);
    if (use.hip != scan.spelling(use.tokens.begin) || use.tokens.size() > 1) fix.replace(use.span, use.hip);
  });
}

} // namespace

const Rule rules::apiName{.name = "api-name",
                          .family = Family::Api,
                          .readFile = renameUses,
                          .kind = FixKind::Renaming,
                          .concernsNvidia = true};

} // namespace cu2hip
