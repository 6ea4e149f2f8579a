// PyTorch renames an extension's sources while it builds them for AMD, and its build sees no generated headers.
#pragma once

#include "driver/analysis.h"

namespace cu2hip {

/// Whether a setup.py builds an extension, and no other build file builds CUDA. `--additive` then means `--keep-cuda`.
bool isBuiltOnlyByPytorch(const Tree &tree);

/// Where other build files build CUDA too: warns at each unit of the extension that needs more than a renaming.
/// `changes` are those of a full port.
void warnOfExtensionUnits(const Tree &tree, const CodeBase &base, std::vector<Changes> &changes);

} // namespace cu2hip
