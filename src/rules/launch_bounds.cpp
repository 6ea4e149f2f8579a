#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {

void portLaunchBounds(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (use.name != "__launch_bounds__") return;
    const std::optional<Call> call = callAfter(context.scan, use.tokens.begin);
    if (!call || call->arguments.size() < 2) return;
    context.claim(use);
    if (context.settings.plain && call->arguments.size() == 2)
      context.warning(use.span.begin, "the second argument counts blocks in CUDA, and waves on AMD",
                      "it changes speed, not results; tune it for AMD, or port without --plain");
    else if (context.need(use.span.begin, "launch_bounds.h"))
      context.replace(use.span, "CU2HIP_LAUNCH_BOUNDS");
  });
}

} // namespace cu2hip
