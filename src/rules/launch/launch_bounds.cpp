#include "rules/launch/matrix_kernels.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// Whether the tokens may be several arguments once the macros are expanded, by any definition that the file can see.
bool mayBeList(const FileContext &context, const Scan &scan, TokenRange tokens, unsigned depth) {
  constexpr unsigned maxDepth = 4;
  if (splitArguments(scan, tokens).size() > 1 || scan.is(tokens.begin, "__VA_ARGS__")) return true;
  if (tokens.empty() || !scan.isWord(tokens.begin) || depth == maxDepth) return false;
  const StringRef name = scan.spelling(tokens.begin);
  const auto setsList = [&](StringRef flag) {
    return flag.drop_front(2).split('=').first == name && flag.contains(',');
  };
  const auto isList = [&] {
    return llvm::any_of(context.known.units,
                        [&](const Unit *unit) { return llvm::any_of(unit->flags.macros, setsList); }) ||
           llvm::any_of(context.visibleDefinitionsOf(name), [&](const MacroDefinition *macro) {
             return mayBeList(context, macro->file->scan, macro->body, depth + 1);
           });
  };
  return context.model.memo.of(isList, context.file.id, name, depth);
}

void portLaunchBounds(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (use.name != "__launch_bounds__") return;
    const std::optional<CallSyntax> call = callAfter(context.scan, use.tokens.begin);
    if (!call || !mayBeList(context, context.scan, {call->open + 1, call->close}, 0)) return;
    context.claim(use);
    if (context.settings.plain && call->arguments.size() <= 2)
      context.warning(use.span.begin, "the second argument counts blocks in CUDA, and waves on AMD",
                      "it changes speed, not results; tune it for AMD, or port without --plain");
    else
      context.fix().need(use.span.begin, "launch_bounds.h").replace(use.span, "CU2HIP_LAUNCH_BOUNDS");
  });
}

} // namespace

const Rule rules::launchBounds{.name = "launch-bounds",
                               .family = Family::Launch,
                               .matchUnit = matchMatrixKernels,
                               .readFile = portLaunchBounds,
                               .message = "these launch bounds mean something else on AMD",
                               .isHazard = true};

} // namespace cu2hip
