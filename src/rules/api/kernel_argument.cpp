#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void castKernelArguments(FileContext &context) {
  const Scan &scan = context.scan;
  context.forEachArgument("kernel", [&](const Use &callee, unsigned index, TokenRange kernel) {
    const StringRef type = context.argumentType(callee, index);
    const TokenRange start{kernel.begin, std::min(kernel.begin + 4, kernel.end)};
    if (type.empty() ? findWord(scan, start, "void").has_value() : type == "void *" || type == "const void *") return;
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
