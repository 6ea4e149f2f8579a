#include "cli/commands.h"

namespace cu2hip {

Command checkCommand() {
  return {"check", "PATH...", "Not written yet.", {}, [](const Arguments &) -> llvm::Expected<ExitStatus> {
            return failure("this command is not written yet");
          }};
}

} // namespace cu2hip
