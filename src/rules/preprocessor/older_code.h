// The part of platform-macro that deals with the branches which AMD does not take.
#pragma once

#include "rules/shared/file_context.h"

namespace cu2hip {

/// Writes the plan's closed gates into their conditions, and says what AMD gets in place of each branch that it skips.
void sendAmdToOlderCode(FileContext &context);

/// In code that only NVIDIA will compile, keeps CUDA's names where HIP's would not work there.
void keepNvidiaCompiling(FileContext &context);

} // namespace cu2hip
