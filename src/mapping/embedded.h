// What the build compiles into the program. The generator writes the definition of `embeddedFiles`.
#pragma once

#include "base/error.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

struct EmbeddedFile {
  StringRef path; ///< As in the source tree, such as "support/warp/warp.h".
  StringRef content;
};

/// The name under which the built-in tables are embedded, as an archive of libraries.
constexpr StringRef embeddedTablesPath = "tables";

llvm::ArrayRef<EmbeddedFile> embeddedFiles();

/// Empty where there is no such file. The content is followed by a NUL.
inline StringRef embeddedFile(StringRef path) {
  for (const EmbeddedFile &file : embeddedFiles())
    if (file.path == path) return file.content;
  return {};
}

} // namespace cu2hip
