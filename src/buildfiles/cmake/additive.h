#pragma once

#include "buildfiles/cmake/project.h"

namespace cu2hip::cmake {

/// Gives each project that builds CUDA the switch of an additive port.
void addSwitch(const Project &project, std::vector<AddedFile> &added);

} // namespace cu2hip::cmake
