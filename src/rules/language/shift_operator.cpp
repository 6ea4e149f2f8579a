#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {

void spaceShiftOperators(FileContext &context) {
  const Scan &scan = context.scan;
  if (llvm::none_of(context.known.units, std::mem_fn(&Unit::isCuda)) && context.known.includedLibraries.empty()) return;
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (scan.is(id, tok::lesslessless) && scan.is(id - 1, "operator")) context.replace(scan[id].span, "<< <");
}

} // namespace cu2hip
