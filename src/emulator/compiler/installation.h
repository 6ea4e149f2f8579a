// A folder in the user's cache that looks like a ROCm installation. It has the real one's headers, the emulator's
// runtime library in the place of HIP's, and compilers that are cu2hip.
#pragma once

#include "emulator/compiler/workshop.h"
#include "verify/toolchain.h"

#include <functional>

namespace cu2hip {

/// Names the folder to the compilers in it, and to all that `cu2hip emulate` starts.
constexpr const char *installationVariable = "CU2HIP_EMULATED_ROCM";
/// Overrides a command line's GPUs.
constexpr const char *gpuVariable = "CU2HIP_GPU";

struct Installation {
  fs::path folder;
  /// The real ones.
  fs::path clang, clangHeaders, hipRoot, deviceLibraries;
  HipVersion version;

  fs::path runtimeLibrary() const { return folder / "lib/libamdhip64.so"; }
  fs::path deviceServices() const { return folder / "src/emulator/assets/device_services.h"; }
  /// The real compiler, with what it needs to find HIP.
  Words compiler() const;
};

/// The first use of a toolchain builds its folder, and calls `announce` before.
llvm::Expected<Installation> installationFor(const ToolchainChoice &choice,
                                             llvm::function_ref<void(StringRef)> announce);

/// Writes the runtime library's sources into the folder, and builds it with the real compiler and HIP's headers.
llvm::Error buildRuntimeLibrary(const Installation &installation);

/// Fills the folder with the programs, headers and CMake packages that a build looks for.
llvm::Error imitateRocm(const Installation &installation, const fs::path &cu2hip);

/// Runs commands side by side, and returns what each printed. A failure's message holds that.
llvm::Expected<std::vector<std::string>> outputsOf(llvm::ArrayRef<Words> commands);

/// Makes the folders above the file too.
llvm::Error writeFile(const fs::path &path, StringRef content);

} // namespace cu2hip
