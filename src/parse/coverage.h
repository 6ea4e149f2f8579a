// Code that many units share is analysed by one of them. A coverage says which parts of it have been.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>

#include <map>
#include <vector>

namespace cu2hip {

/// Some of the numbered parts of one piece of shared code.
struct PartSet {
  uint64_t code = 0; ///< A hash of the code's place, and of all that gives it its meaning.
  std::vector<uint8_t> bits;

  void insert(size_t part) {
    bits.resize(std::max(bits.size(), part / 8 + 1));
    bits[part / 8] |= 1U << part % 8;
  }
  bool contains(size_t part) const { return part / 8 < bits.size() && (bits[part / 8] >> part % 8 & 1U); }
  void fields(auto &archive) { archive(code, bits); }
};

class Coverage {
public:
  Coverage() = default;
  /// It starts as `earlier`, which it does not copy or change.
  explicit Coverage(const Coverage *earlier) : earlier(earlier) {}

  void add(llvm::ArrayRef<PartSet> sets) {
    for (const PartSet &set : sets) {
      std::vector<uint8_t> &bits = toChange(set.code).bits;
      bits.resize(std::max(bits.size(), set.bits.size()));
      for (const auto &[known, more] : llvm::zip(bits, set.bits)) known |= more;
    }
  }

  void addUpTo(uint64_t code, size_t last) {
    PartSet &set = toChange(code);
    for (size_t part = last + 1; part > 0 && !set.contains(part - 1); --part) set.insert(part - 1);
  }

  std::vector<PartSet> sets() const {
    std::vector<PartSet> all;
    all.reserve(covered.size());
    for (const auto &[code, set] : covered) all.push_back({code, set.bits});
    return all;
  }

  const PartSet &of(uint64_t code) const {
    static const PartSet nothing;
    const auto found = covered.find(code);
    if (found != covered.end()) return found->second;
    return earlier ? earlier->of(code) : nothing;
  }

  bool includes(llvm::ArrayRef<PartSet> sets) const {
    return llvm::all_of(sets, [&](const PartSet &set) {
      return llvm::all_of(llvm::zip_longest(of(set.code).bits, set.bits), [](const auto &pair) {
        return (std::get<1>(pair).value_or(0) & ~std::get<0>(pair).value_or(0)) == 0;
      });
    });
  }

private:
  PartSet &toChange(uint64_t code) { return covered.try_emplace(code, of(code)).first->second; }

  const Coverage *earlier = nullptr;
  std::map<uint64_t, PartSet> covered;
};

} // namespace cu2hip
