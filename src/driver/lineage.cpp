#include "driver/lineage.h"

#include "base/sort_unique.h"
#include "driver/support_folder.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

std::vector<StringRef> distinctLines(const Recorded &file) {
  std::vector<StringRef> lines;
  for (size_t at = 0; file.fingerprints && at < file.fingerprints->size(); at += fingerprintSize)
    lines.push_back(StringRef(*file.fingerprints).substr(at, fingerprintSize));
  sortUnique(lines);
  return lines;
}

double shareInCommon(llvm::ArrayRef<StringRef> first, llvm::ArrayRef<StringRef> second) {
  const auto common = llvm::count_if(first, [&](StringRef line) { return std::ranges::binary_search(second, line); });
  return static_cast<double>(common) / static_cast<double>(std::max({first.size(), second.size(), size_t{1}}));
}

} // namespace

std::optional<std::string> findSuccessor(const std::string &path, const Recorded &file, const Record &added) {
  constexpr double enough = 0.5, worthOfName = 0.25;
  const std::vector<StringRef> lines = distinctLines(file);
  std::optional<std::string> best;
  double bestScore = 0;
  for (const auto &[otherPath, other] : added) {
    const double share = other.objectName == file.objectName ? 1 : shareInCommon(lines, distinctLines(other));
    const double score = share + (fs::path(path).stem() == fs::path(otherPath).stem() ? worthOfName : 0);
    if (score < enough || score <= bestScore) continue;
    best = otherPath;
    bestScore = score;
  }
  return best;
}

std::set<unsigned> findContinuedProjects(const Record &earlier, const Record &now) {
  // Every project has support files of the same names.
  const auto isOwn = [](const std::string &path) { return supportFolderOf(path).empty(); };
  std::set<unsigned> continued;
  for (const auto &[path, file] : earlier)
    if (isOwn(path) && now.contains(path)) continued.insert(file.project);
  if (!continued.empty()) return continued;

  // Upstream may have moved everything. A few files of each project tell.
  constexpr unsigned sampleSize = 8;
  std::map<unsigned, unsigned> sampled, found;
  for (const auto &[path, file] : earlier)
    if (isOwn(path) && sampled[file.project] < sampleSize) {
      ++sampled[file.project];
      found[file.project] += findSuccessor(path, file, now).has_value();
    }
  for (const auto &[project, count] : sampled)
    if (2 * found[project] > count) continued.insert(project);
  return continued;
}

} // namespace cu2hip
