#include "buildfiles/porters.h"

namespace cu2hip {

// Not written yet: these files are copied as they are.
void portSetupScripts(const BuildContext &, llvm::ArrayRef<BuildFile *>, std::vector<AddedFile> &) {}

} // namespace cu2hip
