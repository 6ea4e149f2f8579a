#pragma once

#include <llvm/ADT/STLExtras.h>

#include <vector>

namespace cu2hip {

template <typename T> void sortUnique(std::vector<T> &items) {
  llvm::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace cu2hip
