// The matrix instructions of levels above the one that AMD claims are translated too, such as those on 8-bit floats.
// Where a test of the level would leave AMD a placeholder instead of such code, AMD passes the test.
#pragma once

#include "model/model.h"

namespace cu2hip {

/// Adds gates to the closed ones, and returns them. Each stands for the test's older side, so closing it leads AMD to
/// the newer code. `findUnportable` gives the offsets in a file of the code that would be an error.
std::set<Gate> leadToMatrixCode(const Model &model, Conditions &conditions,
                                llvm::function_ref<std::vector<unsigned>(const File &)> findUnportable);

} // namespace cu2hip
