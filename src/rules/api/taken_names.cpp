#include "rules/api/taken_names.h"

#include "source/declarations.h"
#include "source/syntax.h"

#include <llvm/ADT/SetOperations.h>

namespace cu2hip {
namespace {

/// Visits the declarations of names that HIP has.
void forEachDeclaration(const Tables &tables, const File &file,
                        llvm::function_ref<void(StringRef name, TokenRange scope, bool isGlobal)> visit) {
  const Scan &scan = file.scan;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const Entry *entry = scan.isWord(id) ? tables.findByHipName(scan.spelling(id)) : nullptr;
    const unsigned offset = scan[id].span.begin;
    if (!entry || entry->kind == Kind::Type || !looksDeclared(scan, id) || file.isLeftAlone(offset)) continue;
    const TokenRange scope = localScopeOf(scan, id);
    // In a branch, the program may supply the name where HIP does not.
    visit(entry->hip, scope, scope.empty() && scan[id].braceDepth == 0 && !scan.branchAt(offset));
  }
}

} // namespace

bool TakenNames::takes(const Use &use) {
  if (!use.entry->takesHipName() || use.is(Kind::Field) || !context.model.vocabulary.words.contains(use.hip))
    return false;
  if (!isRead) {
    for (const Unit *unit : context.known.units) {
      const auto readUnit = [&] {
        llvm::StringSet<> names;
        for (const FileId id : unit->closure)
          llvm::set_union(names, globalNamesOf(context.model.base.files[id]).keys());
        return names;
      };
      llvm::set_union(global, context.model.memo.of(readUnit, unit).keys());
    }
    forEachDeclaration(context.tables, context.file, [&](StringRef name, TokenRange scope, bool isGlobal) {
      if (!isGlobal) local[name].push_back(scope);
    });
    isRead = true;
  }
  return global.contains(use.hip) ||
         llvm::any_of(local[use.hip], [&](TokenRange scope) { return scope.contains(use.tokens.begin); });
}

const llvm::StringSet<> &TakenNames::globalNamesOf(const File &file) const {
  const auto read = [&] {
    llvm::StringSet<> names;
    forEachDeclaration(context.tables, file, [&](StringRef name, TokenRange, bool isGlobal) {
      if (isGlobal) names.insert(name);
    });
    return names;
  };
  return context.model.memo.of(read, file.id);
}

} // namespace cu2hip
