// The findings that a project has accepted for now. Paths start at the baseline's own folder.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <map>

namespace cu2hip {

class Baseline {
public:
  /// An empty one, to be kept in `file`.
  explicit Baseline(const fs::path &file) : folder(resolved(file).parent_path()) {}
  static llvm::Expected<Baseline> load(const fs::path &file);

  void add(llvm::ArrayRef<LocatedFinding> findings);
  /// Forgets the findings in the files that `isChosen` accepts, and returns how many they were.
  size_t forget(llvm::function_ref<bool(const fs::path &)> isChosen);
  /// Takes each finding that both have out of both. Of several identical ones, the last are the new.
  void cancel(std::vector<LocatedFinding> &findings);

  std::string text() const;

private:
  struct Key {
    std::string path, rule, subject, context;
    auto operator<=>(const Key &) const = default;
  };

  Key keyOf(const LocatedFinding &located) const;
  size_t &countOf(const LocatedFinding &located);

  fs::path folder;
  std::map<Key, size_t> counts;
};

} // namespace cu2hip
