// The comments by which a user keeps cu2hip away from some lines.
#pragma once

#include "fix/fix.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

class Ignores {
public:
  Ignores() = default;
  /// `comments` are the text's comments, in order.
  Ignores(StringRef text, llvm::ArrayRef<Span> comments);

  bool covers(unsigned offset, StringRef rule) const;

  struct Mention {
    unsigned offset = 0;
    std::string rule;
  };
  /// Each rule that a comment names, for the caller to check.
  std::vector<Mention> mentions;
  /// The comments that are malformed, or that have no partner.
  std::vector<Finding> mistakes;

private:
  /// Sorted and disjoint, by rule. The empty name stands for every rule.
  std::vector<std::pair<std::string, std::vector<Span>>> linesByRule;
};

constexpr StringRef ignoreCommentRule = "ignore-comment";

} // namespace cu2hip
