#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// A header that a unit includes before any line of its own, directly or through headers that begin the same way.
struct LeadingInclude {
  std::string operand; ///< For an #include that stands in no folder of the project.
  std::optional<FileId> file;

  auto operator<=>(const LeadingInclude &) const = default;
};

/// Whether the file has an include guard. One with none may be meant to read differently each time.
bool isReadOnce(const Scan &scan);
/// Whether an #include can name the file by its full path.
bool canBeIncluded(const File &file);

/// The headers that can be read ahead of the unit, in this order, with no change of meaning. A header comes after
/// those that it begins with. The precompiled standard headers are left out.
std::vector<LeadingInclude> leadingIncludesOf(const CodeBase &base, const Tables &tables, const Unit &unit,
                                              llvm::function_ref<bool(StringRef path)> isPrecompiled);

} // namespace cu2hip
