#pragma once

#include "report/formats.h"

namespace cu2hip {

struct SarifLog {
  std::string text;
  std::string omission; ///< What was left out so that GitHub takes the log. Empty if nothing was.
};

SarifLog sarifLogOf(const Run &run);

} // namespace cu2hip
