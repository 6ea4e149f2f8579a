// A compiler's command line. nvcc and hipcc hand their arguments to a shell, so no text of the tree's or the database's
// is put on it unless it is plain. All else reaches the compiler through files and links in its working folder.
#pragma once

#include "verify/plan.h"
#include "verify/toolchain.h"

namespace cu2hip {

/// Clang makes no machine code of relocatable device code before the link, so its two sides are compiled apart.
enum class Side : uint8_t { Both, Host, Device };

std::vector<Side> sidesOf(const Compilation &compilation, Vendor vendor);

/// The file that a command leaves in its folder when it succeeds.
constexpr const char *objectName = "unit.o";

/// Those that the user chose, or else one of the database's, or else a default. None for host code.
std::vector<std::string> architecturesOf(const Compilation &compilation, const Toolchain &toolchain);

/// The command to run in `folder`, where this puts what the command needs.
llvm::Expected<std::vector<std::string>> prepareCommand(const Compilation &compilation, Side side,
                                                        const Toolchain &toolchain, const fs::path &folder);

} // namespace cu2hip
