#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void spaceShiftOperators(FileContext &context) {
  const Scan &scan = context.scan;
  if (llvm::none_of(context.known.units, std::mem_fn(&Unit::isCuda)) && context.known.includedLibraries.empty()) return;
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (scan.is(id, tok::lesslessless) && scan.is(id - 1, "operator")) context.fix().replace(scan[id].span, "<< <");
}

} // namespace

const Rule rules::shiftOperator{.name = "shift-operator",
                                .family = Family::Language,
                                .readFile = spaceShiftOperators,
                                .message = "Clang reads these three '<' as a kernel launch",
                                .isHazard = true};

} // namespace cu2hip
