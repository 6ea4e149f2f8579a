#pragma once

#include "mapping/tables.h"

namespace cu2hip {

/// All that the tables say about one name, for a person.
std::string describeEntry(const Entry &entry, const Tables &tables);

} // namespace cu2hip
