// An additive port. The rules make a full port, and each of its fixes then goes one of three ways:
//
//   a header can do what it does                 it is dropped, and the generated headers do that
//   it is valid CUDA that needs no header        it stays
//   any other fix                                goes into a second copy of its lines, for AMD alone
//
// So NVIDIA's build reads no file that the port writes.
#pragma once

#include "model/model.h"
#include "rules/additive/generated_headers.h"

namespace cu2hip {

/// Turns the settled changes of a full port, by file, into those of an additive one.
GeneratedHeaders makeAdditive(const Model &model, std::vector<Changes> &changes);

} // namespace cu2hip
