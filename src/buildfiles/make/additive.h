#pragma once

#include "buildfiles/make/projects.h"

namespace cu2hip::make {

constexpr StringRef switchFileName = "use_hip.mk";

/// Gives each makefile that builds CUDA the switch of an additive port.
void addSwitch(const BuildContext &context, std::deque<Makefile> &files, std::vector<AddedFile> &added);

} // namespace cu2hip::make
