// Which files of an earlier port have become which of this one.
#pragma once

#include "driver/record.h"

#include <set>

namespace cu2hip {

/// The path in `added` of the file that has most in common with this one, if that is at least half of their lines.
std::optional<std::string> findSuccessor(const std::string &path, const Recorded &file, const Record &added);

/// The projects of the earlier record that this port is a later state of.
std::set<unsigned> findContinuedProjects(const Record &earlier, const Record &now);

} // namespace cu2hip
