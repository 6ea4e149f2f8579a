#pragma once

#include "buildfiles/common/porters.h"

#include <llvm/Support/ErrorHandling.h>

namespace cu2hip {

/// Each target defines it.
void fuzz(const std::string &text);

inline void require(bool holds, const char *what) {
  if (!holds) llvm::report_fatal_error(what);
}

/// Ports the text as the only build file of a project, and checks that the changes lie inside it.
void fuzzPorter(Porter &port, const char *fileName, const std::string &text);

} // namespace cu2hip
