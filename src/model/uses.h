#pragma once

#include "model/model.h"

namespace cu2hip {

/// Decides which of a file's words and includes are CUDA's. Where the parser saw a word, its answer holds. Any other
/// word that the tables know is CUDA's, unless the program declares that name too.
std::vector<Use> findUses(const File &file, const Model &model);

/// The name that starts at `first`, as in "a::b", without a leading "::".
std::string qualifiedNameAt(const Scan &scan, TokenId first);

} // namespace cu2hip
