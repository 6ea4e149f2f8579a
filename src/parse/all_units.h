#pragma once

#include "source/code_base.h"

#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>

namespace cu2hip {

/// Among the paths that a parse has seen, this one stands for the whole code base.
constexpr StringRef allUnitsPath = "/cu2hip-all-units";

/// The only way for a unit rule to look beyond its unit: it tells the cache that the result depends on all of them.
inline const std::vector<Unit> &allUnits(const CodeBase &base, const clang::SourceManager &sources) {
  std::ignore = sources.getFileManager().getOptionalFileRef(allUnitsPath);
  return base.units;
}

} // namespace cu2hip
