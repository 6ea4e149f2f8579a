#pragma once

#include "source/code_base.h"

#include <llvm/Support/VirtualFileSystem.h>

namespace cu2hip {

using FileSystem = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

/// The text with what nvcc or Windows accept and Clang does not respelled. No offset moves.
std::string textForClang(const File &file);

/// The real file system, except that each file of the code base has its decoded text, by whatever path it is opened.
/// A header that the build makes lies beside its template, and has that text.
FileSystem makeProjectFileSystem(const CodeBase &base);

/// Identifies a file of the code base, however a path reaches it.
using FilesByIdentity = llvm::DenseMap<llvm::sys::fs::UniqueID, const File *>;
FilesByIdentity indexByIdentity(const CodeBase &base);

} // namespace cu2hip
