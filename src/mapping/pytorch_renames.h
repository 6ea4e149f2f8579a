// What PyTorch's own renaming turns into working HIP when it builds an extension for AMD.
#pragma once

#include "base/error.h"

namespace cu2hip {

/// A qualified name counts where a leading part of it is renamed.
bool pytorchRenamesName(StringRef name);

/// `path` is as the #include has it.
bool pytorchRenamesHeader(StringRef path);

} // namespace cu2hip
