#include "cli/commands.h"

namespace cu2hip {

llvm::Expected<ExitStatus> runAsHipify(StringRef tool, llvm::ArrayRef<StringRef>) {
  return failure("{} is not written yet", tool);
}

} // namespace cu2hip
