#pragma once

#include "base/files.h"

namespace cu2hip {

/// The largest file that the run has set out to read. It is the likeliest cause where memory runs out.
struct LargestFile {
  std::string shownPath; ///< Empty before the first.
  uintmax_t size = 0;
};

/// It allocates nothing.
const LargestFile &largestFileRead();

} // namespace cu2hip
