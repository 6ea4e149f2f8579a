#pragma once

#include "parse/forecast.h"

namespace cu2hip {

/// Lines that are read ahead of a unit.
struct StartStep {
  enum class Kind : uint8_t { Folders, Flags, Include };

  Kind kind = Kind::Include;
  std::string lines;
  std::optional<FileId> file; ///< The project's header that they include.

  auto operator<=>(const StartStep &) const = default;
};

/// A file, and an offset in it.
using IncludePlace = std::pair<FileId, unsigned>;

/// The headers that a unit includes before any code of its own, directly or through headers that begin the same way.
struct LeadingIncludes {
  /// They can be read ahead in this order, with no change of meaning. A header comes after those that it begins with.
  std::vector<StartStep> steps;
  std::vector<IncludePlace> passedOver; ///< The paths of the includes among them that are expected to be inactive.
  bool areAll = false;                  ///< The unit has no other includes.
};

/// Whether an #include can name the file by its full path.
bool canBeIncluded(const fs::path &path);

/// The precompiled standard headers are left out.
LeadingIncludes leadingIncludesOf(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary,
                                  const Unit &unit, const Forecast &forecast);

} // namespace cu2hip
