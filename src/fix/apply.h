#pragma once

#include "base/encoding.h"
#include "fix/fix.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

/// Gives the lines that the edits add the ends of their neighbours in `text`.
std::vector<Edit> withLocalLineEnds(StringRef text, llvm::ArrayRef<Edit> edits);

/// Turns settled edits of the text into edits of the file's bytes as they are on disk.
std::vector<Edit> toByteEdits(const DecodedText &file, llvm::ArrayRef<Edit> edits);

/// The file's bytes as they are on disk.
std::string originalBytes(const DecodedText &file);

/// The part `window` of `bytes` after the edits, which must lie inside it, in order.
std::string applyEdits(StringRef bytes, Span window, llvm::ArrayRef<Edit> edits);
std::string applyEdits(StringRef bytes, llvm::ArrayRef<Edit> edits);

} // namespace cu2hip
