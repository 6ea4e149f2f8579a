#include "base/shared_text.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Allocator.h>

namespace cu2hip {

std::vector<StringRef> SharedText::texts;

unsigned SharedText::numberOf(StringRef text) {
  if (text.empty()) return 0;
  static llvm::StringMap<unsigned, llvm::BumpPtrAllocator> numbers;
  const auto [entry, isNew] = numbers.try_emplace(text, texts.size() + 1);
  if (isNew) texts.push_back(entry->first());
  return entry->second;
}

} // namespace cu2hip
