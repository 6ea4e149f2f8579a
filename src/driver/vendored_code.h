#pragma once

#include "model/model.h"

namespace cu2hip {

/// Takes back the changes to other people's libraries that build for AMD without them.
void spareVendoredCode(const Model &model, std::vector<Changes> &changes);

} // namespace cu2hip
