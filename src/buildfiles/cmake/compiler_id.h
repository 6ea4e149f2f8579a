// Tests that CUDA's compiler is NVIDIA's. Most only guard nvcc's flags, and what they guard is meant for every GPU
// build. So AMD's Clang passes them too, unless the file has something of its own for a compiler other than nvcc.
#pragma once

#include "buildfiles/cmake/rewrite.h"

namespace cu2hip::cmake {

bool servesOtherCompilers(const CMakeFile &script);

/// Whether the three arguments from `at` compare the ID of CUDA's compiler with NVIDIA's alone.
bool testsForNvcc(const Command &command, size_t at);

void widenCompilerTests(const Site &site);

} // namespace cu2hip::cmake
