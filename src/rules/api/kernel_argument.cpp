#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void castKernelArguments(FileContext &context) {
  const Scan &scan = context.scan;
  context.forEachArgument("kernel", [&](const Use &, const Argument &kernel) {
    if (kernel.type.isKnown() ? kernel.type.pointsToVoid : startsWithCastToVoid(scan, kernel)) return;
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
