#pragma once

#include "driver/outputs.h"

namespace cu2hip {

constexpr StringRef backupSuffix = ".cu2hip-backup";

/// Writes the outputs over their originals, after backing up each one that git could not restore.
/// Returns the number of backups.
llvm::Expected<size_t> writeInPlace(const Tree &tree, llvm::ArrayRef<OutputFile> outputs);

/// Renames the files, and mends the symlinks that lead to them. Call it after writing.
llvm::Error renameInPlace(const Tree &tree, const Renames &renames);

} // namespace cu2hip
