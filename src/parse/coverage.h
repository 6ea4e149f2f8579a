// Code that many units share is analysed by one of them. A coverage says which parts of it have been.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

/// A hash of a piece of code's place, and of all that gives it its meaning.
using PartKey = uint64_t;

class Coverage {
public:
  Coverage() = default;
  /// It starts as `earlier`, which it does not copy or change.
  explicit Coverage(const Coverage *earlier) : earlier(earlier) {}

  void add(llvm::ArrayRef<PartKey> keys) {
    for (const PartKey key : keys) covered.insert(stored(key));
  }
  bool contains(PartKey key) const { return covered.contains(stored(key)) || (earlier && earlier->contains(key)); }
  bool includes(llvm::ArrayRef<PartKey> keys) const {
    return llvm::all_of(keys, [&](PartKey key) { return contains(key); });
  }

private:
  /// A DenseSet keeps the highest numbers for itself.
  static uint64_t stored(PartKey key) { return key & std::numeric_limits<int64_t>::max(); }

  const Coverage *earlier = nullptr;
  llvm::DenseSet<uint64_t> covered;
};

} // namespace cu2hip
