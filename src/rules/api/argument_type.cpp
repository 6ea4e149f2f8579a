#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

std::string withoutBlanks(StringRef text) {
  std::string result = text.str();
  std::erase(result, ' ');
  return result;
}

void castUnlessRight(FileContext &context, const Argument &argument, StringRef type) {
  const Scan &scan = context.scan;
  const std::string written = withoutBlanks(scan.textOf(scan.spanOf(argument)));
  const bool isCast = written.starts_with(withoutBlanks(fmt::format("({})", type))) ||
                      StringRef(written).split('(').first.ends_with(withoutBlanks(fmt::format("_cast<{}>", type)));
  if (!isCast && argument.type.name != type && !llvm::is_contained({"0", "NULL", "nullptr"}, written))
    context.cast(argument, type);
}

void dropArgument(FileContext &context, TokenRange argument) {
  const Scan &scan = context.scan;
  for (TokenId id = argument.begin; id < argument.end; ++id) {
    if (llvm::is_contained({tok::plusplus, tok::minusminus, tok::equal}, scan[id].kind) ||
        (scan.isWord(id) && scan.is(id + 1, tok::l_paren) && !scan.is(id, "sizeof")))
      return context.error(scan[id].span.begin, "HIP does not take this argument, and it may have side effects",
                           "compute it before the call, and remove it");
    if (const Use *use = context.useAt(id)) context.claim(*use);
  }
  const Span span = scan.spanOf(argument);
  if (scan.is(argument.begin - 1, tok::comma))
    context.fix().replace({scan[argument.begin - 1].span.begin, span.end}, "");
  else
    context.fix().replace(
        {span.begin, scan.is(argument.end, tok::comma) ? scan[argument.end + 1].span.begin : span.end}, "");
}

void adaptArguments(FileContext &context) {
  context.forEachArgument(
      "void-out", [&](const Use &, const Argument &argument) { castUnlessRight(context, argument, "void **"); });
  context.forEachArgument("mutable", [&](const Use &, const Argument &argument) {
    if (!argument.type.isKnown() || argument.type.pointsToConst) castUnlessRight(context, argument, "void *");
  });
  context.forEachArgument("drop", [&](const Use &, const Argument &argument) { dropArgument(context, argument); });
  context.forEachCall([&](const Use &callee, const Call &call) {
    if (context.model.rocLibraries.contains(callee.library)) return;
    for (const Numbered &cast : callee.entry->casts)
      if (cast.number < call.arguments.size() && !call.arguments[cast.number].empty())
        castUnlessRight(context, call.arguments[cast.number], cast.text);
  });
}

} // namespace

const Rule rules::argumentType{.name = "argument-type",
                               .family = Family::Api,
                               .readFile = adaptArguments,
                               .kind = FixKind::HipOnly,
                               .message = "HIP takes this argument in another form",
                               .isHazard = true};

} // namespace cu2hip
