#include "rules/api/taken_names.h"

#include "source/declarations.h"
#include "source/syntax.h"

namespace cu2hip {

bool TakenNames::takes(const Use &use) {
  if (!use.entry->takesHipName() || use.is(Kind::Field) || !context.model.vocabulary.words.contains(use.hip))
    return false;
  if (!isRead) {
    context.anyFileOfUnits([&](const File &file) { return read(file), false; });
    isRead = true;
  }
  return global.contains(use.hip) ||
         llvm::any_of(local.lookup(use.hip), [&](TokenRange scope) { return scope.contains(use.tokens.begin); });
}

void TakenNames::read(const File &file) {
  const Scan &scan = file.scan;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const Entry *entry = scan.isWord(id) ? context.tables.findByHipName(scan.spelling(id)) : nullptr;
    const unsigned offset = scan[id].span.begin;
    if (!entry || entry->kind == Kind::Type || !looksDeclared(scan, id) || file.isLeftAlone(offset)) continue;
    // In a branch, the program may supply the name where HIP does not.
    if (const TokenRange scope = localScopeOf(scan, id);
        scope.empty() && scan[id].braceDepth == 0 && !scan.branchAt(offset))
      global.insert(entry->hip);
    else if (file.id == context.file.id)
      local[entry->hip].push_back(scope);
  }
}

} // namespace cu2hip
