#pragma once

namespace cu2hip {

class UnitContext;

/// Gives launch bounds, on AMD alone, to the kernels whose matrix tiles would not fit in registers without them.
void matchMatrixKernels(UnitContext &context);

} // namespace cu2hip
