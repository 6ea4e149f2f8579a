#include "rules/rule.h"
#include "rules/shared/c_code.h"

namespace cu2hip {
namespace {

void castKernelArguments(FileContext &context) {
  const Scan &scan = context.scan;
  context.forEachArgument("kernel", [&](const Use &, const Argument &kernel) {
    if (kernel.type.isKnown() ? kernel.type.pointsToVoid : startsWithCastToVoid(scan, kernel)) return;
    if (isCompiledAsC(context)) return context.cast(kernel, "const void *");
    context.fix().wrap(scan.spanOf(kernel), "reinterpret_cast<const void *>(", ")");
  });
}

} // namespace

const Rule rules::kernelArgument{.name = "kernel-argument",
                                 .family = Family::Api,
                                 .readFile = castKernelArguments,
                                 .message = "HIP takes this kernel as 'const void *'",
                                 .isHazard = true};

} // namespace cu2hip
