#pragma once

namespace cu2hip {

class UnitContext;

/// nvcc gives the host a stub of each `__device__` function, so a host compiler's call of one links. Clang gives none.
void matchHostStubs(UnitContext &context);

} // namespace cu2hip
