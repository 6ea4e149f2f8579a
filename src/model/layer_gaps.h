#pragma once

#include "model/model.h"

namespace cu2hip {

/// Of a layered file's uses, keeps those that the project's AMD build cannot compile: neither its layer nor HIP has the
/// name. Warp functions among them go to `warpGaps`, since only the layer may choose their width.
void keepGaps(const File &file, const Model &model, FileModel &known);

} // namespace cu2hip
