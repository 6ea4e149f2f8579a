#pragma once

namespace cu2hip {

/// From now on, running out of memory ends the run as any other failure does, with a message that names a file.
void refuseWhenOutOfMemory();

} // namespace cu2hip
