#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Whether the file is a C source, or one includes it.
inline bool isCompiledAsC(const FileContext &context) {
  return llvm::any_of(context.known.units, [&](const Unit *unit) {
    return !unit->isCuda && sourceKindOf(context.model.base.files[unit->file].path) == SourceKind::C;
  });
}

} // namespace cu2hip
