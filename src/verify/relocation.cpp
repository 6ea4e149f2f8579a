#include "verify/relocation.h"

#include "project/renaming.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip {
namespace {

/// Enough to outvote chance, and a bound on the work where thousands of files have one name.
constexpr size_t maxPairs = 100000;

fs::path renamed(const fs::path &path) { return withHipSuffix(path.native()).value_or(path.native()); }

/// The relocation that makes one file of the other, and the number of path components that they share.
std::pair<Relocation, size_t> relate(const fs::path &original, const fs::path &ported) {
  Relocation relocation{original.parent_path(), ported.parent_path()};
  size_t shared = 1;
  for (auto &[from, to] = relocation; from.has_filename() && from.filename() == to.filename(); ++shared) {
    from = from.parent_path();
    to = to.parent_path();
  }
  return {relocation, shared};
}

} // namespace

fs::path Relocation::operator()(const fs::path &path) const {
  if (!path.is_absolute()) return path;
  // One tree may lie inside the other, and then the deeper one is the path's own.
  const bool moves = !from.empty() && isWithin(path, from) && !(isWithin(path, to) && isWithin(to, from));
  fs::path moved = moves ? resolved(to / path.lexically_relative(from)) : path;
  if (isFile(moved) || isFolder(moved)) return moved;
  return isFile(renamed(moved)) ? renamed(moved) : path;
}

CompileFlags Relocation::operator()(CompileFlags flags) const {
  for (auto *paths : {&flags.quoteFolders, &flags.includeFolders, &flags.systemFolders, &flags.forcedIncludes})
    for (fs::path &path : *paths) path = (*this)(path);
  return flags;
}

Relocation guessRelocation(llvm::ArrayRef<DatabaseEntry> entries, const Tree &tree) {
  llvm::StringMap<std::vector<const fs::path *>> originalsByName;
  for (const DatabaseEntry &entry : entries) {
    if (tree.find(entry.file) || tree.find(renamed(entry.file))) return {};
    originalsByName[renamed(entry.file).filename().native()].push_back(&entry.file);
  }
  std::map<std::pair<fs::path, fs::path>, size_t> votes;
  size_t pairs = 0;
  for (const TreeEntry &entry : tree.entries) {
    const auto originals = originalsByName.find(renamed(entry.path).filename().native());
    if (originals == originalsByName.end() || pairs > maxPairs) continue;
    pairs += originals->second.size();
    for (const fs::path *original : originals->second) {
      const auto [relocation, shared] = relate(*original, entry.path);
      votes[{relocation.from, relocation.to}] += shared;
    }
  }
  if (votes.empty()) return {};
  const auto &[from, to] = llvm::max_element(votes, llvm::less_second())->first;
  return {from, to};
}

} // namespace cu2hip
