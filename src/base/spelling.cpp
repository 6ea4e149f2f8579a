#include "base/spelling.h"

#include "base/sort_unique.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

std::vector<StringRef> nearWords(StringRef word, llvm::ArrayRef<StringRef> known, size_t limit) {
  const unsigned allowed = std::clamp<unsigned>(word.size() / 3, 1, 3);
  std::vector<std::pair<unsigned, StringRef>> near;
  for (const StringRef candidate : known) {
    const unsigned distance = word.edit_distance_insensitive(candidate, /*AllowReplacements=*/true, allowed);
    if (distance <= allowed) near.emplace_back(distance, candidate);
  }
  sortUnique(near);
  std::vector<StringRef> words;
  for (const auto &[distance, candidate] : llvm::ArrayRef(near).take_front(limit)) words.push_back(candidate);
  return words;
}

std::string didYouMean(StringRef word, llvm::ArrayRef<StringRef> known) {
  const std::vector<StringRef> near = nearWords(word, known, 1);
  return near.empty() ? "" : fmt::format("; did you mean '{}'?", near.front());
}

} // namespace cu2hip
