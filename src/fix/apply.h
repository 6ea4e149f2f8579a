#pragma once

#include "base/encoding.h"
#include "fix/changes.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

/// An edit of a file's bytes as they are on disk.
struct ByteEdit {
  Span span;
  std::string bytes;
};

/// Puts settled edits into the file's own encoding and line ends.
std::vector<ByteEdit> toByteEdits(const DecodedText &file, llvm::ArrayRef<Edit> edits);

/// The file's bytes as they are on disk.
std::string originalBytes(const DecodedText &file);

/// The part `window` of `bytes` after the edits, which must lie inside it.
std::string applyEdits(StringRef bytes, Span window, llvm::ArrayRef<ByteEdit> edits);
std::string applyEdits(StringRef bytes, llvm::ArrayRef<ByteEdit> edits);

} // namespace cu2hip
