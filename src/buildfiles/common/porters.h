#pragma once

#include "buildfiles/common/build_file.h"

namespace cu2hip {

/// `files` are all those of the porter's kind, sorted by path.
using Porter = void(const BuildContext &context, llvm::ArrayRef<BuildFile *> files, std::vector<AddedFile> &added);

Porter portCMakeFiles, portMakefiles, portSetupScripts, reportOtherBuildSystems;

} // namespace cu2hip
