// The page's search should find a CUDA name also where the port leaves it, without the page holding all the source.
#pragma once

#include "mapping/tables.h"

#include <set>

namespace cu2hip {

/// The lines that look like CUDA, by their text alone. So it serves build files, comments, and a program's own stubs.
std::set<unsigned> linesThatMentionCuda(StringRef text, const Tables &tables);

} // namespace cu2hip
