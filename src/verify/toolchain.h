// Finds the user's compilers. Only the command line and the environment choose them, never the tree or its database.
#pragma once

#include "base/files.h"
#include "mapping/entry.h"

#include <vector>

namespace cu2hip {

enum class Vendor : uint8_t { Amd, Nvidia };

StringRef nameOf(Vendor vendor);

/// What the command line says of one vendor's toolchain. Any part may be empty.
struct ToolchainChoice {
  Vendor vendor = Vendor::Amd;
  std::string compiler;
  fs::path hipRoot, deviceLibraries;
  std::vector<std::string> architectures, flags;
  bool isPlainCuda = false; ///< NVIDIA's, for an additive port. It has no HIP.
};

struct Toolchain {
  ToolchainChoice choice; ///< With absolute paths for the compiler and HIP.
  HipVersion version;
  std::vector<std::string> knownArchitectures; ///< Those that nvcc lists.
};

/// The toolchains to try, best first. The error says what to install.
llvm::Expected<std::vector<Toolchain>> findToolchains(const ToolchainChoice &choice);

/// What to install or to say, where the vendor's toolchain is missing or does not work.
StringRef adviceFor(Vendor vendor);

} // namespace cu2hip
