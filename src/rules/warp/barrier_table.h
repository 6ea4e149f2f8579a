// mappings/tools/barriers.yaml.
#pragma once

#include "base/error.h"

#include <optional>
#include <string>

namespace cu2hip {

struct BarrierOperation {
  std::string arrives, waits, polls;
  bool isAhead = false, drops = false;
  std::optional<unsigned> object;
  unsigned operands = 0;
};

/// By a function's name, or by as much of a PTX mnemonic as the table lists.
const BarrierOperation *findBarrierOperation(StringRef name);

} // namespace cu2hip
