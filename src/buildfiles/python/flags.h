// Makes nvcc's flags and CUDA's libraries in a PyTorch extension's setup.py depend on the platform.
#pragma once

#include "buildfiles/common/build_file.h"
#include "buildfiles/python/script.h"

namespace cu2hip::python {

constexpr StringRef setupPyRule = "setup-py";
constexpr StringRef fixMessage = "only nvcc takes this flag";

/// Reports what it cannot change. That is all of them where the script does not import PyTorch.
void portFlags(const Script &script, BuildFile &file);

} // namespace cu2hip::python
