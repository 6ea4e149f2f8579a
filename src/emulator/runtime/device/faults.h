// Ends the program where a kernel goes wrong, and says where.
#pragma once

#include "emulator/runtime/abi.h"

#include <string>

namespace cu2hip {

/// `deed` goes on from "thread ... of kernel ...". The site may be null.
[[noreturn]] void stopRunningThread(const abi::Site *site, const std::string &deed);
[[noreturn]] void stopForLackAt(const abi::Site *site, const std::string &what);

/// For what no check catches, such as a call through a bad pointer. The program's own handlers get all else.
void explainCrashesInKernels();

} // namespace cu2hip
