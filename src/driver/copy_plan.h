// Turns an earlier copy, with all that the user has done to it, into the new one.
#pragma once

#include "driver/copy_files.h"
#include "driver/steps.h"

namespace cu2hip {

/// With `isFresh` the copy becomes what a first port would write, and edited files are backed up.
llvm::Expected<std::vector<Step>> planCopy(const Tree &tree, CopyContents contents, const fs::path &destination,
                                           bool isFresh, std::vector<Notice> &notices);

} // namespace cu2hip
