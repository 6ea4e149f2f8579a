#pragma once

namespace cu2hip {

/// Spares a run most of its page faults, which are a tenth of a small port's time. Call it first.
void tuneHeap();

} // namespace cu2hip
