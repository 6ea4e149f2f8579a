#include "rules/includes/include_walk.h"

#include "source/layout.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

bool IncludeWalk::walk(const Unit &unit) {
  walk(base.files[unit.file], true);
  return hasEnded && !hasGivenUp;
}

void IncludeWalk::walk(const File &file, bool isAlwaysSeen) {
  if (!visited.insert(file.id).second) return;
  enter(file);
  const bool isLastFile = file.id == endFile;
  for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
    const unsigned offset = include.pathSpan.begin;
    if (hasEnded || hasGivenUp || (isLastFile && offset > endOffset)) break;
    const bool isSure =
        isLastFile ? isAlwaysBefore(file.scan, offset, endOffset) : isAlwaysSeen && isAlwaysCompiled(file.scan, offset);
    if (target.file)
      walk(base.files[*target.file], isSure);
    else
      meet(target, isSure);
  }
  hasEnded |= isLastFile;
}

bool IncludeWalk::isAlwaysCompiled(const Scan &scan, unsigned offset) const {
  if (!scan.branchAt(offset)) return true;
  const Reach &reach = scan.reachAt(offset);
  return (platform == Platforms::Nvidia ? reach[Target::Nvidia] : reach.onAmd()) == Truth::Yes;
}

} // namespace cu2hip
