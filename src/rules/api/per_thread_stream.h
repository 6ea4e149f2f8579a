#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Whether a source, a build file or a compile command gives each thread a default stream of its own.
bool hasStreamPerThread(const FileContext &context);

} // namespace cu2hip
