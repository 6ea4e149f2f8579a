#pragma once

namespace cu2hip {

/// Spares a run most of its page faults, which are a tenth of a small port's time. Call it first.
void tuneHeap();

/// Moves the heap into huge pages, where the system has them. A fork takes time for each page, whatever its size.
void prepareHeapForForks();

/// Hands the heap's gaps back to the system. Call it after a stage that has freed much.
void releaseFreeHeap();

} // namespace cu2hip
