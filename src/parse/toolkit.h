#pragma once

#include "scan/vocabulary.h"

#include <llvm/Support/VirtualFileSystem.h>

namespace cu2hip {

/// The folder of the stand-in toolkit. It exists only in memory.
constexpr StringRef toolkitFolder = "/cu2hip-toolkit";
constexpr StringRef toolkitIncludeFolder = "/cu2hip-toolkit/include";
/// A stand-in header defines this, followed by a HIP guard, for each guard that its HIP counterpart defines.
constexpr StringRef hipGuardMarker = "CU2HIP_HIP_DEFINES_";

/// What the parser sees: the project's files as UTF-8, and stand-ins for the toolkit's headers, made from the tables.
/// Clang is given each launch and each include path in a spelling that it accepts, at the same offsets.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeParserFileSystem(const CodeBase &base, const Tables &tables,
                                                                     const Vocabulary &vocabulary);

} // namespace cu2hip
